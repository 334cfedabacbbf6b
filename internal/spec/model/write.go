package model

import "slices"

// Text returns the lines that a complete frame has in an input.
func (f *Frame) Text() []byte {
	w := writer{Env: NewEnv(f), text: []byte{}, fresh: true}
	w.nodes(f.Scope.Forms[f.Form])
	return w.text
}

type writer struct {
	*Env
	text     []byte
	fresh    bool      // nothing is on this line yet
	previous *Variable // the last value on it
}

func (w *writer) nodes(nodes []Node) {
	for i := range nodes {
		switch n := &nodes[i]; {
		case n.Body != nil:
			w.series(n)
		case n.Literal == "\n":
			w.text = append(w.text, '\n')
			w.fresh, w.previous = true, nil
		case n.Ref == nil:
			w.separate(nil)
			w.text = append(w.text, n.Literal...)
		case n.Ref.Var.Kind == Block:
			w.instance(w.cell(n.Ref).Frame)
		default:
			w.separate(n.Ref.Var)
			w.text = n.Ref.Var.Append(w.text, w.cell(n.Ref))
		}
	}
}

func (w *writer) series(n *Node) {
	const usualWidth = 8 // bytes for a value, so that the text is seldom copied
	first, last, _ := w.Ends(n.Range)
	w.text = slices.Grow(w.text, int(max(0, last-first))*len(n.Body)*usualWidth)
	for i := first; i <= last; i++ {
		w.Bind(n.Range.Slot, i)
		w.nodes(n.Body)
	}
}

// cell is [Env.Cell], with a short way for the usual element, such as A_i.
func (w *writer) cell(ref *Expr) *Cell {
	if v := ref.Var; v.Scope == w.Frame.Scope && len(v.Dims) == 1 && ref.Args[0].Op == OpIndex {
		array := &w.Frame.Arrays[v.Offset]
		return &array.Cells[w.values[ref.Args[0].Range.Slot]-array.First]
	}
	return w.Cell(ref)
}

func (w *writer) instance(f *Frame) {
	outer, indices := w.Frame, w.Indices
	w.Frame = f
	w.nodes(f.Scope.Forms[f.Form])
	w.Frame, w.Indices = outer, indices
}

func (w *writer) separate(v *Variable) {
	glued := v != nil && v.Glued && w.previous == v
	if !w.fresh && !glued {
		w.text = append(w.text, ' ')
	}
	w.fresh, w.previous = false, v
}
