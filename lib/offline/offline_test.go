package offline_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/dsu"
	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/number"
	"github.com/sente/sente/lib/offline"
	"github.com/sente/sente/lib/seq"
)

func randomRanges(rng *rand.Rand, n int) [][2]int {
	ranges := make([][2]int, rng.IntN(60))
	for k := range ranges {
		ranges[k][0], ranges[k][1] = libtest.Range(rng, n)
	}
	return ranges
}

func TestWindowsAreTheRanges(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 200 {
		ranges := randomRanges(rng, n)
		var window, history []int
		answered := make([]int, len(ranges))
		answer := func(k int) {
			answered[k]++
			libtest.Equal(t, "the length", len(window), ranges[k][1]-ranges[k][0])
			for offset, i := range window {
				libtest.Equal(t, "the window", i, ranges[k][0]+offset)
			}
		}
		add := func(i int) {
			at, _ := slices.BinarySearch(window, i)
			window = slices.Insert(window, at, i)
		}
		remove := func(i int) { window = slices.DeleteFunc(window, func(j int) bool { return i == j }) }
		offline.Mo(ranges, add, remove, answer)

		window = nil
		offline.MoSides(ranges, offline.Sides{
			AddLeft:     func(i int) { window = slices.Insert(window, 0, i) },
			AddRight:    func(i int) { window = append(window, i) },
			RemoveLeft:  func(int) { window = window[1:] },
			RemoveRight: func(int) { window = window[:len(window)-1] },
		}, answer)

		window = nil
		grow := func(i int) {
			add(i)
			history = append(history, i)
			libtest.Equal(t, "the span", window[len(window)-1]-window[0]+1, len(window))
		}
		undo := func(i int) {
			libtest.Equal(t, "what is undone", i, history[len(history)-1])
			history = history[:len(history)-1]
			remove(i)
		}
		offline.MoGrow(ranges, grow, undo, answer)
		for _, times := range answered {
			libtest.Equal(t, "the answers of a range", times, 3)
		}
	}
}

func TestMovesAreFew(t *testing.T) {
	const n, rootOfQ = 5000, 100
	rng := rand.New(rand.NewPCG(2, 2))
	ranges := make([][2]int, rootOfQ*rootOfQ)
	for k := range ranges {
		ranges[k][0], ranges[k][1] = libtest.Range(rng, n)
	}
	for _, run := range []func([][2]int, func(int), func(int), func(int)){offline.Mo, offline.MoGrow} {
		moves := 0
		run(ranges, func(int) { moves++ }, func(int) { moves++ }, func(int) {})
		if moves > 3*n*rootOfQ {
			t.Errorf("%d moves", moves)
		}
	}
}

func TestReadyMadeAgainstCounting(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for round := range 300 {
		values := libtest.Ints(rng, round%70)
		ranges := randomRanges(rng, len(values))
		distinct, modes, inversions := offline.CountDistinct(values, ranges), offline.Modes(values, ranges), offline.Inversions(values, ranges)
		for k, lr := range ranges {
			counts, inverted := map[int]int{}, 0
			var mode offline.Mode[int]
			for j := lr[0]; j < lr[1]; j++ {
				x := values[j]
				counts[x]++
				if counts[x] > mode.Count || counts[x] == mode.Count && x < mode.Value {
					mode = offline.Mode[int]{Value: x, Count: counts[x]}
				}
				for _, before := range values[lr[0]:j] {
					if before > x {
						inverted++
					}
				}
			}
			libtest.Equal(t, "CountDistinct", distinct[k], len(counts))
			libtest.Equal(t, "Modes", modes[k], mode)
			libtest.Equal(t, "Inversions", inversions[k], inverted)
		}
	}
}

func TestGraphAgainstRebuilding(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for round := range 200 {
		n := 1 + round%9
		g, values := offline.NewGraph(n), make([]int, n)
		var edges [][2]int
		var want []int
		for range round {
			u, v := rng.IntN(n), rng.IntN(n)
			switch kind := rng.IntN(5); {
			case kind == 0:
				g.Add(u, v)
				edges = append(edges, [2]int{u, v})
			case kind == 1 && len(edges) > 0:
				i := rng.IntN(len(edges))
				g.Remove(edges[i][1], edges[i][0])
				edges = slices.Delete(edges, i, i+1)
			case kind == 2:
				g.AddValue(u, v-3)
				values[u] += v - 3
			default:
				same, size, sum, count := describe(edges, values, u, v)
				libtest.Equal(t, "the index", g.AskSame(u, v), len(want))
				g.AskSize(u)
				g.AskSum(u)
				g.AskCount()
				want = append(want, same, size, sum, count)
			}
		}
		libtest.Equal(t, "Answers", g.Answers(), want)
		libtest.Equal(t, "Answers again", g.Answers(), want)
	}
}

func describe(edges [][2]int, values []int, u, v int) (same, size, sum, count int) {
	labels := make([]int, len(values))
	for w := range labels {
		labels[w] = w
	}
	for range values {
		for _, e := range edges {
			least := min(labels[e[0]], labels[e[1]])
			labels[e[0]], labels[e[1]] = least, least
		}
	}
	for w, label := range labels {
		if label == w {
			count++
		}
		if label == labels[u] {
			size, sum = size+1, sum+values[w]
		}
	}
	if labels[u] == labels[v] {
		same = 1
	}
	return same, size, sum, count
}

func TestVersionsAgainstAncestors(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for n := range 60 {
		from := make([]int, n)
		for i := range from {
			from[i] = rng.IntN(i+1) - 1
		}
		path, entered := []int{-1}, 0
		enter := func(i int) {
			libtest.Equal(t, "the version before", path[len(path)-1], from[i])
			path, entered = append(path, i), entered+1
		}
		leave := func(i int) {
			libtest.Equal(t, "the version that is left", i, path[len(path)-1])
			path = path[:len(path)-1]
		}
		offline.Versions(from, enter, leave)
		libtest.Equal(t, "entered, and still open", []int{entered, len(path) - 1}, []int{n, 0})
	}
}

func TestMisuse(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"offline.Mo: [3, 2) is not a range in [0, 2)":              func() { offline.Mo([][2]int{{3, 2}}, nil, nil, nil) },
		"offline.Modes: [0, 2) is not a range in [0, 1)":           func() { offline.Modes([]int{1}, [][2]int{{0, 2}}) },
		"offline.Graph.Remove: there is no edge between 1 and 0":   func() { offline.NewGraph(2).Remove(1, 0) },
		"offline.Graph.AskSum: 2 is not in [0, 2)":                 func() { offline.NewGraph(2).AskSum(2) },
		"offline.Versions: version 1 is made from 1, want -1 to 0": func() { offline.Versions([]int{-1, 1}, nil, nil) },
	})
}

// The pairs of equal values in each range.
func ExampleMo() {
	a, ranges := []int{1, 2, 1, 1, 2}, [][2]int{{0, 5}, {1, 3}, {0, 4}}
	counts, pairs := make([]int, 3), 0
	add := func(i int) {
		pairs += counts[a[i]]
		counts[a[i]]++
	}
	remove := func(i int) {
		counts[a[i]]--
		pairs -= counts[a[i]]
	}
	answers := make([]int, len(ranges))
	offline.Mo(ranges, add, remove, func(k int) { answers[k] = pairs })
	fmt.Println(answers)
	// Output: [4 0 3]
}

func ExampleTimeline() {
	var edges offline.Timeline[[2]int]
	edges.Add([2]int{0, 1})
	edges.Add([2]int{1, 2})
	edges.Ask()
	edges.Remove([2]int{0, 1})
	edges.Ask()
	sets := dsu.NewUndoable(3)
	edges.Run(func(e [2]int) { sets.Union(e[0], e[1]) }, func([2]int) { sets.Undo() }, func(int) { fmt.Println(sets.Size(2)) })
	// Output:
	// 3
	// 2
}

func TestMoOrderKeepsAnyPairsClose(t *testing.T) {
	const n, q, rootOfQ = 100_000, 10_000, 100
	rng := rand.New(rand.NewPCG(9, 9))
	pairs := make([][2]int, q)
	for k := range pairs {
		pairs[k] = [2]int{rng.IntN(n), rng.IntN(n)}
	}
	order, moves := offline.MoOrder(pairs), 0
	var at [2]int
	for _, k := range order {
		moves += number.Abs(pairs[k][0]-at[0]) + number.Abs(pairs[k][1]-at[1])
		at = pairs[k]
	}
	libtest.Equal(t, "the indices", seq.Sorted(order), seq.Iota(q))
	if moves > 2*n*rootOfQ {
		t.Errorf("%d moves", moves)
	}
}
