package flow

import (
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// MaxFlow sends as much as it can from s to t, at most [Inf], and returns how much. It ignores costs.
// This is Dinic's algorithm: O(n²m) time at worst and far less as a rule, and O(m√m) if all capacities are 1.
// After the first call, it looks only at new edges and at the vertices that s can reach. It panics if s is t.
func (f *Network) MaxFlow(s, t int) int { return f.dinic("flow.MaxFlow", s, t, Inf) }

// FlowUpTo is [Network.MaxFlow] that stops at limit. It panics if that is negative.
func (f *Network) FlowUpTo(s, t, limit int) int { return f.dinic("flow.FlowUpTo", s, t, limit) }

// MinCut reports for each vertex whether s can send it more flow. After [Network.MaxFlow] those vertices are
// the source's side of a minimum cut, whose edges lead from true to false. It takes O(n + m) time.
func (f *Network) MinCut(s int) []bool {
	check.Index("flow.MinCut", s, f.n)
	f.index()
	f.measure(int32(s), -1)
	side := make([]bool, f.n)
	for _, v := range f.levels.reached {
		side[v] = true
	}
	return side
}

// levels is the state of a phase of Dinic's algorithm.
type levels struct {
	level   []int32 // one more than the distance from the source; 0 if out of reach
	next    []int32 // the first arc of each vertex that this phase has not ruled out
	reached []int32 // the vertices that were given a level
	path    []int32
}

func (f *Network) dinic(operation string, s, t, limit int) int {
	f.checkRequest(operation, s, t, limit)
	f.index()
	sent := 0
	for sent < limit && f.measure(int32(s), int32(t)) {
		sent += f.block(int32(s), int32(t), limit-sent)
	}
	return sent
}

// measure sets the levels by a breadth-first search, and reports whether that came to t, where it stops.
func (f *Network) measure(s, t int32) bool {
	if f.levels.level == nil {
		f.levels = levels{make([]int32, f.n), make([]int32, f.n), make([]int32, 0, f.n), make([]int32, 0, f.n)}
	}
	level, queue := f.levels.level, f.levels.reached
	for _, v := range queue {
		level[v] = 0
	}
	level[s] = 1
	queue = append(queue[:0], s)
	found := false
	for i := 0; i < len(queue) && !found; i++ {
		v := queue[i]
		for _, a := range f.arcs[f.spans[v].start:f.spans[v].end] {
			if a.room > 0 && level[a.to] == 0 {
				level[a.to] = level[v] + 1
				queue = append(queue, a.to)
				if a.to == t {
					found = true
					break
				}
			}
		}
	}
	f.levels.reached = queue
	return found
}

// block sends flow along shortest paths until none is left. It searches backwards
// from t, since from there every step down a level is one that s did reach.
func (f *Network) block(s, t int32, limit int) (sent int) {
	arcs, level, next := f.arcs, f.levels.level, f.levels.next
	for _, v := range f.levels.reached {
		next[v] = f.spans[v].start
	}
	path := f.levels.path // the arcs from v to t, the last first
	for v := t; sent < limit; {
		if v == s {
			sent += f.send(path, limit-sent)
			full := max(slices.IndexFunc(path, func(i int32) bool { return arcs[i].room == 0 }), 0)
			v, path = arcs[path[full]].to, path[:full]
			continue
		}
		i, end, below := next[v], f.spans[v].end, level[v]-1
		for i < end && (level[arcs[i].to] != below || arcs[arcs[i].back].room == 0) {
			i++
		}
		next[v] = i
		switch {
		case i < end:
			v, path = arcs[i].to, append(path, arcs[i].back)
		case v == t:
			return sent
		default:
			level[v] = 0
			v, path = arcs[path[len(path)-1]].to, path[:len(path)-1]
		}
	}
	return sent
}
