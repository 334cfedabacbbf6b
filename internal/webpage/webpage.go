// Package webpage turns a problem's HTML, saved or copied, into Markdown with $LaTeX$.
// It keeps the statement's text and exact formulas, drops the site around them, and fetches nothing.
package webpage

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"

	"github.com/sente/sente/internal/lazy"
)

// MaxSize is the most bytes that HTML may have. Chromium copies each formula with several KB of styles.
const MaxSize = 16 << 20

// A Page is what is left of some HTML.
type Page struct {
	Text string
	// Structured says that the HTML marks a formula or a code block. If it does not, as when an editor
	// only colours a text, the plain text is the better copy.
	Structured bool
}

var (
	documentStart = lazy.Regexp(`(?i)\A\s*<(?:!doctype html|\?xml|html|head|meta|body)\b`)
	tagStart      = lazy.Regexp(`(?i)\A\s*<(?:!--|[a-z][a-z\d-]*[\s/>])`)
	blockEnd      = lazy.Regexp(`(?i)</(?:p|div|pre|li|span|table)>`)
	endTag        = lazy.Regexp(`\A</[A-Za-z][\w-]*>(?:\s*<!--.*?-->)*`)
)

// Is reports whether a text is HTML: a document, or a fragment. Markdown that only starts with a tag is not.
func Is(content string) bool {
	if documentStart().MatchString(content) {
		return true
	}
	return tagStart().MatchString(content) && blockEnd().MatchString(content) && !strings.Contains(content, "\n"+fence)
}

// Read converts HTML in time linear in its length. Lines that were typed under the last tag stay as they are.
// It fails if the HTML is longer than [MaxSize], or nested more than 512 deep.
func Read(content string) (Page, error) {
	if len(content) > MaxSize {
		return Page{}, fmt.Errorf("HTML may have at most %d MB", MaxSize>>20)
	}
	content, err := decode(content)
	if err != nil {
		return Page{}, fmt.Errorf("cannot decode the HTML: %w", err)
	}
	markup, typed := cutTyped(content)
	root, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		return Page{}, fmt.Errorf("cannot read the HTML: %w", err)
	}
	w := newWriter(root)
	w.node(statementIn(root))
	w.endLine()
	text, err := markdown(labelSamples(w.blocks))
	if err != nil {
		return Page{}, err
	}
	return Page{Text: text + typed, Structured: w.structured}, nil
}

// decode obeys the page's own label, unless the bytes are UTF-8: an editor may have saved it anew.
func decode(content string) (string, error) {
	if utf8.ValidString(content) {
		return content, nil
	}
	encoding, _, _ := charset.DetermineEncoding([]byte(content), "")
	return encoding.NewDecoder().String(content)
}

// cutTyped splits off the lines under the last end tag, if they have no tag of their own.
func cutTyped(content string) (markup, typed string) {
	last := max(0, strings.LastIndex(content, "</"))
	end := last + len(endTag().FindString(content[last:]))
	rest := content[end:]
	if end == last || !strings.HasPrefix(rest, "\n") || strings.TrimSpace(rest) == "" || tag().MatchString(rest) {
		return content, ""
	}
	return content[:end], rest
}
