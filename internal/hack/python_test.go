package hack

import "testing"

// A table is a naive model of one of Python's, which counts the slots that it looks at.
type table struct {
	run         uint64 // the slots that it tries in a row
	shiftsFirst bool
	isFull      func(keys, slots int) bool
	growth      int

	slots  []*int64
	keys   []int64
	probes int
}

func (t *table) find(key int64) **int64 {
	mask, perturb := uint64(len(t.slots)-1), uint64(key)
	for i := perturb & mask; ; {
		for j := i; j == i || j < i+t.run && i+t.run-1 <= mask; j++ {
			t.probes++
			if t.slots[j] == nil || *t.slots[j] == key {
				return &t.slots[j]
			}
		}
		if t.shiftsFirst {
			i = (5*i + 1 + perturb>>5) & mask
		} else {
			i = (5*i + 1 + perturb) & mask
		}
		perturb >>= 5
	}
}

func (t *table) add(key int64) {
	slot := t.find(key)
	if *slot != nil {
		return
	}
	*slot = &key
	t.keys = append(t.keys, key)
	if t.isFull(len(t.keys), len(t.slots)) {
		t.slots = make([]*int64, t.growth*len(t.slots))
		for _, old := range t.keys {
			*t.find(old) = &old
		}
	}
}

func TestPythonTables(t *testing.T) {
	isDictFull := func(keys, slots int) bool { return 3*keys >= 2*slots }
	isSetFull := func(keys, slots int) bool { return 5*keys >= 3*(slots-1) }
	for name, c := range map[string]struct {
		attack func(lo, hi int64, count int) []int64
		model  table
	}{
		"CPython's dict": {cpythonDict.attack, table{run: 1, shiftsFirst: true, isFull: isDictFull, growth: 2}},
		"PyPy's dict":    {pypyDict.attack, table{run: 1, isFull: isDictFull, growth: 4}},
		"CPython's set":  {attackCPythonSet, table{run: 10, shiftsFirst: true, isFull: isSetFull, growth: 4}},
	} {
		const count = 4000
		for _, bounds := range [][2]int64{{0, 1e9}, {1, 1e9}, {-1e18, 1e18}, {1, 1e5}, {123456789, 1e9}} {
			values := c.attack(bounds[0], bounds[1], count)
			checkBounds(t, values, bounds[0], bounds[1], count)
			model := c.model
			model.slots = make([]*int64, 8)
			for _, value := range values {
				model.add(value)
			}
			if model.probes < count*count/5 {
				t.Errorf("%s in %d: only %d probes", name, bounds, model.probes)
			}
		}
	}
}
