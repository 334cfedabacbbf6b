package webpage

import (
	"strings"

	"golang.org/x/net/html"
)

// KaTeX sets whatever is not on the line as a stack of levels, from the bottom up. Newer versions put
// "katex-" before some of the classes.

func (f *formula) katex(n *html.Node) { f.katexIn(n, plainFont) }

func (f *formula) katexIn(n *html.Node, font string) {
	if n.Type == html.TextNode {
		f.token(n.Data, font)
		return
	}
	font = katexFont(n, font)
	write := func(n *html.Node) { f.katexIn(n, font) }
	levels := levelsOf(n)
	switch {
	case hasClass(n, "mspace"):
		f.katexSpace(n, font)
	case hasClass(n, "msupsub") && len(levels) == 1 && !reachesBelow(n):
		f.fill("^{#}", write, levels...)
	case hasClass(n, "msupsub") && len(levels) == 1:
		f.fill("_{#}", write, levels...)
	case hasClass(n, "msupsub"):
		f.fill("_{#}^{#}", write, levels...)
	case hasClass(n, "mfrac") && len(levels) == 2: // It has no bar.
		f.fill(binomialTemplate, write, levels[1], levels[0])
	case hasClass(n, "mfrac"):
		f.fill(templates["mfrac"], write, nth(levels, 2), nth(levels, 0))
	case hasClass(n, "op-limits") && len(levels) == 2 && !isSmall(levels[0]):
		f.fill(templates["mover"], write, levels...)
	case hasClass(n, "op-limits") && len(levels) == 2:
		f.fill(templates["munder"], write, levels[1], levels[0])
	case hasClass(n, "op-limits"):
		f.fill(templates["munderover"], write, nth(levels, 1), nth(levels, 0), nth(levels, 2))
	case hasClass(n, "sqrt"):
		f.katexRoot(n, levels, write)
	case hasClass(n, "overline", "katex-overline"):
		f.fill(`\overline{#}`, write, levels...)
	case hasClass(n, "accent", "katex-accent") && len(levels) == 2:
		f.fill(accentOf(levels[1])+"{#}", write, levels[0])
	case hasClass(n, "mtable"):
		f.katexTable(n, write)
	case hasClass(n, "delimsizing") && hasClass(n, "mult"): // A tall bracket is drawn, or made of pieces.
		f.write(unclear)
	default:
		for child := range n.ChildNodes() {
			write(child)
		}
	}
}

func katexFont(n *html.Node, outer string) string {
	switch {
	case hasClass(n, "texttt", "mathtt"):
		return codeFont
	case hasClass(n, "mathbb"):
		return setFont
	case hasClass(n, "mathrm", "mathit"):
		return nameFont
	case hasClass(n, "mathnormal"):
		return plainFont
	case hasClass(n, "text"):
		return textFont
	}
	return outer
}

// katexSpace writes a space that the author asked for, and leaves out those that TeX puts around a sign.
func (f *formula) katexSpace(n *html.Node, font string) {
	isSpaced := func(neighbour *html.Node) bool {
		return neighbour == nil || hasClass(neighbour, "mrel", "mbin", "mpunct", "mop", "minner")
	}
	next := n.NextSibling
	if next != nil && hasClass(next, "mspace") { // \bmod has two.
		next = next.NextSibling
	}
	switch {
	case hasClass(n, "newline", "katex-newline"):
		f.write(` \\ `)
	case n.FirstChild != nil:
		f.token(" ", font)
	case !isSpaced(n.PrevSibling) && !isSpaced(next) && !hasClass(n, "nobreak", "allowbreak"):
		f.space(attr(n, "style"))
	}
}

func levelsOf(n *html.Node) []*html.Node {
	return elements(follow(n, ofClass("vlist-t"), ofClass("vlist-r"), ofClass("vlist")))
}

// reachesBelow tells an index from an exponent.
func reachesBelow(scripts *html.Node) bool { return follow(scripts, ofClass("vlist-t2")) != nil }

// isSmall reports whether a level is a limit, and not its operator.
func isSmall(level *html.Node) bool { return follow(level, ofClass("mtight")) != nil }

func accentOf(mark *html.Node) string {
	if command := accents[textOf(mark)]; command != "" {
		return command
	}
	return `\vec` // It is drawn.
}

func (f *formula) katexRoot(n *html.Node, levels []*html.Node, write func(*html.Node)) {
	degree := follow(n, func(n *html.Node) bool { return hasClass(n, "root", "katex-root") })
	if degree == nil {
		f.fill(`\sqrt{#}`, write, levels...)
		return
	}
	f.fill(rootTemplate, write, degree, nth(levels, 0))
}

// katexTable writes a table by rows. KaTeX sets it by columns, each from the top.
func (f *formula) katexTable(n *html.Node, write func(*html.Node)) {
	var rows [][]*html.Node
	for _, column := range elements(n) {
		if !strings.Contains(attr(column, "class"), "col-align") {
			continue
		}
		for i, cell := range levelsOf(column) {
			if i == len(rows) {
				rows = append(rows, nil)
			}
			rows[i] = append(rows[i], cell)
		}
	}
	f.table(rows, write)
}
