package knapsack

import (
	"math"
	"slices"
)

// A refiner is for instances on which trading weight at a rate bounds nothing, because few weights can
// be reached at all. It sweeps the pieces, from heavy to light and back, and keeps a sketch of the frontier
// after each: close states are merged into a point with the least weight and the most value among them.
// The last sweep's sketches bound what the other pieces can add, and so prune the next sweep, whose sketches
// can then be finer. Between them, a sweep that keeps only its most promising real states finds good
// choices, and proves the best one once it can keep them all.
type refiner struct {
	*problem
	pieces   []piece   // in the order of the next sweep
	sketches [][]point // sketches[k] covers pieces[k:]
	width    int       // the most points in a sketch
	credit   int64
	leads    bool // it has beaten the bound that rates give
	full     bool
}

type point struct{ weight, value int64 }

func (p *problem) newRefiner() *refiner {
	pieces := slices.Clone(p.pieces)
	return &refiner{problem: p, pieces: pieces, width: 32}
}

// run does as many rounds as the work granted so far pays for.
func (r *refiner) run(budget int64) {
	n := int64(len(r.pieces))
	for r.credit += budget; r.credit > n*int64(r.width) && !r.full && !r.over(); r.width += r.width / 2 {
		if r.full = 40*n*int64(r.width) > r.memory/2; r.full {
			r.sketches = nil
			return
		}
		work, bound := r.work, r.bound
		r.sketch()
		r.beam()
		r.credit, r.leads = r.credit-(r.work-work), r.leads || r.bound < bound
	}
}

// A cursor reads a sketch at falling capacities.
type cursor []point

// most returns the value that can be added within room, or a negative one if no better choice passes here.
func (c *cursor) most(room int64) int64 {
	points := *c
	for len(points) > 0 && points[len(points)-1].weight > room {
		points = points[:len(points)-1]
	}
	if *c = points; len(points) == 0 {
		return math.MinInt64
	}
	return points[len(points)-1].value
}

func (r *refiner) sketch() {
	n, target := len(r.pieces), r.target()
	sketches := make([][]point, n+1)
	sketches[n] = []point{{}}
	var merged []point
	var grain, bound int64
	for k, x := range r.pieces {
		old := sketches[n-k]
		rest := cursor{{0, math.MaxInt64}}
		if r.sketches != nil {
			rest = r.sketches[k+1]
		}
		merged, bound = merged[:0], -1
		for i, j, top := 0, 0, int64(-1); j < len(old); {
			next := point{old[j].weight + x.weight, old[j].value + x.value}
			if i < len(old) && old[i].weight < next.weight {
				next = old[i]
				i++
			} else {
				j++
			}
			if next.weight > r.capacity {
				break
			}
			if next.value > top {
				if top = next.value; rest.most(r.capacity-next.weight) >= target-next.value {
					merged, bound = append(merged, next), next.value
				}
			}
		}
		r.work += int64(len(old))
		for grain -= grain / 4; len(merged) > r.width; {
			if merged = coarsen(merged, grain); len(merged) > r.width {
				grain += grain/2 + 1
			}
		}
		if sketches[n-k-1] = slices.Clone(merged); r.over() {
			return
		}
	}
	r.sketches = sketches
	slices.Reverse(r.pieces)
	r.prove(bound)
}

// coarsen merges each run of points whose values are within grain of its first.
func coarsen(points []point, grain int64) []point {
	n, first := 0, points[0].value
	for _, x := range points {
		if x.value-first > grain {
			n, first = n+1, x.value
			points[n].weight = x.weight
		}
		points[n].value = x.value
	}
	return points[:n+1]
}

func (r *refiner) beam() {
	f := frontier{states: []state{{}}}
	var bounds []int64
	target, lost := r.target(), int64(-1) // the best that any state which was let go could reach
	for k, x := range r.pieces {
		if r.over() {
			return
		}
		f.step(x.id, state{weight: x.weight, value: x.value}, nil)
		r.work += int64(len(f.states))
		rest := cursor(r.sketches[k+1])
		bounds = bounds[:0]
		for _, s := range f.states {
			if most := rest.most(r.capacity - s.weight); most >= target-s.value {
				f.states[len(bounds)] = s
				bounds = append(bounds, s.value+most)
			}
		}
		if f.states = f.states[:len(bounds)]; len(bounds) > r.width {
			var sample [64]int64
			for i := range sample {
				sample[i] = bounds[i*len(bounds)/len(sample)]
			}
			slices.Sort(sample[:])
			cutoff, n := sample[len(sample)-1-len(sample)*r.width/len(bounds)], 0
			for i, bound := range bounds {
				if bound > cutoff || bound == cutoff && (n < r.width/4 || i%2 == 0) {
					f.states[n] = f.states[i]
					n++
				} else {
					lost = max(lost, bound)
				}
			}
			f.states = f.states[:n]
		}
	}
	if n := len(f.states); n > 0 {
		r.offer(f.states[n-1].value, f.trace(f.states[n-1]).changes)
	}
	r.prove(min(lost, (r.bound-r.base)/r.unit))
}
