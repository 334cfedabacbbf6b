package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

// check returns the violation on the earliest line, or nil. Of an input that is
// not complete, it checks only the rules that the missing values cannot mend.
func check(top *frame, complete bool) (first *Violation) {
	note := func(v *Violation) {
		if v != nil && (first == nil || v.Line < first.Line) {
			first = v
		}
	}
	e := newEnv(top)
	for _, e.frame = range top.frames() {
		s := e.frame.scope
		for _, r := range s.rules {
			if e.bound = 0; !r.implied && (complete || r.sums == nil) && !e.each(r, func() bool { return !e.broken(r) }) {
				note(e.describe(r))
			}
		}
		if first != nil || !complete {
			continue
		}
		for _, d := range s.distincts {
			note(d.check(e.frame))
		}
		for _, g := range s.graphs {
			note(g.check(e))
		}
		for _, t := range s.tallies {
			note(t.check(e))
		}
	}
	return first
}

// describe lists the values with which a rule has just failed.
func (e *env) describe(r *rule) *Violation {
	var values []string
	line, undefined := 1, e.undefined
	for _, ref := range r.refs {
		e.missing = false
		c, label := e.cell(ref), ref.v.label(e.place(ref))
		switch shown := string(ref.v.appendValue(nil, c)); {
		case e.missing:
		case ref.v.kind == numeric:
			values = append(values, label+" = "+text.Clip(shown, 30))
		case r.body.relation == oneOf || isText(r.body.a):
			values = append(values, fmt.Sprintf("%s = %q", label, text.Clip(shown, 30)))
		default:
			values = append(values, fmt.Sprintf("|%s| = %d", label, len(shown)))
		}
		line = max(line, c.line)
	}
	for _, sum := range r.sums {
		values = append(values, "the sum is "+text.Clip(e.eval(sum).rat().RatString(), 30))
		for _, c := range e.frame.array(sum.v).all() {
			line = max(line, c.line)
		}
	}
	if undefined {
		values = append(values, "a result is undefined or too large")
	}
	return violation(line, r.source, "%s", strings.Join(slices.Compact(values), " and "))
}

// A key is a row of a distinct rule, as a map's key. One or two small numbers need no text.
type key struct {
	row, a, b int64
	text      string
}

func (d *distinct) key(f *frame, group []*variable, at place) (k key, ok bool) {
	if d.perRow {
		k.row = at[0]
	}
	for i, v := range group {
		switch c := f.cell(v, at); {
		case c == nil:
			return k, false
		case v.kind == textual || c.n.big != nil || i > 1:
			k.text += string(v.appendValue(nil, c)) + " "
		case i == 0:
			k.a = c.n.small
		default:
			k.b = c.n.small
		}
	}
	if d.unordered && k.a > k.b {
		k.a, k.b = k.b, k.a
	}
	return k, true
}

func (d *distinct) check(f *frame) *Violation {
	if d.implied {
		return nil
	}
	seen := make(map[key]int, len(f.array(d.groups[0][0]).cells))
	for _, group := range d.groups {
		for at, c := range f.array(group[0]).all() {
			k, ok := d.key(f, group, at)
			if earlier, twice := seen[k]; twice && ok {
				var values []string
				for _, v := range group {
					values = append(values, v.label(at)+" = "+text.Clip(string(v.appendValue(nil, f.cell(v, at))), 30))
				}
				return violation(c.line, d.source, "%s, as on line %d already", strings.Join(values, " and "), earlier)
			}
			seen[k] = c.line
		}
	}
	return nil
}

func (t *tally) found(f *frame) (count int64, line int) {
	for _, c := range f.array(t.v).all() {
		count, line = count+int64(strings.Count(c.text, string(t.character))), c.line
	}
	return count, line
}

func (t *tally) check(e *env) *Violation {
	found, line := t.found(e.frame)
	if want := e.eval(t.count).int64(); found < want || found > want && !t.orMore {
		return violation(line, t.source, "%s has %d of %q", t.v.name, found, t.character)
	}
	return nil
}

// A forest is a union-find structure over any numbers.
type forest map[int64]int64

func (f forest) root(v int64) int64 {
	for parent, ok := f[v]; ok; parent, ok = f[v] {
		if grandparent, ok := f[parent]; ok {
			f[v] = grandparent
		}
		v = f[v]
	}
	return v
}

func (g *graph) check(e *env) *Violation {
	from, to := e.frame.array(g.from).cells, e.frame.array(g.to).cells
	parts, seen, line := make(forest, len(from)), map[[2]int64]bool{}, 1
	for i := range min(len(from), len(to)) {
		a, b := from[i].n.int64(), to[i].n.int64()
		line = max(from[i].line, to[i].line)
		fault := ""
		switch x, y := parts.root(a), parts.root(b); {
		case a == b && g.traits&(loopless|acyclic) != 0:
			fault = "is a loop"
		case seen[[2]int64{min(a, b), max(a, b)}]:
			fault = "is there twice"
		case x != y:
			parts[x] = y
		case g.traits&acyclic != 0:
			fault = "closes a cycle"
		}
		if fault != "" {
			return violation(line, g.source, "the edge %d %d %s", a, b, fault)
		}
		if g.traits&singleEdges != 0 {
			seen[[2]int64{min(a, b), max(a, b)}] = true
		}
	}
	if count := e.eval(g.last).int64() - e.eval(g.first).int64() + 1 - int64(len(parts)); g.traits&connected != 0 && count > 1 {
		return violation(line, g.source, "the graph falls into %d parts", count)
	}
	if g.traits&directedAcyclic != 0 && hasDirectedCycle(from, to) {
		return violation(line, g.source, "the graph has a directed cycle")
	}
	return nil
}

// hasDirectedCycle removes vertices that nothing leads to, until none is left or a cycle is.
func hasDirectedCycle(from, to []cell) bool {
	next, entering := map[int64][]int64{}, map[int64]int{}
	left := min(len(from), len(to))
	for i := range left {
		a, b := from[i].n.int64(), to[i].n.int64()
		next[a] = append(next[a], b)
		entering[b]++
	}
	free := slices.DeleteFunc(slices.Collect(maps.Keys(next)), func(v int64) bool { return entering[v] > 0 })
	for ; len(free) > 0; free = free[1:] {
		for _, v := range next[free[0]] {
			left--
			if entering[v]--; entering[v] == 0 {
				free = append(free, v)
			}
		}
	}
	return left > 0
}
