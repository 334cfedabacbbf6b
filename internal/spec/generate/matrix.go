package generate

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// largeMatrix is the count of values from which a matrix is made a row at a time. Planned as a whole,
// it took 160 bytes a value: 40 MB at this size, and 1.4 GB for 3000 × 3000.
const largeMatrix = 512 * 512

func (a *attempt) goesRowByRow(d *rule.Draft, v *model.Variable, count int) bool {
	return len(v.Dims) == 2 && count >= largeMatrix && v.Kind != model.String && v.Kind != model.Block &&
		d.Wishes(v) == nil && a.helpers[v.ID].adjusters == nil && !rule.ProposesTogether(v)
}

// fillRows is fillArray for a large matrix. It plans one row at a time, and packs each when it is done.
func (a *attempt) fillRows(d *rule.Draft, v *model.Variable, count int) bool {
	common := a.commonSpan(d, v)
	if !a.hasRoom(v, count, common) {
		return false
	}
	a.watch(d, v, count)
	planRow := a.rowPlanner(d, v, common)
	var places []model.Place
	var room []model.Cell
	first, last, _ := d.Ends(&v.Dims[0])
	for i := first; i <= last; i++ {
		if places = d.AppendRow(places[:0], v, i); len(places) == 0 {
			continue
		}
		if !a.guidesRow(d, v, places, common) {
			planRow(places)
		}
		d.Frame.StartRow(v, i, room, len(places))
		if !a.placeAll(d, v, places, common) || a.ctx.Err() != nil {
			return false
		}
		row, _ := d.Frame.Row(v, places[0])
		room = row.Pack()
	}
	d.SetWishes(v, nil)
	a.repair(d, v)
	a.tellGuide(v, count, 0)
	return true
}

// rowPlanner returns what sets the wishes for each row of v in turn. All rows share one way to choose,
// so that a grid may still be all open, or all one number.
func (a *attempt) rowPlanner(d *rule.Draft, v *model.Variable, common exact.Interval) func([]model.Place) {
	a.random.NextVariable()
	var next func() model.Cell
	switch {
	case v.Choices != nil:
		pick := a.random.Picker(len(v.Choices))
		next = func() model.Cell { return v.Choices[pick()] }
	case common.IsBounded() && a.random.IntN(shapes) == 0:
		level := model.Cell{N: a.draw(d, v, common)}
		next = func() model.Cell { return level }
	default:
		return func(places []model.Place) {
			d.SetWishes(v, nil)
			if !a.propose(d, v, places, common) {
				a.wish(d, v, len(places), common)
			}
		}
	}
	return func(places []model.Place) {
		wishes := d.Wishes(v)[:0]
		for range places {
			wishes = append(wishes, next())
		}
		d.SetWishes(v, wishes)
	}
}
