package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/sente/sente/internal/lazy"
)

// statementIn returns the one element that Codeforces marks as a statement, or else the whole page.
func statementIn(root *html.Node) *html.Node {
	var found []*html.Node
	for n := range root.Descendants() {
		if hasClass(n, "problem-statement") && follow(n, ofClass("header")) != nil {
			found = append(found, n)
		}
	}
	if len(found) != 1 {
		return root
	}
	return found[0]
}

// unreadable holds the elements whose content is no text of the page.
var unreadable = setOf(`head title script style noscript template iframe object svg canvas video audio
	button select textarea rp rt`)

// isUnreadable also covers buttons that are only styled as such, and MathJax's stand-ins.
func isUnreadable(n *html.Node) bool {
	return unreadable[n.Data] || hasClass(n, "btn", "input-output-copier", "MathJax_Preview")
}

var (
	furnitureTags  = setOf("nav aside footer form dialog")
	furnitureNames = []string{"nav", "navbar", "menu", "menu-box", "sidebar", "footer", "breadcrumb", "modal"}
)

// isFurniture reports whether an element is hidden, or belongs to the site around a statement.
func isFurniture(n *html.Node) bool {
	switch {
	case furnitureTags[n.Data], hasClass(n, furnitureNames...), slices.Contains(furnitureNames, attr(n, "id")):
		return true
	case slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "hidden" }):
		return true
	}
	style := attr(n, "style")
	return strings.Contains(style, "display: none") || strings.Contains(style, "display:none")
}

var limit = lazy.Regexp(`(?i)(?:memory limit(?: per test)?|по памяти на тест)\W*\d`)

// statesLimit reports whether an element has the memory limit, which some sites keep in a sidebar.
func statesLimit(n *html.Node) bool { return limit().MatchString(textOf(n)) }
