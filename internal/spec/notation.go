package spec

import (
	"regexp"
	"strings"
	"sync"

	"github.com/sente/sente/internal/text"
)

// Every spelling of a symbol, in LaTeX, Unicode or ASCII, becomes one ASCII spelling here.
// Where one spelling starts another, the longer comes first.
var spellings = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for _, row := range [][]string{
		{"", `\left`, `\right`, `\displaystyle`, `\bigl`, `\bigr`, `\Bigl`, `\Bigr`, `\big`, `\(`, `\)`, "`", `\!`},
		{" <= ", `\leqslant`, `\leqq`, `\leq`, `\le`, "≤", "≦", "⩽", "&le;"},
		{" >= ", `\geqslant`, `\geqq`, `\geq`, `\ge`, "≥", "≧", "⩾", "&ge;"},
		{" != ", `\neq`, `\ne`, `\not =`, `\not=`, "≠", "\u0338=", "\ue020="},
		{" < ", `\lt`, "&lt;"},
		{" > ", `\gt`, "&gt;"},
		{"=", "=="},
		{"^", "**"},
		{"...", `\ldots`, `\cdots`, `\dotsc`, `\dotsb`, `\dots`, `\ddots`, `\vdots`, "⋯", "⋮", "⋱", "・・・", "···"},
		{"*", `\times`, `\cdot`, "×", "⋅", "·", "∗"},
		{"/", `\div`, "÷"},
		{"-", "–", "—", "‐"},
		{" mod ", `\bmod`, `\mod`},
		{" floor(", `\lfloor`, "⌊"},
		{" ceil(", `\lceil`, "⌈"},
		{")", `\rfloor`, `\rceil`, "⌋", "⌉"},
		{"|", `\lvert`, `\rvert`, `\vert`, `\mid`, `\|`, "∣"},
		{" sum of ", `\sum`, `\Sigma`, "∑", "Σ"},
		{" is one of ", `\in`, "∈"},
		{" frac", `\dfrac`, `\tfrac`, `\frac`},
		{" min", `\min`},
		{" max", `\max`},
		{" gcd", `\gcd`},
		{"{", `\lbrace`, `\{`},
		{"}", `\rbrace`, `\}`},
		{"#", `\#`},
		{"_", `\_`},
		{",", "{,}", "、"},
		{" ", `\qquad`, `\quad`, `\ `, `\,`, `\;`, `\:`, "\t"},
	} {
		for _, spelling := range row[1:] {
			pairs = append(pairs, spelling, row[0])
		}
	}
	return strings.NewReplacer(pairs...)
})

var rewrites = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`^\s*(?:[-*]\s+|[•・]\s*)([^\s・])`), "$1"},
	{regexp.MustCompile(`\$+([^$]*)\$+`), "$1"},
	{regexp.MustCompile(`\\(?:text\w*|math(?:rm|it|tt|bf|sf)|operatorname|rm|it)\s*\{([^{}]*)\}|\{\s*\\(?:rm|it|tt)\s*([^{}]*)\}`), "$1$2"},
	{regexp.MustCompile(`\\[hv]space\{[^{}]*\}`), " "},
	{regexp.MustCompile(`(?:\\sum|\\Sigma|∑|Σ)(?:\\limits)?_\{\s*[a-z]\s*=([^{}]*)\}\^(\{[^{}]*\}|\w)`), " sum_{$1,$2} of "},
	{regexp.MustCompile(`^(.+?)(?:\\implies|\\Rightarrow|\\Longrightarrow|⇒|⟹)`), "If $1, then "},
	{regexp.MustCompile(`^入力.*(?:すべて|全て)整数.*`), "All values are integers"},
}

var groupedDigits = regexp.MustCompile(`(^|[^\w.^{])(\d{1,3}(?:(?:,| +)\d{3})+)\b`)

// normalise returns a line in plain ASCII notation.
func normalise(line string) string {
	line = text.FoldString(restoreScripts(line))
	for _, r := range rewrites {
		line = r.pattern.ReplaceAllString(line, r.with)
	}
	line = spellings().Replace(line)
	line = groupedDigits.ReplaceAllStringFunc(line, func(match string) string {
		digits := strings.IndexAny(match, "0123456789")
		return match[:digits] + strings.NewReplacer(",", "", " ", "").Replace(match[digits:])
	})
	return strings.TrimSpace(line)
}
