package statement

import (
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/lazy"
)

// MathJax copies a_i ≤ 2·10^5 as "ai≤2⋅105". The rest of the page shows what most such formulas were:
// which names have indices, which are numbers, and how large those may be.

// unflatten gives the formulas of a MathJax copy their indices, exponents and fractions again.
func (s *Statement) unflatten() {
	e := evidenceOf(s)
	for _, lines := range [][]Line{s.Input, s.Constraints, s.Loose} {
		for i := range lines {
			s.Notes = append(s.Notes, e.restoreLine(&lines[i], false)...)
		}
	}
	for _, lines := range [][]Line{s.Story, s.Output} {
		for i := range lines {
			s.Notes = append(s.Notes, e.restoreLine(&lines[i], true)...)
		}
	}
}

var looseSpace = lazy.Regexp(` ?([^\pL\d ]) ?`)

// tighten drops the spaces that old pages have around the signs of a formula.
func tighten(formula string) string {
	if !strings.Contains(formula, " ") {
		return formula
	}
	return looseSpace().ReplaceAllString(formula, "$1")
}

// restoreLine restores each formula of a line, and returns notes on its guesses.
// In the story only bounds are worth a note.
func (e *evidence) restoreLine(line *Line, inStory bool) []Note {
	var notes []Note
	spans := splitFormulas(line.Text)
	restored := slices.Clone(spans)
	for i := 1; i < len(spans); i += 2 {
		if strings.ContainsAny(spans[i], `^_\`) {
			continue // Someone has written it out.
		}
		r := restorer{evidence: e, formula: tighten(spans[i]), before: leadIn(spans, i), inLayout: line.Block}
		if i > 1 {
			r.previous = spans[i-2]
		}
		narrower := r
		narrower.literal = true
		other := sync.OnceValue(narrower.restore)
		restored[i] = r.restore()
		if inStory && !strings.ContainsAny(spans[i], "≤<") {
			continue
		}
		for _, guess := range r.guesses {
			note := Note{Line: line.Number, Text: guess.text}
			if guess.mayMislead {
				note.Formula, note.Other = restored[i], other()
			}
			notes = append(notes, note)
		}
	}
	line.Text = strings.Join(restored, "$")
	return notes
}

// leadIn returns the end of the text before formula i. The dots of a series may be a formula of their own.
func leadIn(spans []string, i int) string {
	const size = 60 // bytes, enough for a phrase
	text := spans[i-1]
	if i > 1 && strings.Trim(text, ", ") == "" {
		text = spans[i-2] + text
	}
	return text[max(0, len(text)-size):]
}

// maxFlat is the most bytes in a formula that is restored. It keeps the work linear.
const maxFlat = 1000

// A restorer rebuilds one formula from left to right.
type restorer struct {
	*evidence
	formula  string
	before   string // the end of the text before it
	previous string // the formula before it on the line
	inLayout bool
	literal  bool // it leaves what may mislead as it was copied

	at      int // how much of the formula is done
	guesses []guess
}

type guess struct {
	text       string
	mayMislead bool
}

func (r *restorer) done() string { return r.formula[:r.at] }
func (r *restorer) rest() string { return r.formula[r.at:] }

func (r *restorer) restore() string {
	if len(r.formula) > maxFlat {
		return `\unclear{` + r.formula + "}"
	}
	var tex strings.Builder
	for r.at < len(r.formula) {
		piece, size := r.next()
		tex.WriteString(piece)
		r.at += size
	}
	return strings.ReplaceAll(tex.String(), zeroWidth, "")
}

// next returns the TeX for the start of the rest, and how many bytes that takes.
func (r *restorer) next() (tex string, size int) {
	for _, read := range []func() (string, int){r.sum, r.rounded, r.triangle, r.number, r.name, r.groupPower} {
		if tex, size = read(); size > 0 {
			return tex, size
		}
	}
	first := string(firstRune(r.rest()))
	if !strings.HasPrefix(r.rest(), first) {
		return r.rest()[:1], 1 // not UTF-8
	}
	return first, len(first)
}

// part restores a part of the formula, such as a numerator.
func (r *restorer) part(flat string) string {
	inner := restorer{evidence: r.evidence, formula: flat, literal: r.literal}
	tex := inner.restore()
	r.guesses = append(r.guesses, inner.guesses...)
	return tex
}

// guess notes a reading that changes a value.
func (r *restorer) guess(flat, tex string) (string, int) {
	r.guesses = append(r.guesses, guess{text: flat + " is read as " + readable(tex)})
	return tex, len(flat)
}

// risk is guess where the formula may well mean just what was copied.
func (r *restorer) risk(flat, tex string) (string, int) {
	if r.literal {
		return flat, len(flat)
	}
	r.guesses = append(r.guesses, guess{text: flat + " is read as " + readable(tex), mayMislead: true})
	return tex, len(flat)
}

// doubt gives up on a reading. No grammar knows \unclear, so a rule that holds it is refused.
func (r *restorer) doubt(flat, one, other string) (string, int) {
	readings := readable(one) + " or " + readable(other)
	r.guesses = append(r.guesses, guess{text: flat + " may be " + readings + "; write the one that the page shows"})
	return `\unclear{` + flat + "}", len(flat)
}

var (
	simpleScript   = lazy.Regexp(`([_^])\{(\d+|\pL)\}`)
	simpleFraction = lazy.Regexp(`\\frac\{([^{}]*)\}\{([^{}]*)\}`)
)

// readable writes a formula as one would type it.
func readable(tex string) string {
	tex = simpleScript().ReplaceAllString(tex, "$1$2")
	m := simpleFraction().FindStringSubmatch(tex)
	if m != nil && endsIn(m[1], digits) && strings.ContainsAny(m[1], "+−") {
		return simpleFraction().ReplaceAllString(tex, "($1)/$2")
	}
	return simpleFraction().ReplaceAllString(tex, "$1/$2")
}
