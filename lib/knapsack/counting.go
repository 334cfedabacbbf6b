package knapsack

import "math"

// bestCore returns a core search, with the counting bound (Martello and Toth, 1997) where that helps.
// If the filling already has as many pieces as can fit, or one too few to beat the best, then its
// fraction of the break is a mirage, and a price on each piece gives a tighter bound and a truer order.
func (p *problem) bestCore() *core {
	plain := p.newCore(tilt{})
	n := len(p.pieces)
	weights, values := make([]int64, n), make([]int64, n)
	var total, largest int64
	for i, x := range p.pieces {
		weights[i], values[i], total, largest = x.weight, x.value, total+x.value, max(largest, x.value)
	}
	if p.over() || exceeds(largest, int64(n), 1<<55, 1) {
		return plain
	}
	t := tilt{largest, int64(mostWithin(weights, p.capacity))}
	if t.count > int64(plain.start.count) {
		if t = (tilt{-16 * largest, int64(n - mostWithin(values, total-p.target()))}); t.count <= int64(plain.start.count) {
			return plain
		}
	}
	t, ties := p.bestPrice(plain.start, t)
	// Where most pieces tie, the tilt tells nothing apart. A state's count has 16 bits.
	if t.price == 0 || ties > n/4 || n > math.MaxInt16 || p.over() {
		return plain
	}
	if tilted := p.newCore(t); tilted.rate > 0 {
		return tilted
	}
	return plain
}

// bestPrice minimises the bound, which is convex in the price, between 0 and far's by cutting planes.
func (p *problem) bestPrice(plain *filling, far tilt) (best tilt, ties int) {
	type tangent struct{ price, bound, slope float64 }
	lowest := plain.bound(p.capacity)
	measure := func(f *filling) tangent {
		slope := float64(far.count)
		for _, x := range f.pieces[:f.count] {
			if x.value > f.price {
				slope--
			}
		}
		if f.count < len(f.pieces) && f.pieces[f.count].value > f.price {
			slope -= float64(p.capacity-f.weight) / float64(f.pieces[f.count].weight)
		}
		bound := f.bound(p.capacity)
		if p.prove(max(bound, -1)); bound < lowest {
			lowest, best, ties = bound, f.tilt, f.ties
		}
		return tangent{float64(f.price), float64(bound), slope}
	}
	left, right := measure(plain), measure(p.fill(far))
	if far.price < 0 {
		left, right = right, left
	}
	for i := 0; i < 30 && left.slope < 0 && right.slope > 0 && !p.over(); i++ {
		price := math.Round((right.bound - left.bound + left.slope*left.price - right.slope*right.price) / (left.slope - right.slope))
		price = min(max(price, left.price+1), right.price-1)
		if price <= left.price || float64(lowest) < left.bound+left.slope*(price-left.price)+0.5 {
			break
		}
		if middle := measure(p.fill(tilt{int64(price), far.count})); middle.slope < 0 {
			left = middle
		} else {
			right = middle
		}
	}
	return best, ties
}

// mostWithin returns how many of the smallest numbers add up to at most limit. It reorders them.
func mostWithin(numbers []int64, limit int64) (count int) {
	for len(numbers) > 0 && limit > 0 {
		pivot, less, equal, sum := numbers[len(numbers)/2], 0, int64(0), int64(0)
		rest := numbers[:0]
		for _, x := range numbers {
			if x < pivot {
				less, sum = less+1, sum+x
			} else if x == pivot {
				equal++
			}
		}
		for _, x := range numbers {
			if x != pivot && x < pivot == (sum > limit) {
				rest = append(rest, x)
			}
		}
		if numbers = rest; sum <= limit {
			fit := min(equal, (limit-sum)/pivot)
			count, limit = count+less+int(fit), limit-sum-fit*pivot
		}
	}
	return count
}
