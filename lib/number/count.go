package number

import "slices"

// CountPrimes returns the number of primes up to and including n. It takes O(n^¾ / log n) time and O(√n) memory,
// and panics unless n is from 0 to 10^14.
func CountPrimes(n int) int {
	checkDividend("CountPrimes", n)
	if n < 2 {
		return 0
	}
	c := newPrimeCounter(n)
	for sieved, p := range Primes(c.root) {
		if p > 2 {
			c.sieveLarge(p, sieved-1)
			c.sieveSmall(p, sieved-1)
		}
	}
	return c.large[0] + 1
}

// A primeCounter is Lucy's method: it sieves by one odd prime after another, but only counts the odd numbers from 3
// that survive up to each quotient v of n. Sieving by p removes p times each survivor from p to v/p.
type primeCounter struct {
	n, root int
	small   []int32 // at (v-1)/2, the count up to v ≤ root
	large   []int   // at i/2, the count up to n/i, for an odd i ≤ root
	rough   []int32 // the i > 1 with no factor among the primes so far; no other large counts are read again
}

func newPrimeCounter(n int) *primeCounter {
	root := Sqrt(n)
	odds := (root + 1) / 2
	c := &primeCounter{n, root, make([]int32, odds), make([]int, odds), make([]int32, odds)}
	for k := range odds {
		c.small[k] = int32(k)
		c.large[k] = (n/(2*k+1) - 1) / 2
		c.rough[k] = int32(2*k + 1)
	}
	c.rough = c.rough[1:]
	return c
}

// sieveLarge sieves the large counts by p, which has the given number of odd primes below it.
func (c *primeCounter) sieveLarge(p, below int) {
	c.rough = c.rough[1:] // That was p.
	if p*p <= c.root {
		c.rough = slices.DeleteFunc(c.rough, func(i int32) bool { return i%int32(p) == 0 })
	}
	c.large[0] -= c.large[p/2] - below
	last := c.n / (p * p)
	for _, rough := range c.rough {
		i := int(rough)
		if i > last {
			return
		}
		if divisor := i * p; divisor <= c.root {
			c.large[i/2] -= c.large[divisor/2] - below
		} else {
			c.large[i/2] -= int(c.small[(c.n/divisor-1)/2]) - below
		}
	}
}

// sieveSmall does the same for the small counts, from the top, in runs that have the same odd part of v/p.
func (c *primeCounter) sieveSmall(p, below int) {
	end := len(c.small)
	for q := (c.root/p - 1) | 1; q >= p; q -= 2 {
		removed, run := c.small[q/2]-int32(below), c.small[q*p/2:end]
		for k := range run {
			run[k] -= removed
		}
		end -= len(run)
	}
}
