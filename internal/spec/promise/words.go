package promise

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/text"
)

// A wordSet promises that the output has only words that the Output section names. Letter case does not count.
type wordSet struct {
	answers []string
	// others has every word of the section in lower case, since a copy may have lost the marks around an answer.
	others map[string]bool
}

var (
	// openEnded is a sign of an answer that the section does not spell out.
	openEnded = lazy.Regexp(`(?i)\b(?:for example|such as|e\.g|etc|so on|` +
		`(?:print|output) (?:the|an?|one) (?:single )?(?:min|max|number|integer|small|large|length|sum)\w*)\b|` + "`,? ?…")
	asked = lazy.Regexp("(?i)(?:print|output|contain|and|,|or) `([^`\n]+)` (?:if|otherwise)|(?:print|output) `([^`\n]+)`")
)

func readWords(w wording, examples []example) (wordSet, bool) {
	set := wordSet{others: map[string]bool{}}
	if w.hasFormat || parts().MatchString(w.output) || openEnded().MatchString(w.output) {
		return set, false
	}
	words := strings.FieldsFunc(w.output, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
	for _, word := range slices.Concat(w.literals, words) {
		set.others[strings.ToLower(word)] = true
	}
	for _, e := range examples {
		for token := range strings.FieldsSeq(string(e.output)) {
			isNamed := w.names(token) || slices.Contains(words, token) && unicode.IsUpper(rune(token[0]))
			// Single letters and numbers are more often pieces of an answer, or special values of it.
			if !isNamed || len(token) < 2 || isNumber(token) {
				return set, false
			}
			set.add(token)
		}
	}
	// One word alone may be the page's way to say that there is no answer.
	if len(set.answers) < 2 {
		return set, false
	}
	for _, match := range asked().FindAllStringSubmatch(w.output, -1) {
		set.add(match[1] + match[2])
	}
	lower := strings.ToLower(w.output)
	slices.SortStableFunc(set.answers, func(a, b string) int { return mention(lower, a) - mention(lower, b) })
	return set, true
}

// mention returns where a text in lower case has a word, by choice in backticks.
func mention(lower, word string) int {
	word = strings.ToLower(word)
	if at := strings.Index(lower, "`"+word+"`"); at >= 0 {
		return at
	}
	return strings.LastIndex(lower, word)
}

func (s *wordSet) add(answer string) {
	if !containsFold(s.answers, answer) {
		s.answers = append(s.answers, answer)
	}
}

func (s wordSet) Breach(_ *model.Frame, output []byte) string {
	for line, token := range tokens(output) {
		if !s.allows(token) {
			return fmt.Sprintf("line %d: %q is not %v, though the page asks for one of those",
				line, text.Clip(string(token), maxShown), s)
		}
	}
	return ""
}

func (s wordSet) allows(token []byte) bool {
	for _, answer := range s.answers {
		if bytes.EqualFold(token, []byte(answer)) {
			return true
		}
	}
	return s.others[strings.ToLower(string(token))]
}

func (s wordSet) String() string {
	last := len(s.answers) - 1
	return strings.Join(s.answers[:last], ", ") + " or " + s.answers[last]
}
