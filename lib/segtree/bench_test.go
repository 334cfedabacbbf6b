package segtree_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/segtree"
)

// addMax is the textbook tree for adding to a range and its maximum, written out for ints.
type addMax struct{ most, add []int }

func (t addMax) push(node int) {
	for child := 2 * node; child <= 2*node+1; child++ {
		t.most[child] += t.add[node]
		t.add[child] += t.add[node]
	}
	t.add[node] = 0
}

func (t addMax) update(node, lo, hi, l, r, x int) {
	if l <= lo && hi <= r {
		t.most[node] += x
		t.add[node] += x
	} else if l < hi && lo < r {
		t.push(node)
		t.update(2*node, lo, (lo+hi)/2, l, r, x)
		t.update(2*node+1, (lo+hi)/2, hi, l, r, x)
		t.most[node] = max(t.most[2*node], t.most[2*node+1])
	}
}

func (t addMax) query(node, lo, hi, l, r int) int {
	if r <= lo || hi <= l {
		return math.MinInt
	}
	if l <= lo && hi <= r {
		return t.most[node]
	}
	t.push(node)
	return max(t.query(2*node, lo, (lo+hi)/2, l, r), t.query(2*node+1, (lo+hi)/2, hi, l, r))
}

func BenchmarkAddAndMax(b *testing.B) {
	const n = 200_000
	race := func(add func(l, r, x int), most func(l, r int) int) (total int, took time.Duration) {
		rng, began := rand.New(rand.NewPCG(1, 1)), time.Now()
		for range n {
			l, r := libtest.Range(rng, n-1)
			add(l, r+1, rng.IntN(2001)-1000)
			l, r = libtest.Range(rng, n-1)
			total += most(l, r+1)
		}
		return total, time.Since(began)
	}
	var ours, theirs time.Duration
	for range b.N {
		numbers, plain := segtree.NewNumbers(make([]int, n)), addMax{make([]int, 1<<19), make([]int, 1<<19)}
		got, took := race(numbers.Add, numbers.Max)
		want, plainTook := race(
			func(l, r, x int) { plain.update(1, 0, n, l, r, x) },
			func(l, r int) int { return plain.query(1, 0, n, l, r) })
		if got != want {
			b.Fatalf("the maxima add up to %d, want %d", got, want)
		}
		ours, theirs = ours+took, theirs+plainTook
	}
	b.ReportMetric(ours.Seconds()/theirs.Seconds(), "×textbook")
}
