package game

import (
	"context"
	"fmt"
)

// MaxValues is the most Grundy values that a [HeapGame] computes, and the most that one move may take.
const MaxValues = 1 << 30

// maxValue bounds a Grundy value, so that 16 bits hold the XOR of two, and the number after it.
const maxValue = 1<<15 - 1

// A HeapGame is a subtraction game, an octal game or Grundy's game, with the Grundy values of
// the heaps computed so far, at 2 to 3 bytes each. It starts with none: [HeapGame.Period] or
// [HeapGame.Extend] computes them. It is not safe for concurrent use.
type HeapGame struct {
	// Progress, if set, is told now and then how many values are known.
	Progress func(values int)

	rules
	values            []uint16
	preperiod, period int
	stamps            []int32 // stamps[v] is n+1 if v is the value of an option of heap n that does not split it
	splitter          *splitter
}

// Len returns how many values have been computed: those of the heaps below it.
func (g *HeapGame) Len() int { return len(g.values) }

// Value returns the Grundy value of a heap in constant time. It is known if the heap is below
// [HeapGame.Len], or [HeapGame.Period] has succeeded. It panics if the heap is negative.
func (g *HeapGame) Value(heap int64) (value int, known bool) {
	checkHeaps("HeapGame.Value", heap)
	if heap >= int64(len(g.values)) {
		if g.period == 0 {
			return 0, false
		}
		heap = int64(g.preperiod) + (heap-int64(g.preperiod))%int64(g.period)
	}
	return int(g.values[heap]), true
}

// Extend computes the first n values, without looking for a period. With splits that takes O(n²) time, or about O(n)
// where the game has a sparse space; without, O(n) for each amount. It is an error if ctx ends, n is past
// [MaxValues] or a value is past 32,767; the values computed so far remain.
func (g *HeapGame) Extend(ctx context.Context, n int) error {
	if n > MaxValues {
		return fmt.Errorf("at most %d values can be computed, not %d", MaxValues, n)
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
			}
			if g.Progress != nil {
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

// mex returns the value of the next heap: the least that none of its options has.
func (g *HeapGame) mex(heap int) (value int) {
	stamp := int32(heap + 1)
	if g.mayTakeAll(int64(heap)) {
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
