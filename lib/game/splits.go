package game

// A splitter finds the values of the moves that split a heap. Without a sparse space it looks at every split.
type splitter struct {
	*HeapGame
	sets   []splitSet  // a ring, by the number of stones that are split
	active []*splitSet // those of the current heap
	size   int         // a power of two above every value

	space  *sparseSpace // nil if there is none
	review int          // the heap at which to look for a better one
}

// A splitSet is the values seen so far among the splits of one number of stones.
type splitSet struct {
	stones int
	next   int            // the splits whose smaller part is below this have all been seen
	seen   *[1 << 16]bool // so large that a value needs no check of bounds
}

func newSplitter(g *HeapGame) *splitter {
	s := &splitter{HeapGame: g, sets: make([]splitSet, g.splitSpan()+1), size: 1, review: 512}
	for i := range s.sets {
		s.sets[i].seen = new([1 << 16]bool)
	}
	return s
}

// mex returns the value of the next heap, whose other options have been stamped.
func (s *splitter) mex(heap int) int {
	s.prepare(heap)
	stamp := int32(heap + 1)
	if s.space == nil {
		for value := 0; ; value++ {
			if s.stamps[value] != stamp && !s.seen(uint16(value)) {
				return value
			}
		}
	}
	for i := 0; ; i++ {
		value := s.space.candidate(heap, i)
		if s.stamps[value] != stamp && !s.seen(value) && (s.space.needsRare(value, s.active[0].stones) || !s.search(value)) {
			return int(value)
		}
	}
}

// prepare takes in the value of the heap before, and makes the heap's sets the active ones.
func (s *splitter) prepare(heap int) {
	for heap > 0 && s.size <= int(s.values[heap-1]) {
		s.size *= 2
	}
	if heap == s.review {
		s.review += heap / 2
		s.space = findSparseSpace(s.HeapGame, s.size)
		for i := range s.sets {
			s.sets[i].stones = 0
		}
	} else if s.space != nil {
		s.space.add(heap-1, s.values[heap-1])
	}
	s.active = s.active[:0]
	for _, amount := range s.toTwo {
		if stones := heap - amount; stones > 1 {
			s.active = append(s.active, s.set(stones))
		}
	}
}

// set returns the splits of stones: all of them or, in a sparse space, those with a rare part that is not a probe.
func (s *splitter) set(stones int) *splitSet {
	set := &s.sets[uint32(stones)%uint32(len(s.sets))]
	if set.stones == stones {
		return set
	}
	set.stones, set.next = stones, 1
	clear(set.seen[:s.size])
	if s.space == nil {
		s.scan(set, stones)
		return set
	}
	s.space.seeLoose(set.seen, s.values[:stones])
	if s.unequal && stones%2 == 0 { // That 0 may be the forbidden split; a search finds any other.
		set.seen[0] = false
	}
	return set
}

func (s *splitter) seen(value uint16) bool {
	for _, set := range s.active {
		if set.seen[value] {
			return true
		}
	}
	return false
}

// search reports whether some split of the current heap has the value.
func (s *splitter) search(value uint16) bool {
	for more := true; more; {
		more = false
		for _, set := range s.active {
			if more = s.scan(set, 128) || more; set.seen[value] {
				return true
			}
		}
	}
	return false
}

// scan sees up to count more splits, and reports whether there were any.
func (s *splitter) scan(set *splitSet, count int) bool {
	last := set.stones / 2
	if s.unequal {
		last = (set.stones - 1) / 2
	}
	end := min(set.next+count, last+1)
	if end <= set.next {
		return false
	}
	small, large, seen := s.values[set.next:end], s.values[set.stones-end+1:set.stones-set.next+1], set.seen
	for ; len(small) >= 4 && len(large) >= 4; small, large = small[4:], large[:len(large)-4] {
		top := large[len(large)-4:]
		seen[small[0]^top[3]], seen[small[1]^top[2]], seen[small[2]^top[1]], seen[small[3]^top[0]] = true, true, true, true
	}
	for i, value := range small {
		seen[value^large[len(large)-1-i]] = true
	}
	set.next = end
	return true
}
