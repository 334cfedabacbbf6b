package game

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// MaxValues is the most Grundy values that a [HeapGame] computes, and the most that one move may take.
const MaxValues = 1 << 30

// maxValue bounds a Grundy value, so that the XOR of two fits in 16 bits with room to spare.
const maxValue = 1<<15 - 1

// A HeapGame is a subtraction game, an octal game or Grundy's game, with the Grundy values of
// the heaps computed so far, at 2 to 3 bytes each. It is not safe for concurrent use.
type HeapGame struct {
	// Progress, if set, is told now and then how many values are known.
	Progress func(values int)

	// The amounts, ascending, whose taking may leave no heap, one heap, and two.
	toNone, toOne, toTwo []int
	reach                int  // the largest amount
	unequal              bool // two heaps must differ

	values            []uint16
	preperiod, period int
	stamps            []int32 // stamps[v] is n+1 if v is the value of an option of heap n that does not split it
	splitter          *splitter
}

// Octal returns the game with a code such as 0.77. Digit k after the point says what taking k stones
// may leave: bit 1 nothing, bit 2 one heap, bit 4 two. A 4 before the point allows splitting without taking.
// The code may have up to 100 digits.
func Octal(code string) (*HeapGame, error) {
	whole, digits, point := strings.Cut(code, ".")
	if !point || whole != "" && whole != "0" && whole != "4" || strings.Trim(digits, "01234567") != "" || whole+digits == "" || len(digits) > 100 {
		return nil, fmt.Errorf("%.110q is not an octal code such as 0.77 or 4.3, with at most 100 digits", code)
	}
	g := new(HeapGame)
	if whole == "4" {
		g.toTwo = []int{0}
	}
	for i, digit := range digits {
		for bit, amounts := range []*[]int{&g.toNone, &g.toOne, &g.toTwo} {
			if digit>>bit&1 == 1 {
				*amounts, g.reach = append(*amounts, i+1), i+1
			}
		}
	}
	return g, nil
}

// Subtraction returns the game in which a move takes one of the amounts from a heap.
// Each must be from 1 to [MaxValues].
func Subtraction(amounts ...int) (*HeapGame, error) {
	amounts = slices.Clone(amounts)
	slices.Sort(amounts)
	amounts = slices.Compact(amounts)
	g := &HeapGame{toNone: amounts, toOne: amounts}
	for _, amount := range amounts {
		if g.reach = amount; amount < 1 || amount > MaxValues {
			return nil, fmt.Errorf("an amount to take must be from 1 to %d, not %d", MaxValues, amount)
		}
	}
	return g, nil
}

// GrundysGame returns the game in which a move splits a heap into two of different sizes.
func GrundysGame() *HeapGame { return &HeapGame{toTwo: []int{0}, unequal: true} }

// Len returns how many values have been computed: those of the heaps below it.
func (g *HeapGame) Len() int { return len(g.values) }

// Value returns the Grundy value of a heap in constant time. It is known if the heap is below
// [HeapGame.Len], or [HeapGame.Period] has succeeded. It panics if the heap is negative.
func (g *HeapGame) Value(heap int64) (value int, known bool) {
	if NimSum([]int64{heap}); heap >= int64(len(g.values)) {
		if g.period == 0 {
			return 0, false
		}
		heap = int64(g.preperiod) + (heap-int64(g.preperiod))%int64(g.period)
	}
	return int(g.values[heap]), true
}

// Extend computes the first n values. With splits that takes O(n²) time, or O(n) where the game has a sparse space;
// without, O(n) for each amount. It is an error if ctx ends, n is past [MaxValues] or a value is past 32,767;
// the values computed so far remain.
func (g *HeapGame) Extend(ctx context.Context, n int) error {
	if n > MaxValues {
		return fmt.Errorf("at most %d values can be computed", MaxValues)
	}
	if g.stamps == nil {
		g.stamps = make([]int32, maxValue+2)
		if g.toTwo != nil {
			g.splitter = newSplitter(g)
		}
	}
	for heap := len(g.values); heap < n; heap++ {
		if heap%256 == 0 {
			if err := ctx.Err(); err != nil {
				return err
			} else if g.Progress != nil {
				g.Progress(heap)
			}
		}
		if g.period > 0 {
			g.values = append(g.values, g.values[heap-g.period])
			continue
		}
		value := g.mex(heap)
		if value > maxValue {
			return fmt.Errorf("the value of heap %d is past %d", heap, maxValue)
		}
		g.values = append(g.values, uint16(value))
	}
	return nil
}

func (g *HeapGame) mex(heap int) (value int) {
	stamp := int32(heap + 1)
	if _, all := slices.BinarySearch(g.toNone, heap); all {
		g.stamps[0] = stamp
	}
	for _, amount := range g.toOne {
		if amount >= heap {
			break
		}
		g.stamps[g.values[heap-amount]] = stamp
	}
	if g.splitter != nil {
		return g.splitter.mex(heap)
	}
	for g.stamps[value] == stamp {
		value++
	}
	return value
}

// A HeapMove takes stones from one heap and leaves two in its place, of which one or both may be empty.
type HeapMove struct {
	Heap   int
	Take   int64
	Leaves [2]int64
}

// Solve returns whether the first player wins the sum of the heaps, and one winning move in each heap
// that has any. It is an error if a heap's value is not known. A heap costs time in proportion to its
// size or, if that is less, to the pre-period plus the period.
func (g *HeapGame) Solve(heaps ...int64) (firstWins bool, moves []HeapMove, err error) {
	sum := 0
	for _, heap := range heaps {
		value, known := g.Value(heap)
		if !known {
			return false, nil, fmt.Errorf("the value of a heap of %d is not known: %d are computed, and no period is proved", heap, g.Len())
		}
		sum ^= value
	}
	for i := 0; i < len(heaps) && sum != 0; i++ {
		if move, ok := g.change(heaps[i], sum); ok {
			move.Heap = i
			moves = append(moves, move)
		}
	}
	return sum != 0, moves, nil
}

// change finds a move that XORs the heap's value with by.
func (g *HeapGame) change(heap int64, by int) (HeapMove, bool) {
	value := func(heap int64) int {
		v, _ := g.Value(heap)
		return v
	}
	want := value(heap) ^ by
	if want == 0 && heap <= MaxValues && slices.Contains(g.toNone, int(heap)) {
		return HeapMove{Take: heap}, true
	}
	for _, amount := range g.toOne {
		if rest := heap - int64(amount); rest > 0 && value(rest) == want {
			return HeapMove{Take: int64(amount), Leaves: [2]int64{rest}}, true
		}
	}
	for _, amount := range g.toTwo {
		rest := heap - int64(amount)
		for a := int64(1); a <= rest/2 && (g.period == 0 || a <= int64(g.preperiod+g.period)); a++ {
			if value(a)^value(rest-a) == want && (2*a != rest || !g.unequal) {
				return HeapMove{Take: int64(amount), Leaves: [2]int64{rest - a, a}}, true
			}
		}
	}
	return HeapMove{}, false
}

// splitSpan returns how far apart the amounts are that a move that splits may take.
func (g *HeapGame) splitSpan() int { return g.toTwo[len(g.toTwo)-1] - g.toTwo[0] }
