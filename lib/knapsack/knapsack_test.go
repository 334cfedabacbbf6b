package knapsack

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func bruteForce(items []Item, capacity int64) (best int64) {
	if len(items) == 0 {
		return 0
	}
	for n := int64(0); n <= max(items[0].Count, 1) && n*items[0].Weight <= capacity; n++ {
		best = max(best, n*items[0].Value+bruteForce(items[1:], capacity-n*items[0].Weight))
	}
	return best
}

func textbook(items []Item, capacity int64) int64 {
	best := make([]int64, capacity+1)
	for _, item := range items {
		for c := capacity; c >= item.Weight; c-- {
			best[c] = max(best[c], best[c-item.Weight]+item.Value)
		}
	}
	return best[capacity]
}

// methods can each solve a problem alone. Solve would leave most of them idle on instances this small.
var methods = map[string]func(*problem){
	"all":      (*problem).solve,
	"counting": func(p *problem) { p.plainCore().counted().reduced().plainCore().counted().run(1e9) },
	"branching": func(p *problem) {
		if c := p.plainCore().branched(); c != nil {
			c.run(1e9)
		}
		p.plainCore().run(1e9)
	},
	"merging": func(p *problem) { p.merged().undominated().plainCore().run(1e9) },
	"middle":  func(p *problem) { c := p.plainCore(); c.run(30); c.pair(1e9) },
	"refiner": func(p *problem) { r := p.merged().newRefiner(); r.width = 2; r.run(1e9) },
	"table": func(p *problem) {
		if t := p.plainCore().apart().reduced().planTable(); t.fits && t.cost < 1e6 {
			t.run()
		} else {
			p.solve()
		}
	},
}

// checkAll compares every method with the true optimum.
func checkAll(t *testing.T, items []Item, capacity, want int64) {
	t.Helper()
	for name, method := range methods {
		s := &search{ctx: context.Background(), memory: 1 << 30}
		p, err := s.load(items, capacity)
		if err != nil {
			t.Fatal(err)
		}
		method(p)
		got := s.solution(items)
		for i, index := range got.Items {
			got.Optimal = got.Optimal && got.Counts[i] <= max(items[index].Count, 1)
		}
		if !got.Optimal || got.Value != want || got.Bound != want || got.Weight > capacity {
			t.Fatalf("%s on %v in %d: got %+v, want %d", name, items, capacity, got, want)
		}
	}
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		items := make([]Item, rng.IntN(7))
		for i := range items {
			items[i] = Item{Value: rng.Int64N(12), Weight: rng.Int64N(12), Count: rng.Int64N(3) * rng.Int64N(4)}
		}
		capacity := rng.Int64N(60)
		checkAll(t, items, capacity, bruteForce(items, capacity))
	}
}

func TestNearTies(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range []int64{1e3, 1e9, 1e13, 1e17} {
		for round := range 600 {
			items := make([]Item, 2+rng.IntN(11))
			var capacity int64
			for i := range items {
				weight := []int64{size * (1 + rng.Int64N(4)), size + rng.Int64N(2*size)}[round%2] + rng.Int64N(4)
				items[i] = Item{Value: weight + []int64{0, size / 10, -size / 10}[round%3] + rng.Int64N(4), Weight: weight}
				capacity += weight * rng.Int64N(2)
			}
			capacity = max(0, capacity+rng.Int64N(5)-2)
			checkAll(t, items, capacity, bruteForce(items, capacity))
		}
	}
}

// classes gives an item's value from its weight, in Pisinger's classes, for weights up to r.
var classes = map[string]func(rng *rand.Rand, w, r int64) Item{
	"uncorrelated": func(rng *rand.Rand, w, r int64) Item { return Item{Value: 1 + rng.Int64N(r), Weight: w} },
	"weak":         func(rng *rand.Rand, w, r int64) Item { return Item{Value: max(1, w-r/10+rng.Int64N(r/5+1)), Weight: w} },
	"strong":       func(_ *rand.Rand, w, r int64) Item { return Item{Value: w + r/10, Weight: w} },
	"inverse":      func(_ *rand.Rand, w, r int64) Item { return Item{Value: w, Weight: w + r/10} },
	"almost":       func(rng *rand.Rand, w, r int64) Item { return Item{Value: w + r/10 + rng.Int64N(r/250+2), Weight: w} },
	"subset sum":   func(_ *rand.Rand, w, _ int64) Item { return Item{Value: w, Weight: w} },
	"even-odd":     func(_ *rand.Rand, w, r int64) Item { return Item{Value: w + w%2 + r/10, Weight: w + w%2} },
	"similar":      func(rng *rand.Rand, w, r int64) Item { return Item{Value: 1 + rng.Int64N(r), Weight: r + w/100} },
	"spanner": func(_ *rand.Rand, w, r int64) Item {
		return Item{Value: (1 + w%10) * []int64{r / 7, r / 11}[w/10%2], Weight: (1 + w%10) * []int64{r / 9, r / 13}[w/10%2]}
	},
	"multiple": func(_ *rand.Rand, w, r int64) Item { return Item{Value: w + r/5 + r/10*(1-min(w%6, 1)), Weight: w} },
	"ceiling":  func(_ *rand.Rand, w, _ int64) Item { return Item{Value: (w + 2) / 3 * 3, Weight: w} },
	"circle": func(_ *rand.Rand, w, r int64) Item {
		return Item{Value: int64(math.Sqrt(float64(4*r*r-(w-2*r)*(w-2*r))) * 2 / 3), Weight: w}
	},
	"groups": func(rng *rand.Rand, w, r int64) Item {
		base := r >> (w % 6) * min(w%6, 1)
		return Item{Value: base + 1 + rng.Int64N(20), Weight: base + 1 + rng.Int64N(20)}
	},
}

func generate(rng *rand.Rand, class string, n int, r int64) (items []Item, weight int64) {
	for range n {
		item := classes[class](rng, 1+rng.Int64N(r), r)
		items, weight = append(items, item), weight+item.Weight
	}
	return items, weight
}

func TestAgainstThePlainTable(t *testing.T) {
	for class := range classes {
		rng := rand.New(rand.NewPCG(3, 3))
		for range 12 {
			items, weight := generate(rng, class, 20+rng.IntN(60), 100+rng.Int64N(900))
			capacity := rng.Int64N(weight)
			checkAll(t, items, capacity, textbook(items, capacity))
		}
	}
}

func TestLimitsLeaveAChoiceAndABound(t *testing.T) {
	items, weight := generate(rand.New(rand.NewPCG(4, 4)), "subset sum", 90, 1e16)
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	var reported int64
	watch := Progress(func(value, _ int64) { reported = value })
	for _, c := range []struct {
		ctx   context.Context
		limit Option
	}{{cancelled, TimeLimit(0)}, {context.Background(), TimeLimit(20 * time.Millisecond)}, {context.Background(), MemoryLimit(1 << 20)}} {
		got, err := Solve(c.ctx, items, weight/2, c.limit, watch)
		if err != nil || got.Optimal || got.Weight > weight/2 || got.Value < weight/3 || got.Bound != weight/2 || reported != got.Value {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestTotalsAtTheEdgeOfInt64(t *testing.T) {
	const half = math.MaxInt64 / 2
	edge := []Item{{Value: half, Weight: half}, {Value: half, Weight: half - 1}, {Value: 1, Weight: 2}}
	checkAll(t, edge, math.MaxInt64-1, math.MaxInt64-1)
	checkAll(t, edge, math.MaxInt64, math.MaxInt64)
	_, err := Solve(context.Background(), []Item{{Value: half + 1, Weight: 1, Count: 2}}, 5)
	if want := "knapsack.Solve: the values or weights up to item 0 add up past int64"; fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
}

func TestALooseBoundInLargeUnitsProvesNothing(t *testing.T) {
	p := &problem{search: &search{best: 1 << 60, bound: 1 << 62}, unit: 1 << 60}
	if p.prove(9); p.bound != 1<<62 {
		t.Errorf("the bound became %d", p.bound)
	}
}

// With weights that are nearly all multiples of 7, no bound shows that the capacity cannot be filled.
func TestSubsetSumsThatCannotFill(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, heaviest := range []int64{3, 10, 100, 1000, 100000} {
		for range 10 {
			items := make([]Item, 2+rng.IntN(22))
			var total int64
			for i := range items {
				weight := 7*(1+rng.Int64N(heaviest)) + int64(max(0, 1-i))
				items[i], total = Item{Value: weight, Weight: weight}, total+weight
			}
			capacity := rng.Int64N(total)/7*7 + 5
			checkAll(t, items, capacity, fromHalves(items, capacity))
		}
	}
}

// Each piece does count here, but the filling has neither the most that fit nor too few.
func TestBranchingClosesTheGap(t *testing.T) {
	rng, branched := rand.New(rand.NewPCG(6, 6)), 0
	for range 30 {
		items, weight := generate(rng, "almost", 2000, 1e5)
		s := &search{ctx: context.Background(), memory: 1 << 30}
		p, _ := s.load(items, weight/2)
		if c := p.plainCore(); c.counted() == c {
			if c = c.branched(); c != nil {
				if c.run(1e6); s.best == s.bound {
					branched++
				}
			}
		}
	}
	if branched == 0 {
		t.Error("no instance was proved by branching")
	}
}

// The table is out of reach at this size, so the twin is the core alone, which smaller tests have checked.
func TestBranchingEarlyLosesNothing(t *testing.T) {
	rng, early := rand.New(rand.NewPCG(7, 7)), 0
	for range 40 {
		items, weight := generate(rng, "almost", 3000, 1e5)
		s := &search{ctx: context.Background(), memory: 1 << 30}
		p, _ := s.load(items, weight/2)
		c := p.plainCore()
		if c.run(7500); !c.lacksOnePiece() || c.counted() != c {
			continue
		}
		early++
		c.run(never)
		if got, _ := Solve(context.Background(), items, weight/2); !got.Optimal || got.Value != s.best || got.Weight > weight/2 {
			t.Errorf("value %d and weight %d of %d, want value %d", got.Value, got.Weight, weight/2, s.best)
		}
	}
	if early == 0 {
		t.Error("no instance lacked one piece")
	}
}

// A step over many states goes in stretches, which must join up.
func TestLongFrontiers(t *testing.T) {
	f, s := frontier{states: []state{{}}}, &search{ctx: context.Background()}
	for i, bit := range rand.New(rand.NewPCG(7, 7)).Perm(18) {
		f.step(s, piece{1 << bit, 3 << bit, bit}, nil)
		if len(f.states) != 2<<i {
			t.Fatalf("%d states after %d steps", len(f.states), i+1)
		}
	}
	for i, x := range f.states {
		sum := 0
		for _, bit := range f.trace(x).changes(nil) {
			sum += 1 << bit
		}
		if x.weight != int64(i) || x.value != 3*x.weight || sum != i {
			t.Fatalf("state %d is %+v, made of %b", i, x, sum)
		}
	}
}

// The work is the same on any machine, so this pins the speed on Jooken's kind of instance without a clock.
func TestGroupsOfHalvingWeightsTakeLittleWork(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	items := make([]Item, 400)
	for i := range items {
		base := int64(0)
		if group := i / 25; group < 13 {
			base = 1e8>>(group+1) + 1000
		}
		items[i] = Item{Value: base + 1 + rng.Int64N(300), Weight: base + 1 + rng.Int64N(300)}
	}
	s := &search{ctx: context.Background(), memory: 1 << 28}
	p, _ := s.load(items, 1e8)
	if p.solve(); s.best != s.bound || s.work > 1e7 {
		t.Errorf("value %d and bound %d after %d work", s.best, s.bound, s.work)
	}
}

func TestKernelMatchesItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 12))
	for range 200 {
		blocks, offset, gain := rng.IntN(5), 1+rng.IntN(12), rng.Int64N(1<<61)
		cells := make([]int64, 8*blocks+offset)
		for i := range cells {
			cells[i] = rng.Int64N(1 << 62)
		}
		twin, taken, twinTaken := slices.Clone(cells), make([]byte, blocks), make([]byte, blocks)
		relax(cells[offset:], cells, gain, taken)
		relaxGo(twin[offset:], twin, gain, twinTaken)
		if !slices.Equal(cells, twin) || !slices.Equal(taken, twinTaken) {
			t.Fatalf("got %v and %v, want %v and %v", cells, taken, twin, twinTaken)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct {
		item             Item
		capacity, memory int64
		want             string
	}{
		{Item{}, -1, 0, "the capacity is -1"},
		{Item{}, 1, -1, "the memory limit is -1"},
		{Item{Count: -1}, 1, 0, "item 0 has a negative number: {Value:0 Weight:0 Count:-1}"},
	} {
		if _, err := Solve(context.Background(), []Item{c.item}, c.capacity, MemoryLimit(c.memory)); fmt.Sprint(err) != "knapsack.Solve: "+c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func ExampleSolve() {
	items := []Item{{Value: 30, Weight: 3}, {Value: 50, Weight: 4}, {Value: 21, Weight: 2, Count: 5}}
	best, err := Solve(context.Background(), items, 8, TimeLimit(time.Second))
	fmt.Println(best.Value, best.Items, best.Counts, best.Optimal, err)
	// Output: 92 [1 2] [1 2] true <nil>
}

func ExampleItem() {
	items := []Item{
		{Value: 9, Weight: 2}, // one copy, as with a Count of 1
		{Value: 4, Weight: 3, Count: Unlimited},
	}
	best, _ := Solve(context.Background(), items, 12)
	fmt.Println(best.Value, best.Counts)
	// Output: 21 [1 3]
}
