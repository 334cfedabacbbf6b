package statement

import (
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// A form is the way in which a text writes its formulas.
type form int

const (
	typed          form = iota // a plain spec
	markup                     // Markdown or LaTeX, with $…$
	bare                       // a page whose formulas keep their ^ and _ but have no $, as CSES copies them
	stacked                    // KaTeX at AtCoder: each index and exponent on a line of its own
	doubled                    // KaTeX as it comes: each formula a symbol to a line, and then stacked
	flatWithBreaks             // MathJax: indices and exponents on the line, and a break after each formula
	flatWithGaps               // either renderer as Firefox has copied it: flat, in paragraphs that are broken twice
	flatTwice                  // KaTeX as Firefox copies it: each formula flat, twice in a row
	flat                       // flat formulas with nothing around them
)

func (f form) read(rows []row) []Line {
	switch f {
	case typed:
		return readTyped(rows)
	case markup:
		return readMarkup(rows)
	case stacked:
		return readStacked(rows)
	case doubled:
		return readStacked(dropMathML(rows))
	case flatWithBreaks:
		return readBroken(rows)
	case flatWithGaps:
		return readUnmarked(closeGaps(rows))
	case flatTwice:
		return readUnmarked(dropRepeats(rows))
	}
	return readUnmarked(rows)
}

// clues counts the rows that show each trait of a form.
type clues struct {
	fences      int // the edge of a code block
	dollars     int // a formula between dollars
	written     int // ^, _, <= or a TeX command, which no renderer leaves
	scripts     int // the end of a stacked index or exponent
	inline      int // an index that ends with a zero-width space, as Firefox copies KaTeX
	twice       int // a bound that comes twice in a row
	breakBefore int // a space at the end, and more text below
	breakAfter  int // a start that goes on with the sentence above
	gaps        int // a sentence that goes on after a blank row
	proseNames  int // a name or a bound within prose, with no break before it
	relations   int // ≤, as a renderer writes it
	prose       int // a sentence about the input's lines
	spaced      int // several names side by side, which KaTeX would have broken
}

var (
	writtenFormula = lazy.Regexp(`[\w)]\^[\w{(-]|\b[A-Za-z]_[\w{]|<=|\\[a-z]{2}|[⁰-⁹¹²³₀-₉ᵢ]`)
	aboutLines     = lazy.Regexp(`\blines?\b.* (?:contains?|has|have|consists?)\b`)
	inlineIndex    = lazy.Regexp(`\b[A-Za-z](?:\d|[ijN]|[i\d],[j\d])` + zeroWidth)
	nameInProse    = lazy.Regexp(`(?:[a-z]{2}|[^\x00-\x{2fff}]) [B-HJ-Zb-z] |[a-z] \(\S*≤`)
	namesInARow    = lazy.Regexp(`^[A-Za-z]\w?(?: [A-Za-z]\w?)+ *$`)
)

func cluesIn(rows []row) clues {
	var c clues
	count := func(counter *int, shown bool) {
		if shown {
			*counter++
		}
	}
	for i, r := range rows {
		if r.blank() || isComment(r.text) {
			continue
		}
		above := i > 0 && !rows[i-1].blank()
		below := i+1 < len(rows) && !rows[i+1].blank()
		count(&c.fences, isFence(r.text))
		count(&c.inline, strings.Contains(r.text, zeroWidth) && inlineIndex().MatchString(r.text))
		count(&c.dollars, hasDollars(r.text) || strings.Contains(r.text, `\(`))
		count(&c.written, writtenFormula().MatchString(r.text))
		count(&c.scripts, isScriptEnd(r.text) || isStroke(r.text) || above && isExponent(rows[i-1].text, r.text))
		count(&c.breakBefore, below && strings.HasSuffix(r.text, " "))
		count(&c.breakAfter, above && startsIn(r.text, " ),.") && !isIndented(r.text) && countWords(rows[i-1].text) > 1)
		count(&c.gaps, !below && nextPiece(rows, i) > 0)
		count(&c.proseNames, nameInProse().MatchString(r.text))
		count(&c.relations, strings.Contains(r.text, "≤"))
		count(&c.twice, strings.Count(r.text, "≤") > 1 && hasRepeatedBound(r.text))
		count(&c.prose, strings.Contains(r.text, "line") && aboutLines().MatchString(r.text))
		count(&c.spaced, namesInARow().MatchString(r.text))
	}
	return c
}

// minBreaks is how many breaks within sentences show MathJax on a page that has no ≤.
const minBreaks = 3

// form tells how the text was made. The samples have no say, since they may hold anything.
func (o *outline) form() form {
	rows := o.rowsOf(loose, story, input, constraints, output)
	c := cluesIn(rows)
	isStatement := o.isPage || c.prose > 0
	brokenBefore := c.breakBefore > c.breakAfter+c.written+c.proseNames && (isStatement || c.relations > 0 && c.spaced == 0)
	marks := c.fences + c.dollars
	isMarkup := marks > c.scripts && (marks > c.breakAfter || c.relations == 0)
	switch {
	case isMarkup && (isStatement || c.fences > 0 && c.dollars > 0):
		return markup
	case isMarkup:
		return typed
	case isDoubled(rows):
		return doubled
	case c.scripts > c.breakAfter/2 || brokenBefore:
		return stacked
	case c.twice > c.relations/2:
		return flatTwice
	case isStatement && c.gaps > max(c.breakAfter, c.written):
		return flatWithGaps
	case c.inline > c.written:
		return flat
	case !isStatement:
		return typed
	case c.breakAfter > c.written && (c.relations > 0 || c.breakAfter >= minBreaks):
		return flatWithBreaks
	case o.isMarkdown:
		return bare // Its text is exact, though it marks no formula.
	case c.relations > c.written && !hasWrittenPower(rows):
		return flat
	case c.written == 0 && o.header.time > 0:
		return flat // It gives its bounds in words: "between 1 and 1018".
	case !o.isPage && !strings.Contains(joinRows(rows), `\`):
		return typed
	}
	return bare
}

var writtenPower = lazy.Regexp(`\d(?:\^[\d{]|[⁰-⁹¹²³])`)

func hasWrittenPower(rows []row) bool { return writtenPower().MatchString(joinRows(rows)) }

// isIndented reports whether a line starts as Firefox starts a list item.
func isIndented(line string) bool { return strings.HasPrefix(line, "    ") }

func isComment(line string) bool { return startsIn(strings.TrimSpace(line), "#＃") }

func hasDollars(line string) bool { return strings.Count(line, "$") > 1 }
