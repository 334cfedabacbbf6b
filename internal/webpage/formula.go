package webpage

import (
	"strings"

	"golang.org/x/net/html"
)

// unclear stands for a formula that is only a picture. No grammar knows it, so its rule is reported.
const unclear = `\unclear{picture}`

func isTeXScript(n *html.Node) bool {
	return n.Data == "script" && strings.HasPrefix(attr(n, "type"), "math/tex")
}

// isMathJax2 reports whether n is a formula as MathJax 2 shows it, in any of its output formats.
func isMathJax2(n *html.Node) bool {
	return strings.HasSuffix(attr(n, "id"), "-Frame") && hasClass(n, "MathJax", "MathJax_CHTML", "MathJax_SVG") ||
		attr(n, "data-mathml") != ""
}

// isRendered reports whether n is a formula that is not written between dollars.
func isRendered(n *html.Node) bool {
	return n.Type == html.ElementNode && (n.Data == "var" || n.Data == "math" || n.Data == "mjx-container" ||
		isMathJax2(n) || hasClass(n, "katex", "tex-span", "math"))
}

// formula returns the TeX of an element that is a formula, from the most exact source that it has.
func (w *writer) formula(n *html.Node) (tex string, found bool) {
	switch {
	case isTeXScript(n):
		return textOf(n), true
	case n.Data == "img":
		return pictureOf(n), true
	case !isRendered(n):
		return "", false
	case isMathJax2(n) && w.sources[strings.TrimSuffix(attr(n, "id"), "-Frame")]:
		return "", true // Its script follows.
	}
	var f formula
	f.any(n)
	return f.String(), true
}

// any writes a formula in whichever way it was rendered, or one that waits for that in an element of its own.
func (f *formula) any(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		f.write(unwrap.Replace(n.Data))
	case n.Type != html.ElementNode || isUnreadable(n):
	case attr(n, "data-mathml") != "":
		f.mathMLSource(attr(n, "data-mathml"))
	case n.Data == "math":
		f.mathML(n)
	case isMathJax2(n) || n.Data == "mjx-container" || hasClass(n, "katex"):
		f.rendered(n)
	case n.Data == "sub":
		f.fill("_{#}", f.anyInside, n)
	case n.Data == "sup":
		f.fill("^{#}", f.anyInside, n)
	default:
		f.anyInside(n)
	}
}

func (f *formula) anyInside(n *html.Node) {
	for child := range n.ChildNodes() {
		f.any(child)
	}
}

// unwrap drops the delimiters that a formula may have within its element.
var unwrap = strings.NewReplacer(`\\`, `\\`, `\$`, `\$`, "$", "", `\(`, "", `\)`, "", `\[`, "", `\]`, "", "\u20090", `\,0`)

// rendered prefers the MathML that a renderer adds for screen readers. A copy often lacks it.
func (f *formula) rendered(n *html.Node) {
	if math := find(n, named("math")); math != nil && math.FirstChild != nil {
		f.mathML(math)
	} else if spans := follow(n, ofClass("katex-html")); spans != nil {
		f.katex(spans)
	} else if boxes := follow(n, named("mjx-math")); boxes != nil {
		f.mathJax(boxes)
	} else {
		f.write(unclear)
	}
}

// pictureOf returns the formula in a picture, or "" if it shows something else.
func pictureOf(img *html.Node) string {
	if !hasClass(img, "tex-formula", "tex", "latex", "math") {
		return ""
	}
	if alt := attr(img, "alt"); alt != "" {
		return unwrap.Replace(alt)
	}
	return unclear
}
