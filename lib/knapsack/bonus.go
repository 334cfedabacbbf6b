package knapsack

// A piece's bonus is its value less its weight. In strongly correlated instances, of one line or several, the
// bonuses have a large common factor. A choice's bonus is then a multiple of it, and the bound can be rounded down.

// withBonus returns the greatest divisor of both factor and a piece's bonus.
func withBonus(factor int64, x piece) int64 {
	bonus := max(x.value-x.weight, x.weight-x.value)
	if bonus == factor {
		return factor
	}
	return gcd(bonus, factor)
}

// roundedBound is the bound of a filling with no tilt, for bonuses that are multiples of factor.
func (f *filling) roundedBound(capacity, factor int64) int64 {
	if factor <= 1 || f.next.weight == 0 {
		return f.bound
	}
	// A choice with this bonus, or less, is worth at most that and the capacity.
	dropped := remainder(f.bound-capacity, factor)
	most := f.bound - dropped
	// One with the next bonus up must leave room unused, and can only get there if weight costs bonus.
	loss := f.next.weight - f.next.value
	spare := (f.value - f.weight) - (most - capacity) - factor
	if loss > 0 && spare >= 0 {
		most = max(most, f.value+share(f.next.value, spare, loss))
	}
	return most
}

// remainder is a mod b, from 0 to b.
func remainder(a, b int64) int64 {
	r := a % b
	if r < 0 {
		r += b
	}
	return r
}
