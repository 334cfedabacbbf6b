package webpage

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

const (
	fence         = "```"
	headingMarker = "## "
)

// A block is a paragraph, a heading, a list item or a code block.
type block struct {
	marker, text string
	isCode       bool
}

func (b block) isItem() bool { return strings.HasSuffix(b.marker, "- ") }

var (
	inputLabel  = lazy.Regexp(`(?i)^(?:\w+ )?input\W*\d*$`)
	outputLabel = lazy.Regexp(`(?i)^(?:\w+ ){0,3}(?:output|output for .*)\W*\d*$`)
)

// labelSamples undoes a table of samples, where both labels come first: each code block gets its label above it.
func labelSamples(blocks []block) []block {
	var labelled []block
	for len(blocks) > 0 {
		if !isPair(blocks, 2) || !inputLabel().MatchString(blocks[0].text) || !outputLabel().MatchString(blocks[1].text) {
			labelled = append(labelled, blocks[0])
			blocks = blocks[1:]
			continue
		}
		for blocks = blocks[2:]; isPair(blocks, 0); blocks = blocks[2:] {
			labelled = append(labelled,
				block{marker: headingMarker, text: "Sample Input"}, blocks[0],
				block{marker: headingMarker, text: "Sample Output"}, blocks[1])
		}
	}
	return labelled
}

// isPair reports whether blocks i and i+1 are code.
func isPair(blocks []block, i int) bool {
	return i+1 < len(blocks) && blocks[i].isCode && blocks[i+1].isCode
}

var (
	fenceInCode = lazy.Regexp("(?m)^\\s*```")
	errFence    = errors.New("a code block has a line that starts with " + fence + "; copy the page as plain text")
)

func markdown(blocks []block) (string, error) {
	var out strings.Builder
	for i, b := range blocks {
		if i > 0 && (!b.isItem() || !blocks[i-1].isItem()) {
			out.WriteByte('\n')
		}
		switch {
		case !b.isCode:
			out.WriteString(b.marker + escapeStart(b.text) + "\n")
		case fenceInCode().MatchString(b.text):
			return "", errFence
		case b.text == "":
			out.WriteString(fence + "\n" + fence + "\n")
		default:
			out.WriteString(fence + "\n" + b.text + "\n" + fence + "\n")
		}
	}
	return out.String(), nil
}

// escapeStart keeps a paragraph from passing for a comment, a heading or a code block.
func escapeStart(text string) string {
	if strings.HasPrefix(text, "#") || strings.HasPrefix(text, fence) {
		return entity(text[:1]) + text[1:]
	}
	return text
}

func entity(char string) string { return fmt.Sprintf("&#%d;", char[0]) }

var (
	tag = lazy.Regexp(`</?[A-Za-z][^<>]*>`)
	// special matches a formula that is not rendered yet, or the start of what Markdown would take for markup.
	special = lazy.Regexp(`\$\$\$(?:\$\$\$)?|\$[^$]+\$|\$|` + "`|" + `\*\*|&#?\w+;|</?[A-Za-z][\w-]*(?:\s[^<>$]*)?/?>`)
)

// escape keeps text from being read as markup. Until a page is rendered, its dollars are those of formulas.
func escape(text string, rendered bool) string {
	if !strings.ContainsAny(text, "$`*&<") {
		return text
	}
	parts := strings.Split(strings.ReplaceAll(text, "$$$$$$", "$$$"), "$$$")
	for i, part := range parts {
		if i%2 == 1 {
			continue // one of Codeforces' formulas
		}
		parts[i] = special().ReplaceAllStringFunc(part, func(match string) string {
			switch {
			case match[0] != '$':
				return entity(match) + match[1:]
			case rendered:
				return strings.ReplaceAll(match, "$", `\$`)
			}
			return match
		})
	}
	return strings.Join(parts, "$")
}
