package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A test tells one kind of element.
type test func(*html.Node) bool

func named(name string) test {
	return func(n *html.Node) bool { return n.Type == html.ElementNode && n.Data == name }
}

func ofClass(class string) test {
	return func(n *html.Node) bool { return hasClass(n, class) }
}

func attr(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func hasClass(n *html.Node, classes ...string) bool {
	for class := range strings.FieldsSeq(attr(n, "class")) {
		if slices.Contains(classes, class) {
			return true
		}
	}
	return false
}

// elements returns the children of n that are elements. A nil node has none.
func elements(n *html.Node) []*html.Node {
	if n == nil {
		return nil
	}
	var children []*html.Node
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode {
			children = append(children, child)
		}
	}
	return children
}

// nth returns node i, or nil.
func nth(nodes []*html.Node, i int) *html.Node {
	if i >= len(nodes) {
		return nil
	}
	return nodes[i]
}

// find returns the first node below n that passes the test, or nil.
func find(n *html.Node, passes test) *html.Node {
	for below := range n.Descendants() {
		if passes(below) {
			return below
		}
	}
	return nil
}

// follow goes down from n, each time to the first child that passes the next test. It returns nil if none does.
func follow(n *html.Node, path ...test) *html.Node {
	for _, passes := range path {
		children := elements(n)
		i := slices.IndexFunc(children, passes)
		if i < 0 {
			return nil
		}
		n = children[i]
	}
	return n
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for below := range n.Descendants() {
		if below.Type == html.TextNode {
			text.WriteString(below.Data)
		}
	}
	return text.String()
}

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
