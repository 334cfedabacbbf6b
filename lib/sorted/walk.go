package sorted

// Between returns a copy of the k keys in [lo, hi), in ascending order. It takes O(log n + k) time.
func (s *Set[K]) Between(lo, hi K) []K {
	var keys []K
	from, to := s.find(lo, s.lower), s.find(hi, s.lower)
	for ; from.bucket < to.bucket; from = (place{from.bucket + 1, 0}) {
		keys = append(keys, s.buckets[from.bucket][from.offset:]...)
	}
	if from.bucket == to.bucket && from.offset < to.offset {
		keys = append(keys, s.buckets[from.bucket][from.offset:to.offset]...)
	}
	return keys
}

// Ascend visits the keys that are at least x, upwards, for as long as visit returns true. After the search for x,
// each takes O(1) time. It panics if visit changes the set and goes on: for that, walk [Set.Between].
func (s *Set[K]) Ascend(x K, visit func(key K) bool) {
	changes := s.changes
	for p := s.find(x, s.lower); p.bucket < len(s.buckets); p = (place{p.bucket + 1, 0}) {
		for _, key := range s.buckets[p.bucket][p.offset:] {
			if !visit(key) {
				return
			}
			s.checkUnchanged("sorted.Set.Ascend", changes)
		}
	}
}

// Descend is [Set.Ascend] for the keys that are at most x, downwards.
func (s *Set[K]) Descend(x K, visit func(key K) bool) {
	changes := s.changes
	for p := s.find(x, s.upper); p != (place{}); {
		if p.offset == 0 {
			p = place{p.bucket - 1, len(s.buckets[p.bucket-1])}
		}
		p.offset--
		if !visit(s.buckets[p.bucket][p.offset]) {
			return
		}
		s.checkUnchanged("sorted.Set.Descend", changes)
	}
}

func (s *Set[K]) checkUnchanged(operation string, changes int) {
	if s.changes != changes {
		panic(operation + ": the set changed during the walk")
	}
}

// Between returns a copy of the keys in [lo, hi), as [Set.Between] does.
func (m *Map[K, V]) Between(lo, hi K) []K { return m.keys.Between(lo, hi) }

// Ascend visits the keys that are at least x, as [Set.Ascend] does. Only their values may change meanwhile.
func (m *Map[K, V]) Ascend(x K, visit func(key K) bool) { m.keys.Ascend(x, visit) }

// Descend visits the keys that are at most x, as [Set.Descend] does. Only their values may change meanwhile.
func (m *Map[K, V]) Descend(x K, visit func(key K) bool) { m.keys.Descend(x, visit) }
