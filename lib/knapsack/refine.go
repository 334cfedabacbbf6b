package knapsack

import "slices"

// A refiner is for instances on which trading weight at a rate bounds little, because few weights can be reached at
// all. It sweeps the pieces, from light to heavy and back, and keeps a sketch of the frontier after each. The last
// sweep's sketches bound what the other pieces can add, and so prune the next sweep, whose sketches can then be finer.
// Between sweeps, a beam of the most promising real states finds good choices.
type refiner struct {
	*problem
	market
	order    []piece  // of the next sweep
	sketches []sketch // sketches[k] covers order[k:], as far as they are part of a choice that beats the best
	ceiling  int64    // no choice is worth more
	width    int      // the most spans in a sketch
	credit   int64    // work granted and not yet done
	leads    bool     // it is the likelier to finish, as when a round has lowered the bound by much of the gap
	full     bool     // memory has run out, or the search is over
}

// These were tuned on Jooken's instances with 10 and 14 groups.
const (
	firstWidth = 32
	beamPart   = 8 // The beam is this many times narrower than the sketches.
	// Detail is dropped if it is finer than the gap over leastDetail, and than gapSpans gaps over the width.
	leastDetail, gapSpans = 16, 400
)

func (p *problem) newRefiner() *refiner {
	start := p.apart().fill(tilt{})
	r := &refiner{problem: p, order: slices.Clone(p.pieces), width: firstWidth}
	r.market, r.ceiling = newMarket(start, p.capacity), start.bound
	return r
}

// outline makes the first sketches, of one span each.
func (r *refiner) outline() {
	r.sketches = make([]sketch, len(r.order)+1)
	var all span
	for k := len(r.order); k >= 0; k-- {
		if r.sketches[k] = (sketch{all}); k > 0 {
			x := r.order[k-1]
			all.value, all.surplus = all.value+x.value, all.surplus+max(r.surplus(x.weight, x.value), 0)
		}
	}
}

// run does as many rounds as the work granted so far pays for.
func (r *refiner) run(budget int64) {
	for r.credit += budget; r.credit > int64(len(r.order))*int64(r.width) && !r.full && !r.over(); r.width += r.width / 2 {
		work, bound := r.work, r.bound
		if r.sketches == nil {
			r.outline()
		}
		if r.sweep(); !r.full {
			r.beam(r.width/beamPart + 2)
		}
		r.credit, r.leads = r.credit-(r.work-work), r.leads || bound-r.bound > (bound-r.best)/8
	}
}

// sweep replaces the sketches with those from the other end, and reverses the order to match.
func (r *refiner) sweep() {
	// Detail that is far finer than the gap would cost time and prune nothing.
	finest := share((r.bound-r.best)/r.unit, int64(min(gapSpans, r.width/leastDetail)), int64(r.width))
	grain, bytes := finest, int64(r.width)*int64(len(r.order)/4+200) // for the beam, and for next
	old, next := sketch{{}}, sketch(nil)
	r.sketches[0] = old // From here on, each new sketch replaces the one that pruned it.
	for k, x := range r.order {
		if r.work += int64(len(old)); bytes > r.memory/2 || r.over() {
			r.full, r.sketches, r.sketched = true, nil, 0
			return
		}
		next = r.extend(next[:0], old, x, r.sketches[k+1])
		if finest > 0 && len(next) > 16 && len(next) <= r.width {
			next = r.coarsen(next, finest)
		}
		for grain = max(grain-grain/4, finest); len(next) > r.width && (len(next) < stretch || !r.interrupted()); {
			if next = r.coarsen(next, grain); len(next) > r.width {
				grain += min(grain/2+1, r.ceiling-grain)
			}
		}
		r.sketches[k+1] = append(r.sketches[k+1][:0], next...)
		old = r.sketches[k+1]
		bytes += spanBytes * int64(cap(old))
	}
	r.sketched = bytes
	slices.Reverse(r.sketches)
	slices.Reverse(r.order)
	if all := old.within(r.capacity); len(all) > 0 {
		r.prove(r.most(all, r.capacity))
	} else {
		r.prove(-1)
	}
}

// extend appends to next the spans of old, with and without x, that rest could make into a better choice than the best.
func (r *refiner) extend(next, old sketch, x piece, rest sketch) sketch {
	m, capacity, target := r.market, r.capacity, r.target()
	gain, need := m.surplus(x.weight, x.value), m.surplus(capacity, target)
	with := old.within(capacity - x.weight)
	top := span{value: -1}
	for left := len(old) + len(with); left > 0 && !r.interruptedAt(left); left-- {
		var s span
		if len(with) == 0 || len(old) > 0 && old[0].weight < with[0].weight+x.weight {
			s, old = old[0], old[1:]
		} else {
			s, with = span{with[0].weight + x.weight, min(with[0].value+x.value, r.ceiling), with[0].surplus + gain}, with[1:]
		}
		if s.value <= top.value && s.surplus <= top.surplus {
			continue
		}
		if rest = rest.within(capacity - s.weight); rest.reaches(target-s.value, need-s.surplus) {
			next = m.add(next, s)
			top = next[len(next)-1]
		}
	}
	return next
}

// beam sweeps with real states, and keeps about width of them: those that the sketches rate highest.
// If it can keep all that could beat the best, it proves the optimum.
func (r *refiner) beam(width int) {
	f := frontier{states: []state{{}}}
	var bounds []int64
	target, lost := r.target(), int64(-1) // the best that any state which was let go could reach
	for k, x := range r.order {
		if r.over() {
			return
		}
		f.step(r.search, x, nil)
		r.work += int64(len(f.states))
		rest := r.sketches[k+1]
		bounds = bounds[:0]
		for i, s := range f.states {
			if rest = rest.within(r.capacity - s.weight); len(rest) == 0 || r.interruptedAt(i) {
				break
			}
			if bound := s.value + r.most(rest, r.capacity-s.weight); bound >= target {
				f.states[len(bounds)] = s
				bounds = append(bounds, bound)
			}
		}
		if f.states = f.states[:len(bounds)]; len(bounds) > width {
			lost = max(lost, f.narrow(bounds, width))
		}
	}
	if n := len(f.states); n > 0 {
		r.offer(f.states[n-1].value, func() choice { return choice{r.taken, f.trace(f.states[n-1]).changes(nil)} })
	}
	r.prove(lost)
	f.release(r.search)
}

// narrow keeps about width states, those with the highest bounds, and returns the highest bound of the others, or -1.
func (f *frontier) narrow(bounds []int64, width int) (lost int64) {
	var room [64]int64
	sample := room[:min(len(room), 8+len(bounds)/8)] // To sort more would cost a narrow beam most of its time.
	for i := range sample {
		sample[i] = bounds[i*len(bounds)/len(sample)]
	}
	slices.Sort(sample)
	cutoff, n := sample[len(sample)-1-len(sample)*width/len(bounds)], 0
	lost = -1
	for i, bound := range bounds {
		// Of those that tie, every other one stays, so that they cover all weights.
		if bound > cutoff || bound == cutoff && (n < width/4 || i%2 == 0) {
			f.states[n] = f.states[i]
			n++
		} else {
			lost = max(lost, bound)
		}
	}
	f.states = f.states[:n]
	return lost
}
