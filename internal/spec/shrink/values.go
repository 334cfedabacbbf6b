package shrink

import (
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// These passes make numbers simpler. A value that is lowered past its bound stops there,
// and the values that depend on it follow, since every candidate is mended.

func isValue(v *model.Variable) bool { return v.Kind == model.Number && !v.Sizing }

// few is how many values the passes that try pairs will take on.
const few = 24

func toZero(exact.Num) exact.Num { return exact.Zero }

// change tries new values for some cells.
func (k *shrinker) change(spots []spot, to func(old exact.Num) exact.Num) bool {
	return len(spots) > 0 && k.try(func(frames []*model.Frame) {
		for _, s := range spots {
			c := s.in(frames)
			c.N = to(c.N)
		}
	})
}

const (
	// A step is fine if it is less than one part in coarseShare of its value. It seldom saves even a digit.
	coarseShare = 8
	// mostFineSteps find the exact thresholds of some five numbers of 18 digits. Where a failure hangs on the low
	// digits, as after an overflow, there is no threshold, and fine steps would succeed without end.
	mostFineSteps = 600
)

// finely returns a pass that may also take fine steps.
func (k *shrinker) finely(pass func()) func() {
	return func() {
		if k.fineSteps < mostFineSteps {
			k.isFine = true
			pass()
			k.isFine = false
		}
	}
}

func (k *shrinker) spendFineStep() bool {
	if !k.isFine || k.fineSteps >= mostFineSteps {
		return false
	}
	k.fineSteps++
	return true
}

// descend finds how far towards zero the cells can move together, each by the same amount.
func (k *shrinker) descend(spots []spot) {
	by := func(amount exact.Num) bool {
		return k.change(spots, func(old exact.Num) exact.Num { return old.Sub(amount.Mul(exact.Int(old.Sign()))) })
	}
	room := func() exact.Num {
		least := exact.Infinity
		for _, s := range spots[:min(len(spots), few)] {
			least = least.Min(k.cell(s).N.Abs())
		}
		return least
	}
	// Most values go to almost nothing, or cannot move at all. Both are cheap to find out.
	for rest := range 4 {
		amount := room().Sub(exact.Int(rest))
		if amount.Sign() <= 0 || by(amount) {
			return
		}
	}
	isWorthTrying := func(step exact.Num) bool {
		return !step.Mul(exact.Int(coarseShare)).Less(room()) || k.spendFineStep()
	}
	nudge := func(step exact.Num) bool { return isWorthTrying(step) && by(step) }
	if !by(room().FloorDiv(exact.Two)) && !nudge(exact.One) && !nudge(exact.Two) && !nudge(spots[0].v.Scale) {
		return
	}
	for step := room(); step.Sign() > 0 && !k.stopped() && isWorthTrying(step); step = step.Min(room()) {
		if by(step) {
			continue
		}
		if step == exact.One {
			return
		}
		step = step.Add(exact.One).FloorDiv(exact.Two)
	}
}

// groups returns all the values, then for each variable its own with those that share a rule with it, then its own.
func (k *shrinker) groups() [][]spot {
	all := k.spots(isValue)
	groups := [][]spot{all}
	var seen []*model.Variable
	for _, s := range all {
		if slices.Contains(seen, s.v) {
			continue
		}
		seen = append(seen, s.v)
		related := k.spots(func(v *model.Variable) bool { return v == s.v || isValue(v) && shareRule(v, s.v) })
		groups = append(groups, related, k.spots(func(v *model.Variable) bool { return v == s.v }))
	}
	return groups
}

func shareRule(a, b *model.Variable) bool {
	return slices.ContainsFunc(a.Rules, func(r model.Rule) bool { return slices.Contains(r.Variables(), b) })
}

// lowerTogether zeroes, renumbers and divides whole groups, which keeps the relations among their values.
func (k *shrinker) lowerTogether() {
	for _, group := range k.groups() {
		if k.change(group, toZero) {
			continue
		}
		k.try(func(frames []*model.Frame) {
			var cells []*model.Cell
			for _, s := range group {
				cells = append(cells, s.in(frames))
			}
			renumber(cells)
		})
		for _, divisor := range []int{1 << 16, 16, 2} {
			divide := func(old exact.Num) exact.Num {
				return old.Abs().FloorDiv(exact.Int(divisor)).Mul(exact.Int(old.Sign()))
			}
			for again := true; again; {
				again = k.change(group, divide)
			}
		}
	}
}

// lowerEach zeroes runs of values, then lowers equal values together, then each alone.
func (k *shrinker) lowerEach() {
	spots := k.spots(isValue)
	k.chunks(func() int { return len(spots) }, func(int) int { return 2 }, func(from, count int) bool {
		return k.change(spots[from:from+count], toZero)
	})
	for _, same := range k.equalValues(spots) {
		if len(same) > 1 && !k.stopped() {
			k.descend(same)
		}
	}
	for _, s := range k.spots(func(v *model.Variable) bool { return v.Kind == model.Number }) {
		if k.stopped() {
			return
		}
		k.descend([]spot{s})
		if k.cell(s).N.Sign() < 0 {
			k.change([]spot{s}, exact.Num.Abs)
		}
	}
}

// equalValues sorts spots by their values, in the order in which those first stand.
func (k *shrinker) equalValues(spots []spot) (groups [][]spot) {
	byValue := map[string]int{}
	for _, s := range spots {
		value := k.cell(s).N.String()
		i, seen := byValue[value]
		if !seen {
			i = len(groups)
			byValue[value] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// lowerPairs lowers two values together, and moves an amount from one element to another.
func (k *shrinker) lowerPairs() {
	spots := k.spots(isValue)
	if len(spots) > few {
		return
	}
	for i, a := range spots {
		for _, b := range spots[i+1:] {
			k.descend([]spot{a, b})
			if a.v != b.v {
				continue
			}
			if k.merge(a, b) || k.merge(b, a) {
				return
			}
			k.try(func(frames []*model.Frame) { move(frames, a, b) })
		}
	}
}

// move takes as much from one element as another can hold.
func move(frames []*model.Frame, a, b spot) {
	if !b.hasFrame(frames) {
		return
	}
	from, to := a.in(frames), b.in(frames)
	span := model.NewEnv(frames[b.frame]).NarrowBy(b.v, b.v.Uniform, nil, exact.Everything)
	spare := from.N.Sub(span.Clamp(exact.Zero))
	amount := span.Clamp(to.N.Add(spare)).Sub(to.N)
	from.N, to.N = from.N.Sub(amount), to.N.Add(amount)
}

// merge adds one element to another of its array, and drops its row.
func (k *shrinker) merge(from, to spot) bool {
	if len(from.v.Dims) != 1 || from.frame != to.frame {
		return false
	}
	count := countOf(from.v)
	return count != nil && treeOf(count) == nil && k.try(func(frames []*model.Frame) {
		if !from.hasFrame(frames) {
			return
		}
		to.in(frames).N = to.in(frames).N.Add(from.in(frames).N)
		position := int(from.at[0] - frames[from.frame].Array(from.v).First)
		dropRun(frames, spot{frame: from.frame, v: count}, position, 1, shift)
	})
}
