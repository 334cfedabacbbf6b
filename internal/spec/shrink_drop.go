package spec

import "slices"

// These passes remove cases, rows, vertices and characters, together with their counts.

func (k *shrinker) dropCoarsely() { k.dropDownTo(func(length int) int { return length / 8 }) }
func (k *shrinker) drop()         { k.dropDownTo(func(int) int { return 1 }) }

func (k *shrinker) dropDownTo(least func(length int) int) {
	// The list is made anew each time, since dropping cases moves all that follows.
	for i := 0; k.ctx.Err() == nil; i++ {
		counts := k.spots(func(v *variable) bool { return v.sizing || v.kind == textual && v.words == nil })
		if i >= len(counts) {
			return
		}
		s := counts[i]
		k.chunks(func() int { return int(min(k.cell(s).n.int64(), 16*maxValues)) }, least, func(from, count int) bool {
			if s.v.kind == textual {
				return k.try(func(frames []*frame) { *s.in(frames) = textCell(cut(s.in(frames).text, from, count)) })
			}
			return slices.ContainsFunc([]mending{contract, shift, rank}, func(how mending) bool {
				return how.suits(s.v) && k.try(func(frames []*frame) { dropRun(frames, s, from, count, how) })
			})
		})
	}
}

func cut(s string, from, count int) string {
	return s[:min(from, len(s))] + s[min(from+count, len(s)):]
}

// A mending is what happens to the values that a count bounds, such as vertices, when it falls.
type mending uint8

const (
	contract mending = iota // the run is of a tree's edges, whose ends are merged
	shift                   // the run is of the values too: higher ones move down, and edges at them go
	rank                    // the values that remain are renumbered in order
)

func (m mending) suits(count *variable) bool {
	isTreeSize := treeOf(count) != nil
	return m == contract && isTreeSize || m == shift && !isTreeSize || m == rank && !isTreeSize
}

func mentionsVariable(x *expr, v *variable) bool {
	return x.find(func(part *expr) bool { return part.op == opRef && part.v == v }) != nil
}

func treeOf(count *variable) *graph {
	for _, g := range count.scope.graphs {
		if g.traits&isTree == isTree && mentionsVariable(g.from.dims[0].to, count) {
			return g
		}
	}
	return nil
}

// isLabel reports whether count bounds v from above, as N bounds a vertex or a position.
func isLabel(v, count *variable) bool {
	return v.kind == numeric && v != count && !v.sizing && mentionsVariable(limit(v, true, 0), count)
}

// dropRun lowers the count at s, and removes that many positions from all that it counts.
func dropRun(frames []*frame, s spot, from, count int, how mending) {
	if !s.hasFrame(frames) {
		return
	}
	f := frames[s.frame]
	gone := func(position int) bool { return position >= from && position < from+count }
	relabel := func(n int64) int64 { return n - min(max(n-int64(from), 0), int64(count)) }
	tree := treeOf(s.v)
	if how == contract {
		count, gone, relabel = contractEdges(f, tree, from, count)
	}
	size := s.in(frames)
	size.n = size.n.sub(integer(count))

	var labels []*cell
	for _, below := range f.frames() {
		for _, g := range below.scope.graphs {
			if how == shift && isLabel(g.to, s.v) && !mentionsVariable(g.from.dims[0].to, s.v) {
				dropEdgesAt(below, g, gone)
			}
		}
		for _, v := range below.scope.variables {
			if tree == nil || !v.countedLike(tree.from) {
				below.array(v).dropPositions(v, s, gone)
			}
			if isLabel(v, s.v) {
				for _, c := range below.array(v).all() {
					labels = append(labels, c)
				}
			}
		}
	}
	if how == rank {
		renumber(labels)
		return
	}
	for _, c := range labels {
		c.n = integer(relabel(c.n.int64()))
	}
}

func (v *variable) countedLike(other *variable) bool {
	return len(v.dims) == 1 && v.scope == other.scope && equivalent(v.dims[0].count(), other.dims[0].count())
}

func without[T any](items []T, gone func(int) bool) (kept []T) {
	for i, item := range items {
		if !gone(i) {
			kept = append(kept, item)
		}
	}
	return kept
}

// dropPositions removes positions along each index of v, a string's own too, that the count at s sizes.
func (a *array) dropPositions(v *variable, s spot, gone func(int) bool) {
	counts := func(dim int) bool { return dim < len(v.dims) && mentionsVariable(v.dims[dim].to, s.v) }
	if counts(0) && len(s.v.dims) == 0 {
		a.cells, a.rows = without(a.cells, gone), without(a.rows, gone)
	}
	for i := range a.rows {
		if counts(1) && (len(s.v.dims) == 0 || a.first+int64(i) == s.at[0]) {
			a.rows[i].cells = without(a.rows[i].cells, gone)
		}
	}
	if v.kind == textual && v.words == nil && len(s.v.dims) == 0 && mentionsVariable(limit(v, true, 0), s.v) {
		for _, c := range a.all() {
			*c = textCell(string(without([]byte(c.text), gone)))
		}
	}
}

// dropRows removes rows from the edges of g and from the columns beside them.
func dropRows(f *frame, g *graph, gone func(int) bool) {
	for _, v := range f.scope.variables {
		if v.countedLike(g.from) {
			f.array(v).cells = without(f.array(v).cells, gone)
		}
	}
}

// dropEdgesAt removes the edges that touch the vertices at the given positions, and lowers their count.
func dropEdgesAt(f *frame, g *graph, gone func(int) bool) {
	from, to := f.array(g.from).cells, f.array(g.to).cells
	first := newEnv(f).eval(g.first).int64()
	dropRows(f, g, func(i int) bool {
		return i < min(len(from), len(to)) && (gone(int(from[i].n.int64()-first)) || gone(int(to[i].n.int64()-first)))
	})
	if count := g.from.dims[0].to.find(func(x *expr) bool { return x.op == opRef && len(x.args) == 0 }); count != nil {
		c := f.cell(count.v, place{})
		c.n = c.n.sub(integer(len(from) - len(f.array(g.from).cells)))
	}
}

// contractEdges merges the ends of a run of a tree's edges. It returns how many
// vertices went, which positions they had, and the new number of each old vertex.
func contractEdges(f *frame, g *graph, from, count int) (removed int, gone func(int) bool, relabel func(int64) int64) {
	a, b := f.array(g.from).cells, f.array(g.to).cells
	first := newEnv(f).eval(g.first).int64()
	last, merged := first+int64(len(a)), forest{}
	for i := from; i < min(from+count, len(a)); i++ {
		x, y := merged.root(a[i].n.int64()), merged.root(b[i].n.int64())
		// The first and the last vertex often have roles, so they survive where they can.
		if x, y = min(x, y), max(x, y); y == last && x != first {
			x, y = y, x
		}
		merged[y] = x
	}
	dropRows(f, g, func(i int) bool { return i >= from && i < from+count })
	numbers, next := map[int64]int64{}, first
	for v := first; v <= last; v++ {
		if merged.root(v) == v {
			numbers[v], next = next, next+1
		}
	}
	return len(merged), func(i int) bool { return merged.root(first+int64(i)) != first+int64(i) }, func(v int64) int64 { return numbers[merged.root(v)] }
}

// renumber gives the cells consecutive values from 1, or from 0 if that is among them, and keeps their order and ties.
func renumber(cells []*cell) {
	cells = slices.SortedFunc(slices.Values(cells), func(a, b *cell) int { return a.n.cmp(b.n) })
	var previous, next num
	for i, c := range cells {
		if i == 0 {
			next = c.n.min(one).max(zero)
		} else if previous.less(c.n) {
			next = next.add(one)
		}
		previous, c.n = c.n, next
	}
}
