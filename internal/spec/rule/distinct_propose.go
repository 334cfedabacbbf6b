package rule

import (
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
)

func (d *distinct) Propose(draft *Draft, v *model.Variable, places []model.Place, span exact.Interval) bool {
	group := d.groups[0]
	switch {
	case len(rulesOf[*graph](v))+len(rulesOf[*disjoint](v)) > 0:
		return false
	case len(d.groups) > 1 && len(group) == 1 && d.proposePool(draft, v):
		return true
	case len(d.groups) > 1:
		draft.Random.Distribution = sample.Uniform // They must avoid other arrays' values, which takes room.
		return len(group) == 1 && proposeDistinct(draft, v, [][]model.Place{places}, span)
	case len(group) == 1 && d.perRow:
		return proposeDistinct(draft, v, Rows(v, places, places), span)
	case len(group) == 1:
		return proposeDistinct(draft, v, [][]model.Place{places}, span)
	case slices.ContainsFunc(group, AllDiffer):
		return false
	case len(group) == 2 && proposePairs(draft, v, len(places)):
		return true
	}
	return d.proposeTuples(draft, v, len(places))
}

// proposeDistinct wishes for values that differ within each of the rows.
func proposeDistinct(d *Draft, v *model.Variable, rows [][]model.Place, span exact.Interval) bool {
	if v.Kind == model.String || v.Kind == model.Number && !span.IsBounded() {
		return false
	}
	var wishes []model.Cell
	for _, row := range rows {
		wishes = slices.Grow(wishes, len(row))
		if v.Choices != nil {
			shuffled := d.Random.Perm(len(v.Choices))
			for i := range row {
				wishes = append(wishes, v.Choices[shuffled[i%len(shuffled)]])
			}
			continue
		}
		for _, n := range d.Random.Distinct(span, len(row)) {
			wishes = append(wishes, model.Cell{N: n})
		}
	}
	d.SetWishes(v, wishes)
	return true
}

// columns returns the bounds of some variables that v is the first of, or nil if they cannot be proposed together.
func columns(d *Draft, v *model.Variable, variables []*model.Variable) (spans []exact.Interval) {
	for _, column := range variables {
		if column.Scope != v.Scope || column.Kind != model.Number || comesBefore(column, v) || d.Wishes(column) != nil {
			return nil
		}
		span := d.Allowed(column, nil)
		if span.IsEmpty() || !span.IsBounded() {
			return nil
		}
		spans = append(spans, span)
	}
	return spans
}

// proposePool deals one set of distinct values out to several arrays with about the same bounds.
func (d *distinct) proposePool(draft *Draft, v *model.Variable) bool {
	spans := columns(draft, v, d.variables)
	if spans == nil || d.perRow {
		return false
	}
	hull := exact.Nothing
	for _, span := range spans {
		hull = hull.Hull(span)
	}
	var counts []int
	all := 0
	for i, column := range d.variables {
		places, ok := draft.Places(column, model.MaxValues)
		if !ok || spans[i].Width().Add(exact.Int(len(spans))).Less(hull.Width()) {
			return false
		}
		counts = append(counts, len(places))
		all += len(places)
	}
	pool := draft.Random.Distinct(hull, all)
	for i, column := range d.variables {
		draft.wishNumbers(column, pool[:counts[i]])
		pool = pool[counts[i]:]
	}
	sortRows(draft, d.variables)
	return true
}

// sortRows swaps wishes within each row, where formulas put its columns in order.
func sortRows(d *Draft, variables []*model.Variable) {
	for range variables {
		for _, a := range variables {
			for _, b := range variables {
				if a == b || !a.SameShape(b) || !relationOf(a, b).ascending {
					continue
				}
				lesser, greater := d.Wishes(a), d.Wishes(b)
				for i := range min(len(lesser), len(greater)) {
					if greater[i].N.Less(lesser[i].N) {
						lesser[i], greater[i] = greater[i], lesser[i]
					}
				}
			}
		}
	}
}

// proposeTuples draws rows until they differ.
func (d *distinct) proposeTuples(draft *Draft, v *model.Variable, count int) bool {
	const patience = 20
	group := d.groups[0]
	spans := columns(draft, v, group)
	if spans == nil || d.perRow {
		draft.Random.Distribution = sample.Uniform
		return false
	}
	increasing := true
	for i := 1; i < len(group); i++ {
		increasing = increasing && relationOf(group[i-1], group[i]).ascending
	}
	strictly := increasing && relationOf(group[0], group[1]).unequal
	values := make([][]exact.Num, len(group))
	var seen keyMap
	row := make([]exact.Num, len(group))
	for tries := 0; len(values[0]) < count; tries++ {
		if tries == 2*count {
			draft.Random.Distribution = sample.Uniform
		}
		for i, span := range spans {
			row[i] = draft.Random.Value(span, group[i].Scale)
		}
		if increasing {
			slices.SortFunc(row, exact.Num.Cmp)
		}
		var k key
		tied := false
		for i, n := range row {
			k = k.with(i, &model.Cell{N: n})
			tied = tied || strictly && i > 0 && n == row[i-1]
		}
		if (tied || seen.add(k, 1) > 1) && tries < patience*count {
			continue
		}
		for i, n := range row {
			values[i] = append(values[i], n)
		}
	}
	for i, column := range group {
		draft.wishNumbers(column, values[i])
	}
	return true
}
