package seq_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sort"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
)

func count(values []int, ok func(int) bool) (n int) {
	for _, x := range values {
		if ok(x) {
			n++
		}
	}
	return n
}

func TestSearchOnTheAnswer(t *testing.T) {
	points := []int{math.MinInt + 1, math.MinInt + 2, -2, -1, 0, 1, 2, 7, math.MaxInt - 1, math.MaxInt}
	for i, lo := range points {
		for _, hi := range points[i:] {
			for _, edge := range points {
				want := min(max(edge, lo), hi)
				libtest.Equal(t, "First", seq.First(lo, hi, func(x int) bool { return x >= edge }), want)
				libtest.Equal(t, "Last", seq.Last(lo, hi, func(x int) bool { return x < edge }), want-1)
			}
		}
	}
	for _, edge := range []float64{-math.MaxFloat64, -2.5, -1e-300, 0, 0.1, 1e300} {
		reached := func(x float64) bool { return x >= edge }
		libtest.Equal(t, "FirstFloat", seq.FirstFloat(math.Inf(-1), math.Inf(1), reached), edge)
		libtest.Equal(t, "FirstFloat", seq.FirstFloat(-1, 1, reached), min(max(edge, -1), 1))
	}
}

func TestOrderAgainstSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		values := libtest.Ints(rng, round%30+round%2*1000)
		if round%7 == 0 {
			sort.Ints(values)
		}
		before, order := slices.Clone(values), seq.Iota(len(values))
		sort.SliceStable(order, func(i, j int) bool { return values[order[i]] < values[order[j]] })
		libtest.Equal(t, "Order", seq.Order(values), order)

		ascending := slices.Clone(values)
		sort.Ints(ascending)
		libtest.Equal(t, "Sorted", seq.Sorted(values), ascending)
		for _, x := range append(libtest.Ints(rng, 3), values[:min(len(values), 30)]...) {
			libtest.Equal(t, "LowerBound", seq.LowerBound(ascending, x), count(values, func(y int) bool { return y < x }))
			libtest.Equal(t, "UpperBound", seq.UpperBound(ascending, x), count(values, func(y int) bool { return y <= x }))
		}

		ranks, distinct := seq.Compress(values)
		libtest.Equal(t, "the distinct values", distinct, slices.Compact(ascending))
		inversions := 0
		for i, x := range values {
			libtest.Equal(t, "the value of a rank", distinct[ranks[i]], x)
			inversions += count(values[:i], func(y int) bool { return y > x })
		}
		libtest.Equal(t, "Inversions", seq.Inversions(values), inversions)
		libtest.Equal(t, "the argument", values, before)
	}
}

// Counting in base 4 meets all sequences in dictionary order; those with one multiset are its permutations.
func TestCompareTuplesAgainstCounting(t *testing.T) {
	digits := []int{math.MinInt, 0, math.MaxInt}
	triple := func(n int) [3]int { return [3]int{digits[n/9], digits[n/3%3], digits[n%3]} }
	for i := range 27 {
		for j := range 27 {
			libtest.Equal(t, "CompareTuples", seq.CompareTuples(triple(i), triple(j)), max(-1, min(i-j, 1)))
		}
	}
}

func TestNextPermutationAgainstCounting(t *testing.T) {
	next := map[[5]int][]int{}
	for number := range 1 << 10 {
		digits := [5]int{number >> 8, number >> 6 & 3, number >> 4 & 3, number >> 2 & 3, number & 3}
		multiset := digits
		slices.Sort(multiset[:])
		if p, seen := next[multiset]; seen {
			libtest.Equal(t, "there is more", seq.NextPermutation(p), true)
			libtest.Equal(t, "the permutation", p, digits[:])
		}
		next[multiset] = digits[:]
	}
	for multiset, p := range next {
		libtest.Equal(t, "there is more", seq.NextPermutation(p), false)
		libtest.Equal(t, "the first again", p, multiset[:])
	}
	libtest.Equal(t, "nothing", seq.NextPermutation[int](nil), false)
}

func TestSubsequencesAgainstQuadratic(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 2000 {
		values, strict := libtest.Ints(rng, rng.IntN(20)), round%2 == 0
		follows := func(i, j int) bool { return i < j && (values[i] < values[j] || !strict && values[i] == values[j]) }
		lengths := seq.Filled(len(values), 1)
		for j := range values {
			for i := range j {
				if follows(i, j) {
					lengths[j] = max(lengths[j], lengths[i]+1)
				}
			}
		}
		chain := seq.LongestNonDecreasing(values)
		if strict {
			chain = seq.LIS(values)
			libtest.Equal(t, "LISLengths", seq.LISLengths(values), lengths)
		}
		libtest.Equal(t, "the length", len(chain), slices.Max(append(lengths, 0)))
		for k := 1; k < len(chain); k++ {
			libtest.Equal(t, "a step is allowed", follows(chain[k-1], chain[k]), true)
		}
	}
}

func TestWindowsAgainstScanning(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := range 30 {
		values := libtest.Ints(rng, n)
		for k := 1; k < n+3; k++ {
			var least, most []int
			for i := 0; i+k <= n; i++ {
				least, most = append(least, slices.Min(values[i:i+k])), append(most, slices.Max(values[i:i+k]))
			}
			libtest.Equal(t, "WindowMin", seq.WindowMin(values, k), least)
			libtest.Equal(t, "WindowMax", seq.WindowMax(values, k), most)
		}
		var decoded, heads []int
		for _, run := range seq.Runs(values) {
			libtest.Equal(t, "a run's start", run.Start, len(decoded))
			decoded, heads = append(decoded, seq.Filled(run.Len, run.Value)...), append(heads, run.Value)
		}
		libtest.Equal(t, "the runs, decoded", decoded, values)
		libtest.Equal(t, "the runs' values", heads, slices.Compact(values))
	}
}

func TestSumsAgainstAdding(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 1000 {
		height, width := 1+rng.IntN(6), rng.IntN(6)
		grid := seq.FilledGrid(height, width, 0)
		for _, row := range grid {
			copy(row, libtest.Ints(rng, width))
		}
		top, bottom := libtest.Range(rng, height)
		left, right := libtest.Range(rng, width)
		want := 0
		for _, row := range grid[top:bottom] {
			sums := seq.PrefixSums(row)
			libtest.Equal(t, "PrefixSums", sums[right]-sums[left], seq.Sum(row[left:right]))
			for _, x := range row[left:right] {
				want += x
			}
		}
		libtest.Equal(t, "GridSums", seq.NewGridSums(grid).Sum(top, left, bottom, right), want)
	}
}

func TestWaveletAgainstSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for n := range 140 {
		values := libtest.Ints(rng, n)
		w := seq.NewWavelet(values)
		for _, x := range append(libtest.Ints(rng, 5), values[:n/4]...) {
			l, r := libtest.Range(rng, n)
			part := slices.Clone(values[l:r])
			sort.Ints(part)
			for k, want := range part {
				libtest.Equal(t, "Kth", w.Kth(l, r, k), want)
			}
			libtest.Equal(t, "Rank", w.Rank(l, r, x), count(part, func(y int) bool { return y < x }))
			libtest.Equal(t, "Count", w.Count(l, r, x), count(part, func(y int) bool { return y == x }))
		}
	}
}

func TestLiChaoAgainstATable(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for round := range 300 {
		lo, width := -rng.IntN(30), round%40
		scale := []int{1, math.MaxInt / 700}[round%2]
		tree, least := seq.NewLiChao(lo, lo+width), seq.Filled(width, math.MaxInt)
		for range 20 {
			a, b := (rng.IntN(21)-10)*scale, (rng.IntN(201)-100)*scale
			l, r := libtest.Range(rng, width+2)
			if rng.IntN(3) == 0 {
				l, r = 0, width+2
				tree.Add(a, b)
			} else {
				tree.AddSegment(lo+l-1, lo+r-1, a, b)
			}
			for i := range least {
				if l <= i+1 && i+1 < r {
					least[i] = min(least[i], a*(lo+i)+b)
				}
				libtest.Equal(t, "Min", tree.Min(lo+i), least[i])
			}
		}
	}
	widest := seq.NewLiChao(math.MinInt+1, math.MaxInt)
	widest.Add(1, 0)
	widest.Add(-1, 0)
	libtest.Equal(t, "the widest range", []int{widest.Min(math.MaxInt - 1), widest.Min(-5)}, []int{1 - math.MaxInt, -5})
}

func TestLiChaoSegmentsTakeLittleMemory(t *testing.T) {
	const segments = 20_000
	rng := rand.New(rand.NewPCG(7, 7))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	tree := seq.NewLiChao(-1e9, 1e9)
	for range segments {
		l, r := libtest.Range(rng, 2e9)
		tree.AddSegment(l-1e9, r-1e9, rng.IntN(1e9), rng.IntN(1e18))
	}
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / segments; each > 1500 {
		t.Errorf("%d bytes a segment, with garbage and room to grow", each)
	}
}

func TestFilledRefusesWhatCopiesWouldShare(t *testing.T) {
	libtest.Equal(t, "nil slices", seq.Filled[[]int](2, nil), make([][]int, 2))
	const advice = "; make each in a loop"
	libtest.Panics(t, map[string]func(){
		"seq.Filled: all copies would share one *int" + advice:        func() { seq.Filled(2, new(int)) },
		"seq.Filled: all copies would share one map[int]int" + advice: func() { seq.Filled(2, map[int]int{}) },
		"seq.FilledGrid: all copies would share one []int" + advice:   func() { seq.FilledGrid(2, 2, []int{0}) },
	})
}

func TestMisuse(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"seq.Last: the lower bound 2 is above the upper bound 1": func() { seq.Last(2, 1, nil) },
		"seq.WindowMin: a window of 0 values, want at least 1":   func() { seq.WindowMin([]int{1}, 0) },
		"seq.NewGridSums: row 1 has 0 values, want 1":            func() { seq.NewGridSums([][]int{{1}, {}}) },
		"seq.Wavelet.Kth: 1 is not in [0, 1)":                    func() { seq.NewWavelet([]int{1, 2}).Kth(1, 2, 1) },
		"seq.LiChao.Min: 5 is not in [-5, 5)":                    func() { seq.NewLiChao(-5, 5).Min(5) },
		"seq.Filled: length -1 is negative":                      func() { seq.Filled(-1, 0) },
	})
}
