package generate

import (
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/shape"
)

// triesPerInstance keeps one case that cannot be finished from costing all the others.
const triesPerInstance = 20

// A blockFiller makes the instances of one block.
type blockFiller struct {
	*attempt
	block      *model.Variable
	outer      *model.Frame
	directions []rule.Direction
	nextForm   func(k int) int
}

func (a *attempt) fillBlock(d *rule.Draft, block *model.Variable, places []model.Place) bool {
	b := blockFiller{attempt: a, block: block, outer: d.Frame, nextForm: a.formPicker(block, len(places))}
	for _, director := range a.helpers[block.ID].directors {
		if direction := director.Direct(d, block, len(places)); direction != nil {
			b.directions = append(b.directions, direction)
			defer direction.End()
		}
	}
	row, valuesBefore := a.row, a.values
	defer func() { a.env.Frame, a.row = b.outer, row }()
	b.outer.Array(block).Cells = make([]model.Cell, 0, len(places))
	hints := d.Wishes(block)
	for k, at := range places {
		var hint *model.Frame
		if hints != nil {
			hint = hints[k].Frame
		}
		a.row = shape.Row{Index: k, Count: len(places)}
		instance := b.instance(k, hint)
		if instance == nil || a.ctx.Err() != nil {
			return false
		}
		b.outer.Put(block, at, model.Cell{Frame: instance})
		if block == a.model.Cases {
			a.casesMade++
			if a.willOverflow(a.values-valuesBefore, len(places)) {
				return false
			}
		}
	}
	return true
}

// formPicker mixes the kinds of query evenly half of the time, and always in the first of the largest inputs.
func (a *attempt) formPicker(block *model.Variable, count int) func(k int) int {
	switch forms := len(block.Inner.Forms); {
	case a.guide != nil:
		return a.guide.Forms(block, count)
	case forms == 1 || a.fillsLeast:
		return func(int) int { return 0 }
	case a.random.Share > 0 && a.random.Overall == sample.Uniform, a.random.IntN(2) == 0:
		return func(int) int { return a.random.IntN(forms) }
	default:
		next := a.random.Picker(forms)
		return func(int) int { return next() }
	}
}

func (b *blockFiller) instance(k int, hint *model.Frame) *model.Frame {
	forms := model.AllForms
	for _, direction := range b.directions {
		forms &= direction.Prepare(k)
	}
	if b.block == b.model.Cases {
		b.random.NextCase()
	}
	if b.mending && hint == nil {
		hint = model.NewFrame(b.block.Inner, nil)
		hint.Form = b.nextForm(b.row.Index)
	}
	tries, values, digits := triesPerInstance, b.values, b.digits
	if b.mending {
		tries = len(b.block.Inner.Forms)
	}
	for try := 0; try < tries && b.fatal == nil && !b.tooLarge; try++ {
		b.values, b.digits = values, digits
		f := model.NewFrame(b.block.Inner, b.outer)
		f.Form = b.chooseForm(forms, hint, try)
		if f.Form >= 0 && b.fillInstance(f, hint) {
			return f
		}
	}
	return nil
}

// chooseForm returns one of the forms, or -1 if there is none.
func (b *blockFiller) chooseForm(forms model.FormSet, hint *model.Frame, try int) int {
	count := len(b.block.Inner.Forms)
	start := try
	if hint != nil {
		start += hint.Form
	} else {
		start += b.nextForm(b.row.Index)
	}
	for i := range count {
		if form := (start + i) % count; forms.Has(form) {
			return form
		}
	}
	b.blameRuleOf(b.block)
	return -1
}

func (b *blockFiller) fillInstance(f, hint *model.Frame) bool {
	d := b.newDraft(f)
	if hint != nil && b.directions != nil { // A direction may want to see the hints.
		for _, v := range f.Scope.Variables {
			if len(v.Dims) == 0 {
				d.SetWishes(v, hinted(hint, v, []model.Place{{}}))
			}
		}
	}
	for _, direction := range b.directions {
		direction.Wish(d)
	}
	if !b.fill(d, hint) {
		return false
	}
	for _, direction := range b.directions {
		if !direction.Accepts(b.env) {
			b.blameRuleOf(b.block)
			return false
		}
	}
	for _, direction := range b.directions {
		direction.Record(b.env)
	}
	return true
}
