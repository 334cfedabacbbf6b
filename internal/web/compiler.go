package web

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/text"
)

// A logLine is one of a compiler's, or the line of source that it is about.
type logLine struct {
	Text    string
	IsPlace bool // it names a line of the source
}

// sourcePlace matches where compilers and Python name a line of a file in the solution's folder.
var sourcePlace = lazy.Regexp(`^(?:\s*--> |\s*File ")?\./([^:"]+)(?::|", line )(\d+)`)

// logOf cuts a log short, and quotes each line of source that it names and does not quote itself.
func logOf(log, dir string) (lines []logLine) {
	const mostLines, longest = 80, 400
	for line := range strings.Lines(render.FirstLines(log, mostLines)) {
		place := sourcePlace().FindStringSubmatch(line)
		lines = append(lines, logLine{text.Clip(strings.TrimRight(line, "\r\n"), longest), place != nil})
		if place == nil {
			continue
		}
		number, _ := strconv.Atoi(place[2]) // A number too large is no line.
		source := strings.TrimSpace(sourceLine(dir, place[1], number))
		if !strings.Contains(log, source+"\n") && source != "" {
			lines = append(lines, logLine{Text: text.Clip(fmt.Sprintf("%5d | %s", number, source), longest)})
		}
	}
	return lines
}

// sourceLine returns "" unless the file is within dir, whatever a log says.
func sourceLine(dir, name string, number int) string {
	const largest = 4 << 20
	file, err := os.OpenInRoot(dir, name)
	if err != nil {
		return ""
	}
	defer file.Close()
	source, _ := text.ReadAll(name, text.Decode(file), largest) // Without it, nothing is quoted.
	if lines := strings.Split(string(source), "\n"); 1 <= number && number <= len(lines) {
		return lines[number-1]
	}
	return ""
}
