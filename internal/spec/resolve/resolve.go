// Package resolve turns a syntax tree into a model: it binds the names, infers their types,
// gives each index its range, and chooses a rule for each claim.
// A claim that no rule can carry is reported, never bent.
package resolve

import (
	"errors"
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/syntax"
)

// A Result is a tree's meaning.
type Result struct {
	// Model leaves the unread claims out. It can be used only if nothing is lacking.
	Model *model.Model
	// Tree has just the claims that the model has, with "the graph" and its like named, and every spacing settled.
	Tree   *syntax.Spec
	Unread []syntax.Unread // the tree's own, and the claims that no rule can carry
	Lacks  []Lack
	// Spaceable names the arrays of single characters, which may stand with or without spaces.
	Spaceable []string
}

// A Lack is something that must be known about a value, with the error that tells a user.
type Lack struct {
	syntax.Lack
	Err error
}

type resolver struct {
	Result
	claims   []syntax.Claim
	refused  map[int]bool // by the claim's number
	consumed map[int]bool // it is a variable's alphabet or its list of words, and needs no rule

	declared []*declared
	byName   map[nameKey]*declared
	rules    []model.Rule
	stated   map[model.Rule]bool

	orderings []ordering
	costly    []costlyRule
}

// Resolve returns the meaning of a tree. It fails if the layout cannot be used, or if the rules leave a value no room.
func Resolve(tree *syntax.Spec) (*Result, error) {
	copied := *tree
	r := &resolver{
		Result:   Result{Model: &model.Model{Top: new(model.Scope)}, Tree: &copied, Unread: slices.Clone(tree.Unread)},
		claims:   slices.Clone(tree.Claims),
		refused:  map[int]bool{},
		consumed: map[int]bool{},
		byName:   map[nameKey]*declared{},
		stated:   map[model.Rule]bool{},
	}
	if err := r.declareAll(); err != nil {
		return nil, err
	}
	r.nameSymbols()
	if err := r.inferTypes(); err != nil {
		return nil, err
	}
	if err := r.layOutAll(); err != nil {
		return nil, err
	}
	// The other rules ask the formulas for bounds, so those come first.
	r.eachClaim((*claim).formulas)
	r.followChains()
	r.narrowDomains()
	r.settleSpacing()
	r.eachClaim((*claim).structure)
	r.addOperations()
	r.narrowDomains()
	r.addCostly()
	r.addImplied()
	r.narrowDomains()
	r.markSizes()
	r.keepUnderstood()
	return &r.Result, r.checkBounds()
}

// eachClaim takes a step with each claim that still needs a rule, and refuses those for which it fails.
func (r *resolver) eachClaim(step func(*claim) error) {
	for number := range r.claims {
		if r.refused[number] || r.consumed[number] {
			continue
		}
		c, err := r.newClaim(number)
		if err == nil {
			err = step(c)
		}
		if err != nil {
			r.refuse(number, err)
			continue
		}
		c.commit()
	}
}

func (r *resolver) refuse(number int, cause error) {
	r.refused[number] = true
	r.Unread = syntax.WithUnread(r.Unread, syntax.Unread{Source: r.claims[number].Source, Cause: cause.Error()})
}

func (r *resolver) keepUnderstood() {
	r.Tree.Claims = nil
	for number, c := range r.claims {
		if !r.refused[number] {
			r.Tree.Claims = append(r.Tree.Claims, c)
		}
	}
	// Those of --set have no line, and come last.
	slices.SortStableFunc(r.Unread, func(a, b syntax.Unread) int { return int(uint32(a.Line-1)) - int(uint32(b.Line-1)) })
	r.Tree.Unread = r.Unread
}

// attach files a rule under its variables and, unless it is only implied, under its scope.
func (r *resolver) attach(added model.Rule, stated bool) {
	r.rules = append(r.rules, added)
	if stated {
		r.stated[added] = true
		added.Scope().Rules = append(added.Scope().Rules, added)
	}
	for _, v := range added.Variables() {
		v.Rules = append(v.Rules, added)
		bounder, ok := added.(rule.Bounder)
		if !ok {
			continue
		}
		uniform, varying := bounder.Narrowers(v)
		v.Uniform = append(v.Uniform, uniform...)
		for _, n := range varying {
			at := slices.IndexFunc(v.Varying, rule.IsWide)
			if at < 0 || rule.IsWide(n) {
				at = len(v.Varying)
			}
			v.Varying = slices.Insert(v.Varying, at, n)
		}
	}
}

// addImplied adds the rules that follow from the others, and from those in turn.
func (r *resolver) addImplied() {
	for i := 0; i < len(r.rules); i++ {
		implier, ok := r.rules[i].(rule.Implier)
		if !ok {
			continue
		}
		for _, implied := range implier.Implied(r.emptyEnv(r.Model.Top, 0)) {
			r.attach(implied, false)
		}
	}
}

// emptyEnv returns an env with no values, within one form of a scope.
func (r *resolver) emptyEnv(s *model.Scope, form int) *model.Env {
	var frameOf func(*model.Scope) *model.Frame
	frameOf = func(s *model.Scope) *model.Frame {
		if s == nil {
			return nil
		}
		return model.NewFrame(s, frameOf(s.Parent))
	}
	e := model.NewEnv(frameOf(s))
	e.Frame.Form = form
	e.Begin(r.Model.Variables[0])
	return e
}

var errConditional = errors.New("it can only be about all of an array, with no condition")
