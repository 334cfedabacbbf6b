// Package reading turns a page, or a typed spec, into a syntax tree. It chooses the front end that fits the text.
package reading

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/spec/english"
	"github.com/sente/sente/internal/spec/japanese"
	"github.com/sente/sente/internal/spec/layout"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/prose"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/text"
)

// The limits of what is read: all of a typed spec, or the Input and Constraints of a page.
const (
	MaxSize      = 64 << 10
	maxLine      = 1000
	maxParagraph = 4000 // a page's line
)

// A TooLong is the error for a text past those limits.
type TooLong struct{ error }

// Read yields the readings of what a page says about its input, the likeliest first, or why there is none; name is
// for messages. Each of the further rules is one more line of constraints, as a --set flag gives it. Rules that are
// not understood are in a tree's Unread.
func Read(name string, page *statement.Statement, further []string) iter.Seq2[*syntax.Spec, error] {
	return func(yield func(*syntax.Spec, error) bool) {
		if err := checkSize(name, page, further); err != nil {
			yield(nil, err)
			return
		}
		r := &reader{name: name, page: page, yield: yield}
		for _, rule := range further {
			source := syntax.Source{File: syntax.FlagFile, Text: rule}
			r.further = append(r.further, notation.Line{Source: source, Tokens: notation.Lex(rule)})
		}
		r.readAll()
	}
}

// A reader offers one reading after another, until one is taken.
type reader struct {
	name    string
	page    *statement.Statement
	further []notation.Line
	yield   func(*syntax.Spec, error) bool
}

// readAll tries the layout that the text shows, if it shows one, and then those that its names and samples allow.
func (r *reader) readAll() {
	isProse := r.isProse()
	if !isProse && (!r.offerShown() || r.page.Typed) {
		return
	}
	if !r.offerProse(r.page.Inputs()) || !isProse {
		return
	}
	// What the words alone say shows best where the samples differ.
	if len(r.page.Samples) == 0 || r.offerProse(nil) {
		r.yield(nil, r.noLayout())
	}
}

func (r *reader) noLayout() error {
	const advice = "paste the statement's Input block, then its Constraints"
	return fmt.Errorf("%s: the input's layout is missing; %s", r.name, advice)
}

// isProse reports whether a page describes its first line in a sentence, before it shows any layout.
func (r *reader) isProse() bool {
	lines := linesOf("", r.page.Loose, r.page.Input)
	showsLayout := func(l notation.Line) bool { return l.Block || r.page.Typed && !isRule(l.Tokens, false) }
	if end := slices.IndexFunc(lines, showsLayout); end >= 0 {
		return slices.ContainsFunc(lines[:end], prose.Describes)
	}
	hasOnlyInput := r.page.Input != nil && r.page.Constraints == nil && !r.page.Typed
	return hasOnlyInput && slices.ContainsFunc(lines, prose.IsSentence) || slices.ContainsFunc(lines, prose.Describes)
}

// offer adds the further rules to a reading and yields it. It reports whether another is wanted.
func (r *reader) offer(tree *syntax.Spec, names *syntax.Names) bool {
	japanese.Read(tree, names, r.further)
	saysEmpty := func(l statement.Line) bool { return mayBeEmpty().MatchString(l.Text) }
	tree.AllowsEmpty = slices.ContainsFunc(slices.Concat(r.page.Input, r.page.Constraints), saysEmpty)
	return r.yield(tree, nil)
}

var mayBeEmpty = lazy.Regexp(`(?i)(possibly|be|is) empty|an empty (string|line)|空文字列`)

func (r *reader) offerShown() bool {
	read := readBlocks
	isBlock := func(l statement.Line) bool { return l.Block }
	if r.page.Typed || !slices.ContainsFunc(slices.Concat(r.page.Loose, r.page.Input), isBlock) {
		read = readTyped
	}
	tree := new(syntax.Spec)
	names, err := read(tree, r.name, r.page)
	switch {
	case err != nil:
		return r.yield(nil, err)
	case tree.Layout == nil:
		return r.yield(nil, r.noLayout())
	}
	return r.offer(tree, names)
}

// offerProse reads a page that describes its input in sentences, as those of Codeforces and CSES do.
func (r *reader) offerProse(samples []string) bool {
	page := prose.Page{
		Story: append(linesOf(r.name, r.page.Story), english.Guarantees(linesOf(r.name, r.page.Output))...),
		Input: linesOf(r.name, r.page.Loose, r.page.Input), Constraints: linesOf(r.name, r.page.Constraints),
		Samples: samples,
	}
	for proposal := range prose.Propose(page) {
		if proposal.IsGuess && r.page.Interactive { // Its samples are a dialogue.
			continue
		}
		proposal.Tree.HasRivals = true
		japanese.Read(proposal.Tree, proposal.Names, proposal.Rules)
		japanese.ReadStory(proposal.Tree, proposal.Names, proposal.Story)
		if !r.offer(proposal.Tree, proposal.Names) {
			return false
		}
	}
	return true
}

// readBlocks reads a page that shows its layout in code blocks, as AtCoder's do.
func readBlocks(tree *syntax.Spec, name string, page *statement.Statement) (*syntax.Names, error) {
	input := linesOf(name, page.Loose, page.Input)
	for i, line := range input {
		input[i].Block = line.Block && !isRule(line.Tokens, true)
	}
	story := linesOf(name, page.Story)
	names, sentences, err := layout.FromPage(tree, withFormsOf(story, input))
	if err != nil {
		return nil, err
	}
	for i := range sentences {
		sentences[i].Role = notation.Prose
	}
	japanese.Read(tree, names, slices.Concat(linesOf(name, page.Constraints), sentences))
	japanese.ReadStory(tree, names, story)
	return names, nil
}

// withFormsOf returns an Input section that lists queries and does not show them, with the forms that the story has.
func withFormsOf(story, input []notation.Line) []notation.Line {
	if !layout.LacksBlock(input) {
		return input
	}
	forms := []notation.Line{{}} // A line of prose ends the input's own block.
	first := 1
	for _, line := range story {
		form, _ := english.FormIn(line.Tokens)
		if form == nil {
			continue
		}
		if len(forms) == 1 && form[0].Text == "0" {
			first = 0
		}
		if form[0].Text == strconv.Itoa(first+len(forms)-1) {
			forms = append(forms, notation.Line{Source: line.Source, Tokens: form, Block: true})
		}
	}
	return append(input, forms...)
}

// linesOf returns the lines of some sections in their order on the page, without comments and blank lines.
// A story's line that is too long is read by sentences.
func linesOf(name string, sections ...[]statement.Line) (lines []notation.Line) {
	all := slices.Concat(sections...)
	slices.SortStableFunc(all, func(a, b statement.Line) int { return a.Number - b.Number })
	for _, l := range all {
		parts := []string{l.Text}
		if len(l.Text) > maxParagraph {
			parts = strings.SplitAfter(l.Text, ". ")
		}
		for _, part := range parts {
			content := strings.TrimSpace(part)
			if len(content) > maxParagraph || strings.HasPrefix(strings.TrimSpace(text.FoldString(content)), "#") {
				continue
			}
			source := syntax.Source{File: name, Line: l.Number, Text: content}
			if tokens := notation.Lex(content); tokens != nil {
				lines = append(lines, notation.Line{Source: source, Tokens: tokens, Block: l.Block, Bullet: l.Bullet})
			}
		}
	}
	return lines
}

func checkSize(name string, page *statement.Statement, further []string) error {
	longest := maxParagraph
	if page.Typed {
		longest = maxLine
	}
	lines := slices.Concat(page.Loose, page.Input, page.Constraints)
	size := 0
	for _, l := range lines {
		size += len(l.Text) + len("\n")
	}
	if size > MaxSize+len("\n") {
		return TooLong{fmt.Errorf("%s: a spec may have at most %d KB", name, MaxSize>>10)}
	}
	for _, l := range lines {
		if len(l.Text) > longest {
			source := syntax.Source{File: name, Line: l.Number, Text: l.Text}
			return TooLong{source.Errorf("a line may have at most %d bytes", longest)}
		}
	}
	if slices.ContainsFunc(further, func(rule string) bool { return len(rule) > maxLine }) {
		return fmt.Errorf("--set: a rule may have at most %d bytes", maxLine)
	}
	return nil
}
