// Package intervals maps every integer of a range to a value, and stores only the runs of equal ones.
//
//	m := intervals.New(0, 1e9, false)
//	m.Assign(l, r, true)
//	run := m.At(x) // run.L, run.R, run.Value
//
// To keep totals, such as the length that has each colour, set [Map.Removed] and [Map.Added].
package intervals

import (
	"fmt"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/sorted"
)

// A Run is the integers in [L, R), which all have one value.
type Run[V any] struct {
	L, R  int
	Value V
}

// A Map gives a value to each integer in [lo, hi). Neighbouring runs always differ.
// With n runs, its methods take amortised O(log n) time, and panic at an integer or a range that is not within it.
type Map[V comparable] struct {
	// If set, these are told of each whole run that Assign removes, and then of each that it adds, which are
	// at most three. Added is not told of the runs that the map starts with, so start your totals with those.
	// Neither may use the map.
	Removed, Added func(Run[V])

	runs   store[V]
	count  int
	lo, hi int
}

// New returns a map that gives fill to all of [lo, hi). It panics if lo > hi.
func New[V comparable](lo, hi int, fill V) *Map[V] {
	check.Bounds("intervals.New", lo, hi)
	m := &Map[V]{runs: sparse[V]{sorted.NewSet[int](), map[int]Run[V]{}}, lo: lo, hi: hi}
	m.add(Run[V]{lo, hi, fill})
	return m
}

// From returns a map that gives values[i] to each i, in O(n) time and memory. It is quicker than one from [New].
func From[V comparable](values []V) *Map[V] {
	n := len(values)
	m := &Map[V]{runs: dense[V]{sorted.NewIntSet(n), make([]Run[V], n)}, hi: n}
	start := 0
	for i, value := range values {
		if i+1 == n || values[i+1] != value {
			m.add(Run[V]{start, i + 1, value})
			start = i + 1
		}
	}
	return m
}

// Len returns the number of runs.
func (m *Map[V]) Len() int { return m.count }

// At returns the whole run that holds x.
func (m *Map[V]) At(x int) Run[V] {
	if x < m.lo || x >= m.hi {
		panic(fmt.Sprintf("intervals.Map.At: %d is not in [%d, %d)", x, m.lo, m.hi))
	}
	return m.runs.get(m.runs.floor(x))
}

// Runs returns the k runs that meet [l, r), from left to right, each cut to that range. It takes O(log n + k) time.
func (m *Map[V]) Runs(l, r int) []Run[V] {
	m.check("intervals.Map.Runs", l, r)
	if l == r {
		return nil
	}
	var runs []Run[V]
	for run := m.At(l); ; run = m.runs.get(run.R) {
		runs = append(runs, Run[V]{max(run.L, l), min(run.R, r), run.Value})
		if run.R >= r {
			return runs
		}
	}
}

// Assign gives the value to all of [l, r).
func (m *Map[V]) Assign(l, r int, value V) {
	m.check("intervals.Map.Assign", l, r)
	if l == r {
		return
	}
	first := m.At(l)
	if first.L == l && l > m.lo {
		if before := m.At(l - 1); before.Value == value {
			first = before
		}
	}
	last := first
	m.remove(first)
	for last.R < r || last.R == r && r < m.hi && m.runs.get(r).Value == value {
		last = m.runs.get(last.R)
		m.remove(last)
	}
	if first.Value == value {
		l = first.L
	}
	if last.Value == value {
		r = last.R
	}
	m.add(Run[V]{first.L, l, first.Value})
	m.add(Run[V]{l, r, value})
	m.add(Run[V]{r, last.R, last.Value})
}

func (m *Map[V]) add(run Run[V]) {
	if run.L == run.R {
		return
	}
	m.runs.add(run)
	m.count++
	if m.Added != nil {
		m.Added(run)
	}
}

func (m *Map[V]) remove(run Run[V]) {
	m.runs.remove(run.L)
	m.count--
	if m.Removed != nil {
		m.Removed(run)
	}
}

func (m *Map[V]) check(operation string, l, r int) {
	if l < m.lo || l > r || r > m.hi {
		panic(fmt.Sprintf("%s: [%d, %d) is not a range in [%d, %d)", operation, l, r, m.lo, m.hi))
	}
}
