package notation

import (
	"strings"
	"sync"
)

// spellings maps each TeX command, Unicode symbol, entity and ASCII operator to the tokens that it stands for.
// The first string of a row holds those, with spaces between them.
var spellings = sync.OnceValue(func() map[string][]string {
	table := map[string][]string{}
	for _, row := range [][]string{
		{"", `\left`, `\right`, `\displaystyle`, `\textstyle`, `\limits`, `\big`, `\bigl`, `\bigr`, `\Big`, `\Bigl`,
			`\Bigr`, `\bigg`, `\biggl`, `\biggr`, `\!`},
		{"<=", "<=", "<==", `\leqslant`, `\leqq`, `\leq`, `\le`, "≤", "≦", "⩽", "&le;", "＜＝"},
		{">=", ">=", `\geqslant`, `\geqq`, `\geq`, `\ge`, "≥", "≧", "⩾", "&ge;", "＞＝"},
		{"!=", "!=", `\neq`, `\ne`, "≠", "\u0338=", "=\u0338", "\ue020=", "！＝"},
		{"<", `\lt`, "&lt;"},
		{">", `\gt`, "&gt;"},
		{"=", "=="},
		{"≡", `\equiv`},
		{"∈", `\in`},
		{"∉", `\notin`},
		{"¬", `\not`},
		{"⇒", "=>", `\implies`, `\Rightarrow`, `\Longrightarrow`, `\to`, `\rightarrow`, "⟹", "→"},
		{"^", "**"},
		{Dots, `\ldots`, `\cdots`, `\dotsc`, `\dotsb`, `\dots`, `\ddots`, `\vdots`, "…", "……", "‥",
			"⋯", "⋮", "⋱", "︙", "・・・", "···", "⋅⋅⋅", "．．．"},
		{"*", `\times`, `\cdot`, `\ast`, "×", "⋅", "·", "∗"},
		{"/", `\div`, "÷"},
		{"-", "–", "‐", "−"},
		{"±", `\pm`},
		{"mod", `\bmod`, `\mod`, `\pmod`},
		{"and", `\land`, `\wedge`, "∧"},
		{"or", `\lor`, `\vee`, "∨"},
		{"floor (", `\lfloor`, "⌊"},
		{"ceil (", `\lceil`, "⌈"},
		{")", `\rfloor`, `\rceil`, "⌋", "⌉"},
		{"|", `\lvert`, `\rvert`, `\vert`, `\mid`, `\|`, "∣"},
		{"sum", `\sum`, `\Sigma`, "∑", "Σ"},
		{"prod", `\prod`, "∏"},
		{"frac", `\dfrac`, `\tfrac`, `\frac`},
		{"min", `\min`},
		{"max", `\max`},
		{"gcd", `\gcd`},
		{"l", `\ell`},
		{"{", `\lbrace`, `\{`},
		{"}", `\rbrace`, `\}`},
		{"[", `\lbrack`},
		{"]", `\rbrack`},
		{"#", `\#`},
		{"_", `\_`},
		{"%", `\%`},
		{"&", `\&`, "&amp;"},
		{"$", `\$`},
		{",", "、"},
		{":", `\colon`},
	} {
		for _, spelling := range row[1:] {
			table[spelling] = strings.Fields(row[0])
		}
	}
	for letter := range strings.FieldsSeq("alpha beta gamma delta theta lambda mu phi omega") {
		table[`\`+letter] = []string{letter}
	}
	return table
})

// longestSpelling is the most bytes that a spelling has, TeX's commands aside.
const longestSpelling = 9

var (
	// spaces include TeX's comma within a number, which is no more than a thin one.
	spaces = []string{`\qquad`, `\quad`, `\space`, `\enspace`, `\thinspace`, `\ `, `\,`, `\;`, `\:`, `\\`, "{,}"}
	// fonts change only how their argument, or the rest of their group, looks.
	fonts = strings.Fields(`\text \textrm \textit \textbf \textsf \textnormal \mathrm \mathit \mathbf \mathsf \mathcal
		\operatorname \boldsymbol \bm \mbox \rm \it \bf \sf \tt \underline \emph`)
	// typewriters set fixed text.
	typewriters = []string{`\texttt`, `\mathtt`}
	// decorations are dropped with their first argument.
	decorations = []string{`\color`, `\textcolor`, `\hspace`, `\vspace`, `\phantom`}
)

// quotes maps each opening quotation mark to its closing one.
var quotes = map[rune]string{'`': "`", '"': `"`, '\'': "'", '“': "”", '‘': "’", '«': "»", '「': "」"}
