package flow

// A residual is the network as a search sees it: each edge gives an arc forwards and an arc back.
// The arcs out of a vertex lie side by side, and move to the end of the array when they outgrow their place.
type residual struct {
	arcs    []arc
	spans   []span  // of each vertex
	offsets []int32 // of each edge's forward arc in its span; the latest edges may have no arcs yet
}

type arc struct {
	to, back int32
	room     int // how much more it can carry
}

// A span is the arcs at [start, end), which may grow up to limit. While edges are indexed, wanted more are to come.
type span struct{ start, end, limit, wanted int32 }

// index gives arcs to the edges that have none, in amortised O(1) time for each.
func (f *Network) index() {
	fresh := f.edges[len(f.offsets):]
	if f.spans == nil {
		f.spans = make([]span, f.n)
	}
	f.arcs = grown(f.arcs, 2*len(fresh))
	f.offsets = grown(f.offsets, len(fresh))
	for _, e := range fresh {
		f.spans[e.from].wanted++
		f.spans[e.to].wanted++
	}
	for _, e := range fresh {
		forward, back := f.newArc(e.from), f.newArc(e.to)
		f.arcs[forward] = arc{e.to, back, e.capacity}
		f.arcs[back] = arc{e.from, forward, 0}
		f.offsets = append(f.offsets, forward-f.spans[e.from].start)
	}
}

// newArc returns the place for one of the arcs that v wants.
func (r *residual) newArc(v int32) int32 {
	s := &r.spans[v]
	if s.end+s.wanted > s.limit {
		r.relocate(s)
	}
	s.wanted--
	s.end++
	return s.end - 1
}

// relocate moves a span to where it has room for the arcs that it wants, and at least to double.
func (r *residual) relocate(s *span) {
	count := s.end - s.start
	start, size := int32(len(r.arcs)), count+max(s.wanted, count)
	r.arcs = append(r.arcs, make([]arc, size)...)
	for i := range count {
		a := r.arcs[s.start+i]
		r.arcs[start+i] = a
		r.arcs[a.back].back = start + i
	}
	s.start, s.end, s.limit = start, start+count, start+size
}

// forward returns the arc of an edge that has been indexed.
func (f *Network) forward(edge int) int32 { return f.spans[f.edges[edge].from].start + f.offsets[edge] }

// send pushes as much as fits along the arcs of a path, up to limit, and returns how much.
func (r *residual) send(path []int32, limit int) int {
	for _, i := range path {
		limit = min(limit, r.arcs[i].room)
	}
	for _, i := range path {
		r.arcs[i].room -= limit
		r.arcs[r.arcs[i].back].room += limit
	}
	return limit
}

// grown returns s with room for more values. It at least doubles s, and so copies far less than append.
func grown[T any](s []T, more int) []T {
	if len(s)+more <= cap(s) {
		return s
	}
	larger := make([]T, len(s), len(s)+max(more, len(s)))
	// A large allocation starts the collector, which would spin for as long as a call of copy took.
	for i := range s { //nolint:staticcheck // A loop can be preempted.
		larger[i] = s[i]
	}
	return larger
}
