package knapsack

// reduced returns the problem without the pieces that every better choice takes or leaves.
// It ends the search.
func (c *core) reduced() *problem {
	test, p := c.sieve(c.rate, c.rate), c.settled()
	for _, x := range c.pieces {
		if sign := 1 - 2*int64(c.before.bit(x.id)); c.open(sign, x, &test) {
			p.reopen(x)
		}
	}
	return p.divided()
}

// apart returns the start of the same search with its own pieces, which can then be reordered or reduced.
func (c *core) apart() *core {
	twin := *c
	twin.problem, twin.frontier = c.problem.apart(), frontier{}
	return &twin
}

// settled returns the problem in which the filling is decided on, and no piece is left.
// It ends the search, and takes over its memory.
func (c *core) settled() *problem {
	c.release(c.search)
	p := *c.problem
	p.pieces, p.taken = c.pieces[:0], c.idSet(c.before, nil)
	p.capacity -= c.start.weight
	p.base += p.unit * c.start.value
	return &p
}

// reopen makes a piece undecided, whether it was taken or left.
func (p *problem) reopen(x piece) {
	p.pieces = append(p.pieces, x)
	taken := p.taken.bit(x.id)
	p.taken[x.id>>6] ^= taken << (x.id & 63)
	p.capacity += x.weight * int64(taken)
	p.base -= p.unit * x.value * int64(taken)
}

// lacksOnlyFill reports whether the gap is a trifle beside the break's value, and still settles hardly any piece.
// Rates are then so alike that an exact fill would meet the bound.
func (c *core) lacksOnlyFill() bool {
	const trifle, stride, settledOneIn = 1000, 16, 16
	if c.over() || c.start.bound-c.target() >= c.start.next.value/trifle {
		return false
	}
	test, settled := c.sieve(c.rate, c.rate), 0
	for i := 0; i < len(c.pieces); i += stride {
		if x := c.pieces[i]; !c.open(1-2*int64(c.before.bit(x.id)), x, &test) {
			settled += stride
		}
	}
	return settled <= len(c.pieces)/settledOneIn
}
