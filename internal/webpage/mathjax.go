package webpage

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

// MathJax 3 has an element for each one of MathML, with boxes between them. It holds no text:
// a class such as mjx-c1D45B names each character.

func (f *formula) mathJax(n *html.Node) {
	name := strings.TrimPrefix(n.Data, "mjx-")
	down := func(names ...string) *html.Node {
		at := n
		for _, name := range names {
			at = follow(at, named("mjx-"+name))
		}
		return at
	}
	first := nth(elements(n), 0)
	switch script := down("script"); {
	case name == "mi" || name == "mn" || name == "mo" || name == "mtext":
		f.mathJaxToken(n, name)
	case name == "mspace":
		f.space(attr(n, "style"))
	case name == "mphantom":
	case script != nil && (name == "msubsup" || name == "munderover"):
		levels := elements(script) // from the top, with a spacer between them
		f.fill(templates[name], f.mathJax, first, nth(levels, 2), nth(levels, 0))
	case script != nil && templates[name] != "":
		f.fill(templates[name], f.mathJax, first, script)
	case name == "munder":
		f.fill(templates[name], f.mathJax, elements(n)...)
	case name == "mover" && accents[charsOf(down("over", "mo"))] != "":
		f.fill(accents[charsOf(down("over", "mo"))]+"{#}", f.mathJax, down("base"))
	case name == "mover":
		f.fill(templates[name], f.mathJax, down("base"), down("over"))
	case name == "munderover":
		f.fill("#^{#}", f.mathJax, down("box"), down("over"))
	case name == "frac" && attr(n, "atop") != "":
		f.fill(binomialTemplate, f.mathJax, down("num"), down("den"))
	case name == "frac":
		f.fill(templates["mfrac"], f.mathJax, down("num"), down("dbox"))
	case name == "mroot":
		f.fill(rootTemplate, f.mathJax, down("root"), down("sqrt", "box"))
	case name == "sqrt":
		f.fill(`\sqrt{#}`, f.mathJax, down("box"))
	case name == "itable":
		f.table(cellsOf(n), f.mathJax)
	default:
		f.list(elements(n), "", f.mathJax)
	}
}

func (f *formula) mathJaxToken(n *html.Node, name string) {
	text := charsOf(n)
	switch {
	case hasClass(n, "mjx-ty"):
		f.token(text, codeFont)
	case hasClass(n, "mjx-ds"):
		f.token(norm.NFKC.String(text), setFont)
	case name == "mi" && hasClass(n, "mjx-n", "mjx-mit"):
		f.token(text, nameFont)
	default:
		f.token(text, fontOf(name, text))
	}
}

// charsOf returns the characters of a token. Those that MathJax's fonts lack stand in it as text.
func charsOf(token *html.Node) string {
	if token == nil {
		return ""
	}
	var chars strings.Builder
	for n := range token.Descendants() {
		if n.Type == html.TextNode {
			chars.WriteString(n.Data)
		} else if n.FirstChild == nil || strings.HasPrefix(n.Data, "mjx-stretchy") {
			chars.WriteString(charIn(attr(n, "class")))
		}
	}
	return chars.String()
}

func charIn(classes string) string {
	for class := range strings.FieldsSeq(classes) {
		hex, found := strings.CutPrefix(class, "mjx-c")
		if code, err := strconv.ParseUint(hex, 16, 21); found && err == nil {
			return string(rune(code))
		}
	}
	return ""
}
