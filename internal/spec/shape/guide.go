package shape

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// A Catalogue knows which kind of variable each of a model's is. It is safe for concurrent use.
type Catalogue struct {
	model *model.Model
	roles []role // by the variables' IDs
}

// A role is what a variable is to the catalogue.
type role struct {
	bounds  exact.Interval // whatever the other values are
	symbols []model.Cell   // all its values, if they are few
	total   int64          // the bound on the sum of its lengths, or 0
	isSize  bool
	isFree  bool     // no rule must choose its values together
	pair    *pairing // if it is the first of two columns
}

// New returns the catalogue for a model.
func New(m *model.Model) *Catalogue {
	c := &Catalogue{model: m}
	env := model.NewEnv(model.NewFrame(m.Top, nil))
	env.Begin(m.Variables[0])
	for _, v := range m.Variables {
		r := role{isSize: isSize(m, v), isFree: !rule.HasProposer(v), pair: pairingOf(m, v)}
		if v.Kind != model.Block {
			r.bounds = env.Allowed(v, nil)
			r.symbols = symbolsOf(v, r.bounds)
		}
		if len(v.Dims) == 1 && (v.Kind == model.String || v.Sizing) {
			r.total = rule.TotalBound(env, v)
		}
		c.roles = append(c.roles, r)
	}
	return c
}

// A Guide wishes for the values of one attempt at a plan's input.
type Guide struct {
	*Catalogue
	plan    Plan
	rng     *rand.Rand
	dropped []*model.Variable
	sizes   map[*model.Variable]int64 // those that the shape of another variable asks for
	columns map[queryColumn][]int64
	numbers memo
	words   []string // by the variables' IDs
	paired  []*model.Variable
	bent    []bool // by the variables' IDs
	hacked  bool
}

// A Row says which instance of its block a frame is.
type Row struct{ Index, Count int }

// Guide returns a guide for a plan, which leaves some variables to the sampler.
func (c *Catalogue) Guide(p Plan, rng *rand.Rand, dropped []*model.Variable) *Guide {
	g := &Guide{
		Catalogue: c, plan: p, rng: rng, dropped: dropped, numbers: memo{},
		sizes: map[*model.Variable]int64{}, columns: map[queryColumn][]int64{},
		words: make([]string, len(c.roles)), bent: make([]bool, len(c.roles)),
	}
	g.sizeGraphs()
	g.sizeSplits()
	return g
}

func (g *Guide) pick(v *model.Variable) int { return g.plan.picks[v.ID] }

func (g *Guide) leaves(v *model.Variable) bool { return slices.Contains(g.dropped, v) }

// Wish may set the wishes for some places of v, which are all that it has or a whole row, and for later variables.
func (g *Guide) Wish(d *rule.Draft, v *model.Variable, row Row, places []model.Place, span exact.Interval) {
	role := &g.roles[v.ID]
	switch {
	case g.leaves(v) || g.model.CountsCases(v):
	case role.isSize:
		g.wishSize(d, v, span)
	case v.Kind == model.String, v.Sizing:
		g.wishLengths(d, v, len(places), span)
	case !isMany(g.model, v):
		g.wishNumber(d, v, span)
	case len(v.Dims) == 2 && isGrid(v, span):
		g.wishGrid(d, v, places, span)
	case role.pair != nil && g.wishPairs(d, role.pair, row, len(places)):
	case rule.IsParents(v):
		g.wishParents(d, v, places)
	case role.isFree || rule.DiffersAlone(v):
		g.wishArray(d, v, row, places, span)
	}
}

// A queryColumn is the values that a variable has through the queries of one kind.
type queryColumn struct {
	v    *model.Variable
	form int
}

// ofQuery returns one query's value of a column, which is made whole when its first value is needed.
func (g *Guide) ofQuery(d *rule.Draft, v *model.Variable, row Row, whole func() []int64) []int64 {
	key := queryColumn{v, d.Frame.Form}
	values, made := g.columns[key]
	if !made {
		values = whole()
		g.columns[key] = values
	}
	if row.Index >= len(values) {
		return nil
	}
	return values[row.Index : row.Index+1]
}

// wish does nothing if there are no values.
func wish(d *rule.Draft, v *model.Variable, values []int64) {
	if len(values) == 0 || d.Wishes(v) != nil {
		return
	}
	wishes := make([]model.Cell, len(values))
	for i, n := range values {
		wishes[i].N = exact.Int(n)
	}
	d.SetWishes(v, wishes)
}

// ends returns those of a span, if any difference of its values fits in 64 bits.
func ends(span exact.Interval) (lo, hi int64, ok bool) {
	const mostBits = 61
	ok = span.IsBounded() && !span.IsEmpty() && max(span.Lo.Bits(), span.Hi.Bits()) <= mostBits
	return span.Lo.Int64(), span.Hi.Int64(), ok
}

// say notes the words for a variable's shape, unless an earlier case or row has.
func (g *Guide) say(v *model.Variable, words string) {
	switch said := &g.words[v.ID]; {
	case strings.HasSuffix(*said, words):
	case *said == "":
		*said = v.Name + ": " + words
	case v.Kind == model.String && !strings.Contains(*said, words): // It has a length, and then a text.
		*said += ", " + words
	}
}

// Bent notes that the rules have changed many of the values that were wished for v.
func (g *Guide) Bent(v *model.Variable) { g.bent[v.ID] = true }

// Words describes the shapes that were used.
func (g *Guide) Words() string {
	var said []string
	for id, words := range g.words {
		switch {
		case words == "":
		case g.bent[id]:
			said = append(said, words+", as far as the rules allow")
		default:
			said = append(said, words)
		}
	}
	if len(said) == 0 {
		return "random values"
	}
	return strings.Join(said, "; ")
}

// HasPaired reports whether the wishes for v were made with those of another column, by the rules for both.
func (g *Guide) HasPaired(v *model.Variable) bool { return slices.Contains(g.paired, v) }

// Hacked reports whether there was room for the plan's hack.
func (g *Guide) Hacked() bool { return g.hacked }
