package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// A sign is a few characters that pages call by name.
type sign struct{ pattern, characters string }

var signs = []sign{
	{"< binary {notTree} / zeros|zeroes and ones / ones and zeros|zeroes / bits >", "01"},
	{"< question mark|marks >", "?"},
	{"underscore|underscores", "_"},
	{"asterisk|asterisks", "*"},
	{"dot|dots|period|periods", "."},
	{"< bracket|parenthesis|parentheses sequence|sequences|string / parentheses >", "()"},
}

// textsIn returns the characters and the words that a clause shows or names, and the clause without the names.
func textsIn(tokens []notation.Token, names *syntax.Names) (texts syntax.Texts, left []notation.Token) {
	for p := notation.NewParser(tokens, names); !p.Done(); {
		t, start := p.Peek(), p.At
		if t.Is("(") && start > 0 && tokens[start-1].Kind == notation.Quoted { // "`a` (a lowercase letter)"
			p.At += max(notation.Closing(tokens[start:]), 0) + 1
			continue
		}
		at := slices.IndexFunc(signs, func(s sign) bool { return grammar.Match(p, s.pattern) != nil })
		if at >= 0 {
			texts.Quoted = append(texts.Quoted, strings.Split(signs[at].characters, "")...)
			continue
		}
		if named := spanOrClass(p); named != "" {
			texts.Named += named
			continue
		}
		p.At = start + 1
		switch {
		case t.Kind == notation.Quoted && len(t.Text) == 3 && t.Text[1] == '-':
			texts.Named += every(t.Text[0], t.Text[2], 1)
		case t.Kind == notation.Quoted:
			texts.Quoted = append(texts.Quoted, t.Text)
		case isShown(tokens, start, names):
			texts.Bare += t.Text
		}
		left = append(left, t)
	}
	return texts, left
}

func spanOrClass(p *notation.Parser) string {
	a := &alphabet{Parser: p}
	t := p.Peek()
	isCharacter := t.Kind == notation.Quoted || t.Is("a", "A", "from", "between") && t.Formula == 0
	if isCharacter && p.Ahead(1).Kind != notation.Number {
		if span := a.span(); span != "" {
			return span
		}
		if m := grammar.Match(p, "between? {char} ... {char}"); m != nil {
			return every(m.Texts[0][0], m.Texts[1][0], 1)
		}
	}
	namesNoClass := t.Is("english", "latin", "alphabet") && !p.Ahead(1).Is("letters", "lowercase", "uppercase")
	if !isWord(t) || namesNoClass {
		return ""
	}
	return a.class()
}

// isShown reports whether a token is fixed text. A browser's copy has lost the backticks, so the words around tell.
func isShown(tokens []notation.Token, at int, names *syntax.Names) bool {
	const before = "character|characters|letter|letters|symbol|symbols|digits|either|or|and|is|be|of|only|a|,|=|("
	t, after := tokens[at], tokens[at+1:]
	isName := t.Kind == notation.Word && names.Nearest(t.Text, 0) != nil || t.Is("i", "j") && t.Formula > 0
	if len(t.Text) != 1 || t.Sub != nil || isName || isPunctuation(tokens, at) {
		return false
	}
	if starts(after, "< if|otherwise / "+explaining+" >") {
		return true
	}
	isCount := t.Kind == notation.Number && len(after) > 0 && isWord(after[0]) &&
		!starts(after, "and|or|if|otherwise|only|for|in|at|respectively")
	startsFormula := t.Formula > 0 && len(after) > 0 && after[0].Formula == t.Formula && !after[0].Is(",")
	return !isCount && !startsFormula && at > 0 && starts(tokens[at-1:], before)
}

func isPunctuation(tokens []notation.Token, at int) bool {
	t := tokens[at]
	compares := t.Is("<", ">") && t.Formula > 0 && at > 0 && tokens[at-1].Formula == t.Formula
	return compares || t.Is(",", ":", ";", "(", ")", "-", "'", `"`, "a", "A", "=", "|", "{", "}", "^")
}

// noteTexts adds a cue for the characters that a clause shows, and one for each number that it says a value may be.
func (s *skimmer) noteTexts(tokens []notation.Token) {
	for _, cue := range valuesShown(tokens, s.names, s.subjectOf(tokens)) {
		cue.Source = s.sentence.Source
		s.shown = append(s.shown, cue)
	}
}

func valuesShown(tokens []notation.Token, names *syntax.Names, about []string) (cues []syntax.Cue) {
	if texts, _ := textsIn(tokens, names); !texts.IsZero() {
		cues = append(cues, syntax.Cue{Topic: syntax.Spelling, About: about, Texts: texts})
	}
	for p := notation.NewParser(tokens, names); ; {
		m := grammar.Find(p, "< = / is|are|be either? / equal|equals to? / or|either > {number}")
		if m == nil {
			return cues
		}
		cue := syntax.Cue{Topic: syntax.OneValue, About: about, Options: m.Exprs}
		if before := tokens[max(m.Start-1, 0)]; before.Formula > 0 && names.Nearest(before.Text, 0) != nil {
			cue.About = []string{before.Text}
		}
		if !p.Peek().Is("-") {
			cues = append(cues, cue)
		}
	}
}
