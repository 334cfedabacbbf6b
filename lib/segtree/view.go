package segtree

import "github.com/sente/sente/lib/internal/check"

// A view is a shared node as one version sees it: with the updates that are pending above it.
// They are carried down and not pushed, so that only the nodes that a new version keeps are copied.
type view[T, F any] struct {
	node    *shared[T, F]
	length  int
	update  F
	pending bool
}

func (t Persistent[T, F]) view() view[T, F] { return view[T, F]{node: t.root, length: t.n} }

// then returns v after the further update f.
func (t Persistent[T, F]) then(v view[T, F], f F) view[T, F] {
	if v.pending {
		f = t.ops.Compose(f, v.update)
	}
	return view[T, F]{v.node, v.length, f, true}
}

// below returns the update that v's children have yet to take, if any.
func (t Persistent[T, F]) below(v view[T, F]) (update F, pending bool) {
	switch {
	case !v.pending:
		return v.node.update, v.node.pending
	case !v.node.pending:
		return v.update, true
	}
	return t.ops.Compose(v.update, v.node.update), true
}

func (t Persistent[T, F]) children(v view[T, F]) (left, right view[T, F]) {
	update, pending := t.below(v)
	half := v.length / 2
	return view[T, F]{v.node.left, half, update, pending}, view[T, F]{v.node.right, v.length - half, update, pending}
}

func (t Persistent[T, F]) fold(v view[T, F]) T {
	if v.pending {
		return t.ops.Apply(v.update, v.node.fold, v.length)
	}
	return v.node.fold
}

// keep returns a node that is what v sees.
func (t Persistent[T, F]) keep(v view[T, F]) *shared[T, F] {
	if !v.pending {
		return v.node
	}
	update, _ := t.below(v)
	return &shared[T, F]{v.node.left, v.node.right, update, t.fold(v), true}
}

// replace returns v with a change to each of the largest nodes within [l, r), which may reach past v's ends.
func (t Persistent[T, F]) replace(v view[T, F], l, r int, change func(view[T, F]) *shared[T, F]) *shared[T, F] {
	switch {
	case max(l, 0) >= min(r, v.length):
		return t.keep(v)
	case l <= 0 && r >= v.length:
		return change(v)
	}
	left, right := t.children(v)
	return t.join(t.replace(left, l, r, change), t.replace(right, l-left.length, r-left.length, change))
}

// splice returns what inside sees in [l, r), and outside elsewhere.
func (t Persistent[T, F]) splice(outside, inside view[T, F], l, r int) *shared[T, F] {
	switch {
	case max(l, 0) >= min(r, outside.length):
		return t.keep(outside)
	case l <= 0 && r >= outside.length:
		return t.keep(inside)
	}
	outsideLeft, outsideRight := t.children(outside)
	insideLeft, insideRight := t.children(inside)
	half := outsideLeft.length
	return t.join(t.splice(outsideLeft, insideLeft, l, r), t.splice(outsideRight, insideRight, l-half, r-half))
}

// MaxRight is as [Tree.MaxRight]: the greatest r for which ok(Query(l, r)) holds.
func (t Persistent[T, F]) MaxRight(l int, ok func(T) bool) int {
	check.Search("segtree.Persistent.MaxRight", l, t.n, ok(t.ops.Identity))
	r, _ := t.reach(t.view(), l, t.ops.Identity, ok)
	return r
}

// reach extends the fold that is taken with v's values from l on, for as long as ok holds.
func (t Persistent[T, F]) reach(v view[T, F], l int, taken T, ok func(T) bool) (r int, fold T) {
	if l >= v.length {
		return v.length, taken
	}
	if l <= 0 {
		if longer := t.ops.Op(taken, t.fold(v)); ok(longer) {
			return v.length, longer
		}
	}
	if v.length == 1 {
		return 0, taken
	}
	left, right := t.children(v)
	r, taken = t.reach(left, l, taken, ok)
	if r < left.length {
		return r, taken
	}
	r, taken = t.reach(right, l-left.length, taken, ok)
	return left.length + r, taken
}

// MinLeft is as [Tree.MinLeft]: the least l for which ok(Query(l, r)) holds.
func (t Persistent[T, F]) MinLeft(r int, ok func(T) bool) int {
	check.Search("segtree.Persistent.MinLeft", r, t.n, ok(t.ops.Identity))
	l, _ := t.reachBack(t.view(), r, t.ops.Identity, ok)
	return l
}

// reachBack mirrors reach.
func (t Persistent[T, F]) reachBack(v view[T, F], r int, taken T, ok func(T) bool) (l int, fold T) {
	if r <= 0 {
		return 0, taken
	}
	if r >= v.length {
		if longer := t.ops.Op(t.fold(v), taken); ok(longer) {
			return 0, longer
		}
	}
	if v.length == 1 {
		return 1, taken
	}
	left, right := t.children(v)
	l, taken = t.reachBack(right, r-left.length, taken, ok)
	if l > 0 {
		return left.length + l, taken
	}
	return t.reachBack(left, r, taken, ok)
}
