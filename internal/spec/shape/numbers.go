package shape

import (
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// A column is the values that are wanted of one variable.
type column struct {
	*rand.Rand
	count  int
	lo, hi int64
	memo
}

func (c column) any() int64 { return c.lo + c.Int64N(c.hi-c.lo+1) }

// The places of the plainest numbers in their catalogue.
const (
	largest = iota
	nearlyLargest
	half
	least
	verySmall
	root
)

// numberBesideMany returns the pick for a single number, such as K beside an array, at a step through
// the catalogues. Its bound is often the worst case, and often no work at all, as when K = N.
func numberBesideMany(step int) int {
	picks := []int{half, largest, verySmall, nearlyLargest, largest, root, nearlyLargest, least, largest}
	return picks[step%len(picks)]
}

var numbers = []shape[func(column) int64]{
	largest:       {"", func(c column) int64 { return c.hi }},
	nearlyLargest: {"near its bound", func(c column) int64 { return c.hi - c.Int64N(1+(c.hi-c.lo)/50) }},
	half:          {"about half its bound", func(c column) int64 { return c.hi/2 + c.Int64N(1+(c.hi-c.lo)/50) }},
	least:         {"as small as allowed", func(c column) int64 { return c.lo }},
	verySmall:     {"very small", func(c column) int64 { return 2 + c.Int64N(2) }},
	root:          {"the root of its bound", func(c column) int64 { return isqrt(c.hi) }},
	{"the largest prime", column.prime},
	{"the number with the most divisors", column.divisible},
	{"a product of two large primes", column.semiprime},
	{"random", column.any},
	{"one below a power of 2", func(c column) int64 { return c.power(2) - 1 }},
	{"one below a square", func(c column) int64 { return c.perfect(2) - 1 }},
	{"a cube", func(c column) int64 { return c.perfect(3) }},
	{"one below a power of 10", func(c column) int64 { return c.power(10) - 1 }},
	{"one below its bound", func(c column) int64 { return c.hi - 1 }},
	{"a power of 2", func(c column) int64 { return c.power(2) }},
	{"a square", func(c column) int64 { return c.perfect(2) }},
}

func (g *Guide) wishNumber(d *rule.Draft, v *model.Variable, span exact.Interval) {
	lo, hi, ok := ends(g.scaled(v, span))
	if !ok || v.Choices != nil || g.plan.Most > 0 || !g.roles[v.ID].isFree {
		return
	}
	number := choose(numbers, g.pick(v))
	g.say(v, number.words)
	wish(d, v, []int64{number.make(column{g.rng, 1, lo, hi, g.numbers})})
}

// power returns one of the few largest powers of a base. From about 2^49 on, a logarithm in floating point rounds.
func (c column) power(base int) int64 {
	most := exact.Int(max(c.hi, 0) + 1).Log(exact.Int(base)).Int64()
	return exact.Int(base).Power(exact.Int(most - c.Int64N(1+most/6))).Int64()
}

// perfect returns a large square or cube. From a root of 2^26 on, a square root in floating point rounds.
func (c column) perfect(exponent int) int64 {
	most := exact.Int(max(c.hi, 0)).Root(exact.Int(exponent)).Int64()
	return exact.Int(most - c.Int64N(1+most/2)).Power(exact.Int(exponent)).Int64()
}

// A memo keeps the numbers that take a search, since each of many cases may ask for them.
type memo map[search]int64

type search struct {
	kind  string
	bound int64
}

func (m memo) find(kind string, bound int64, find func(int64) int64) int64 {
	n, found := m[search{kind, bound}]
	if !found {
		n = find(bound)
		m[search{kind, bound}] = n
	}
	return n
}

func (c column) prime() int64     { return c.find("prime", c.hi, largestPrime) }
func (c column) semiprime() int64 { return c.find("semiprime", c.hi, balancedSemiprime) }
func (c column) divisible() int64 { return c.find("divisible", c.hi, mostDivisible) }

func largestPrime(bound int64) int64 { return exact.Int(bound).PrimeUpTo().Int64() }

// balancedSemiprime returns a product of two primes that are both near the root of the bound.
func balancedSemiprime(bound int64) int64 {
	if bound < 4 {
		return bound
	}
	p := largestPrime(isqrt(bound))
	return p * largestPrime(bound/p)
}

// mostDivisible returns the least number up to a bound that has the most divisors.
// Such a number is a product of the first primes, with exponents that never rise.
func mostDivisible(bound int64) int64 {
	primes := []int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53}
	best, most := min(bound, 1), 1
	var extend func(n int64, divisors, at, highest int)
	extend = func(n int64, divisors, at, highest int) {
		if divisors > most || divisors == most && n < best {
			best, most = n, divisors
		}
		for exponent := 1; exponent <= highest && n <= bound/primes[at]; exponent++ {
			n *= primes[at]
			extend(n, divisors*(exponent+1), at+1, exponent)
		}
	}
	extend(1, 1, 0, 64)
	return best
}
