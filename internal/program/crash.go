package program

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/text"
)

// traces has each kind of stack trace. A frame's pattern captures a text that ends in the file's name, and the line.
var traces = []struct {
	frame         func() *regexp.Regexp
	innermostLast bool
}{
	{frame: lazy.Regexp(`(?m)^(.*?):(\d+)(?::\d+)?: runtime error: `)},               // UBSan
	{frame: lazy.Regexp(`(?m)^ *#\d+ 0x(.*?):(\d+)(?::\d+)?\r?$`)},                   // any sanitizer
	{frame: lazy.Regexp(`panicked at (.*?):(\d+):\d+`)},                              // Rust
	{frame: lazy.Regexp(`(?m)^\t(.*\.go):(\d+)(?: \+0x.*)?\r?$`)},                    // Go
	{frame: lazy.Regexp(`(?m)^\tat .*\((.*):(\d+)\)`)},                               // the JVM
	{frame: lazy.Regexp(`(?m)^  File "(.*)", line (\d+), in `), innermostLast: true}, // Python
}

// CrashSite returns the innermost line of the user's own code that a stack trace names,
// as in "main.cpp:7: a[n] = 0;". It returns "" if there is none.
func (p *Program) CrashSite(stderr string) string {
	for _, trace := range traces {
		frames := trace.frame().FindAllStringSubmatch(stderr, -1)
		if trace.innermostLast {
			slices.Reverse(frames)
		}
		for _, frame := range frames {
			number, _ := strconv.Atoi(frame[2]) // One that is too large is no line of the file.
			if site := p.ownLine(frame[1], number); site != "" {
				return site
			}
		}
	}
	return ""
}

// ownLine quotes a line of the source that a frame names, or returns "" if that is none of the user's.
func (p *Program) ownLine(frame string, number int) string {
	at := slices.IndexFunc(p.own, func(path string) bool { return isNamedBy(frame, path) })
	if at < 0 {
		return ""
	}
	lines := strings.Split(readText(p.own[at]), "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	code := text.Clip(strings.TrimSpace(lines[number-1]), 100)
	return fmt.Sprintf("%s:%d: %s", filepath.Base(p.own[at]), number, code)
}

// isNamedBy reports whether a frame's text ends in the file's name.
func isNamedBy(frame, path string) bool {
	before, ok := strings.CutSuffix(frame, filepath.Base(path))
	return ok && (before == "" || strings.ContainsAny(before[len(before)-1:], ` /\`))
}
