package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// markSizes notes each variable's limits, and which variables decide how much input there is.
func (r *resolver) markSizes() {
	for _, v := range r.Model.Variables {
		v.Low, v.High = rule.Limits(v)
		for _, dim := range v.Dims {
			markSizing(dim.From, false)
			markSizing(dim.To, false)
		}
		if v.Kind == model.String {
			for _, bound := range rule.UpperBounds(v) {
				markSizing(bound, false)
			}
		}
	}
	for _, v := range r.Model.Variables {
		for _, bound := range rule.LeastTotals(v) {
			if v.Sizing || v.Kind == model.String {
				markSizing(bound, false)
			}
		}
	}
	for _, added := range r.rules {
		if g, ok := added.(rule.Edges); ok {
			_, last := g.Vertices()
			markSizing(last, false)
		}
	}
}

func markSizing(x *model.Expr, exponent bool) {
	if x.Op == model.OpRef && x.Var.Kind == model.Number {
		x.Var.Sizing = true
		x.Var.Exponential = x.Var.Exponential || exponent
	}
	for i, arg := range x.Args {
		markSizing(arg, exponent || x.Op == model.OpPow && i == 1)
	}
}

// narrowDomains passes bounds from variable to variable, until they settle or have had time to cross any chain.
func (r *resolver) narrowDomains() {
	const rounds = 8
	for round, changed := 0, true; changed && round < rounds; round++ {
		changed = false
		for _, d := range r.declared {
			if d.Kind == model.Block || d.Choices != nil {
				continue
			}
			span := r.spanInAnyForm(d)
			if !span.IsEmpty() && (!span.Lo.Equal(d.Domain.Lo) || !span.Hi.Equal(d.Domain.Hi)) {
				d.Domain, changed = span, true
			}
		}
	}
}

func (r *resolver) spanInAnyForm(d *declared) exact.Interval {
	all := exact.Nothing
	for form := range d.Scope.Forms {
		if !d.Forms.Has(form) {
			continue
		}
		e := r.emptyEnv(d.Scope, form)
		span := e.Allowed(d.Variable, nil)
		if !span.IsBounded() {
			span = spanOfEach(d, e, span)
		}
		if span.IsEmpty() {
			return span
		}
		all = all.Hull(span)
	}
	return all
}

// checkBounds lists what the values lack, and fails if one has no room between its bounds.
func (r *resolver) checkBounds() error {
	for _, d := range r.declared {
		if d.Kind == model.Block {
			continue
		}
		if d.Kind == model.String && d.Alphabet == "" || d.seemsString() {
			r.lack(d, syntax.LacksAlphabet, d.Errorf("%s seems to be a string, but has no alphabet; "+
				"add a line such as `%[1]s consists of a-z`", d.Name))
		}
		for form := range d.Scope.Forms {
			if !d.Forms.Has(form) {
				continue
			}
			if err := r.checkRoom(d, r.emptyEnv(d.Scope, form)); err != nil {
				return err
			}
		}
	}
	return nil
}

// seemsString reports whether a number appears only in bars, and in a way that suits a length better.
func (d *declared) seemsString() bool {
	if d.Kind != model.Number || !d.barred || d.plain {
		return false
	}
	return strings.EqualFold(d.Name, "s") || d.length != nil || rule.HasLeastSize(d.Variable)
}

func (r *resolver) checkRoom(d *declared, e *model.Env) error {
	span := e.Allowed(d.Variable, nil)
	if span.IsEmpty() {
		isEmpty := func(dim model.Range) bool { return e.Span(dim.Count()).Lo.Sign() <= 0 }
		if slices.ContainsFunc(d.Dims, isEmpty) {
			return nil
		}
		return r.contradiction(d)
	}
	// Of bounds on some elements, or on a condition, only generating can tell whether they leave any out.
	_, few := e.Places(d.Variable, fewElements)
	if span.IsBounded() || rule.BoundsInPart(d.Variable) && (!few || rule.IsGuarded(d.Variable)) {
		return nil
	}
	what, err := syntax.LacksBounds, model.Unbounded(d.Variable, span)
	if d.Kind == model.String {
		what = syntax.LacksLength
	}
	if name := strings.ToLower(d.Name); len(d.Dims) == 1 && slices.Contains([]string{"case", "query", "test"}, name) {
		err = d.Errorf("%s has no layout; add a line `%[1]s:`, or `%[1]s: one of`, and its lines below that", d.Name)
	}
	r.lack(d, what, err)
	return nil
}

const fewElements = 64

// spanOfEach bounds the elements one by one, if they are few and fixed. Otherwise it returns their common span.
func spanOfEach(d *declared, e *model.Env, common exact.Interval) exact.Interval {
	places, fixed := e.Places(d.Variable, fewElements)
	if !fixed || len(places) == 0 {
		return common
	}
	all := exact.Nothing
	for _, at := range places {
		all = all.Hull(e.Allowed(d.Variable, &at))
	}
	return all
}

func (r *resolver) lack(d *declared, what syntax.Lacking, err error) {
	lack := syntax.Lack{Name: d.Name, Indices: len(d.extents), What: what}
	if !slices.ContainsFunc(r.Lacks, func(known Lack) bool { return known.Lack == lack }) {
		r.Lacks = append(r.Lacks, Lack{lack, err})
	}
}

func (r *resolver) contradiction(d *declared) error {
	var quoted []string
	last := d.Source
	for _, about := range d.Rules {
		isAboutArray := slices.ContainsFunc(about.Variables(), func(v *model.Variable) bool { return len(v.Dims) > 0 })
		if len(d.Dims) == 0 && isAboutArray && r.stated[about] && len(quoted) > 0 { // Such a rule is seldom the cause.
			continue
		}
		if quote := fmt.Sprintf("`%s`", text.Clip(about.Source().Text, 60)); !slices.Contains(quoted, quote) {
			quoted = append(quoted, quote)
		}
		if r.stated[about] {
			last = about.Source()
		}
	}
	return last.Errorf("no value of %s fits %s; correct or loosen one of them", d.Name, strings.Join(quoted, " and "))
}
