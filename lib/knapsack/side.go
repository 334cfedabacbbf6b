package knapsack

// A side is the pieces on one side of the break that have not been offered yet.
type side struct {
	runs   []run // the nearest last
	sign   int64 // 1 if they would be added, -1 if removed
	futile piece // the last change by which no state gained; its weight is 0 if there is none
}

// signed returns x as the change that it would make.
func (s *side) signed(x piece) piece { return piece{s.sign * x.weight, s.sign * x.value, x.id} }

// gatherOpen moves the open pieces of a side to the front, and returns how many they are.
func (c *core) gatherOpen(sign int64, pieces []piece, test *sieve) (n int) {
	for i, x := range pieces {
		if c.open(sign, x, test) {
			pieces[i], pieces[n] = pieces[n], x
			n++
		}
	}
	c.work += int64(len(pieces))
	return n
}

// shortRun is the most pieces that are sorted without being split first.
const shortRun = 12

// peek returns the nearest open piece of a side, which it leaves at the end of the last run.
func (c *core) peek(s *side, test *sieve) (x piece, ok bool) {
	for len(s.runs) > 0 {
		r := &s.runs[len(s.runs)-1]
		for ; r.sorted && len(r.pieces) > 0; r.pieces = r.pieces[:len(r.pieces)-1] {
			if x = r.pieces[len(r.pieces)-1]; c.open(s.sign, x, test) {
				return x, true
			}
		}
		open := r.pieces[:c.gatherOpen(s.sign, r.pieces, test)]
		s.runs = s.runs[:len(s.runs)-1]
		if len(open) <= shortRun {
			c.start.order(open, s.sign < 0)
			s.runs = pushRun(s.runs, run{open, true})
			continue
		}
		part := 0.5 - 0.4*float64(s.sign) // near the end that is needed first
		from, to := c.start.partition(open, c.start.pivot(open, part))
		near, far := open[:from], open[to:]
		if s.sign < 0 {
			near, far = far, near
		}
		s.runs = pushRun(s.runs, run{far, false}, run{open[from:to], true}, run{near, false})
	}
	return x, false
}
