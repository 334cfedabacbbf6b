package game_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/game"
	"github.com/sente/sente/lib/tree"
)

// A position of any small game, for plain search.
type position [4]int64

// search returns whether the player to move wins; atEnd is the answer where there is no move.
func search(moves func(position) []position, atEnd bool) func(position) bool {
	known := map[position]bool{}
	var wins func(position) bool
	wins = func(p position) bool {
		if _, ok := known[p]; !ok {
			next := moves(p)
			known[p] = len(next) == 0 && atEnd || slices.ContainsFunc(next, func(q position) bool { return !wins(q) })
		}
		return known[p]
	}
	return wins
}

// lowerings returns the positions with 1 to k of the heaps from first on made smaller.
func lowerings(p position, first, k int) (next []position) {
	for i := first; i < len(p) && k > 0; i++ {
		for q := p; q[i] > 0; {
			q[i]--
			next = append(append(next, q), lowerings(q, i+1, k-1)...)
		}
	}
	return next
}

func after(p position, moves ...game.Move) position {
	for _, move := range moves {
		p[move.Heap] = move.To
	}
	return p
}

func TestClosedFormsAgainstSearch(t *testing.T) {
	moore := func(k int) func(position) []position {
		return func(p position) []position { return lowerings(p, 0, k) }
	}
	solveMoore := func(k int) func(position) (bool, position) {
		return func(p position) (bool, position) {
			wins, changes := game.MooreNim(p[:], k)
			return wins, after(p, changes...)
		}
	}
	for name, c := range map[string]struct {
		limits position
		moves  func(position) []position
		solve  func(position) (bool, position)
	}{
		"misère": {position{6, 6, 4, 3}, moore(1), func(p position) (bool, position) {
			wins, moves := game.MisereNim(p[:])
			return wins, after(p, moves[:min(1, len(moves))]...)
		}},
		"Moore 1": {position{6, 6, 6, 6}, moore(1), solveMoore(1)},
		"Moore 2": {position{9, 6, 6, 6}, moore(2), solveMoore(2)},
		"Moore 3": {position{5, 5, 5, 5}, moore(3), solveMoore(3)},
		"Moore 9": {position{3, 3, 3, 3}, moore(9), solveMoore(9)},
		"staircase": {position{2, 6, 6, 6}, func(p position) (next []position) {
			for i := 1; i < 4; i++ {
				for q := p; q[i] > 0; {
					q[i], q[i-1] = q[i]-1, q[i-1]+1
					next = append(next, q)
				}
			}
			return next
		}, func(p position) (bool, position) {
			wins, move := game.StaircaseNim(p[:])
			p[max(move.Heap-1, 0)] += p[move.Heap] - move.To
			return wins, after(p, move)
		}},
		"Wythoff": {position{70, 70, 1, 1}, func(p position) []position {
			next := lowerings(p, 0, 1)
			for k := int64(1); k <= min(p[0], p[1]); k++ {
				next = append(next, position{p[0] - k, p[1] - k})
			}
			return next
		}, func(p position) (bool, position) {
			wins, to := game.Wythoff(p[0], p[1])
			return wins, position{to[0], to[1]}
		}},
		"Fibonacci": {position{100, 40, 1, 1}, func(p position) (next []position) {
			for k := int64(1); k <= min(p[0], p[1]); k++ {
				next = append(next, position{p[0] - k, 2 * k})
			}
			return next
		}, func(p position) (bool, position) {
			wins, take := game.FibonacciNim(p[0], p[1])
			return wins, position{p[0] - take, 2 * take}
		}},
	} {
		wins := search(c.moves, name == "misère")
		for code := range c.limits[0] * c.limits[1] * c.limits[2] * c.limits[3] {
			var p position
			for i, limit := range c.limits {
				p[i], code = code%limit, code/limit
			}
			got, next := c.solve(p)
			if moves := c.moves(p); got != wins(p) || got && moves != nil && (!slices.Contains(moves, next) || wins(next)) {
				t.Fatalf("%s at %v: got %v and %v", name, p, got, next)
			}
		}
	}
}

func TestLargeFibonacciNumbersAreLost(t *testing.T) {
	for a, b := int64(1), int64(2); b > 0 && a+b > 0 && a+2*b > 0; a, b = a+b, a+2*b {
		wythoff, _ := game.Wythoff(a, b)
		nearby, _ := game.Wythoff(a+1, b+1)
		if fibonacci, _ := game.FibonacciNim(b, b-1); wythoff || !nearby || fibonacci {
			t.Errorf("%d and %d: got %v, %v, %v", a, b, wythoff, nearby, fibonacci)
		}
	}
}

// Search cannot reach these, but each move must be legal and lead to a position that is called lost.
func TestMovesFromHugeHeaps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	huge := func() int64 {
		return []int64{rng.Int64(), math.MaxInt64 - rng.Int64N(9), rng.Int64() >> rng.IntN(64)}[rng.IntN(3)]
	}
	for range 3000 {
		p, k := position{huge(), huge(), huge(), huge()}, 1+rng.IntN(4)
		if wins, to := game.Wythoff(p[0], p[1]); wins {
			a, b := p[0]-to[0], p[1]-to[1]
			if again, _ := game.Wythoff(to[0], to[1]); again || min(a, b) < 0 || max(a, b) == 0 || min(a, b) != 0 && a != b {
				t.Fatalf("Wythoff at %v: got %v", p[:2], to)
			}
		}
		if wins, take := game.FibonacciNim(p[0], p[1]); wins {
			if again, _ := game.FibonacciNim(p[0]-take, 2*min(take, math.MaxInt64/2)); again || take < 1 || take > min(p[0], p[1]) {
				t.Fatalf("Fibonacci at %v: got %d", p[:2], take)
			}
		}
		_, changes := game.MooreNim(p[:], k)
		next := after(p, changes...)
		legal := len(changes) <= k && !slices.ContainsFunc(changes, func(m game.Move) bool { return m.To < 0 || m.To >= p[m.Heap] })
		for bit := range 63 {
			legal = legal && (next[0]>>bit&1+next[1]>>bit&1+next[2]>>bit&1+next[3]>>bit&1)%int64(k+1) == 0
		}
		if !legal {
			t.Fatalf("Moore %d at %v: got %v", k, p, changes)
		}
	}
}

func TestEdgeCuttingAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		edges := make([][2]int, rng.IntN(11))
		for i := range edges {
			edges[i] = [2]int{i + 1, i - rng.IntN(rng.IntN(i+1)+1)}
		}
		cut := func(fallen int64, v int) position {
			fallen |= 1 << v
			for _, e := range edges {
				fallen |= fallen >> e[1] & 1 << e[0]
			}
			return position{fallen}
		}
		wins := search(func(p position) (next []position) {
			for _, e := range edges {
				if p[0]>>e[0]&1 == 0 {
					next = append(next, cut(p[0], e[0]))
				}
			}
			return next
		}, false)
		tr, _ := tree.New(edges)
		if got, v := game.EdgeCutting(tr); got != wins(position{}) || got && (v < 1 || wins(cut(0, v))) {
			t.Fatalf("%v: got %v, %d", edges, got, v)
		}
	}
}
