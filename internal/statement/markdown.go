package statement

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sente/sente/internal/lazy"
)

// readTyped keeps each row as it is, but for its bullet. A fence counts as a blank line.
func readTyped(rows []row) []Line {
	var lines []Line
	list := listOf(rows)
	for _, r := range rows {
		line := Line{Number: r.number, Text: r.text}
		if isFence(r.text) {
			line.Text = ""
		} else if !numbered().MatchString(r.text) {
			line.Text, line.Bullet = list.item(r.text)
		}
		lines = append(lines, line)
	}
	return lines
}

// readMarkup reads Markdown, and the little HTML and LaTeX that statements use outside their formulas.
func readMarkup(rows []row) []Line {
	var lines []Line
	list := listOf(rows)
	fenced := false
	for len(rows) > 0 {
		r, size := rows[0], 1
		line := Line{Number: r.number, Block: fenced}
		switch {
		case isFence(r.text):
			fenced = !fenced
		case fenced:
			line.Text = plainBlock(r.text)
		case strings.HasPrefix(r.text, "##"):
			line.Text = plainInline(strings.TrimLeft(r.text, "#"))
		case isComment(r.text):
			line.Text = r.text
		case !decoration().MatchString(r.text):
			size = paragraphSize(rows)
			joined := strings.ReplaceAll(joinRows(rows[:size]), "\n", " ")
			line.Text, line.Bullet = list.item(joined)
			line.Text = plainInline(line.Text)
		}
		if line.Text = strings.TrimSpace(line.Text); line.Text != "" {
			lines = append(lines, line)
		}
		rows = rows[size:]
	}
	return lines
}

func isFence(line string) bool {
	line = strings.TrimSpace(line)
	if rest, found := strings.CutPrefix(line, "```"); found {
		return !strings.Contains(rest, "```")
	}
	return line == `\begin{verbatim}` || line == `\end{verbatim}`
}

// withBacktickFences respells the fences of tildes. Within another fence, or in a text that has no Markdown heading,
// three tildes are a row of a grid.
func withBacktickFences(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return markdownHeading().MatchString(r.text) }) {
		return rows
	}
	fenced := false
	for i, r := range rows {
		if isFence(r.text) {
			fenced = !fenced
		} else if !fenced && strings.TrimSpace(r.text) == "~~~" {
			rows[i].text = "```"
		}
	}
	return rows
}

var markdownHeading = lazy.Regexp(`^##+ \pL{2}`)

// decoration matches a rule across the page, or the start or end of a list in LaTeX.
var decoration = lazy.Regexp(`^\s*(?:[-=*_]{3,}|\\(?:begin|end)\{(?:itemize|enumerate|center)\})\s*$`)

// maxDisplay is the most rows that a displayed formula may take.
const maxDisplay = 30

// paragraphSize returns how many of the rows make one paragraph. A line break counts, as it does on AtCoder,
// unless it falls within a formula or plainly within a sentence.
func paragraphSize(rows []row) int {
	size, dollars := 0, 0
	for size < len(rows) {
		line := rows[size].text
		dollars += countDelimiters(line)
		size++
		if size == len(rows) || isFence(rows[size].text) {
			break
		}
		if dollars%2 == 1 {
			if end := formulaEnd(rows[size:]); end >= 0 {
				size, dollars = size+end, 1
				continue
			}
		}
		if !wraps(line, rows[size].text) {
			break
		}
	}
	return size
}

// formulaEnd returns the index of the row that closes an open formula, or -1.
func formulaEnd(rows []row) int {
	for i, r := range rows[:min(len(rows), maxDisplay)] {
		if r.blank() || isFence(r.text) || bullet().MatchString(r.text) && hasDollars(r.text) {
			break
		}
		if n := countDelimiters(r.text); n > 0 {
			if n%2 == 1 {
				return i
			}
			break
		}
	}
	return -1
}

// countDelimiters counts the marks that open or close a formula, but takes $$ as one where it stands alone.
func countDelimiters(line string) int {
	n := strings.Count(line, "$") - strings.Count(line, `\$`) - strings.Count(line, "`$`")
	if n == 2 && strings.Contains(line, "$$") {
		return 1
	}
	return n
}

// minWrapped is the fewest bytes in a line that an editor or a PDF has wrapped.
const minWrapped = 50

// wraps reports whether the next line goes on with a sentence that the line leaves open.
func wraps(line, next string) bool {
	line, next = strings.TrimSpace(line), strings.TrimSpace(next)
	if len(line) < minWrapped || countWords(line) < sentenceWords || endsIn(line, ".:;!?") || next == "" {
		return false
	}
	if bullet().MatchString(next) || isComment(next) {
		return false
	}
	first, _, _ := strings.Cut(next, " ")
	return isWord(first) && unicode.IsLower(firstRune(first)) && first != "sum" || openEnds[lastField(line)]
}

// openEnds holds words that cannot end a sentence.
var openEnds = setOf(`the an of and or with is are contains contain containing than to from between where that
	integer integers, next following most exceed`)

var (
	// verbatim matches code and formulas, whose insides are not Markdown.
	verbatim = anyOf(
		"`[^`]+`", `\\\$`,
		`\$\$\$([^$]+)\$\$\$`, `\$\$([^$]+)\$\$`, `\$((?:\\.|[^$\\])+)\$`,
		"\\\\\\(([^$`]+?)\\\\\\)",
	)

	rewrites = []struct {
		clue    string // a character that every match has
		pattern func() *regexp.Regexp
		with    string
	}{
		{"[", lazy.Regexp(`!\[[^\[\]]*\]\([^()]*\)|\[image\]`), ""},
		{"[", lazy.Regexp(`\[([^\[\]]+)\]\((?:https?:|[/#])[^()]*\)`), "$1"},
		{"*", lazy.Regexp(`(^|[^\w)*])\*\*([^\s*])|([^\s*])\*\*($|[^\w(*])`), "$1$2$3$4"},
		{"*", lazy.Regexp(`^\*\*|\*\*$`), ""},
		{"*_", lazy.Regexp(`(^|\s)[*_]{1,2}([A-Za-z][A-Za-z -]*[A-Za-z])[*_]{1,2}($|[\s.,:;<])`), "$1$2$3"},
		{"<", lazy.Regexp(`</?(?:code|tt|kbd|samp)>`), "`"},
		{"<", lazy.Regexp(`<su(p)>([^<]*)</sup>`), "^{$2}"},
		{"<", lazy.Regexp(`<su(b)>([^<]*)</sub>`), "_{$2}"},
		{"<", lazy.Regexp(`</?(?:strong|em|br|span|div|img|ul|ol|li|font|center)(?:\s[^<>]*)?/?>`), ""},
		{"<", lazy.Regexp(`<([biup])>([^<]*)</[biup]>|<a href[^<>]*>|</[ap]>|^\s*<p>`), "$2"},
		{`\`, lazy.Regexp(`\\(?:texttt|t)\{([^{}]*)\}`), "`$1`"},
		{`\`, lazy.Regexp(`\\(?:emph|textbf|textit)\{([^{}]*)\}`), "$1"},
	}
)

// plainInline strips the markup from a line, and writes each formula as $…$.
func plainInline(line string) string { return mapProse(line, plainProse) }

// plainBlock is plainInline for a line of a code block, where only formulas are special.
func plainBlock(line string) string {
	return mapProse(line, func(prose string) string { return prose })
}

func mapProse(line string, convert func(string) string) string {
	var out strings.Builder
	end := 0
	for _, m := range verbatim().FindAllStringSubmatchIndex(line, -1) {
		out.WriteString(convert(line[end:m[0]]))
		span := line[m[0]:m[1]]
		for group := 2; group < len(m); group += 2 {
			if m[group] >= 0 {
				span = "$" + line[m[group]:m[group+1]] + "$"
			}
		}
		out.WriteString(span)
		end = m[1]
	}
	out.WriteString(convert(line[end:]))
	return out.String()
}

func plainProse(prose string) string {
	for _, r := range rewrites {
		if strings.ContainsAny(prose, r.clue) {
			prose = r.pattern().ReplaceAllString(prose, r.with)
		}
	}
	return entity().ReplaceAllStringFunc(prose, html.UnescapeString)
}

var entity = lazy.Regexp(`&#?\w+;`)
