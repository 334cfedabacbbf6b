package knapsack

// A tilt charges a price for each piece taken and refunds it for count pieces. That can
// only raise the value of a choice if the price is positive and it has at most count
// pieces, or the price is negative and it has at least as many. The zero tilt changes nothing.
type tilt struct{ price, count int64 }

func (t tilt) value(x piece) int64 { return max(x.value-t.price, 0) }

// rate is a piece's value for its weight.
func (t tilt) rate(x piece) float64 { return float64(t.value(x)) / float64(x.weight) }

func (t tilt) better(a, b piece) bool { return exceeds(t.value(a), b.weight, t.value(b), a.weight) }

// partition puts the pieces with a better rate than a typical one first, then
// any number with just that rate, then the rest. It returns where the middle ones begin and end.
func (t tilt) partition(pieces []piece) (from, to int) {
	n := len(pieces)
	a, pivot, b := pieces[n/4], pieces[n/2], pieces[n-1-n/4]
	if t.better(a, pivot) == t.better(b, a) {
		pivot = a
	} else if t.better(b, pivot) == t.better(a, b) {
		pivot = b
	}
	// Every piece is swapped, whatever its rate, since a branch would be guessed wrong half the time.
	value, weight := t.value(pivot), pivot.weight
	for i, x := range pieces {
		pieces[i], pieces[from] = pieces[from], x
		from += int(excess(t.value(x), weight, value, x.weight))
	}
	if to = from; from > n/4 { // Ties can be left among the worse ones.
		return from, to
	}
	for i := from; i < n; i++ {
		x := pieces[i]
		pieces[i], pieces[to] = pieces[to], x
		to += 1 - int(excess(value, x.weight, t.value(x), weight))
	}
	return from, to
}

// A run is pieces that are next to each other in the order of rates, though perhaps not in order themselves.
type run struct {
	pieces []piece
	sorted bool // the nearest to the break is last
}

// A filling takes pieces by rate until one does not fit: the break. It is found without sorting.
type filling struct {
	tilt
	pieces        []piece // those taken, then the others
	count         int     // how many are taken
	weight, value int64   // their totals, without the tilt
	inside        []run   // those taken, the nearest to the break last
	outside       []run   // the others, likewise
	bound         int64   // their tilted value, with the fraction of the break that fits
	ties          int     // how many share the break's rate
}

// fill returns the filling under a tilt, and offers it as a choice. It may overwrite spare.
func (p *problem) fill(t tilt, spare []piece) *filling {
	f := &filling{tilt: t, pieces: append(spare[:0], p.pieces...), bound: t.price * t.count}
	take := func(r run) bool {
		weight, value := totals(r.pieces)
		if weight > p.capacity-f.weight {
			return false
		}
		f.inside, f.count, f.weight, f.value = append(f.inside, r), f.count+len(r.pieces), f.weight+weight, f.value+value
		return true
	}
	for rest := f.pieces; len(rest) > 0; {
		from, to := t.partition(rest)
		p.work += int64(len(rest))
		switch {
		case !take(run{rest[:from], false}):
			f.outside, rest = append(f.outside, run{rest[to:], false}, run{rest[from:to], true}), rest[:from]
		case take(run{rest[from:to], true}):
			rest = rest[to:]
		default: // The break is among the ties.
			cut := from
			for room := p.capacity - f.weight; rest[cut].weight <= room; cut++ {
				room -= rest[cut].weight
			}
			take(run{rest[from:cut], true})
			f.outside, f.ties, rest = append(f.outside, run{rest[to:], false}, run{rest[cut:to], true}), to-from, nil
		}
	}
	p.offer(f.value, func() choice { return choice{ids(f.pieces[:f.count])} })
	for _, x := range f.pieces[:f.count] {
		f.bound += t.value(x)
	}
	if f.count < len(f.pieces) {
		next := f.pieces[f.count]
		f.bound += share(t.value(next), p.capacity-f.weight, next.weight)
	}
	return f
}
