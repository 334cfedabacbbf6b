package webpage

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// templates gives the TeX of each MathML element that has a fixed number of parts.
var templates = map[string]string{
	"msub": "#_{#}", "munder": "#_{#}", "msup": "#^{#}", "mover": "#^{#}",
	"msubsup": "#_{#}^{#}", "munderover": "#_{#}^{#}",
	"mfrac": `\frac{#}{#}`,
}

const (
	rootTemplate     = `\sqrt[#]{#}`
	binomialTemplate = `{#\atop #}`
)

var variants = map[string]string{"monospace": codeFont, "normal": nameFont, "italic": nameFont, "double-struck": setFont}

// mathMLSource writes the MathML that MathJax 2 keeps in an attribute.
func (f *formula) mathMLSource(source string) {
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		f.write(unclear)
		return
	}
	f.mathML(root)
}

func (f *formula) mathML(n *html.Node) {
	parts := elements(n)
	switch name := n.Data; {
	case name == "semantics":
		f.semantics(n)
	case name == "mi" || name == "mn" || name == "mo" || name == "mtext" || name == "ms":
		text := textOf(n)
		f.token(text, cmp.Or(variants[attr(n, "mathvariant")], fontOf(name, text)))
	case name == "mspace":
		f.space(attr(n, "width"))
	case name == "mphantom":
	case name == "mover" && len(parts) == 2 && parts[1].Data == "mo" && accents[textOf(parts[1])] != "":
		f.fill(accents[textOf(parts[1])]+"{#}", f.mathML, parts[0])
	case name == "mfrac" && strings.HasPrefix(attr(n, "linethickness"), "0"):
		f.fill(binomialTemplate, f.mathML, parts...)
	case templates[name] != "":
		f.fill(templates[name], f.mathML, parts...)
	case name == "mroot":
		f.fill(rootTemplate, f.mathML, nth(parts, 1), nth(parts, 0))
	case name == "msqrt":
		f.fill(`\sqrt{#}`, f.mathMLInside, n)
	case name == "mfenced":
		f.write(escapes.Replace(cmp.Or(attr(n, "open"), "(")))
		f.list(parts, ",", f.mathML)
		f.write(escapes.Replace(cmp.Or(attr(n, "close"), ")")))
	case name == "mtable":
		f.table(cellsOf(n), f.mathML)
	default:
		f.mathMLInside(n)
	}
}

func (f *formula) mathMLInside(n *html.Node) { f.list(elements(n), "", f.mathML) }

// semantics prefers the TeX that the formula was made from.
func (f *formula) semantics(n *html.Node) {
	isTeX := func(n *html.Node) bool { return attr(n, "encoding") == "application/x-tex" }
	if source := follow(n, isTeX); source != nil {
		f.write(textOf(source))
		return
	}
	f.fill("#", f.mathML, elements(n)...)
}

// fontOf returns the font that a MathML token has unless it names one.
func fontOf(element, text string) string {
	switch {
	case element == "mtext":
		return textFont
	case element != "mn" && utf8.RuneCountInString(text) > 1:
		return nameFont
	}
	return plainFont
}

func (f *formula) list(items []*html.Node, separator string, write func(*html.Node)) {
	for i, item := range items {
		if i > 0 {
			f.write(separator)
		}
		write(item)
	}
}

// cellsOf returns the cells of each row of a table.
func cellsOf(table *html.Node) [][]*html.Node {
	var rows [][]*html.Node
	for _, row := range elements(table) {
		rows = append(rows, elements(row))
	}
	return rows
}

func (f *formula) table(rows [][]*html.Node, write func(*html.Node)) {
	f.write(`\begin{matrix}`)
	for i, cells := range rows {
		if i > 0 {
			f.write(` \\ `)
		}
		f.list(cells, " & ", write)
	}
	f.write(`\end{matrix}`)
}
