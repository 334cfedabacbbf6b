package reading

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/spec/japanese"
	"github.com/sente/sente/internal/spec/layout"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
)

// readTyped reads a plain spec. It goes by what a line looks like, so that blank lines and the order of the
// layout and the rules do not matter.
func readTyped(tree *syntax.Spec, name string, page *statement.Statement) (*syntax.Names, error) {
	s := &sorter{open: true, indents: indentsOf(page)}
	for _, line := range linesOf(name, page.Loose, page.Input, page.Constraints) {
		line.Typed = page.Typed
		s.add(line)
	}
	if s.top == nil {
		return new(syntax.Names), nil
	}
	names, err := layout.Build(tree, s.top, s.sections)
	if err != nil {
		return nil, err
	}
	japanese.Read(tree, names, s.rules)
	if page.Typed {
		tree.Notes = append(tree.Notes, flattenedPowers(s.rules)...)
	}
	return names, nil
}

// A sorter puts lines into the input's own layout, the sections of its blocks, and the rules.
type sorter struct {
	top      []notation.Line
	sections []layout.Section
	rules    []notation.Line

	open    bool        // the latest layout may take more lines
	indents map[int]int // by the number of a line
}

func indentsOf(page *statement.Statement) map[int]int {
	indents := map[int]int{}
	for _, l := range slices.Concat(page.Loose, page.Input, page.Constraints) {
		indents[l.Number] = len(l.Text) - len(strings.TrimLeft(l.Text, " \t"))
	}
	return indents
}

var headers notation.Grammar

func fits(tokens []notation.Token, pattern string) bool {
	return headers.Match(&notation.Parser{Tokens: tokens}, pattern) != nil
}

func (s *sorter) add(line notation.Line) {
	var last *layout.Section
	if len(s.sections) > 0 {
		last = &s.sections[len(s.sections)-1]
	}
	switch section := headerOf(line); {
	case fits(line.Tokens, "input|inputs|入力|constraint|constraints|制約 :? $"):
	case section != nil:
		s.sections, s.open = append(s.sections, *section), true
		if !line.Tokens[1].Is(":") {
			s.rules = append(s.rules, line) // The rest of its sentence must be harmless.
		}
	case !s.open || isRule(line.Tokens, last != nil && last.OneOf):
		s.rules = append(s.rules, line)
		s.open = s.open && (last == nil && s.top == nil || last != nil && last.Forms == nil)
	case last == nil:
		s.top = append(s.top, withoutBackticks(line))
	case s.continuesForm(last, line):
		last.Forms[len(last.Forms)-1] = append(last.Forms[len(last.Forms)-1], line)
	default:
		last.Forms = append(last.Forms, []notation.Line{line})
	}
}

// continuesForm reports whether a line belongs to the form before it. Among several forms, it must be indented.
func (s *sorter) continuesForm(section *layout.Section, line notation.Line) bool {
	if section.Forms == nil {
		return false
	}
	first := section.Forms[len(section.Forms)-1][0]
	isIndented := s.indents[line.Line] > s.indents[first.Line] && line.Tokens[0].Kind != notation.Number
	return !section.OneOf || isIndented
}

// withoutBackticks takes a line that is one quoted word for a name, since no input has a line of fixed text.
func withoutBackticks(line notation.Line) notation.Line {
	if len(line.Tokens) == 1 && line.Tokens[0].Kind == notation.Quoted && strings.HasPrefix(line.Text, "`") {
		line.Tokens[0].Kind = notation.Word
	}
	return line
}

// headerOf returns the section that a line such as "query: one of" starts, or nil.
func headerOf(line notation.Line) *layout.Section {
	tokens := line.Tokens
	place := func(words ...string) int {
		return slices.IndexFunc(tokens, func(t notation.Token) bool { return t.Is(words...) })
	}
	switch {
	case tokens[0].Kind == notation.Word && tokens[0].Sub == nil && fits(tokens[1:], ": [ one of :? ] $"):
		return &layout.Section{Source: line.Source, Name: strings.ToLower(tokens[0].Text), OneOf: len(tokens) > 2}
	case fits(tokens, "[ here , ] each|every test? case|query") && place("format", "formats", "form", "forms") >= 0:
		name := strings.ToLower(tokens[place("case", "query")].Text)
		return &layout.Section{Source: line.Source, Name: name, OneOf: place("one") >= 0}
	}
	return nil
}

// sentenceWords mark a line of three tokens or more as a rule. Words that also make good names are not among them.
var sentenceWords = strings.Fields(`is are and or of the in on at as be for if has have all each not than consist
	consists contain contains there then between through that with exists adds removes inspects divides equals does
	onto into form forms`)

// isRule reports whether a line is no part of a layout. A form of a query may start with a sign.
func isRule(tokens []notation.Token, amongForms bool) bool {
	for i, t := range tokens {
		isSign := (t.IsRelation() || t.Is("⇒", "|")) && (i > 0 || !amongForms)
		isWord := len(tokens) > 2 && t.Kind == notation.Word && t.Sub == nil && slices.Contains(sentenceWords, t.Text)
		if isSign || isWord {
			return true
		}
	}
	return japanese.In(tokens)
}

// flattenedPowers warns of bounds such as 105, where copying has probably lost an exponent's height.
func flattenedPowers(rules []notation.Line) (warnings []string) {
	for _, line := range rules {
		for i, t := range line.Tokens {
			exponent, isTen := strings.CutPrefix(t.Text, "10")
			n, _ := strconv.Atoi(exponent)
			isPower := t.Kind == notation.Number && isTen && n >= 3 && n <= 18 && exponent[0] != '0'
			if isPower && i > 0 && line.Tokens[i-1].Is("<", "<=", ">=", "=", "*", "-") {
				warning := line.Errorf("%s is taken as it stands; if it was a power, write 10^%d", t.Text, n)
				warnings = append(warnings, warning.Error())
				break
			}
		}
	}
	return warnings
}
