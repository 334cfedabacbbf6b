package sorted

import (
	"cmp"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// A Map is a map whose keys are in ascending order. Has and Get take O(1) time, and the rest cost as in a [Set].
type Map[K comparable, V any] struct {
	keys   *Set[K]
	values map[K]V
}

// NewMap returns an empty map: sorted.NewMap[int, int]().
func NewMap[K cmp.Ordered, V any]() *Map[K, V] { return &Map[K, V]{NewSet[K](), map[K]V{}} }

// NewTupleMap is [NewMap] for keys that are pairs, triples or quadruples: sorted.NewTupleMap[[2]int, int]().
func NewTupleMap[K numeric.Tuple, V any]() *Map[K, V] { return &Map[K, V]{NewTupleSet[K](), map[K]V{}} }

// Len returns the number of keys.
func (m *Map[K, V]) Len() int { return m.keys.n }

// Has reports whether the key is there.
func (m *Map[K, V]) Has(key K) bool {
	_, ok := m.values[key]
	return ok
}

// Get returns the key's value, or the zero value if the key is not there.
func (m *Map[K, V]) Get(key K) V { return m.values[key] }

// Set gives the key this value, and adds the key if it is new.
func (m *Map[K, V]) Set(key K, value V) {
	m.values[key] = value
	if len(m.values) > m.keys.n {
		m.keys.Add(key)
	}
}

// Remove takes out the key, and reports whether it was there.
func (m *Map[K, V]) Remove(key K) bool {
	delete(m.values, key)
	return m.keys.Remove(key)
}

// Min returns the least key. It panics if there is none.
func (m *Map[K, V]) Min() K {
	check.NotEmpty("sorted.Map.Min", m.keys.n)
	return m.keys.Min()
}

// Max returns the greatest key. It panics if there is none.
func (m *Map[K, V]) Max() K {
	check.NotEmpty("sorted.Map.Max", m.keys.n)
	return m.keys.Max()
}

// Ceil returns the least key that is at least x, or the zero value and false.
func (m *Map[K, V]) Ceil(x K) (K, bool) { return m.keys.Ceil(x) }

// Next returns the least key that is above x, or the zero value and false.
func (m *Map[K, V]) Next(x K) (K, bool) { return m.keys.Next(x) }

// Floor returns the greatest key that is at most x, or the zero value and false.
func (m *Map[K, V]) Floor(x K) (K, bool) { return m.keys.Floor(x) }

// Prev returns the greatest key that is below x, or the zero value and false.
func (m *Map[K, V]) Prev(x K) (K, bool) { return m.keys.Prev(x) }

// Rank returns the number of keys that are below x.
func (m *Map[K, V]) Rank(x K) int { return m.keys.Rank(x) }

// Kth returns the k-th smallest key, with k from 0. It panics unless k is below Len().
func (m *Map[K, V]) Kth(k int) K {
	check.Index("sorted.Map.Kth", k, m.keys.n)
	return m.keys.Kth(k)
}

// Keys returns a copy of the keys, in ascending order. It takes O(n) time.
func (m *Map[K, V]) Keys() []K { return m.keys.Values() }
