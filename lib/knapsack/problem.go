package knapsack

// A problem is what is left to decide. It holds every choice that beats the best one, or an equal of it.
type problem struct {
	*search
	pieces     []piece
	capacity   int64
	taken      []int // ids that are decided
	base, unit int64 // a value v here is base + unit·v outside
	elsewhere  int64 // in a branch, the bound on the choices that it leaves to the other
}

// target is the least value that would beat the best.
func (p *problem) target() int64 {
	if p.best < p.base {
		return 0
	}
	return (p.best-p.base)/p.unit + 1
}

// A choice is the ids that stand in an odd number of its lists. So it can be
// a filling and a few changes, with no copy of the filling.
type choice [][]int

// offer records a choice, which list gives when asked, if it is the best so far.
func (p *problem) offer(value int64, list func() choice) {
	if value = p.base + p.unit*value; value > p.best {
		p.best, p.chosen = value, append(list(), p.taken)
		p.report()
	}
}

// prove records that no choice which beats the best is worth more than most; a negative number says that there is none.
// Nothing counts as proved once the search has been interrupted.
func (p *problem) prove(most int64) {
	if p.stopped {
		return
	}
	bound := max(p.best, p.elsewhere)
	if most >= 0 {
		if most > (p.bound-p.base)/p.unit { // Its value outside might not even fit in int64.
			return
		}
		bound = max(bound, p.base+p.unit*most)
	}
	if bound < p.bound {
		p.bound = bound
		p.report()
	}
}
