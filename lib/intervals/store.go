package intervals

import "github.com/sente/sente/lib/sorted"

// A store holds runs by their starts.
type store[V any] interface {
	add(run Run[V])
	remove(start int)
	get(start int) Run[V]
	floor(x int) (start int)
}

// A sparse store takes memory only for its runs.
type sparse[V any] struct {
	starts *sorted.Set[int]
	runs   map[int]Run[V]
}

func (s sparse[V]) add(run Run[V]) {
	s.starts.Add(run.L)
	s.runs[run.L] = run
}

func (s sparse[V]) remove(start int) {
	s.starts.Remove(start)
	delete(s.runs, start)
}

func (s sparse[V]) get(start int) Run[V] { return s.runs[start] }

func (s sparse[V]) floor(x int) int {
	start, _ := s.starts.Floor(x)
	return start
}

// A dense store has room for a run at each integer from 0, and is several times as fast.
type dense[V any] struct {
	starts *sorted.IntSet
	runs   []Run[V]
}

func (d dense[V]) add(run Run[V]) {
	d.starts.Add(run.L)
	d.runs[run.L] = run
}

func (d dense[V]) remove(start int) { d.starts.Remove(start) }

func (d dense[V]) get(start int) Run[V] { return d.runs[start] }

func (d dense[V]) floor(x int) int {
	start, _ := d.starts.Floor(x)
	return start
}
