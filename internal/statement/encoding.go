package statement

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// ErrEncoding refuses a text in an encoding such as CP932, whose headings and signs would be read as noise.
var ErrEncoding = errors.New("the text is not UTF-8, but perhaps Shift JIS (CP932) or another local encoding; " +
	"save it as UTF-8")

// checkEncoding names the first row that is not UTF-8. The comments of a typed spec may hold anything.
func checkEncoding(rows []row, isTyped bool) error {
	for _, r := range rows {
		isComment := isTyped && strings.HasPrefix(strings.TrimSpace(r.text), "#")
		if !isComment && !isUTF8(r.text) {
			return fmt.Errorf("line %d: %w", r.number, ErrEncoding)
		}
	}
	return nil
}

func isUTF8(s string) bool {
	const (
		noBreakSpace = 0xa0    // of Windows-1252, which is read as a space
		shiftToKanji = "\x1b$" // of ISO-2022-JP, whose bytes are all ASCII, as those of UTF-16 may be
	)
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		if r == 0 || r == utf8.RuneError && size == 1 && s[i] != noBreakSpace {
			return false
		}
		i += size
	}
	return !strings.Contains(s, shiftToKanji)
}
