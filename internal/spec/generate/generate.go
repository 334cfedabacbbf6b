// Package generate makes valid inputs: at random, at the largest size, all of them, or near one that is given.
// It knows rules only through the interfaces of package rule.
package generate

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/shape"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// A Generator makes the inputs of one model. It is safe for concurrent use.
type Generator struct {
	model          *model.Model
	helpers        []helpers // by the variables' IDs
	twoDimensional bool      // some value has two indices, a string's own included
	looksBack      bool      // a rule within a block needs a value that comes after the block
	catalogue      func() *shape.Catalogue
	rare           func() [][]byte // some valid inputs, found by search, for rules that random values do not meet
}

// helpers are the rules that help with one variable, by what they do.
type helpers struct {
	proposers []rule.Proposer
	adjusters []rule.Adjuster
	filters   []rule.Filter
	watchers  []rule.Watcher
	repairers []rule.Repairer
	directors []rule.Director
}

// New returns the generator for a model.
func New(m *model.Model) *Generator {
	g := &Generator{model: m}
	g.rare = sync.OnceValue(g.firstFew)
	g.catalogue = sync.OnceValue(func() *shape.Catalogue { return shape.New(m) })
	for _, v := range m.Variables {
		g.helpers = append(g.helpers, helpersOf(v))
		g.twoDimensional = g.twoDimensional || len(v.Dims) == 2 || len(v.Dims) == 1 && v.Kind == model.String
		for _, r := range v.Rules {
			g.looksBack = g.looksBack || comesAfterBlock(v, r.Scope())
		}
	}
	return g
}

func helpersOf(v *model.Variable) (h helpers) {
	for _, r := range v.Rules {
		if proposer, ok := r.(rule.Proposer); ok {
			h.proposers = append(h.proposers, proposer)
		}
		if adjuster, ok := r.(rule.Adjuster); ok && adjuster.Adjusts(v) {
			h.adjusters = append(h.adjusters, adjuster)
		}
		if director, ok := r.(rule.Director); ok {
			h.directors = append(h.directors, director)
		}
		if r.Scope() != v.Scope && r.Scope().Depth() > v.Scope.Depth() {
			continue // Its values are not there to be compared.
		}
		if filter, ok := r.(rule.Filter); ok && filter.Filters(v) {
			h.filters = append(h.filters, filter)
		}
		if watcher, ok := r.(rule.Watcher); ok {
			h.watchers = append(h.watchers, watcher)
		}
		if repairer, ok := r.(rule.Repairer); ok {
			h.repairers = append(h.repairers, repairer)
		}
	}
	return h
}

func comesAfterBlock(v *model.Variable, inner *model.Scope) bool {
	for ; inner.Owner != nil; inner = inner.Parent {
		if inner.Parent == v.Scope {
			return inner.Owner.Offset < v.Offset
		}
	}
	return false
}

// Generate returns the values of a valid input and, for a share of the largest sizes, how far it fell short of that.
// It fails only if the rules cannot be met, or not by building values in order.
func (g *Generator) Generate(r sample.Request) (*model.Frame, *Shortfall, error) {
	rng := rand.New(rand.NewPCG(r.Seed, uint64(r.Index)))
	if r.Share > 0 {
		return g.largest(context.Background(), rng, r)
	}
	top, err := g.With(func(attempt int) *sample.Sampler { return sample.Growing(rng, r, attempt, g.twoDimensional) })
	if err != nil && len(g.rare()) > 0 {
		if found, broken := g.model.Read(g.rare()[rng.IntN(len(g.rare()))]); broken == nil {
			return found, nil, nil
		}
	}
	return top, nil, err
}

const (
	maxAttempts = 400
	minAttempts = 10 // however many values they take
	maxWork     = 3 * model.MaxValues
	detourWork  = 1000 // values that take as long to place as one step of the search for a value that fits
)

// With returns the values of a valid input, drawn by the sampler that it is given for each attempt.
func (g *Generator) With(samplers func(attempt int) *sample.Sampler) (*model.Frame, error) {
	var f failures
	for i, work := 0, 0; i < maxAttempts && (work < maxWork || i < minAttempts); i++ {
		a := g.newAttempt(context.Background(), samplers(i))
		if top := a.run(nil); top != nil {
			return top, nil
		}
		if a.fatal != nil {
			return nil, a.fatal
		}
		f.add(a)
		work += a.values + a.detours*detourWork
	}
	return nil, f.err()
}

// Mend returns the values of a valid input that is near an edited one, or nil if it finds none.
// The edit may have left any value out of its bounds, and any array too long or too short. What is missing is drawn
// by fill or, if that is nil, is the least that it can be. Mend gives up when ctx ends.
func (g *Generator) Mend(ctx context.Context, edited *model.Frame, fill *sample.Sampler) *model.Frame {
	a := g.newAttempt(ctx, fill)
	a.mending, a.fillsLeast = true, fill == nil
	if fill == nil {
		a.random = sample.Steady()
	}
	return a.run(edited)
}

// failures tells which rule has stopped the most attempts.
type failures struct {
	counts map[syntax.Source]int
	worst  syntax.Source
}

func (f *failures) add(a *attempt) {
	if f.counts == nil {
		f.counts = map[syntax.Source]int{}
	}
	if !a.tooLarge {
		f.counts[a.blame]++
	}
	if f.counts[a.blame] >= f.counts[f.worst] {
		f.worst = a.blame
	}
}

func (f *failures) err() error {
	if f.counts[f.worst] == 0 {
		return f.worst.Errorf("that makes more than %s values; tighten its size with --set", text.Grouped(model.MaxValues))
	}
	return f.worst.Errorf("no input was found that meets this together with the other rules; " +
		"if they do not contradict each other, waive it with # and use --filter")
}
