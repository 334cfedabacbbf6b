package sorted

import "github.com/sente/sente/lib/internal/check"

// A TopK is a multiset of ints that knows the sum of its k largest. For the k smallest, negate the values.
// Add and Remove cost as in a [Set].
type TopK struct {
	top, rest *Set[int]
	k, sum    int
}

// NewTopK returns a multiset of the values. It panics if k is negative.
func NewTopK(k int, values ...int) *TopK {
	check.NotNegative("sorted.NewTopK", "k", k)
	t := &TopK{top: NewMultiset[int](), rest: NewMultiset(values...)}
	t.SetK(k)
	return t
}

// Len returns the number of values.
func (t *TopK) Len() int { return t.top.n + t.rest.n }

// Sum returns the sum of the k largest values, or of all if there are fewer. It takes O(1) time.
func (t *TopK) Sum() int { return t.sum }

// Least returns the least of the values that [TopK.Sum] adds up. It panics if there is none.
func (t *TopK) Least() int {
	check.NotEmpty("sorted.TopK.Least", t.top.n)
	return t.top.Min()
}

// Add puts in x.
func (t *TopK) Add(x int) {
	if t.top.n > 0 && x > t.top.Min() {
		t.top.Add(x)
		t.sum += x
	} else {
		t.rest.Add(x)
	}
	t.balance()
}

// Remove takes out one x, and reports whether there was any.
func (t *TopK) Remove(x int) bool {
	if !t.top.Remove(x) {
		return t.rest.Remove(x)
	}
	t.sum -= x
	t.balance()
	return true
}

// SetK changes k, at the cost of an Add for each step. It panics if k is negative.
func (t *TopK) SetK(k int) {
	check.NotNegative("sorted.TopK.SetK", "k", k)
	t.k = k
	t.balance()
}

func (t *TopK) balance() {
	for t.top.n > t.k {
		x := t.top.Min()
		t.top.Remove(x)
		t.rest.Add(x)
		t.sum -= x
	}
	for t.top.n < t.k && t.rest.n > 0 {
		x := t.rest.Max()
		t.rest.Remove(x)
		t.top.Add(x)
		t.sum += x
	}
}
