package resolve

import (
	"errors"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

const (
	maxVariables = 100
	maxIndices   = 2
	rowIndex     = indexMark + "0" // stands for the first index in the extent of the second
)

type nameKey struct {
	name    string
	indices int
}

// A declared is a variable, with what the tree says of it.
type declared struct {
	*model.Variable
	extents []extent
	line    int  // of the layout, counted through all its blocks
	along   bool // its last index runs along a line

	form    int    // in which it was last mentioned
	rows    extent // of that mention, for a matrix,
	columns extent // and what those rows have so far

	evidence
}

// An extent is the first and the last value of an index.
type extent struct{ from, to *syntax.Expr }

func (e extent) same(other extent) bool {
	return syntax.Same(e.from, other.from) && syntax.Same(e.to, other.to)
}

func (e extent) follows(earlier extent) bool { return syntax.Same(e.from, syntax.Plus(earlier.to, 1)) }

func (e extent) count() *syntax.Expr {
	if from, ok := e.from.Constant(); ok {
		return syntax.Plus(e.to, 1-from)
	}
	return syntax.Plus(syntax.Apply(syntax.OpSub, e.to, e.from), 1)
}

func (e extent) with(index string, value *syntax.Expr) extent {
	return extent{e.from.With(index, value), e.to.With(index, value)}
}

// lookup returns the variable that a name with so many indices means. Indices may be left out, or be one too many.
func (r *resolver) lookup(name string, indices int) *declared {
	for _, rank := range []int{indices, indices + 1, indices + 2, indices - 1} {
		if d := r.byName[nameKey{name, rank}]; d != nil {
			return d
		}
	}
	return nil
}

// of returns the variable that x names, or nil.
func (r *resolver) of(x *syntax.Expr) *declared {
	if x == nil || x.Op != syntax.OpName {
		return nil
	}
	return r.lookup(x.Name, len(x.Args))
}

// A declarer walks one form of a scope.
type declarer struct {
	*resolver
	scope *model.Scope
	form  int
	line  *int
}

func (r *resolver) declareAll() error {
	line := new(int)
	if err := (declarer{r, r.Model.Top, 0, line}).nodes(r.Tree.Layout, nil); err != nil {
		return err
	}
	if len(r.declared) == 0 {
		return errors.New("the input's layout has no value")
	}
	for _, block := range r.Tree.Blocks {
		holder := r.byName[nameKey{block.Name, 1}]
		if holder == nil || holder.Inner != nil {
			return block.Errorf("nothing before this block uses it; "+
				"list it in the layout, as in `%s_1`, `:`, `%[1]s_T`", block.Name)
		}
		if len(block.Forms) == 0 || len(block.Forms) > model.MaxForms {
			return block.Errorf("a block needs its layout on the next lines, in at most %d forms", model.MaxForms)
		}
		holder.Kind = model.Block
		holder.Inner = &model.Scope{Parent: holder.Scope, Owner: holder.Variable}
		holder.Inner.Forms = make([][]model.Node, len(block.Forms))
		for form, nodes := range block.Forms {
			if err := (declarer{r, holder.Inner, form, line}).nodes(nodes, nil); err != nil {
				return err
			}
		}
	}
	for _, d := range r.declared {
		if len(d.extents) == 2 && !d.columns.same(d.extents[1]) {
			return errRagged(d)
		}
	}
	return nil
}

func (w declarer) nodes(nodes []syntax.Node, loops []syntax.Range) (err error) {
	for i := 0; i < len(nodes) && err == nil; i++ {
		switch n := nodes[i].(type) {
		case syntax.Break:
			*w.line++
		case syntax.Series:
			err = w.nodes(n.Body, append(slices.Clip(loops), n.Range))
			w.noteAlong(n)
		case syntax.Field:
			err = w.field(n, loops)
		}
	}
	return err
}

// noteAlong marks an array that a series lists alone on a line.
func (w declarer) noteAlong(s syntax.Series) {
	if len(s.Body) != 1 {
		return
	}
	if f, ok := s.Body[0].(syntax.Field); ok && w.byName[nameKey{f.Name, len(f.Index)}] != nil {
		w.byName[nameKey{f.Name, len(f.Index)}].along = true
	}
}

func (w declarer) field(f syntax.Field, loops []syntax.Range) error {
	extents, err := extentsOf(f, loops)
	if err != nil {
		return err
	}
	d := w.byName[nameKey{f.Name, len(f.Index)}]
	if d == nil {
		return w.declare(f, extents)
	}
	again := d.Forms.Has(w.form)
	if d.Scope != w.scope || again && len(extents) == 0 {
		return f.Errorf("%s stands for two values; give one of them another name", f.Name)
	}
	d.Forms |= 1 << w.form
	d.along = d.along || again && d.line == *w.line && w.declared[len(w.declared)-1] == d
	if d.form == w.form {
		return d.extend(extents)
	}
	// Each further form must list the array just as the first does.
	if !slices.EqualFunc(extents, d.extents, func(a, b extent) bool { return syntax.Same(a.from, b.from) || again }) {
		return f.Errorf("%s has other indices here than in an earlier form; give it another name", f.Name)
	}
	if len(extents) > 0 && !isConstant(extents[0]) && !extents[0].same(d.extents[0]) {
		return f.Errorf("%s has other indices here than in an earlier form; give it another name", f.Name)
	}
	return nil
}

func isConstant(e extent) bool {
	_, from := e.from.Constant()
	_, to := e.to.Constant()
	return from && to
}

func (w declarer) declare(f syntax.Field, extents []extent) error {
	if len(w.declared) == maxVariables {
		return f.Errorf("a spec may have at most %d names", maxVariables)
	}
	v := &model.Variable{
		Source: f.Source, Name: f.Name, ID: len(w.declared), Scope: w.scope, Offset: len(w.scope.Variables),
		Forms: 1 << w.form, Dims: make([]model.Range, len(extents)), Scale: exact.One, Domain: exact.Everything,
	}
	d := &declared{Variable: v, extents: extents, line: *w.line, form: w.form}
	if len(extents) == 2 {
		d.rows, d.columns = extents[0], extents[1]
	}
	w.declared = append(w.declared, d)
	w.byName[nameKey{f.Name, len(extents)}] = d
	w.Model.Variables = append(w.Model.Variables, v)
	w.scope.Variables = append(w.scope.Variables, v)
	return nil
}

// extentsOf returns the indices that one mention of an array covers.
func extentsOf(f syntax.Field, loops []syntax.Range) (extents []extent, err error) {
	if len(f.Index) > maxIndices {
		return nil, f.Errorf("%s has %d indices; at most two are supported", f.Name, len(f.Index))
	}
	indices := slices.Clone(f.Index)
	for position := range indices {
		index := indices[position]
		if len(loops) == 0 || !index.Mentions(loops[0].Index) {
			extents = append(extents, extent{index, index})
			continue
		}
		loop := loops[0]
		offset, ok := syntax.Difference(index, syntax.Name(loop.Index))
		if !ok && !countsByOne(index, loop.Index) {
			return nil, f.Errorf("the indices of %s must count up by one", f.Name)
		}
		extents = append(extents, extent{index.With(loop.Index, loop.From), index.With(loop.Index, loop.To)})
		loops = slices.Clone(loops[1:])
		if position > 0 || len(indices) == 1 {
			continue
		}
		// The columns may depend on the row.
		counter := syntax.Plus(syntax.Name(rowIndex), -offset)
		if !ok {
			counter = syntax.Apply(syntax.OpSub, syntax.Name(rowIndex), index.With(loop.Index, syntax.Int(0)))
		}
		indices[1] = indices[1].With(loop.Index, counter)
		for i := range loops {
			loops[i].From, loops[i].To = loops[i].From.With(loop.Index, counter), loops[i].To.With(loop.Index, counter)
		}
	}
	if len(loops) > 0 {
		return nil, f.Errorf("%s is repeated, so it needs an index that counts the repeats, with the row's first", f.Name)
	}
	return extents, nil
}

func countsByOne(index *syntax.Expr, counter string) bool {
	step, ok := syntax.Difference(index.With(counter, syntax.Plus(syntax.Name(counter), 1)), index)
	return ok && step == 1
}

// extend widens an array by a further mention.
func (d *declared) extend(more []extent) error {
	switch {
	case len(more) == 1 && more[0].follows(d.extents[0]):
		d.extents[0].to = more[0].to
	case len(more) == 2 && more[0].same(d.rows) && more[1].follows(d.columns):
		d.columns.to = more[1].to
		if syntax.Same(d.rows.from, d.extents[0].from) {
			d.extents[1] = d.columns
		}
	case len(more) == 2 && more[0].follows(d.rows):
		if !d.columns.same(d.extents[1]) {
			return errRagged(d)
		}
		d.rows, d.columns = more[0], more[1]
		d.extents[0].to = more[0].to
	default:
		return d.Errorf("the indices of %s must count up by one", d.Name)
	}
	return nil
}

func errRagged(d *declared) error {
	return d.Errorf("the rows of %s differ in length; write them as one series, with dots", d.Name)
}
