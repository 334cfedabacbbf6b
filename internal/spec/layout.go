package spec

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// ellipsis marks the dots in a line, and a line of dots, until they are folded.
var ellipsis = &node{literal: dots}

// layOut parses the lines of one form of a scope.
func (b *builder) layOut(s *scope, lines []line) error {
	restoreFlat(lines)
	var rows [][]*node
	var gaps []source // the lines of dots
	for _, l := range lines {
		b.line = l.source
		if strings.Trim(l.plain, ":. ") == "" {
			if len(rows) == 0 || rows[len(rows)-1][0] != ellipsis {
				rows, gaps = append(rows, []*node{ellipsis}), append(gaps, l.source)
			}
			continue
		}
		items, err := b.layoutLine(s, l)
		if err != nil {
			return err
		}
		rows = append(rows, items)
	}
	rows, folded := fold(rows, slotDown)
	if folded < len(gaps) {
		return gaps[folded].errorf("the lines around these dots do not form a series; write its first and last line, as in `a_1 b_1`, `:`, `a_N b_N`")
	}
	form := slices.Concat(rows...)
	s.forms = append(s.forms, form)
	return b.measure(form, nil)
}

func (b *builder) layoutLine(s *scope, l line) ([]*node, error) {
	if name, ok := ownLength(l.plain); ok {
		l.plain = name
	}
	var items [][]*node
	tokens := lex(l.plain)
	for i, t := range tokens {
		item := ellipsis
		switch {
		case t.is(","):
			continue
		case t.kind == numeral || t.kind == symbol && s.owner != nil && i == 0 && t.text != dots:
			item = &node{literal: t.text}
		case t.kind == word && b.keywords && i == 0 && len(t.text) > 1 && t.sub == "":
			item = &node{literal: t.text}
		case t.kind == word:
			ref, err := b.field(s, t)
			if err != nil {
				return nil, err
			}
			item = &node{ref: ref}
			noteSpacing(ref.v, tokens[:i+1])
		case t.text != dots:
			return nil, l.errorf("%q cannot stand in an input's layout, which holds names such as N and A_1, and dots", t.text)
		}
		items = append(items, []*node{item})
	}
	items, _ = fold(items, slotAlong)
	row := slices.Concat(items...)
	switch {
	case len(row) == 0 || slices.Contains(row, ellipsis):
		return nil, l.errorf("the names around the dots do not form a series; write its first and last, as in `A_1 ... A_N`")
	case row[0].ref != nil && row[0].ref.v.kind == block && len(row) == 1:
		return row, nil // The block ends its own lines.
	}
	return append(row, &node{literal: "\n"}), nil
}

var ownLengthPattern = regexp.MustCompile(`^(\w)_.*\.\.\.? *(\w)_\{\|(\w)\|\}$`)

// ownLength recognises S_1S_2...S_{|S|}, which is just the string S.
func ownLength(line string) (name string, ok bool) {
	if m := ownLengthPattern.FindStringSubmatch(line); m != nil && m[1] == m[2] && m[2] == m[3] {
		return m[1], true
	}
	return "", false
}

// noteSpacing records how the last of the tokens stands to the one before it.
func noteSpacing(v *variable, tokens []token) {
	n := len(tokens)
	switch last := tokens[n-1]; {
	case n < 2:
	case tokens[n-2].text == last.text && last.spaced:
		v.spacing = max(v.spacing, apart)
	case tokens[n-2].text == last.text:
		v.spacing = joined
	case tokens[n-2].text == dots && !last.spaced && !tokens[n-2].spaced:
		v.spacing = max(v.spacing, tight)
	}
}

// field returns the element that a word of the layout names, and declares its variable if that is new.
func (b *builder) field(s *scope, t token) (*expr, error) {
	var args []*expr
	if t.sub != "" {
		// A_{11} is A_{1,1}, unless the array has begun with one index.
		split := b.lookup(t.text, 2) != nil || b.lookup(t.text, 1) == nil && slices.Contains([]string{"00", "01", "10", "11", "12", "21"}, t.sub)
		args = (&parser{builder: b, layout: true}).subscript(t.sub, split)
	}
	switch {
	case len(args) > 2:
		return nil, b.line.errorf("%s has %d indices; at most two are supported", t.text, len(args))
	case args == nil && t.sub != "" && (cmp.Or(b.lookup(t.text, 1), b.lookup(t.text, 2)) != nil || t.sub == "i" || strings.ContainsAny(t.sub, "+-,")):
		return nil, b.line.errorf("the index of %s_{%s} must be made of numbers, and of values that come before it", t.text, t.sub)
	case args == nil && t.sub != "":
		t.text += "_" + t.sub
	}
	v := b.lookup(t.text, len(args))
	switch {
	case v == nil && len(b.variables) == maxVariables:
		return nil, b.line.errorf("a spec may have at most %d names", maxVariables)
	case v == nil:
		v = &variable{source: b.line, name: t.text, id: len(b.variables), scope: s, offset: len(s.variables), dims: make([]dimension, len(args)), scale: one}
		b.variables, s.variables = append(b.variables, v), append(s.variables, v)
		if len(args) == 1 && b.takeBlock(v) {
			v.kind, v.inner = block, &scope{parent: s, owner: v}
		}
	case v.scope != s || args == nil && v.forms>>len(s.forms)&1 == 1:
		return nil, b.line.errorf("%s stands for two values; give one of them another name", t.text)
	}
	v.forms |= 1 << len(s.forms)
	return &expr{op: opRef, v: v, args: args}, nil
}

// measure gives each array the range of its indices: from its first mention to its last.
func (b *builder) measure(nodes []*node, loops []dimension) error {
	for _, n := range nodes {
		if n.body != nil {
			if err := b.measure(n.body, append(slices.Clone(loops), n.dimension)); err != nil {
				return err
			}
		}
		if n.ref == nil {
			continue
		}
		v := n.ref.v
		for i, arg := range n.ref.args {
			d := dimension{slotEvery, arg, arg}
			if loop := slices.IndexFunc(loops, func(l dimension) bool { return arg.free()>>l.slot&1 == 1 }); loop >= 0 {
				l := loops[loop]
				d = dimension{l.slot, arg.with(l.slot, l.from), arg.with(l.slot, l.to)}
			}
			if old := v.dims[i]; old.from != nil {
				follows := equivalent(plus(old.to, 1), d.from) || len(v.dims) == 2 && (equivalent(old.to, d.from) || i == 1)
				if !follows && !equivalent(old.from, d.from) || len(v.dims) == 1 && !follows && len(v.scope.forms) == 1 {
					return v.errorf("the indices of %s must count up by one", v.name)
				}
				d.from = old.from
			}
			v.dims[i] = d
		}
		for _, loop := range loops {
			if !slices.ContainsFunc(n.ref.args, func(arg *expr) bool { return arg.free()>>loop.slot&1 == 1 }) {
				return v.errorf("%s is repeated, so it needs an index that counts the repeats", v.name)
			}
		}
	}
	return nil
}
