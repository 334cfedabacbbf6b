package webpage

import (
	"strings"

	"golang.org/x/net/html"
)

// A writer walks a page, and cuts its text into blocks.
type writer struct {
	blocks     []block
	structured bool            // it has met a formula or a code block
	sources    map[string]bool // the ids of the scripts in which MathJax 2 keeps its TeX
	rendered   bool            // the page's formulas are elements, so a dollar in its text is only a dollar

	line   strings.Builder // of the block at hand
	marker string          // what that block starts with, as a heading or a list item
	context
}

// A context is what the elements around a node make of it.
type context struct {
	depth      int  // of lists
	inPre      bool // spaces and line breaks count
	inCode     bool
	quoted     bool // between backticks, where nothing is markup
	inTable    bool
	stackCells bool // the table holds code blocks, so that each cell needs a block of its own
	keepAll    bool // the furniture around it states a limit
}

func newWriter(root *html.Node) *writer {
	w := &writer{sources: map[string]bool{}}
	for n := range root.Descendants() {
		if isTeXScript(n) {
			w.sources[attr(n, "id")] = true
		}
		w.rendered = w.rendered || isRendered(n)
	}
	return w
}

var (
	headingTags = setOf("h1 h2 h3 h4 h5 h6")
	codeTags    = setOf("code tt kbd samp")
	blockTags   = setOf(`address article aside blockquote caption center dd details div dl dt fieldset figcaption figure
		footer form header hr main nav p section summary tr`)
)

func (w *writer) node(n *html.Node) {
	switch n.Type {
	case html.TextNode:
		w.text(n.Data)
	case html.DocumentNode:
		w.children(n)
	case html.ElementNode:
		outer := w.context
		w.element(n)
		w.context = outer
	}
}

func (w *writer) children(n *html.Node) {
	for child := range n.ChildNodes() {
		w.node(child)
	}
}

func (w *writer) element(n *html.Node) {
	if isUnreadable(n) && !isTeXScript(n) {
		return
	}
	if !w.keepAll && isFurniture(n) {
		if !statesLimit(n) {
			return
		}
		w.keepAll = true
	}
	if tex, found := w.formula(n); found {
		w.writeFormula(tex)
		return
	}
	if w.inPre {
		w.inPreElement(n)
		return
	}
	switch name := n.Data; {
	case name == "br":
		w.endLine()
	case name == "pre":
		w.pre(n)
	case headingTags[name], hasClass(n, "section-title"):
		w.block(n, headingMarker)
	case name == "ul" || name == "ol":
		w.depth++
		w.block(n, "")
	case name == "li":
		w.block(n, strings.Repeat("  ", max(0, w.depth-1))+"- ")
	case name == "table":
		w.table(n)
	case name == "td" || name == "th":
		w.cell(n)
	case hasClass(n, "property-title"): // Codeforces sets the value on the same line.
		w.enclose("", n, ": ")
	case blockTags[name]:
		w.block(n, "")
	case name == "sup":
		w.enclose("^{", n, "}")
	case name == "sub":
		w.enclose("_{", n, "}")
	case codeTags[name], hasClass(n, "tex-font-style-tt"):
		w.code(n)
	default:
		w.children(n)
	}
}

// block writes n on lines of its own. A paragraph at the start of a list item takes over the item's marker.
func (w *writer) block(n *html.Node, marker string) {
	w.endLine()
	if marker != "" {
		w.marker = marker
	}
	w.children(n)
	w.endLine()
	if marker != "" {
		w.marker = ""
	}
}

func (w *writer) endLine() {
	text := strings.Join(strings.Fields(w.line.String()), " ")
	w.line.Reset()
	if text != "" {
		w.blocks = append(w.blocks, block{marker: w.marker, text: text})
		w.marker = ""
	}
}

func (w *writer) enclose(before string, n *html.Node, after string) {
	w.line.WriteString(before)
	w.children(n)
	w.line.WriteString(after)
}

func (w *writer) text(text string) {
	switch {
	case w.inPre:
		w.line.WriteString(strings.ReplaceAll(text, "\u00a0", " "))
	case w.quoted:
		w.line.WriteString(text)
	default:
		w.line.WriteString(escape(text, w.rendered))
		w.structured = w.structured || strings.Contains(text, "$$$")
	}
}

func (w *writer) writeFormula(tex string) {
	// A backslash at the end was a space, and would now escape the dollar.
	tex = strings.TrimRight(strings.Join(strings.Fields(tex), " "), ` \`)
	if tex == "" {
		return
	}
	w.structured = true
	w.line.WriteString("$" + tex + "$")
}

// code puts backticks around plain text. Within them, a formula or a line break would not be read.
func (w *writer) code(n *html.Node) {
	isNested := w.inCode
	w.inCode = true
	if isNested || find(n, isStructure) != nil || strings.TrimSpace(textOf(n)) == "" {
		w.children(n)
		return
	}
	w.quoted = true
	w.enclose("`", n, "`")
}

var styleTags = setOf("span b i u em strong font")

// isStructure reports whether n is an element that does more than style its text.
func isStructure(n *html.Node) bool {
	return n.Type == html.ElementNode && !styleTags[n.Data] || isRendered(n)
}

func (w *writer) table(n *html.Node) {
	if !w.inTable {
		w.inTable = true
		w.stackCells = find(n, named("pre")) != nil
	}
	w.block(n, "")
}

func (w *writer) cell(n *html.Node) {
	if w.stackCells {
		w.block(n, "")
		return
	}
	w.enclose("", n, " ")
}

func (w *writer) pre(n *html.Node) {
	w.endLine()
	w.inPre = true
	w.children(n)
	w.blocks = append(w.blocks, block{text: strings.TrimRight(w.line.String(), "\n"), isCode: true})
	w.line.Reset()
	w.marker = ""
	w.structured = true
}

// inPreElement writes an element of a code block. Codeforces has a div for each line, an empty one too.
func (w *writer) inPreElement(n *html.Node) {
	switch {
	case n.Data == "br":
		w.line.WriteByte('\n')
	case n.Data == "sub":
		w.enclose("_{", n, "}")
	case n.Data == "sup":
		w.enclose("^{", n, "}")
	case n.Data == "li" || blockTags[n.Data]:
		if w.isMidLine() {
			w.line.WriteByte('\n')
		}
		start := w.line.Len()
		w.children(n)
		if w.isMidLine() || w.line.Len() == start && hasClass(n, "test-example-line") {
			w.line.WriteByte('\n')
		}
	default:
		w.children(n)
	}
}

func (w *writer) isMidLine() bool {
	return w.line.Len() > 0 && !strings.HasSuffix(w.line.String(), "\n")
}
