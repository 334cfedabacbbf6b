package promise

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/spec/model"
)

// A count promises how many tokens the output has. Line breaks do not count, since few judges mind them.
type count struct {
	phrase   string
	readings []measure // an output may agree with any of them
}

// A measure gives a number of tokens for an input.
type measure func(input *model.Frame) int64

// size is the pattern for N, 2N or N-1, with a group for the whole and for each of its parts.
const size = `((\d?)([A-Za-z]+)(?: ?([+-]) ?(\d))?)`

var (
	stated = lazy.Regexp(`(?i:print|output|contain|have|consist of)(?: exactly)? \(?` + size +
		`\)? (?:space-separated )?(lines|integers|numbers|values)\b`)
	// listed finds "i = 1, 2, …, N" and "A_1, …, A_N".
	listed = lazy.Regexp(`(?:= ?|_\{?)1\}?[, ]+(?:(?:\w+_\{?)?2\}?[, ]+)?…[, ]*(?:\w+_\{?)?` + size + `(?:[},.)\n]| [^-+\\/*^×])`)

	// repetition is a sign of more answers than one, or than one for each case.
	repetition = lazy.Regexp(`(?i)\b(?:(?:for|after) (?:each|every)|lines|newlines?|answers|[ij]-th line)\b`)
	eachCase   = lazy.Regexp(`(?i)\b(?:each|every|[ij]-th)(?: of the \w+)? (?:test ?case|test|case|set of input data|data ?set)s?\b`)
	eachQuery  = lazy.Regexp(`(?i)\b(?:quer(?:y|ies)|questions?|requests?)\b`)
	// beforeQueries is a sign of one answer more than there are queries.
	beforeQueries = lazy.Regexp(`(?i)\b(?:before|initial(?:ly)?|finally)\b|\+ ?1\)? (?:lines|integers)`)
	// A collection is a sign of several tokens, unless the answer is a quantity that is about it.
	collection = lazy.Regexp(`(?i)\b(?:all|order|list|sequences?|array|permutation|set|elements|integers|numbers|values|` +
		`indices|coordinates|pairs?|path|strings?)\b|…`)
	quantity = lazy.Regexp(`(?i)\b(?:(?:number|sum|length|value|cost|size) of|(?:an|one|single) (?:integer|number)|` +
		`expected|probability|modulo|yes)\b`)
	silence = lazy.Regexp(`(?i)\b(?:nothing|anything|(?:empty|blank) (?:line|string|output)|(?:be|is) empty|not (?:print|output))\b`)
	// untold is a sign in the story that the answer may have no token, or several.
	untold = lazy.Regexp(`(?i)\b(?:(?:print|output) (?:nothing|an empty)|(?:print|output|list|find|enumerate) all)\b`)
)

func readCount(w wording, m *model.Model, examples []example, areWords bool) (count, bool) {
	if silence().MatchString(w.output) || untold().MatchString(w.story) {
		return count{}, false
	}
	c, isSingle := proposeCount(w, m)
	// "Print the answer" says nothing, and a lone sample may be a list of one.
	if isSingle && !areWords && len(examples) == 1 && countTokens(examples[0].output) == 1 && !quantity().MatchString(w.output) {
		return c, false
	}
	// Several answers may give way to a single one, as in "or -1 if there is none".
	if !isSingle && condition().MatchString(w.output) {
		// A sample of several cases cannot show which it is: its total may be right by chance.
		if m.Cases != nil && !areWords || !showAlternatives(w, examples) {
			return c, false
		}
	}
	c.readings = slices.DeleteFunc(c.readings, func(reading measure) bool {
		return slices.ContainsFunc(examples, func(e example) bool { return reading(e.input) != countTokens(e.output) })
	})
	return c, len(c.readings) > 0
}

// proposeCount returns what the words allow, and whether that is a single answer to the input or to each case.
func proposeCount(w wording, m *model.Model) (c count, isSingle bool) {
	rest := listed().ReplaceAllString(w.output, " ")
	isOneToken := !w.hasFormat && !parts().MatchString(rest) &&
		(!collection().MatchString(rest) || quantity().MatchString(rest))
	cues := stated().FindAllStringSubmatch(w.output, -1)
	list := soleList(w.output)
	switch {
	case len(cues) > 1:
		return c, false
	case len(cues) == 1 && findLone(m, cues[0][3]) != nil:
		unit := cues[0][6]
		if unit == "lines" && !isOneToken {
			return c, false
		}
		v := findLone(m, cues[0][3])
		return linear(v, cues[0], unit), isOneToken && m.Cases != nil && v.Scope == m.Top
	case list != nil && len(cues) == 0 && findLone(m, list[3]) != nil:
		return linear(findLone(m, list[3]), list, "answers"), false
	case !isOneToken:
		return c, false
	case eachQuery().MatchString(w.output) && beforeQueries().MatchString(w.output):
		return c, false
	case eachQuery().MatchString(w.output):
		return count{"an answer for each query that asks", queryCounts(m)}, false
	case len(cues) > 0 || repetition().MatchString(eachCase().ReplaceAllString(w.output, "")):
		return c, false
	case m.Cases != nil:
		return count{"one answer for each case", []measure{elements(m.Cases)}}, true
	}
	return count{"one answer", []measure{func(*model.Frame) int64 { return 1 }}}, true
}

// soleList returns the match of a list, if all the dots in a text are those of lists of its size.
func soleList(text string) []string {
	lists := listed().FindAllStringSubmatch(text, -1)
	if len(lists) == 0 || len(lists) != strings.Count(text, "…") {
		return nil
	}
	if slices.ContainsFunc(lists, func(list []string) bool { return list[1] != lists[0][1] }) {
		return nil
	}
	return lists[0]
}

// linear returns the count for a match of [size], summed over the cases if each has its own v.
func linear(v *lone, match []string, unit string) count {
	factor, _ := strconv.ParseInt(match[2], 10, 64) // Either may be absent, and is then 0.
	offset, _ := strconv.ParseInt(match[4]+match[5], 10, 64)
	phrase := strings.ReplaceAll(match[1], " ", "") + " " + unit
	if v.Scope.Owner != nil {
		phrase += " for each case"
	}
	return count{phrase, []measure{func(input *model.Frame) (total int64) {
		for n := range v.values(input) {
			total += max(0, max(factor, 1)*n+offset)
		}
		return total
	}}}
}

// showAlternatives reports whether the page names literals, and the samples have each of them among other answers.
func showAlternatives(w wording, examples []example) bool {
	var shown []string
	for _, e := range examples {
		if answers := strings.Fields(string(e.output)); len(answers) > 1 {
			shown = append(shown, answers...)
		}
	}
	return len(w.literals) > 0 && !slices.ContainsFunc(w.literals, func(s string) bool { return !containsFold(shown, s) })
}

// areNumbers reports whether each of the samples' answers is a number or a literal.
func areNumbers(w wording, examples []example) bool {
	for _, e := range examples {
		for token := range strings.FieldsSeq(string(e.output)) {
			if !isNumber(token) && !w.names(token) {
				return false
			}
		}
	}
	return true
}

func isNumber(token string) bool { return strings.Trim(token, "-.0123456789") == "" }

func (c count) Breach(input *model.Frame, output []byte) string {
	got := countTokens(output)
	if slices.ContainsFunc(c.readings, func(reading measure) bool { return reading(input) == got }) {
		return ""
	}
	return fmt.Sprintf("the count of tokens is %d and not %d, though the page asks for %s",
		got, c.readings[0](input), c.phrase)
}

func (c count) String() string { return c.phrase }
