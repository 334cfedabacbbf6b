// Package evidence settles with the samples what a text leaves open. No reading that rejects a sample is used.
//
// A rule that a sample breaks is unread. A cue becomes a claim where all the samples bear it out. What a value still
// lacks is guessed from them, and stays a doubt.
package evidence

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/resolve"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// A Result is a reading that the samples allow.
type Result struct {
	*resolve.Result
	Guesses []syntax.Unread // for what the values lack
	Broken  int             // how many sentences the samples contradict
}

// A Misfit is the error for a sample that the layout does not read.
type Misfit struct {
	*model.Violation
	Sample   int // from 0
	Resolved *resolve.Result
}

// A weigher holds a tree, and adds to it only what the samples allow.
type weigher struct {
	trial
	samples []string
	words   map[int][]string // what the samples have for each variable, by its ID; nil until it is needed
	guesses []syntax.Unread
	broken  int

	// Each trial resolves all the claims again, so a long page's time is bounded by how many that comes to.
	spent, budget int // the latter is 0 for no bound
}

// maxResolved is a page's budget, which takes about a second to spend.
const maxResolved = 50_000

// ErrTooManyRules is the error for a page that spends its budget.
var ErrTooManyRules = errors.New("it has too many rules to try them on the samples")

// Weigh returns the meaning of a page's tree. The error may be a [*Misfit].
func Weigh(tree *syntax.Spec, samples []string) (*Result, error) {
	w := &weigher{samples: samples, budget: maxResolved}
	if err := w.start(tree); err != nil {
		return nil, err
	}
	w.takeSupplies()
	w.takeStructures()
	w.assumeNonEmpty()
	w.assumeNonNegative()
	w.guessLacks()
	if w.isSpent() { // Some cue may have been passed over.
		return nil, ErrTooManyRules
	}
	return &Result{Result: w.resolved, Guesses: w.guesses, Broken: w.broken}, nil
}

// Typed returns the meaning of a plain spec, which has no samples and no cues.
func Typed(tree *syntax.Spec) (*Result, error) {
	w := new(weigher)
	var err error
	if w.trial, err = w.try(tree); err != nil {
		return nil, err
	}
	w.spellOut()
	return &Result{Result: w.resolved}, nil
}

func (w *weigher) start(tree *syntax.Spec) (err error) {
	if w.trial, err = w.try(tree); err != nil {
		if w.trial, err = w.withoutContradictions(tree, err); err != nil {
			return err
		}
	}
	hasGaps := len(w.resolved.Lacks) > 0 || len(w.resolved.Unread) > len(tree.Unread)
	if w.misfits || hasGaps || slices.ContainsFunc(tree.Cues, isReals) {
		w.settleTypes()
	}
	w.trial = w.rearranged(w.trial)
	return w.refuseBroken()
}

// withoutContradictions leaves out each sentence that leaves a value no room, unless that is the user's own.
func (w *weigher) withoutContradictions(tree *syntax.Spec, cause error) (trial, error) {
	if w.samples == nil || slices.ContainsFunc(tree.Claims, isFlag) {
		return trial{}, cause
	}
	kept := *tree
	kept.Claims = nil
	for _, claim := range tree.Claims {
		if _, err := w.resolve(with(&kept, claim)); err == nil {
			kept.Claims = append(kept.Claims, claim)
		} else {
			unread := syntax.Unread{Source: claim.Source, Cause: "it contradicts the rules before it"}
			kept.Unread = syntax.WithUnread(kept.Unread, unread)
		}
	}
	return w.try(&kept)
}

// refuseBroken makes each sentence that a sample breaks unread, and keeps those of its claims that hold.
func (w *weigher) refuseBroken() error {
	var refused []syntax.Claim
	for w.fault != nil {
		isBroken := func(c syntax.Claim) bool { return c.Source == w.fault.Rule && !isType(c) }
		refused = append(refused, sift.Keep(w.tree.Claims, isBroken)...)
		without := *w.tree
		without.Claims = sift.Drop(w.tree.Claims, isBroken)
		if len(without.Claims) == len(w.tree.Claims) {
			return &Misfit{Violation: w.fault, Sample: w.sample, Resolved: w.resolved}
		}
		cause := fmt.Sprintf("line %d of sample %d breaks it: %s", w.fault.Line, w.sample+1, w.fault.Cause)
		without.Unread = syntax.WithUnread(without.Unread, syntax.Unread{Source: w.fault.Rule, Cause: cause})
		w.broken++
		var err error
		if w.trial, err = w.try(&without); err != nil {
			return err
		}
	}
	for _, claim := range refused {
		w.adopt(claim)
	}
	return nil
}

func isType(c syntax.Claim) bool {
	_, ok := c.Statement.(syntax.Typed)
	return ok
}

func with(tree *syntax.Spec, claims ...syntax.Claim) *syntax.Spec {
	copied := *tree
	copied.Claims = slices.Concat(tree.Claims, claims)
	return &copied
}

// allows returns the trial with some more claims, and whether rules can carry them and the samples keep to them.
func (w *weigher) allows(claims ...syntax.Claim) (trial, bool) {
	t, err := w.try(with(w.tree, claims...))
	if err != nil || t.fault != nil {
		return t, false
	}
	return t, len(t.resolved.Tree.Claims) >= len(w.resolved.Tree.Claims)+len(claims)
}

// adopt adds some claims if they are allowed.
func (w *weigher) adopt(claims ...syntax.Claim) bool {
	t, ok := w.allows(claims...)
	if ok {
		w.trial = t
	}
	return ok
}

// amend changes the parts of the tree that do not bear on its rules.
func (w *weigher) amend(change func(*syntax.Spec)) {
	tree := *w.tree
	change(&tree)
	w.tree = &tree
	change(w.resolved.Tree)
	w.resolved.Unread = w.resolved.Tree.Unread
}

func (w *weigher) note(source syntax.Source, format string, args ...any) {
	note := fmt.Sprintf("%v: %s: `%s`", source, fmt.Sprintf(format, args...), text.Clip(source.Text, 100))
	w.amend(func(tree *syntax.Spec) {
		if !slices.Contains(tree.Notes, note) {
			tree.Notes = append(slices.Clip(tree.Notes), note)
		}
	})
}

func (w *weigher) doubt(u syntax.Unread) {
	w.amend(func(tree *syntax.Spec) { tree.Unread = syntax.WithUnread(tree.Unread, u) })
}

// rulesOf returns some claims of one source as a plain spec has them.
func (w *weigher) rulesOf(claims []syntax.Claim, source syntax.Source) []string {
	part := syntax.Spec{Layout: w.tree.Layout, Blocks: w.tree.Blocks, Claims: claims}
	return part.RulesFrom(source)
}
