package rope

// join returns the values of two trees in one. Either may be nil.
func (s *Rope[T, F]) join(left, right *node[T, F]) *node[T, F] {
	return s.link(s.acquire(), left, right)
}

// link is join with a node to spend, on which nothing is pending. It takes time for the difference of the heights.
func (s *Rope[T, F]) link(n, left, right *node[T, F]) *node[T, F] {
	switch {
	case left == nil:
		s.release(n)
		return right
	case right == nil:
		s.release(n)
		return left
	case left.height > right.height+1:
		s.push(left)
		return s.balance(left, left.left, s.link(n, left.right, right))
	case right.height > left.height+1:
		s.push(right)
		return s.balance(right, s.link(n, left, right.left), right.right)
	}
	return s.adopt(n, left, right)
}

// balance is link for heights that differ by at most 2, with a single or a double rotation.
func (s *Rope[T, F]) balance(n, left, right *node[T, F]) *node[T, F] {
	switch {
	case left.height > right.height+1:
		s.push(left)
		outer, inner := left.left, left.right
		if outer.height >= inner.height {
			return s.adopt(left, outer, s.adopt(n, inner, right))
		}
		s.push(inner)
		return s.adopt(inner, s.adopt(left, outer, inner.left), s.adopt(n, inner.right, right))
	case right.height > left.height+1:
		s.push(right)
		inner, outer := right.left, right.right
		if outer.height >= inner.height {
			return s.adopt(right, s.adopt(n, left, inner), outer)
		}
		s.push(inner)
		return s.adopt(inner, s.adopt(n, left, inner.left), s.adopt(right, inner.right, outer))
	}
	return s.adopt(n, left, right)
}

func (s *Rope[T, F]) adopt(n, left, right *node[T, F]) *node[T, F] {
	n.left, n.right = left, right
	s.pull(n)
	return n
}

// open returns the two parts of n, which is then free to link others. A run is divided at k, inside it.
func (s *Rope[T, F]) open(n *node[T, F], k int) (left, right *node[T, F]) {
	if n.height == 0 {
		return s.leaf(n.value, k), s.leaf(n.value, n.size-k)
	}
	s.push(n)
	return n.left, n.right
}

// split returns the first k values of a tree, and the rest. Each may be nil.
func (s *Rope[T, F]) split(n *node[T, F], k int) (before, after *node[T, F]) {
	if k == 0 {
		return nil, n
	}
	if k == n.size {
		return n, nil
	}
	left, right := s.open(n, k)
	if k <= left.size {
		before, after = s.split(left, k)
		return before, s.link(n, after, right)
	}
	before, after = s.split(right, k-left.size)
	return s.link(n, left, before), after
}

// divide takes the rope apart around [l, r).
func (s *Rope[T, F]) divide(l, r int) (before, inside, after *node[T, F]) {
	before, after = s.split(s.root, r)
	before, inside = s.split(before, l)
	return before, inside, after
}

// change returns a tree in which each of the largest nodes within [l, r) is replaced.
// The range overlaps n, and may reach past its ends.
func (s *Rope[T, F]) change(n *node[T, F], l, r int, replace func(*node[T, F]) *node[T, F]) *node[T, F] {
	if l <= 0 && r >= n.size {
		return replace(n)
	}
	boundary := l
	if l <= 0 {
		boundary = r
	}
	left, right := s.open(n, boundary)
	middle := left.size
	if l < middle {
		left = s.change(left, l, r, replace)
	}
	if r > middle {
		right = s.change(right, l-middle, r-middle, replace)
	}
	return s.link(n, left, right)
}
