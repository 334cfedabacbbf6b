package layout

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// row reads one line of a layout.
func (b *builder) row(line notation.Line) (unit, error) {
	if strings.EqualFold(line.Text, syntax.BlankLine) {
		return unit{syntax.Break{}}, nil
	}
	tokens := withoutOwnLength(line.Tokens)
	var items []unit
	for i, t := range tokens {
		switch {
		case t.Is(","):
		case t.Is(notation.Dots):
			items = append(items, gap)
		case b.isLiteral(t, i):
			items = append(items, unit{syntax.Literal{Text: t.Text}})
		case t.Kind == notation.Word:
			field, err := b.field(t, line.Source)
			if err != nil {
				return nil, err
			}
			items = append(items, unit{field})
			b.noteSpacing(field, tokens[:i+1])
		default:
			return nil, line.Errorf("%q cannot stand in an input's layout, which holds names such as N and A_1, and dots",
				t.Text)
		}
	}
	items, _ = fold(slices.CompactFunc(items, func(a, b unit) bool { return a.isGap() && b.isGap() }), columnIndex)
	if len(items) == 0 || slices.ContainsFunc(items, unit.isGap) {
		return nil, line.Errorf("the names around the dots do not form a series; " +
			"write its first and last, as in `A_1 ... A_N`")
	}
	row := slices.Concat(items...)
	if f, ok := row[len(row)-1].(syntax.Field); ok && b.names.Lookup(f.Name, len(f.Index)).IsBlock {
		return row, nil // The block ends its own lines.
	}
	return append(row, syntax.Break{}), nil
}

func (b *builder) isLiteral(t notation.Token, position int) bool {
	switch t.Kind {
	case notation.Number, notation.Quoted:
		return true
	case notation.Symbol:
		return b.block != "" && position == 0
	}
	return b.oneOf && position == 0 && len(b.seen) == 0 && t.Sub == nil && len(t.Text) > 1
}

// withoutOwnLength turns S_1S_2...S_{|S|}, which is just the string S, into that.
func withoutOwnLength(tokens []notation.Token) []notation.Token {
	last := tokens[len(tokens)-1]
	if last.FullName() != last.Text+"_{|"+last.Text+"|}" {
		return tokens
	}
	isOther := func(t notation.Token) bool { return t.Text != last.Text && t.Text != notation.Dots }
	if slices.ContainsFunc(tokens, isOther) {
		return tokens
	}
	last.Sub = nil
	return []notation.Token{last}
}

// noteSpacing records how the last of the tokens, which is f, stands to the one before it.
func (b *builder) noteSpacing(f syntax.Field, tokens []notation.Token) {
	if len(tokens) < 2 || len(f.Index) == 0 {
		return
	}
	before, last := tokens[len(tokens)-2], tokens[len(tokens)-1]
	spacing := syntax.Unstated
	switch {
	case before.Text == last.Text && last.Spaced:
		spacing = syntax.Apart
	case before.Text == last.Text:
		spacing = syntax.Joined
	case before.Is(notation.Dots) && !last.Spaced && !before.Spaced:
		spacing = syntax.Tight
	}
	b.spacing[f.Name] = max(b.spacing[f.Name], spacing)
}

// field returns the value that a word names, and declares it if it is new.
func (b *builder) field(t notation.Token, source syntax.Source) (syntax.Field, error) {
	f := syntax.Field{Source: source, Name: t.Text, Index: b.indices(t)}
	numbered := len(f.Index) > 0 && b.block != "" && isInstanceNumber(f.Index[0], b.names)
	if numbered {
		f.Index = f.Index[1:]
	}
	if b.names.Indices(f.Index...) != nil {
		f.Index = nil
	}
	if f.Index == nil && t.Sub != nil && !numbered {
		f.Name = t.FullName()
		isArray := b.names.Lookup(t.Text, 1) != nil || b.names.Lookup(t.Text, 2) != nil
		if !b.plain[t.Text] && (isArray || strings.ContainsAny(f.Name, "+-,")) {
			return f, source.Errorf("the index of %s must be made of numbers, and of values that come before it", f.Name)
		}
	}
	if len(f.Index) > 2 {
		return f, source.Errorf("%s has %d indices; at most two are supported", f.Name, len(f.Index))
	}
	return f, b.declare(f, numbered)
}

// isInstanceNumber reports whether x is the i that a statement puts on each value of its i-th query.
func isInstanceNumber(x *syntax.Expr, names *syntax.Names) bool {
	return x.IsBare() && slices.Contains([]string{"i", "j", "k", "q"}, x.Name) && names.Lookup(x.Name, 0) == nil
}

// indices returns nil if t has no subscript, or one that is a part of its name.
func (b *builder) indices(t notation.Token) []*syntax.Expr {
	if t.Sub == nil || b.plain[t.Text] {
		return nil
	}
	if len(t.Sub) == 1 && t.Sub[0].Is("i", "q") && b.names.Lookup(t.Sub[0].Text, 0) == nil {
		return []*syntax.Expr{syntax.Name(t.Sub[0].Text)}
	}
	// A_{11} is A_{1,1}, unless the array has begun with one index.
	isCorner := len(t.Sub) == 1 && t.Sub[0].Is("00", "01", "10", "11", "12", "21")
	split := b.names.Lookup(t.Text, 2) != nil || b.names.Lookup(t.Text, 1) == nil && isCorner
	return notation.NewParser([]notation.Token{t}, b.names).Subscript(t, split)
}

func (b *builder) declare(f syntax.Field, numbered bool) error {
	d := b.names.Lookup(f.Name, len(f.Index))
	switch {
	case d == nil && len(b.names.All) == maxNames:
		return f.Errorf("a spec may have at most %d names", maxNames)
	case d == nil:
		d = b.names.Declare(f.Name, make([]syntax.Range, len(f.Index))...)
		d.Block = b.block
		d.IsBlock = len(f.Index) == 1 && b.takeSection(f.Name)
	case d.Block != b.block, len(f.Index) == 0 && b.seen[f.Name]:
		return f.Errorf("%s stands for two values; give one of them another name", f.Name)
	}
	d.Numbered = d.Numbered || numbered
	b.seen[f.Name] = b.seen[f.Name] || len(f.Index) == 0
	return nil
}

// withSubscripts gives a layout such as "A1 A2 ... AN" its subscripts, where nothing else marks them.
func withSubscripts(lines []notation.Line) []notation.Line {
	var arrays string
	hasDots := false
	for _, line := range lines {
		for _, t := range line.Tokens {
			if t.Sub != nil {
				return lines
			}
			hasDots = hasDots || t.Is(notation.Dots, ":")
			if t.Kind == notation.Word && len(t.Text) == 2 && strings.ContainsAny(t.Text[1:], "012") {
				arrays += t.Text[:1]
			}
		}
	}
	if !hasDots {
		return lines
	}
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Tokens = lowered(lines[i].Tokens, arrays)
	}
	return lines
}

// lowered makes a subscript of what follows the letter of one of the arrays with no space.
func lowered(tokens []notation.Token, arrays string) (result []notation.Token) {
	for len(tokens) > 0 {
		t := tokens[0]
		tokens = tokens[1:]
		sub := t.Text[min(1, len(t.Text)):]
		isIndex := len(sub) == 1 || sub != "" && strings.Trim(sub, "0123456789") == ""
		if t.Kind == notation.Word && isIndex && strings.Contains(arrays, t.Text[:1]) {
			t.Text, t.Sub = t.Text[:1], notation.Lex(sub)
			for len(tokens) > 1 && tokens[0].Is(",", "+", "-") && !tokens[0].Spaced && !tokens[1].Spaced {
				t.Sub, tokens = append(t.Sub, tokens[:2]...), tokens[2:]
			}
		}
		result = append(result, t)
	}
	return result
}
