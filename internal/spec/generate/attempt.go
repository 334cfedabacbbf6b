package generate

import (
	"context"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/shape"
	"github.com/sente/sente/internal/spec/syntax"
)

// An attempt is one try at an input, a variable at a time, in the steps that package rule describes.
type attempt struct {
	*Generator
	ctx        context.Context
	env        *model.Env
	random     *sample.Sampler
	guide      *shape.Guide // if set, it wishes before the rules and the sampler do
	row        shape.Row    // of the innermost block
	hasty      bool         // the guide's pairs are left to the check at the end
	mending    bool
	fillsLeast bool // a value that an edit left out is not drawn

	top       *model.Frame // once it has succeeded
	values    int
	digits    int64 // that its long numbers may have
	refused   int   // values that were offered and taken back, which is work too
	detours   int   // steps in search of a value, where the wished one did not fit
	casesMade int

	blame    syntax.Source     // why it failed
	culprits []*model.Variable // and with which variables
	tooLarge bool
	fatal    error // no other attempt would do better
}

func (g *Generator) newAttempt(ctx context.Context, random *sample.Sampler) *attempt {
	return &attempt{Generator: g, ctx: ctx, env: model.NewEnv(nil), random: random}
}

// run returns the values, as close to those of hints as the rules allow if that is set, or nil.
func (a *attempt) run(hints *model.Frame) *model.Frame {
	top := model.NewFrame(a.model.Top, nil)
	if !a.fill(a.newDraft(top), hints) {
		return nil
	}
	if a.looksBack {
		if broken := model.Check(top); broken != nil {
			a.blame = broken.Rule
			return nil
		}
	}
	a.top = top
	return top
}

func (a *attempt) newDraft(f *model.Frame) *rule.Draft {
	a.env.Frame = f
	return &rule.Draft{Env: a.env, Random: a.random, Mending: a.mending}
}

// fill gives the draft's frame its values, and checks them.
func (a *attempt) fill(d *rule.Draft, hints *model.Frame) bool {
	f := d.Frame
	for _, v := range f.Scope.Variables {
		if f.Holds(v) && !a.fillVariable(d, v, hints) {
			return false
		}
	}
	d.Begin(nil)
	for _, r := range f.Scope.Rules {
		d.Unbind()
		if r.Check(d.Env) != nil {
			a.blame, a.culprits = r.Source(), r.Variables()
			return false
		}
	}
	return true
}

func (a *attempt) fillVariable(d *rule.Draft, v *model.Variable, hints *model.Frame) bool {
	d.Begin(v)
	a.blame, a.culprits = v.Source, a.model.Variables[v.ID:v.ID+1]
	count, ok := d.Count(v, model.MaxValues-a.values)
	if !ok {
		a.tooLarge = true
		return false
	}
	a.values += count
	if hints == nil && a.goesRowByRow(d, v, count) {
		return a.fillRows(d, v, count)
	}
	places, _ := d.Places(v, count)
	if hints != nil && d.Wishes(v) == nil {
		d.SetWishes(v, hinted(hints, v, places))
	}
	switch {
	case len(places) == 0:
		return true
	case v.Kind == model.Block:
		return a.fillBlock(d, v, places)
	}
	return a.fillArray(d, v, places)
}

// leftOut marks a wish for which an edit has left no value.
const leftOut = -1

// hinted returns the earlier values for the places, by their order and not by their indices.
func hinted(hints *model.Frame, v *model.Variable, places []model.Place) []model.Cell {
	wishes := make([]model.Cell, len(places))
	all := hints.Array(v)
	row, rowNumber, column := all, -1, 0
	for i, at := range places {
		if len(v.Dims) == 2 && (i == 0 || at[0] != places[i-1][0]) {
			row, rowNumber, column = &model.Array{}, rowNumber+1, 0
			if rowNumber < len(all.Rows) {
				row = &all.Rows[rowNumber]
			}
		}
		wishes[i].Line = leftOut
		if column < len(row.Cells) {
			wishes[i] = row.Cells[column]
			wishes[i].Line = 0
		}
		column++
	}
	return wishes
}

func (a *attempt) fillArray(d *rule.Draft, v *model.Variable, places []model.Place) bool {
	common := a.commonSpan(d, v)
	if !a.hasRoom(v, len(places), common) {
		return false
	}
	a.plan(d, v, places, common)
	a.watch(d, v, len(places))
	changes := a.detours + a.refused
	if !a.placeAll(d, v, places, common) {
		return false
	}
	a.repair(d, v)
	a.tellGuide(v, len(places), a.detours+a.refused-changes)
	return true
}

// onlyPlace is where a single value is. Nothing writes to it.
var onlyPlace model.Place

func (a *attempt) commonSpan(d *rule.Draft, v *model.Variable) exact.Interval {
	switch {
	case v.Choices != nil:
		return v.Domain
	case len(v.Dims) == 0:
		return d.Allowed(v, &onlyPlace)
	}
	return d.Allowed(v, nil)
}

// hasRoom reports whether count values of a span can be drawn. It counts the digits of long numbers before any is.
func (a *attempt) hasRoom(v *model.Variable, count int, span exact.Interval) bool {
	if span.IsEmpty() {
		a.blameRuleOf(v)
		return false
	}
	if v.Kind != model.Number || a.mending {
		return true
	}
	a.digits += int64(count) * a.random.LongDigits(span)
	if a.digits <= model.MaxBytes {
		return true
	}
	a.tooLarge = true
	if a.random.Share > 0 { // A search for the most that fit would take minutes, since long numbers are slow to print.
		a.fatal = v.Errorf("the largest input has more than %d MB; tighten its size with --set", model.MaxBytes>>20)
	}
	return false
}

// watch sets the filters and trackers that count values of v must pass.
func (a *attempt) watch(d *rule.Draft, v *model.Variable, count int) {
	h := &a.helpers[v.ID]
	d.Filters, d.Trackers, d.Objector = h.filters, nil, nil
	for _, watcher := range h.watchers {
		if t := watcher.Watch(d.Env, v, count); t != nil {
			d.Trackers = append(d.Trackers, t)
		}
	}
}

func (a *attempt) repair(d *rule.Draft, v *model.Variable) {
	for _, repairer := range a.helpers[v.ID].repairers {
		repairer.Repair(d, v)
	}
}

func (a *attempt) placeAll(d *rule.Draft, v *model.Variable, places []model.Place, common exact.Interval) bool {
	wishes := d.Wishes(v)
	isFree := len(v.Varying)+len(d.Filters)+len(d.Trackers) == 0
	isArray := len(v.Dims) == 1 && v.Kind == model.Number && v.Choices == nil
	if isArray && wishes != nil && common.IsBounded() && (isFree || a.trusts(v)) {
		adopt(d.Frame.Array(v), places, wishes, common)
		return true
	}
	if len(v.Dims) == 1 {
		d.Frame.Array(v).Cells = make([]model.Cell, 0, len(places))
	}
	for i := range places {
		span := common
		if len(v.Varying) > 0 && len(v.Dims) > 0 && v.Choices == nil {
			span = d.NarrowBy(v, v.Varying, &places[i], common)
		}
		isEmpty := span.IsEmpty()
		if !isEmpty && !span.IsBounded() {
			a.fatal = model.Unbounded(v, span)
			return false
		}
		var wish *model.Cell
		if wishes != nil {
			wish = &wishes[i]
		}
		if isEmpty || !a.place(d, v, places[i], wish, span) || a.isAstray() {
			a.blameFailure(d, v)
			return false
		}
		if a.ctx.Err() != nil {
			return false
		}
	}
	return true
}

// adopt makes an array of its wishes, where only its bounds have a say. That spares placing each, and a second copy.
func adopt(array *model.Array, places []model.Place, wishes []model.Cell, span exact.Interval) {
	array.First, array.Cells = places[0][0], wishes[:len(places)]
	for i := range array.Cells {
		if c := &array.Cells[i]; c.Line != 0 || !span.Has(c.N) {
			*c = model.Cell{N: span.Clamp(c.N)}
		}
	}
}

func (a *attempt) blameFailure(d *rule.Draft, v *model.Variable) {
	a.blameRuleOf(v)
	if objector, ok := d.Objector.(model.Rule); ok {
		a.blame = objector.Source()
	}
}

// blameRuleOf blames the last rule about v, for want of a better guess.
func (a *attempt) blameRuleOf(v *model.Variable) {
	if len(v.Rules) > 0 {
		a.blame = v.Rules[len(v.Rules)-1].Source()
	}
}
