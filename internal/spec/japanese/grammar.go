package japanese

import (
	"maps"
	"strconv"
	"strings"
	"sync"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

type match = notation.Match

// A row is a Japanese phrase, and the same in the words of a plain spec. There, $1 is what the pattern's first hole
// was restated as. So no hole may be optional, unless it comes last and its text is not used.
type row struct{ pattern, plain string }

// Tables are lists of rows, each of which a pattern can use as a hole. The first row that fits is taken for good,
// so a longer phrase must come before its own beginning.
type tables map[string][]row

// empty ends a table whose phrase may be missing.
var empty = row{}

func allTables() tables {
	all := tables{}
	for _, more := range []tables{
		clauses(), subjects(), predicates(), values(), texts(), counts(), graphs(), queries(), remarks(),
		keywords(), containers(),
	} {
		maps.Copy(all, more)
	}
	return all
}

var grammar = sync.OnceValue(func() *notation.Grammar {
	g := &notation.Grammar{Words: words(), Holes: tokenHoles()}
	for name, rows := range allTables() {
		g.Holes[name] = func(p *notation.Parser, m *match) bool {
			for _, r := range rows {
				if found := g.Match(p, r.pattern); found != nil {
					return keep(m, r.fill(found.Texts))
				}
			}
			return false
		}
	}
	return g
})

// keep adds the plain words of a hole to a match.
func keep(m *match, plain string) bool {
	m.Texts = append(m.Texts, plain)
	return true
}

func (r row) fill(holes []string) string {
	fields := strings.Fields(r.plain)
	for i, field := range fields {
		if number, isHole := strings.CutPrefix(field, "$"); isHole {
			fields[i] = holes[number[0]-'1']
		}
	}
	return strings.Join(fields, " ")
}

// Formulas are not spelt out again. In plain words, a mark and a number stand for the sentence's token at that place.
const (
	asItIs  = '#'
	asFixed = '%' // it is a character of an alphabet, whatever else it could be
)

func reference(mark rune, place int) string { return string(mark) + strconv.Itoa(place) }

// maxTokens bounds a sentence, whose phrases are read again for each row that starts with them.
const maxTokens = 300

// restate returns a sentence in plain words, if a pattern fits it. A remark has no tokens then.
func restate(sentence notation.Line, names *syntax.Names, pattern string) (plain notation.Line, ok bool) {
	if len(sentence.Tokens) > maxTokens {
		return sentence, false
	}
	m := grammar().Match(notation.NewParser(sentence.Tokens, names), pattern)
	if m == nil {
		return sentence, false
	}
	return spell(sentence, m.Texts[0]), true
}

// spell returns a sentence with the tokens of some plain words in place of its own.
func spell(sentence notation.Line, plain string) notation.Line {
	var tokens []notation.Token
	for field := range strings.FieldsSeq(plain) {
		if field[0] != asItIs && field[0] != asFixed {
			word := notation.Lex(" " + field)
			tokens = append(tokens, notation.Spanning(word, sentence.Text)...)
			continue
		}
		place, _ := strconv.Atoi(field[1:])
		t := sentence.Tokens[place]
		if field[0] == asFixed {
			t.Kind = notation.Quoted
		}
		t.Spaced = t.Spaced || place == 0 || isJapanese(sentence.Tokens[place-1])
		tokens = append(tokens, t)
	}
	sentence.Tokens = tokens
	return sentence
}
