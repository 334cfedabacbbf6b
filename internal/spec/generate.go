package spec

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/sente/sente/internal/text"
)

// A Request says which input to generate. Equal requests give equal inputs.
type Request struct {
	Seed  uint64
	Index int // from 0. Inputs start tiny and grow with it, and small ones keep coming
	// Share, from 0 to 1, asks for that share of the largest sizes in place of growing ones.
	Share float64
	// Pack asks for many cases, where an input holds cases.
	Pack bool
}

// Generate returns a valid input. It fails only if the rules cannot be met, or not by building values in order.
func (s *Spec) Generate(r Request) (*Input, error) {
	rng := rand.New(rand.NewPCG(r.Seed, uint64(r.Index)))
	failures := map[source]int{}
	var worst source
	for attempt, work := 0, 0; attempt < 400 && (work < 3*maxValues || attempt < 10); attempt++ {
		g := &generator{env: newEnv(newFrame(s.top, nil)), spec: s, taste: newTaste(rng, r, attempt, s.rank)}
		if g.fill(nil) {
			g.begin(nil)
			bad := check(g.frame, true)
			if bad == nil {
				return s.input(g.frame), nil
			}
			g.blame = bad.rule
		}
		if g.fatal != nil {
			return nil, g.fatal
		}
		if work += g.values; !g.tooLarge {
			failures[g.blame]++
		}
		if failures[g.blame] >= failures[worst] {
			worst = g.blame
		}
	}
	if failures[worst] == 0 {
		return nil, worst.errorf("that makes more than %s values; tighten its size with --set", text.Grouped(maxValues))
	}
	return nil, worst.errorf("no input was found that meets this together with the other rules; if they do not contradict each other, waive it with # and use --filter")
}

// A generator makes one attempt at an input, a variable at a time. Each value starts as a wish,
// from a plan for its array or from an earlier input, and is then moved to fit the rules.
type generator struct {
	*env
	*taste // nil when an earlier input is being mended
	spec   *Spec
	values int

	blame    source // why the attempt failed
	tooLarge bool
	fatal    error
}

// fill gives the current frame its values, as close to those of hints as the rules allow, if that is set.
func (g *generator) fill(hints *frame) bool {
	f := g.frame
	if hints != nil {
		f.form = hints.form
	} else if forms := len(f.scope.forms); forms > 1 {
		f.form = g.rng.IntN(forms)
	}
	wishes, taken := map[*variable][]cell{}, map[*distinct]map[key]bool{}
	for _, v := range f.scope.variables {
		if !f.holds(v) {
			continue
		}
		g.begin(v)
		g.blame = v.source
		places, ok := g.places(v, maxValues-g.values)
		if g.values += len(places); !ok {
			g.tooLarge = true
			return false
		}
		if hints != nil {
			wishes[v] = hinted(hints, v, places)
		}
		switch {
		case len(places) == 0:
		case v.kind == block:
			ok = g.fillBlock(v, places, wishes[v])
		default:
			ok = g.fillArray(v, places, wishes, taken)
		}
		if !ok {
			return false
		}
	}
	return true
}

// hinted returns the earlier values for the places, by their order and not by their indices.
func hinted(hints *frame, v *variable, places []place) []cell {
	wishes := make([]cell, len(places))
	row, column := -1, 0
	for i, at := range places {
		a := hints.array(v)
		if column++; i == 0 || len(v.dims) == 2 && at[0] != places[i-1][0] {
			row, column = row+1, 0
		}
		if row < len(a.rows) {
			a = &a.rows[row]
		}
		if column < len(a.cells) {
			wishes[i] = a.cells[column]
		}
	}
	return wishes
}

// A budget is a bound on a sum over a block, and the part of it that the current instance may use.
type budget struct {
	rule  *rule
	share *expr
}

func (g *generator) fillBlock(v *variable, places []place, hints []cell) bool {
	outer := g.frame
	left, least := make([]num, len(v.budgets)), make([]num, len(v.budgets))
	for i, b := range v.budgets {
		delete(g.shares, b.share)
		left[i], least[i] = g.span(b.rule.body.b).hi.sub(integer(int(atMost-b.rule.body.relation))), g.span(b.rule.body.a.args[0]).lo.max(zero)
	}
	for k, at := range places {
		later := integer(len(places) - k - 1)
		for i, b := range v.budgets {
			if g.shares[b.share] = left[i].sub(later.mul(least[i])); g.taste != nil && g.share > 0 {
				g.shares[b.share] = left[i].floorDiv(later.add(one)).max(least[i])
			}
		}
		var hint *frame
		if hints != nil {
			hint = cmp.Or(hints[k].frame, newFrame(v.inner, nil))
		} else if v == g.spec.cases {
			g.nextCase()
		}
		// One case that cannot be finished should not cost all the others.
		filled := false
		for tries, before := 0, g.values; !filled && tries < 20 && (tries == 0 || hint == nil && g.fatal == nil && !g.tooLarge); tries++ {
			g.frame, g.values = newFrame(v.inner, outer), before
			filled = g.fill(hint)
		}
		if !filled {
			return false
		}
		g.begin(nil)
		for i, b := range v.budgets {
			g.missing = false
			left[i] = left[i].sub(g.eval(b.rule.body.a.args[0]))
		}
		outer.put(v, at, cell{frame: g.frame})
	}
	g.frame = outer
	return true
}

func (g *generator) fillArray(v *variable, places []place, wishes map[*variable][]cell, taken map[*distinct]map[key]bool) bool {
	common := g.allowed(v, nil)
	if len(v.dims) == 0 {
		common = g.allowed(v, &places[0])
	}
	if v.words != nil {
		common = interval{zero, plusInfinity}
	}
	if common.empty() {
		g.blameOwn(v)
		return false
	}
	if wishes[v] == nil {
		g.plan(v, places, common, wishes)
	}
	g.fitSum(v, wishes[v], common)
	if a := g.frame.array(v); len(v.dims) == 1 {
		a.cells = make([]cell, 0, len(places))
	}
	varying := len(v.dims) > 0 && slices.ContainsFunc(v.uses, func(u use) bool { return !u.uniform })
	for i, at := range places {
		span := common
		if varying {
			span = g.narrowBy(v, &at, common, func(u use) bool { return !u.uniform })
		}
		if v.words == nil && !span.empty() && !span.bounded() {
			g.fatal = unbounded(v, span)
			return false
		}
		c := g.frame.put(v, at, cell{})
		if span.empty() || c == nil || !g.settle(v, at, c, wishes[v], i, span, taken) {
			g.blameOwn(v)
			return false
		}
		if g.values += len(c.text) / 16; g.values > maxValues {
			g.tooLarge = true
			return false
		}
	}
	g.fitTallies(v)
	return true
}

// blameOwn blames the last rule about v, unless one has been found at fault.
func (g *generator) blameOwn(v *variable) {
	if g.blame == v.source && len(v.uses) > 0 {
		g.blame = v.uses[len(v.uses)-1].rule.source
	}
}

// settle gives a cell the wished value if that fits, else one nearby, else any.
func (g *generator) settle(v *variable, at place, c *cell, wishes []cell, i int, span interval, taken map[*distinct]map[key]bool) bool {
	var wish cell
	if wishes != nil {
		wish = wishes[i]
	} else {
		wish.n = g.draw(v, span)
	}
	fits := func(candidate cell) bool {
		*c = candidate
		g.pin(v, at, c)
		return g.fits(v, at, taken)
	}
	if v.kind == textual {
		if span.lo.int64() > 16*maxValues {
			g.tooLarge = true
			return false
		}
		for try := range 60 {
			if fits(g.textFor(v, wish, span, try)) {
				return true
			}
		}
		return false
	}
	start := g.onGrid(v, span.clamp(wish.n), span)
	if fits(cell{n: start}) {
		return true
	}
	for try := int64(1); try < 1500 && !span.width().less(integer(try/2)); try++ {
		candidate := start.add(integer((try + 1) / 2 * (try%2*2 - 1)))
		if try%8 == 0 && g.taste != nil { // The allowed values may lie far apart.
			*c, g.branches = cell{}, g.rng
			branch := g.narrowBy(v, &at, span, func(u use) bool { return u.rule.body.relation == anyOf })
			if g.branches = nil; !branch.empty() && fits(cell{n: g.onGrid(v, g.within(branch), branch)}) {
				return true
			}
		}
		if span.has(candidate) && fits(cell{n: candidate}) {
			return true
		}
	}
	return false
}

// onGrid moves n down to a multiple or a power where v must be one, or up if that would leave span.
func (g *generator) onGrid(v *variable, n num, span interval) num {
	for _, u := range v.uses {
		var down, up num
		switch c := u.rule.body; {
		case u.rule.guard != nil:
			continue
		case c.relation == isPower && c.a == u.ref && n.sign() >= 0:
			down, up = n.root(c.b.value).power(c.b.value), n.root(c.b.value).add(one).power(c.b.value)
		case c.relation == equals && c.a.op == opMod && c.a.args[0] == u.ref && c.b.op == opConst:
			g.missing = false
			step := g.eval(c.a.args[1])
			if g.missing || step.sign() <= 0 || !step.isInt() || !c.b.value.isInt() {
				continue
			}
			down = n.sub(c.b.value).floorDiv(step).mul(step).add(c.b.value)
			up = down.add(step)
		default:
			continue
		}
		if span.has(down) {
			n = down
		} else if span.has(up) {
			n = up
		}
	}
	return n
}

// fits reports whether the newest value of v breaks no rule that can be decided yet, and if so takes it.
func (g *generator) fits(v *variable, at place, taken map[*distinct]map[key]bool) bool {
	for _, u := range v.uses {
		r := u.rule
		if (u.uniform && v.kind == numeric) || !g.aim(u.ref, at) {
			continue
		}
		if !g.each(r, func() bool { return !g.broken(r) }) {
			g.blame = r.source
			return false
		}
	}
	for _, take := range []bool{false, true} {
		for _, d := range v.scope.distincts {
			for _, group := range d.groups {
				if group[len(group)-1] != v || d.implied {
					continue
				}
				k, _ := d.key(g.frame, group, at)
				if taken[d] == nil {
					taken[d] = map[key]bool{}
				}
				if !take && taken[d][k] {
					g.blame = d.source
					return false
				} else if take {
					taken[d][k] = true
				}
			}
		}
	}
	return true
}

// fitSum changes the wishes, as little as it can, so that their sum keeps its bounds.
func (g *generator) fitSum(v *variable, wishes []cell, span interval) {
	want := everything
	for _, r := range v.scope.rules {
		for _, sum := range r.sums {
			if term := sum.args[0]; sum.v == v && r.guard == nil && (term.op == opRef || term.op == opAbs && isText(term.args[0])) {
				g.bound, g.visiting = 0, append(g.visiting, v)
				want = g.narrow(r.body, sum, want)
				g.visiting = g.visiting[:len(g.visiting)-1]
			}
		}
	}
	if want == everything || want.empty() || !span.bounded() {
		return
	}
	var total num
	for i := range wishes {
		wishes[i].n = span.clamp(wishes[i].n)
		total = total.add(wishes[i].n)
	}
	// Each gives or takes in proportion to its room; a second round settles what rounding left.
	excess, edge := total.sub(want.clamp(total)), span.lo
	if excess.sign() < 0 {
		edge = span.hi
	}
	room := total.sub(edge.mul(integer(len(wishes))))
	if excess.sign() == 0 || room.sign() == 0 {
		return
	}
	ratio := excess.div(room).min(one)
	for round := range 2 {
		for i := 0; i < len(wishes) && excess.sign() != 0; i++ {
			own := wishes[i].n.sub(edge).abs()
			change := own.min(excess.abs())
			if round == 0 {
				change = change.min(own.mul(ratio).floor())
			}
			change = change.mul(integer(excess.sign()))
			wishes[i].n, excess = wishes[i].n.sub(change), excess.sub(change)
		}
	}
}
