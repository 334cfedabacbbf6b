package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// A table is some lines of one form, with two values or more.
type table struct {
	columns []*model.Variable
	rows    *syntax.Expr // how many it has; nil if that is not plain
}

func (w *weigher) tables() (tables []table) {
	scopes := []*model.Scope{w.resolved.Model.Top}
	for _, v := range w.resolved.Model.Variables {
		if v.Inner != nil {
			scopes = append(scopes, v.Inner)
		}
	}
	for _, scope := range scopes {
		for _, node := range slices.Concat(scope.Forms...) {
			var t table
			for _, item := range node.Body {
				if item.Ref != nil && len(item.Ref.Var.Dims) == 1 {
					t.columns = append(t.columns, item.Ref.Var)
				}
			}
			if len(t.columns) > 1 {
				t.rows = syntaxOf(t.columns[0].Dims[0].Count())
				tables = append(tables, t)
			}
		}
	}
	return tables
}

func (w *weigher) inOneTable(values ...*model.Variable) bool {
	return slices.ContainsFunc(w.tables(), func(t table) bool {
		return sift.All(values, func(v *model.Variable) bool { return slices.ContainsFunc(t.columns, isSame(v)) })
	})
}

// mayBeVertex reports whether a value is bounded by another, or by nothing.
func mayBeVertex(v *model.Variable) bool {
	return v.IsInteger() && (v.High == nil || v.High.Find((*model.Expr).IsValue) != nil)
}

// edgeTables returns the tables whose first columns may be the ends of edges, those that a cue is about first.
func (w *weigher) edgeTables(cue syntax.Cue) []table {
	all := sift.Keep(w.tables(), func(t table) bool { return sift.All(t.columns[:2], mayBeVertex) })
	isMeant := func(t table) bool { return isAbout(cue, t.columns[0]) && w.traitsOf(t.columns[0]) != 0 }
	if at := slices.IndexFunc(all, isMeant); at >= 0 {
		return all[at : at+1]
	}
	return all
}

// verticesOf returns the n of n-1 rows, or nil.
func verticesOf(rows *syntax.Expr) *syntax.Expr {
	if rows == nil {
		return nil
	}
	if n := syntax.Tidy(syntax.Plus(rows, 1)); n.IsBare() || n.Op == syntax.OpPow {
		return n
	}
	return nil
}

// isOneShort reports whether v is an array of n-1 values.
func isOneShort(v *model.Variable) bool {
	return len(v.Dims) == 1 && verticesOf(syntaxOf(v.Dims[0].Count())) != nil
}

func (w *weigher) traitsOf(column *model.Variable) (traits syntax.Traits) {
	for _, c := range w.resolved.Tree.Claims {
		g, ok := c.Statement.(syntax.Graph)
		if ok && (g.From.Name == column.Name || g.To.Name == column.Name) {
			traits |= g.Traits
		}
	}
	return traits
}

func (w *weigher) hasParents() bool {
	return says(w, func(p syntax.Property) bool { return p.Predicate == rule.IsParentArray })
}

// takeGraph gives traits to a table's edges, and numbers its vertices if the page has not.
func (w *weigher) takeGraph(cue syntax.Cue, t table, traits syntax.Traits) bool {
	if traits&^w.traitsOf(t.columns[0]) == 0 {
		return true
	}
	w.numberVertices(cue, t)
	if w.tree.IsDirected() && traits&syntax.Forest == 0 {
		traits |= syntax.Directed
	}
	return w.take(cue, claim(syntax.Graph{From: elementOf(t.columns[0]), To: elementOf(t.columns[1]), Traits: traits}))
}

func (w *weigher) numberVertices(cue syntax.Cue, t table) {
	u, v := t.columns[0], t.columns[1]
	if !w.lacksBound(u, true) && !w.lacksBound(v, true) || w.samples == nil {
		return
	}
	cue.Assumed = true
	for _, size := range w.sizesBefore(u) {
		n := syntax.Name(size.Name)
		if t.rows != nil && syntax.Same(n, t.rows) {
			continue
		}
		for _, first := range []int{1, 0} {
			last := syntax.Plus(n, first-1)
			if w.take(cue, atLeast(elementOf(u), syntax.Int(first)), atMost(elementOf(u), last),
				atLeast(elementOf(v), syntax.Int(first)), atMost(elementOf(v), last)) {
				return
			}
		}
	}
}

// takeTree makes a tree of each table of n-1 edges or, if there is none, of each array of parents.
func (w *weigher) takeTree(cue syntax.Cue) (taken bool) {
	for _, t := range w.edgeTables(syntax.Cue{}) {
		if verticesOf(t.rows) != nil && w.takeGraph(cue, t, syntax.Tree) {
			taken = true
		}
	}
	if taken {
		return true
	}
	for _, v := range w.variables(func(v *model.Variable) bool { return len(v.Dims) == 1 && mayBeVertex(v) }) {
		isNamed := isAbout(cue, v) && !cue.InStory && !w.inOneTable(v)
		if (isOneShort(v) || isNamed) && w.takeParents(cue, v) {
			taken = true
		}
	}
	return taken
}

func (w *weigher) takeParents(cue syntax.Cue, v *model.Variable) bool {
	p := elementOf(v)
	isBelowIndex := func(h syntax.Holds) bool {
		return mentions(h.Cond.A, v) && h.Cond.B != nil && h.Cond.B.Mentions(p.Args[0].Name)
	}
	if w.isBalanced(v) || says(w, isBelowIndex) {
		return true
	}
	first := v.Dims[0].From.Value.Int64()
	cue.Assumed = cue.Assumed || !isOneShort(v)
	isParentArray := claim(syntax.Property{Subject: syntax.Name(v.Name), Predicate: rule.IsParentArray})
	if (first == 2 || !isOneShort(v)) && w.take(cue, isParentArray) {
		return true
	}
	cue.Assumed = true
	for lowest := 1; lowest >= 0 && isOneShort(v); lowest-- {
		if w.take(cue, atLeast(p, syntax.Int(lowest)), atMost(p, syntax.Plus(p.Args[0], lowest-int(first)))) {
			return true
		}
	}
	return false
}

// assumeTrees needs no cue: n-1 pairs of numbers up to n that make a tree in every sample are one.
func (w *weigher) assumeTrees() {
	for _, t := range w.edgeTables(syntax.Cue{}) {
		if verticesOf(t.rows) != nil && w.traitsOf(t.columns[0])&syntax.Connected == 0 {
			w.takeGraph(assumed(t.columns[0]), t, syntax.Tree)
		}
	}
}

// isTree reports whether the edges that a cue is about are a tree, which has most other traits.
func (w *weigher) isTree(tables []table) bool {
	return w.hasParents() || len(tables) > 0 && w.traitsOf(tables[0].columns[0])&syntax.Tree == syntax.Tree
}

func (w *weigher) takeTraits(cue syntax.Cue) bool {
	tables := w.edgeTables(cue)
	if w.isTree(tables) || cue.Traits == 0 {
		return true
	}
	if len(tables) == 0 {
		return false
	}
	t := tables[0]
	if verticesOf(t.rows) != nil && cue.Traits == syntax.Connected && !w.tree.IsDirected() {
		cue.Traits = syntax.Tree
	}
	if cue.OfRows && w.tree.IsDirected() { // "At most one road between two towns" rules out the way back too.
		if w.take(cue, distinctEdges(t.columns[0], t.columns[1])) {
			return true
		}
	}
	return w.takeGraph(cue, t, cue.Traits)
}

// takeReach is sure of its cue if each vertex can be reached from each other, which is the most that it may say.
func (w *weigher) takeReach(cue syntax.Cue) bool {
	tables := w.edgeTables(cue)
	if w.isTree(tables) || len(tables) == 0 {
		return w.isTree(tables)
	}
	t, all := tables[0], syntax.Connected
	switch {
	case verticesOf(t.rows) != nil && !w.tree.IsDirected():
		all = syntax.Tree
	case w.tree.IsDirected():
		all = syntax.StronglyConnected
	}
	if w.traitsOf(t.columns[0])&(syntax.Rooted|syntax.FirstToLast) != 0 {
		return false
	}
	if w.takeGraph(cue, t, all) {
		return true
	}
	if !cue.InStory && !w.takeGraph(cue, t, syntax.Rooted) {
		w.takeGraph(cue, t, syntax.FirstToLast)
	}
	return false
}

// giveDirection makes the graph directed if the page's edges are.
func (w *weigher) giveDirection() {
	at := slices.IndexFunc(w.resolved.Tree.Claims, func(c syntax.Claim) bool {
		g, ok := c.Statement.(syntax.Graph)
		return ok && g.Traits&syntax.Forest == 0
	})
	isDirected := func(g syntax.Graph) bool { return g.Traits&syntax.Directed != 0 }
	if !w.tree.IsDirected() || at < 0 || says(w, isDirected) {
		return
	}
	said := w.resolved.Tree.Claims[at]
	g := said.Statement.(syntax.Graph)
	w.adopt(from(said.Source, false, claim(syntax.Graph{From: g.From, To: g.To, Traits: syntax.Directed}))...)
}
