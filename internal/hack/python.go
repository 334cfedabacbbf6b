package hack

import "math/bits"

// Python's tables have a power of two of slots, and an integer is its own hash. So a key's walk from slot to slot is
// known. Each attack fills the walk of one key with others, each in its own first slot, and then repeats that key.

const (
	perturbShift = 5         // the bits of the hash that each step of a walk uses up
	ownHashBelow = 1<<61 - 1 // where integers stop being their own hashes
)

// A walk is the slots that a table tries for one key.
type walk struct {
	slot, perturb uint64
	shiftsFirst   bool
}

func (w *walk) step() {
	shifted := w.perturb >> perturbShift
	if w.shiftsFirst {
		w.perturb = shifted
	}
	w.slot = 5*w.slot + w.perturb + 1
	w.perturb = shifted
}

// A blockade is the keys that take a victim's slots in a table of some size, and so in any smaller one.
type blockade struct {
	victim int64
	size   uint64
	keys   []int64
	taken  map[int64]bool
}

// newBlockade returns one whose keys lie within victim+1..victim+size.
func newBlockade(victim int64, size uint64) *blockade {
	return &blockade{victim: victim, size: size, taken: map[int64]bool{}}
}

func (b *blockade) take(slot uint64) {
	first := uint64(b.victim) + 1
	key := int64(first + (slot-first)%b.size)
	if !b.taken[key] {
		b.taken[key] = true
		b.keys = append(b.keys, key)
	}
}

// roomFor returns the least key within lo..hi that is its own hash, and the largest table whose every slot
// has such a key above it. The size is 0 if there is none.
func roomFor(lo, hi int64) (victim int64, size uint64) {
	lo, hi = max(lo, 0), min(hi, ownHashBelow-1)
	if hi <= lo {
		return lo, 0
	}
	return lo, 1 << (bits.Len64(uint64(hi-lo)) - 1)
}

// A dict is a table that tries one slot at each step. PyPy's sets are its dicts.
type dict struct{ shiftsFirst bool }

var (
	cpythonDict = dict{shiftsFirst: true}
	pypyDict    = dict{shiftsFirst: false}
)

func (d dict) attack(lo, hi int64, count int) []int64 {
	const mostSlotsPerKey = 6 // just after it has grown, in PyPy
	victim, size := roomFor(lo, hi)
	chain := int(min(uint64(max(count, 0)/2), size/mostSlotsPerKey)) // Chain × repeats is largest at a half.
	if chain < shortestChain {
		return nil
	}
	b := newBlockade(victim, size)
	for w := (walk{uint64(victim), uint64(victim), d.shiftsFirst}); len(b.keys) < chain; w.step() {
		b.take(w.slot)
	}
	return repeating(b.keys, []int64{victim}, count)
}

// attackCPythonSet fills runs of slots, which overlap; so it needs the size that the set will really have.
func attackCPythonSet(lo, hi int64, count int) []int64 {
	const linearProbes = 9
	victim, largest := roomFor(lo, hi)
	size, keys := grownSet(count/2, largest)
	chain := keys - 1
	if chain < shortestChain {
		return nil
	}
	b := newBlockade(victim, size)
	for w := (walk{uint64(victim), uint64(victim), true}); len(b.keys) < chain; w.step() {
		first := w.slot % size
		last := first + linearProbes
		if last >= size { // A run never wraps.
			last = first
		}
		for slot := first; slot <= last; slot++ {
			b.take(slot)
		}
	}
	return repeating(b.keys[:chain], []int64{victim}, count)
}

// grownSet adds keys to a set of CPython's while it keeps within the largest size. It returns its size and its keys.
func grownSet(wanted int, largest uint64) (size uint64, keys int) {
	const firstSize, slowGrowthFrom = 8, 50_000
	for size = firstSize; ; {
		growsAt := int((3*(size-1) + 4) / 5)
		next := 4 * size
		if growsAt > slowGrowthFrom {
			next = 2 * size
		}
		if wanted < growsAt || next > largest {
			return size, min(wanted, growsAt-1)
		}
		size = next
	}
}
