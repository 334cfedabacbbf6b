package rope

// A node of the AVL tree is a leaf, which is a run of equal values, or has two children.
// Their heights differ by at most 1, so no recursion is deeper than about 1.44 log n.
type node[T, F any] struct {
	left, right       *node[T, F]
	size              int
	update            F // what the node has taken and its children have not, if pending
	value             T // of a leaf
	forward, backward T
	height            int8
	pending           bool
	flipped           bool // its children have been swapped, but not turned around
}

// build returns a tree of the values, made of the given 2n-1 nodes.
func (s *Rope[T, F]) build(values []T, nodes []node[T, F]) *node[T, F] {
	n := &nodes[0]
	if len(values) == 1 {
		n.size, n.value, n.forward = 1, values[0], values[0]
		return n
	}
	half := len(values) / 2
	return s.link(n, s.build(values[:half], nodes[1:]), s.build(values[half:], nodes[2*half:]))
}

func (s *Rope[T, F]) leaf(x T, size int) *node[T, F] {
	n, fold := s.acquire(), s.repeat(x, size)
	*n = node[T, F]{size: size, value: x, forward: fold, backward: fold}
	return n
}

func (s *Rope[T, F]) acquire() *node[T, F] {
	if len(s.spare) == 0 {
		return new(node[T, F])
	}
	n := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return n
}

// release keeps a node, on which nothing is pending, for reuse.
func (s *Rope[T, F]) release(n *node[T, F]) { s.spare = append(s.spare, n) }

func (s *Rope[T, F]) put(n *node[T, F], f F) {
	if s.folds {
		n.forward = s.ops.Apply(f, n.forward, n.size)
	}
	if n.height == 0 {
		n.backward = n.forward
		n.value = s.ops.Apply(f, n.value, 1)
		return
	}
	if s.bothWays {
		n.backward = s.ops.Apply(f, n.backward, n.size)
	}
	if n.pending {
		f = s.ops.Compose(f, n.update)
	}
	n.update, n.pending = f, true
}

func (n *node[T, F]) flip() {
	n.left, n.right = n.right, n.left
	n.forward, n.backward = n.backward, n.forward
	n.flipped = n.flipped != (n.height > 0)
}

// push brings the children up to date.
func (s *Rope[T, F]) push(n *node[T, F]) {
	if n.pending {
		n.pending = false
		s.put(n.left, n.update)
		s.put(n.right, n.update)
	}
	if n.flipped {
		n.flipped = false
		n.left.flip()
		n.right.flip()
	}
}

func (s *Rope[T, F]) pull(n *node[T, F]) {
	left, right := n.left, n.right
	n.size = left.size + right.size
	n.height = max(left.height, right.height) + 1
	n.forward = s.ops.Op(left.forward, right.forward)
	if s.bothWays {
		n.backward = s.ops.Op(right.backward, left.backward)
	}
}

func (s *Rope[T, F]) appendValues(values []T, n *node[T, F]) []T {
	if n.height == 0 {
		for range n.size {
			values = append(values, n.value)
		}
		return values
	}
	s.push(n)
	return s.appendValues(s.appendValues(values, n.left), n.right)
}
