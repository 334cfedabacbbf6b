package web

import (
	"fmt"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/task"
)

// A section is part of a statement, as the page shows it. The statement's own markup never reaches the browser.
type section struct {
	Heading string
	Blocks  []block
	Panels  []panel // of a sample
}

// A block is a paragraph, an item of a list, or the lines of a layout.
type block struct {
	Kind      string // a class of the style sheet
	IsDoubted bool
	Spans     []span
}

// A span has one of these, or a formula after the bracket that must not be parted from it.
type span struct{ Text, Code, TeX string }

func proseOf(o task.Overview, r reading) (all []section) {
	page := o.Statement
	if !o.HasPage || page.Typed {
		return nil
	}
	add := func(heading string, lines []statement.Line) {
		if lines != nil {
			all = append(all, section{Heading: heading, Blocks: blocksOf(lines, r)})
		}
	}
	add("", page.Loose)
	add("", page.Story)
	add("Input", page.Input)
	add("Constraints", page.Constraints)
	add("Output", page.Output)
	remarks := statement.Remarks(string(o.Page.Text))
	for i, sample := range page.Samples {
		for len(remarks) > 0 && remarks[0].Lines[0].Number < sample.Line {
			add(remarks[0].Heading, remarks[0].Lines)
			remarks = remarks[1:]
		}
		panels := []panel{panelOf("input", sample.Input, false), panelOf("output", sample.Output, false)}
		all = append(all, section{Heading: fmt.Sprint("Sample ", i+1), Panels: panels})
	}
	for _, remark := range remarks {
		add(remark.Heading, remark.Lines)
	}
	return all
}

func blocksOf(lines []statement.Line, r reading) (blocks []block) {
	for i, line := range lines {
		b := block{Kind: "paragraph", IsDoubted: r.doubts(line.Number), Spans: spansOf(line.Text)}
		switch {
		case line.Block && i > 0 && lines[i-1].Block:
			last := &blocks[len(blocks)-1]
			last.Spans = append(append(last.Spans, span{Text: "\n"}), b.Spans...)
			last.IsDoubted = last.IsDoubted || b.IsDoubted
			continue
		case line.Block:
			b.Kind = "layout"
		case line.Bullet > 1:
			b.Kind = "item inner"
		case line.Bullet == 1:
			b.Kind = "item"
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// markedSpan matches code, a formula, one that a copy has left bare, or a dollar that starts none.
var markedSpan = lazy.Regexp("`([^`]+)`" + `|(\(?)\$((?:\\.|[^$\\])+)\$|(\w+(?:[_^]\{[^{}]+\})+)|\\(\$)`)

func spansOf(line string) (spans []span) {
	done := 0
	for _, m := range markedSpan().FindAllStringSubmatchIndex(line, -1) {
		group := func(k int) string { return line[max(0, m[2*k]):max(0, m[2*k+1])] }
		marked := span{Code: group(1), Text: group(2) + group(5), TeX: group(3) + group(4)}
		spans = append(spans, span{Text: line[done:m[0]]}, marked)
		done = m[1]
	}
	return append(spans, span{Text: line[done:]})
}
