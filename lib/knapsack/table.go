package knapsack

import "slices"

// cellsPerState is about how many cells of a table cost as much as one state of a frontier.
const cellsPerState = 48

// A table is the dynamic programme over every capacity, with a bit a cell to recover the pieces.
// By value, it decides what to leave out instead: the most weight for each loss of value.
type table struct {
	*problem
	byValue     bool
	rows        []piece // heavy to light
	least, most int64   // the capacities whose final values matter
}

// A plan is for a method that is sure to finish, and whose cost is known beforehand.
type plan struct {
	cost int64 // in states
	fits bool  // in memory
	run  func()
}

// never is a cost that no search reaches, and that can be added to.
const never = 1 << 62

// planTable plans the cheapest table.
func (p *problem) planTable() plan {
	if bitset, ok := p.planBitset(); ok {
		return bitset
	}
	weight, value := totals(p.pieces)
	room := min(p.capacity, weight)
	byWeight := &table{problem: p, rows: slices.Clone(p.pieces), least: room, most: room}
	byValue := &table{problem: p, byValue: true}
	byValue.least, byValue.most = max(0, value-(p.bound-p.base)/p.unit), max(0, value-p.target())
	for _, x := range p.pieces {
		byValue.rows = append(byValue.rows, piece{x.value, x.weight, x.id})
	}
	first, second := byWeight.plan(), byValue.plan()
	if second.fits && (!first.fits || second.cost < first.cost) {
		return second
	}
	return first
}

func (t *table) plan() plan {
	if t.most >= t.memory/8 {
		return plan{}
	}
	sortBy(t.rows, heaviest)
	var cells int64
	t.eachRow(func(_ int, from int64) { cells = min(cells+t.most-from, never) })
	fresh := t.most / 2 // The pages under two cells cost about as much as a state.
	return plan{cost: fresh + cells/cellsPerState, fits: cells/8 < t.memory-8*t.most, run: t.run}
}

// eachRow visits the rows that fit, each with its first cell that the rows after it could carry to the end.
func (t *table) eachRow(visit func(row int, from int64)) {
	later, _ := totals(t.rows)
	for i, x := range t.rows {
		if later -= x.weight; x.weight <= t.most {
			visit(i, max(x.weight, t.least-later))
		}
	}
}

func (t *table) run() {
	// Rows are whole bytes, so up to seven cells past the end are filled too.
	best := allocate[int64](t.search, int(t.most+9))
	taken, starts := make([][]byte, len(t.rows)), make([]int64, len(t.rows))
	t.eachRow(func(i int, from int64) {
		if t.over() {
			return
		}
		x := t.rows[i]
		taken[i], starts[i] = make([]byte, (t.most-from)/8+1), from
		for end := len(taken[i]); end > 0 && !t.over(); end -= stretch {
			begin := max(end-stretch, 0)
			cell := from + 8*int64(begin)
			relax(best[cell:], best[cell-x.weight:], x.value, taken[i][begin:end])
			t.work += 8 * int64(end-begin) / cellsPerState
		}
	})
	if t.over() {
		return
	}
	weight, value := totals(t.pieces)
	cell, worth := t.most, best[t.most]
	if t.byValue {
		for cell = t.least; cell <= t.most && best[cell] < weight-t.capacity; {
			cell++
		}
		if worth = value - cell; cell > t.most {
			worth = -1
		}
	}
	t.offer(worth, func() choice {
		var chosen []int
		for i := len(t.rows) - 1; i >= 0; i-- {
			at := cell - starts[i]
			marked := taken[i] != nil && at >= 0 && taken[i][at/8]>>(at%8)&1 == 1
			if marked {
				cell -= t.rows[i].weight
			}
			if marked != t.byValue {
				chosen = append(chosen, t.rows[i].id)
			}
		}
		return choice{t.taken, chosen}
	})
	t.prove(-1)
}

// relaxGo sets to[c] to from[c]+gain where that is more, and sets bit c of taken
// there, for all 8*len(taken) cells. It works downwards, so to may lie above from in one array.
func relaxGo(to, from []int64, gain int64, taken []byte) {
	for block := len(taken) - 1; block >= 0; block-- {
		dst, src := (*[8]int64)(to[8*block:]), (*[8]int64)(from[8*block:])
		var bits uint64
		for c := 7; c >= 0; c-- {
			old, with := dst[c], src[c]+gain
			bits = bits<<1 | uint64(old-with)>>63
			dst[c] = max(old, with)
		}
		taken[block] = byte(bits)
	}
}
