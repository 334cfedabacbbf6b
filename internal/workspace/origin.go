package workspace

import (
	"path/filepath"
	"strings"

	"github.com/sente/sente/internal/settings"
)

// An Origin is what was known of a problem when its folder was made.
type Origin struct {
	Title, URL  string
	Interactive bool
}

// interactiveRemark starts the comment by which every release has marked an interactive problem.
const interactiveRemark = "# This problem is interactive:"

// OriginOf returns what the comments of the settings in dir record. It is empty for settings of the user's own.
func OriginOf(dir string) Origin {
	stored := readText(filepath.Join(dir, settings.FileName))
	title, address := headingOf(stored)
	if address == "" { // Then the comment may be any remark.
		title = ""
	}
	return Origin{Title: title, URL: address, Interactive: strings.Contains("\n"+stored, "\n"+interactiveRemark)}
}

// headingOf splits the first comment of the settings, which the user may have put keys above.
func headingOf(stored string) (title, address string) {
	for line := range strings.Lines(stored) {
		heading, isComment := strings.CutPrefix(strings.TrimSpace(line), "# ")
		if !isComment {
			continue
		}
		last := heading[strings.LastIndexByte(heading, ' ')+1:]
		if strings.HasPrefix(last, "http://") || strings.HasPrefix(last, "https://") {
			return strings.TrimSpace(strings.TrimSuffix(heading, last)), last
		}
		return heading, ""
	}
	return "", ""
}
