package statement

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sente/sente/internal/lazy"
)

const (
	digits    = "0123456789"
	relations = "<>=≤≥≦≧⩽⩾≠≡∈∉"
	operators = relations + "+−×⋅·∗*/÷±⊕→⇒⟹"
	ellipses  = "…⋯⋮⋱"
	// zeroWidth is the space that KaTeX leaves after a subscript or a fraction.
	zeroWidth = "\u200b"
)

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// startsIn reports whether the first character of s is one of chars.
func startsIn(s, chars string) bool { return s != "" && strings.ContainsRune(chars, firstRune(s)) }

// endsIn reports whether the last character of s is one of chars.
func endsIn(s, chars string) bool { return s != "" && strings.ContainsRune(chars, lastRune(s)) }

func containsAny(s string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNumber(s string) bool { return s != "" && strings.Trim(s, digits) == "" }

// isJapanese covers kana, kanji, and full-width punctuation.
func isJapanese(r rune) bool {
	return 0x3000 <= r && r <= 0x30ff || 0xff00 <= r && r <= 0xffef || r >= 0x3400 && unicode.Is(unicode.Han, r)
}

func hasJapanese(s string) bool { return strings.ContainsFunc(s, isJapanese) }

// isWord reports whether s, without the punctuation around it, could be an English word of two letters or more.
func isWord(s string) bool {
	s = strings.Trim(s, `.,:;!?()"'`)
	if len(s) < 2 || !isLatin(rune(s[0])) {
		return false
	}
	return !strings.ContainsFunc(s[1:], func(r rune) bool { return (r < 'a' || r > 'z') && r != '-' && r != '\'' })
}

func countWords(s string) int {
	n := 0
	for field := range strings.FieldsSeq(s) {
		if isWord(field) {
			n++
		}
	}
	return n
}

// firstField returns what precedes the first space of s.
func firstField(s string) string {
	first, _, _ := strings.Cut(s, " ")
	return first
}

// lastField returns what follows the last space of s.
func lastField(s string) string { return s[strings.LastIndexByte(s, ' ')+1:] }

// setOf returns the set of the words in list.
func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

func anyOf(patterns ...string) func() *regexp.Regexp { return lazy.Regexp(strings.Join(patterns, "|")) }
