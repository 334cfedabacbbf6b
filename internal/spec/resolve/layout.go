package resolve

import (
	"fmt"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// layOutAll gives the variables their dimensions and the scopes their forms.
func (r *resolver) layOutAll() error {
	for _, d := range r.declared {
		if err := r.measure(d); err != nil {
			return d.Errorf("%w", err)
		}
	}
	top, err := r.newBinder().nodes(r.Tree.Layout)
	if err != nil {
		return err
	}
	r.Model.Top.Forms = [][]model.Node{top}
	for _, block := range r.Tree.Blocks {
		holder := r.byName[nameKey{block.Name, 1}]
		for form, nodes := range block.Forms {
			if holder.Inner.Forms[form], err = r.newBinder().nodes(nodes); err != nil {
				return err
			}
			if len(holder.Inner.Forms[form]) == 0 {
				return block.Errorf("a block needs its layout on the next lines")
			}
		}
	}
	if all := r.Model.Top.Variables; len(all) == 2 && all[1].Kind == model.Block && len(all[1].Inner.Forms) == 1 {
		if all[0].IsInteger() && len(all[0].Dims) == 0 && all[1].Dims[0].To.Mentions(all[0]) {
			r.Model.Cases = all[1]
		}
	}
	return nil
}

func (r *resolver) measure(d *declared) (err error) {
	b := r.newBinder()
	b.indices[rowIndex] = &model.Range{Slot: model.RowSlot}
	for i, e := range d.extents {
		if d.Dims[i].From, err = b.number(e.from); err != nil {
			return err
		}
		if d.Dims[i].To, err = b.number(e.to); err != nil {
			return err
		}
		for _, end := range []*model.Expr{d.Dims[i].From, d.Dims[i].To} {
			late := end.Find(func(x *model.Expr) bool { return x.IsValue() && !isReadBefore(x.Var, d.Variable) })
			if late != nil {
				return fmt.Errorf("%s counts the values of %s, so it must come before them", late.Var.Name, d.Name)
			}
		}
	}
	return nil
}

func isReadBefore(a, b *model.Variable) bool {
	for ; b != nil; b = b.Scope.Owner {
		if a.Scope == b.Scope {
			return a.Offset < b.Offset && a.Forms&b.Forms == b.Forms
		}
	}
	return false
}

func (b *binder) nodes(nodes []syntax.Node) (lowered []model.Node, err error) {
	for _, node := range nodes {
		var more []model.Node
		switch n := node.(type) {
		case syntax.Break:
			more = []model.Node{{Literal: "\n"}}
		case syntax.Literal:
			more = []model.Node{{Literal: n.Text}}
		case syntax.Series:
			more, err = b.series(n)
		case syntax.Field:
			more, err = b.field(n)
		}
		if err != nil {
			return nil, err
		}
		lowered = append(lowered, more...)
	}
	return lowered, nil
}

func (b *binder) field(f syntax.Field) ([]model.Node, error) {
	ref, err := b.value(syntax.Name(f.Name, f.Index...))
	if err != nil {
		return nil, f.Errorf("%w", err)
	}
	return []model.Node{{Ref: ref}}, nil
}

func (b *binder) series(s syntax.Series) ([]model.Node, error) {
	inner := b.within()
	over, err := inner.bind(s.Range)
	if err != nil {
		return nil, b.declared[0].Errorf("%w", err)
	}
	body, err := inner.nodes(s.Body)
	if err != nil || len(body) == 0 {
		return nil, err
	}
	return []model.Node{{Body: body, Range: over}}, nil
}

// settleSpacing decides which arrays of single characters stand with no space between them.
func (r *resolver) settleSpacing() {
	stated := r.Tree.Spacing
	r.Tree.Spacing = map[string]syntax.Spacing{}
	for _, d := range r.declared {
		if !d.along || !d.isOneCharacter() {
			continue
		}
		switch stated[d.Name] {
		case syntax.Joined, syntax.Tight:
			d.Glued = true
		case syntax.Unstated:
			d.Glued = d.Kind == model.Character && len(d.Dims) == 2
		}
		r.Spaceable = append(r.Spaceable, d.Name)
		r.Tree.Spacing[d.Name] = syntax.Apart
		if d.Glued {
			r.Tree.Spacing[d.Name] = syntax.Joined
		}
	}
}

func (d *declared) isOneCharacter() bool {
	if !d.IsInteger() {
		return d.Kind == model.Character
	}
	return d.Domain.Lo.Sign() >= 0 && d.Domain.Hi.Int64() <= 9
}
