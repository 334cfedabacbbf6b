package statement

import (
	"fmt"

	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/webpage"
)

// Text returns the text that [Parse] reads: Markdown for HTML, and anything else as it is.
func Text(content string) (string, error) {
	content = string(text.DecodeBytes([]byte(content)))
	if webpage.Is(content) {
		page, err := webpage.Read(content)
		if err != nil {
			return "", err
		}
		content = page.Text
	}
	if len(content) > maxText {
		return "", fmt.Errorf("a statement may have at most %d KB", maxText>>10)
	}
	return content, nil
}

// Better returns the text to keep of a copy that came both as HTML and as plain text; the HTML may be empty.
// The HTML has the exact formulas, so it wins unless it has no structure, or less is found in it.
func Better(html, plain string) string {
	page, err := webpage.Read(html)
	if err != nil || !page.Structured {
		return plain
	}
	exact, err := Parse(page.Text)
	if err != nil {
		return plain
	}
	flat, err := Parse(plain)
	if err == nil && (len(flat.Samples) > len(exact.Samples) || flat.Input != nil && exact.Input == nil) {
		return plain
	}
	return page.Text
}
