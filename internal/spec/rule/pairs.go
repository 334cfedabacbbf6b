package rule

import (
	"cmp"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/syntax"
)

// A pairing is all that the rules ask of the rows of two columns, as edges or as distinct pairs.
type pairing struct {
	graph             *graph // one of the rules, if there is any about a graph
	traits            syntax.Traits
	maxDegree         *model.Expr
	unique, unordered bool
	ascending         int // 1 if a <= b in every row, -1 if a >= b
}

func pairingOf(a, b *model.Variable) (p pairing) {
	for _, d := range rulesOf[*distinct](a) {
		if len(d.groups) == 1 && len(d.groups[0]) == 2 && slices.Contains(d.groups[0], b) {
			p.unique, p.unordered = true, p.unordered || d.unordered
		}
	}
	for _, g := range rulesOf[*graph](a) {
		if g.from == a && g.to == b {
			p.graph, p.traits, p.maxDegree = g, p.traits|g.traits, cmp.Or(g.maxDegree, p.maxDegree)
		}
	}
	forward, backward := relationOf(a, b), relationOf(b, a)
	if forward.ascending {
		p.ascending = 1
	} else if backward.ascending {
		p.ascending = -1
	}
	if forward.unequal || p.traits&(syntax.Acyclic|syntax.Bipartite|syntax.Forest) != 0 {
		p.traits |= syntax.Loopless
	}
	isSingle := p.traits&syntax.SingleEdges != 0
	p.unique = p.unique || isSingle
	p.unordered = p.unordered || isSingle && p.traits&syntax.Directed == 0 || p.traits&syntax.Acyclic != 0
	return p
}

// pairedWith returns the two columns that v is one of, or nil.
func pairedWith(v *model.Variable) []*model.Variable {
	if graphs := rulesOf[*graph](v); len(graphs) > 0 {
		return []*model.Variable{graphs[0].from, graphs[0].to}
	}
	for _, d := range rulesOf[*distinct](v) {
		if len(d.groups) == 1 && len(d.groups[0]) == 2 && !d.perRow {
			return d.groups[0]
		}
	}
	return nil
}

// proposePairs wishes for v and a later column together.
func proposePairs(d *Draft, v *model.Variable, count int) bool {
	return wishPairs(d, v, pairedWith(v), count, nil)
}

// WishPairs wishes for count rows of two columns, of which a is the current variable: first those of
// the given rows that the rules allow, and then random ones. It reports whether it could.
func WishPairs(d *Draft, a, b *model.Variable, count int, given []sample.Pair) bool {
	return wishPairs(d, a, []*model.Variable{a, b}, count, given)
}

func wishPairs(d *Draft, v *model.Variable, pair []*model.Variable, count int, given []sample.Pair) bool {
	const maxBits = 60
	spans := columns(d, v, pair)
	isLong := func(s exact.Interval) bool { return max(s.Lo.Bits(), s.Hi.Bits()) > maxBits }
	if spans == nil || slices.ContainsFunc(spans, isLong) {
		return false
	}
	m := pairMaker{pairing: pairingOf(pair[0], pair[1]), random: d.Random, spans: spans, count: count}
	m.rows = make([]sample.Pair, 0, count)
	if m.unique {
		m.seen = make(map[sample.Pair]bool, count)
	}
	if m.graph != nil {
		first, firstKnown := d.Known(m.graph.first)
		last, lastKnown := d.Known(m.graph.last)
		if !firstKnown || !lastKnown {
			return false
		}
		m.first, m.vertices = first.Ceil().Int64(), last.Floor().Int64()-first.Ceil().Int64()+1
	}
	if m.maxDegree != nil {
		most, known := d.Known(m.maxDegree)
		if known {
			m.degrees, m.mostDegree = map[int64]int64{}, most.Int64()
		}
	}
	m.make(given)
	for end, column := range pair {
		wishes := make([]model.Cell, count)
		for i, row := range m.rows {
			wishes[i].N = exact.Int(row[end])
		}
		d.SetWishes(column, wishes)
	}
	return true
}

// A pairMaker makes up to count rows; fewer only if it finds no more.
type pairMaker struct {
	pairing
	random          *sample.Sampler
	spans           []exact.Interval
	count           int
	first, vertices int64

	rows  []sample.Pair
	seen  map[sample.Pair]bool
	depth []int32 // of each vertex in the spanning tree, if there is one
	rank  []int32 // and when it joined the tree
	salt  int64   // stands in for both if there is none

	degrees    map[int64]int64 // nil if they are not bounded
	mostDegree int64
}

func (m *pairMaker) make(given []sample.Pair) {
	const spanning = syntax.Connected | syntax.Forest | syntax.Rooted
	natural := m.random.IntN(3) == 0 // vertices and edges stay in their order
	m.salt = m.random.Int64()
	n := int(min(m.vertices, 2*int64(m.count)+1))
	switch {
	case len(given) > 0:
		natural, m.salt = true, 0
		for _, row := range given {
			m.add(row)
		}
	case n < 2:
	case m.traits&syntax.StronglyConnected != 0:
		m.addCycle(n)
	case m.traits&spanning != 0:
		m.addTree(n, natural)
	case m.traits&syntax.FirstToLast != 0:
		m.addPath()
	}
	m.random.FillPairs(m.spans[0], m.spans[1], m.count-len(m.rows), m.unique, m.add)
	if !natural {
		m.random.Shuffle(len(m.rows), func(i, j int) { m.rows[i], m.rows[j] = m.rows[j], m.rows[i] })
	}
}

func (m *pairMaker) addCycle(n int) {
	labels := m.random.Labels(n)
	for v, label := range labels {
		m.add(sample.Pair{m.first + int64(label), m.first + int64(labels[(v+1)%n])})
	}
}

// addPath leads from the first vertex to the last, through rising numbers.
func (m *pairMaker) addPath() {
	stops := []int64{0, m.vertices - 1}
	for range m.random.IntN(m.count) {
		stops = append(stops, m.random.Int64N(m.vertices))
	}
	slices.Sort(stops)
	stops = slices.Compact(stops)
	m.salt = 0
	for i := 1; i < len(stops); i++ {
		m.add(sample.Pair{m.first + stops[i-1], m.first + stops[i]})
	}
}

// withinDegree moves each vertex whose parent is full to the latest vertex, which has room.
func (m *pairMaker) withinDegree(parents []int) []int {
	degrees := make([]int64, len(parents))
	for v := 1; v < len(parents) && m.degrees != nil; v++ {
		if degrees[parents[v]] >= m.mostDegree {
			parents[v] = v - 1
		}
		degrees[parents[v]]++
		degrees[v]++
	}
	return parents
}

func (m *pairMaker) addTree(n int, natural bool) {
	parents, labels := m.withinDegree(m.random.Parents(n)), m.random.Perm(n)
	rooted := m.traits&syntax.Rooted != 0
	if natural || rooted && m.ascending != 0 {
		slices.Sort(labels)
	}
	if rooted {
		root := slices.Index(labels, 0)
		labels[0], labels[root] = 0, labels[0]
	}
	m.depth, m.rank = make([]int32, n), make([]int32, n)
	for v := 1; v < n; v++ {
		m.depth[labels[v]] = m.depth[labels[parents[v]]] + 1
		m.rank[labels[v]] = int32(v)
	}
	spare := n - 1 - m.count // A forest leaves these edges out.
	for v := 1; v < n; v++ {
		if spare > 0 && m.random.IntN(n-v) < spare {
			spare--
			continue
		}
		edge := sample.Pair{m.first + int64(labels[parents[v]]), m.first + int64(labels[v])}
		if !natural && !rooted && m.random.IntN(2) == 0 {
			edge = reversed(edge)
		}
		m.add(edge)
	}
}

func reversed(row sample.Pair) sample.Pair { return sample.Pair{row[1], row[0]} }

// add takes a row, turned round if it must be, unless it breaks a rule.
func (m *pairMaker) add(row sample.Pair) bool {
	switch {
	case m.ascending != 0:
		if m.ascending*cmp.Compare(row[0], row[1]) > 0 {
			row = reversed(row)
		}
	case m.traits&syntax.Acyclic != 0 && m.hiddenOrder(row[0]) > m.hiddenOrder(row[1]):
		row = reversed(row)
	}
	switch {
	case len(m.rows) == m.count, !m.spans[0].Has(exact.Int(row[0])), !m.spans[1].Has(exact.Int(row[1])):
		return false
	case m.traits&syntax.Loopless != 0 && row[0] == row[1]:
		return false
	case m.traits&syntax.Bipartite != 0 && m.side(row[0]) == m.side(row[1]):
		return false
	case m.degrees != nil && max(m.degrees[row[0]], m.degrees[row[1]]) >= m.mostDegree:
		return false
	}
	if m.unique {
		known := row
		if m.unordered && row[0] > row[1] {
			known = reversed(row)
		}
		if m.seen[known] {
			return false
		}
		m.seen[known] = true
	}
	if m.degrees != nil {
		m.degrees[row[0]]++
		m.degrees[row[1]]++
	}
	m.rows = append(m.rows, row)
	return true
}

func (m *pairMaker) hiddenOrder(v int64) int64 {
	if int64(len(m.rank)) == m.vertices && v >= m.first && v-m.first < m.vertices {
		return int64(m.rank[v-m.first])
	}
	return v ^ m.salt
}

func (m *pairMaker) side(v int64) int64 {
	if v >= m.first && v-m.first < int64(len(m.depth)) {
		return int64(m.depth[v-m.first] & 1)
	}
	return v & 1
}
