package knapsack

import (
	"cmp"
	"math"
)

// counted returns a core search with the counting bound (Martello and Toth, 1997) where that helps, and otherwise c.
// If the filling already has as many pieces as can fit, or one too few to beat the best, then its
// fraction of the break is a mirage, and a price on each piece gives a tighter bound and a truer order.
func (c *core) counted() *core {
	dearest, ok := c.dearest()
	if !ok || c.over() {
		return c
	}
	n := len(c.pieces)
	numbers := make([]int64, n)
	for i, x := range c.pieces {
		numbers[i] = x.weight
	}
	far := tilt{dearest, int64(mostWithin(numbers, c.capacity))}
	if far.count > int64(c.start.count) {
		var total int64
		for i, x := range c.pieces {
			numbers[i], total = x.value, total+x.value
		}
		if far = (tilt{-subsidy * dearest, int64(n - mostWithin(numbers, total-c.target()))}); far.count <= int64(c.start.count) {
			return c
		}
	}
	return cmp.Or(c.tiltedCore(c.bestTilt(c.start, far, 0)), c)
}

// subsidy is the lowest price that is tried, as a negative multiple of the dearest piece's value.
const subsidy = 16

// dearest returns the greatest value of a piece, and whether it is small enough for tilted totals to fit in int64.
func (p *problem) dearest() (value int64, ok bool) {
	for _, x := range p.pieces {
		value = max(value, x.value)
	}
	return value, !exceeds(value, int64(len(p.pieces)), 1<<55, 1)
}

// tiltedCore returns a search from a tilted filling, or nil if it would be no better than the plain one.
func (p *problem) tiltedCore(f *filling) *core {
	// Where most pieces tie, the tilt tells nothing apart. A state's count has 16 bits.
	if n := len(p.pieces); f.price != 0 && f.ties <= n/4 && n <= math.MaxInt16 && !p.over() {
		if c := p.newCore(f); c.rate > 0 {
			return c
		}
	}
	return nil
}

// bestTilt minimises the bound, which is convex in the price, between 0 and far's. It starts from
// a guess, walks on until the slope turns, and then closes in where the two tangents cross. A bound below enough ends it.
func (p *problem) bestTilt(best *filling, far tilt, enough int64) *filling {
	type tangent struct{ price, bound, slope float64 }
	sign := math.Copysign(1, float64(far.price)) // Prices are mirrored to be positive.
	near, beyond := tangent{0, float64(best.bound), -1}, tangent{}
	price, stride := sign*intercept(p.pieces), 1.0/512
	given, spare := best, []piece(nil)
	for i := 0; i < 30 && best.bound >= enough && !p.over(); i++ {
		price = min(max(math.Round(price), near.price+1), math.Abs(float64(far.price)))
		f := p.fill(tilt{int64(sign * price), far.count}, spare)
		p.prove(f.bound)
		switch {
		case f.bound >= best.bound:
			spare = f.pieces
		case best == given:
			best, spare = f, nil
		default:
			best, spare = f, best.pieces
		}
		if here := (tangent{price, float64(f.bound), sign * f.slope(p.capacity)}); here.slope < 0 {
			near = here
		} else {
			beyond = here
		}
		switch stride *= 4; {
		case f.ties > len(p.pieces)/4 && f == best, near.price >= math.Abs(float64(far.price)), beyond.price == near.price+1:
			return best
		case beyond.price == 0:
			price += price * stride
		case near.price == 0:
			price -= price * min(stride, 0.5)
		default:
			price = (beyond.bound - near.bound + near.slope*near.price - beyond.slope*beyond.price) / (near.slope - beyond.slope)
			if gain := float64(best.bound) - near.bound - near.slope*(price-near.price); gain < 0.5+float64(best.bound-p.target())/1000 {
				return best
			}
			price = min(price, beyond.price-1)
		}
	}
	return best
}

// slope is how the bound changes with the price: the tilt's count less the filling's.
func (f *filling) slope(capacity int64) float64 {
	slope := float64(f.tilt.count)
	for _, x := range f.pieces[:f.count] {
		if x.value > f.price {
			slope--
		}
	}
	if f.count < len(f.pieces) && f.pieces[f.count].value > f.price {
		slope -= float64(capacity-f.weight) / float64(f.pieces[f.count].weight)
	}
	return slope
}

// intercept is the value at weight 0 of the straight line that fits the pieces best.
func intercept(pieces []piece) float64 {
	weight, value := totals(pieces)
	meanWeight, meanValue := float64(weight)/float64(len(pieces)), float64(value)/float64(len(pieces))
	var spread, together float64
	for _, x := range pieces {
		offset := float64(x.weight) - meanWeight
		spread, together = spread+offset*offset, together+offset*(float64(x.value)-meanValue)
	}
	return meanValue - meanWeight*together/max(spread, 1)
}

// mostWithin returns how many of the smallest numbers add up to at most limit. It reorders them.
func mostWithin(numbers []int64, limit int64) (count int) {
	for len(numbers) > 0 && limit > 0 {
		pivot := numbers[len(numbers)/2]
		less, sum := gatherBelow(numbers, pivot-1)
		if sum > limit {
			numbers = numbers[:less]
			continue
		}
		equal, _ := gatherBelow(numbers[less:], pivot)
		fit := min(int64(equal), (limit-sum)/pivot)
		numbers, count, limit = numbers[less+equal:], count+less+int(fit), limit-sum-fit*pivot
	}
	return count
}

// gatherBelow moves the numbers that are at most top to the front, without a branch, and returns their count and sum.
func gatherBelow(numbers []int64, top int64) (count int, sum int64) {
	for i, x := range numbers {
		mask := ^(top - x) >> 63
		numbers[i], numbers[count] = numbers[count], x
		count, sum = count-int(mask), sum+x&mask
	}
	return count, sum
}
