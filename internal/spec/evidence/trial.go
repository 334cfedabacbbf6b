package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/resolve"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// A trial is one reading of a page, tried on its samples.
type trial struct {
	tree     *syntax.Spec
	resolved *resolve.Result
	frames   []*model.Frame // of the samples, if they all fit

	misfits bool
	fitted  int // how many bytes of the samples fit its layout, up to the first that does not
	// fault is the first misfit or, if there is none, the first broken rule. It is nil if all is well.
	fault  *model.Violation
	sample int // that has the fault
}

func isFlag(c syntax.Claim) bool { return c.File == syntax.FlagFile }

func (w *weigher) isSpent() bool { return w.budget > 0 && w.spent > w.budget }

func (w *weigher) resolve(tree *syntax.Spec) (*resolve.Result, error) {
	w.spent += len(tree.Claims)
	if w.isSpent() {
		return nil, ErrTooManyRules
	}
	return resolve.Resolve(tree)
}

func (w *weigher) try(tree *syntax.Spec) (t trial, err error) {
	t.tree = tree
	if t.resolved, err = w.resolve(tree); err != nil || len(w.samples) == 0 {
		return t, err
	}
	judge, err := asJudge(tree, t.resolved)
	if err != nil {
		return t, err
	}
	for i, sample := range w.samples {
		top, fault := judge.Read([]byte(sample))
		if top == nil {
			t.fault, t.sample, t.misfits, t.frames = fault, i, true, nil
			t.fitted += fault.Fitted
			return t, nil
		}
		if t.fault == nil && fault != nil {
			t.fault, t.sample = fault, i
		}
		t.frames = append(t.frames, top)
		t.fitted += len(sample) + 1
	}
	return t, nil
}

// asJudge returns the model that the samples are held to. A string that lacks an alphabet may have any character,
// and people narrow a spec on purpose, so their flags do not count.
func asJudge(tree *syntax.Spec, resolved *resolve.Result) (_ *model.Model, err error) {
	if slices.ContainsFunc(tree.Claims, isFlag) {
		own := *tree
		own.Claims = sift.Drop(tree.Claims, isFlag)
		tree = &own
		if resolved, err = resolve.Resolve(tree); err != nil {
			return nil, err
		}
	}
	var open []syntax.Claim
	for _, v := range resolved.Model.Variables {
		if !isString(v) {
			continue
		}
		if v.Alphabet == "" {
			open = append(open, anyCharacters(v))
		}
		if v.Domain.Hi.IsInfinite() && !hasType(tree, v, syntax.Character) { // Or else it could be any blank line.
			open = append(open, atLeast(lengthOf(v), syntax.Int(1)))
		}
	}
	if open != nil {
		if resolved, err = resolve.Resolve(with(tree, open...)); err != nil {
			return nil, err
		}
	}
	return resolved.Model, nil
}

func hasType(tree *syntax.Spec, v *model.Variable, t syntax.Type) bool {
	return slices.ContainsFunc(tree.Claims, func(c syntax.Claim) bool {
		typed, ok := c.Statement.(syntax.Typed)
		return ok && typed.Type == t && typed.Subject.Name == v.Name
	})
}

// Widened returns the model of a tree without its assumptions, which is good only for reading inputs.
func Widened(tree *syntax.Spec) (*model.Model, error) {
	const anyPlaces = 30
	stated := *tree
	stated.Claims = nil
	for _, claim := range tree.Claims {
		if typed, ok := claim.Statement.(syntax.Typed); ok && claim.Assumed && typed.Places > 0 {
			typed.Places = anyPlaces
			claim.Statement = typed
		}
		if !claim.Assumed || isType(claim) {
			stated.Claims = append(stated.Claims, claim)
		}
	}
	resolved, err := resolve.Resolve(&stated)
	if err != nil {
		return nil, err
	}
	return asJudge(&stated, resolved)
}

// maxRearrangements bounds how many changes to a layout the samples may ask for.
const maxRearrangements = 6

// rearranged changes what the text leaves open, one thing at a time, for as long as more of the samples fit.
// The line breaks that the text does give are changed only if nothing else helps.
func (w *weigher) rearranged(start trial) trial {
	best := start
	for range maxRearrangements {
		if !best.misfits {
			break
		}
		better := w.bestOf(best, best.tree.OtherSpacings(best.resolved.Spaceable, best.resolved.Tree.Spacing))
		if better.tree == best.tree {
			better = w.bestOf(best, best.tree.OtherLineBreaks())
		}
		if better.tree == best.tree {
			break
		}
		best = better
	}
	if best.misfits {
		return start
	}
	return best
}

func (w *weigher) bestOf(best trial, trees []*syntax.Spec) trial {
	unread := len(best.resolved.Unread)
	for _, tree := range trees {
		if t, err := w.try(tree); err == nil && len(t.resolved.Unread) <= unread && t.fitted > best.fitted {
			best = t
		}
		if !best.misfits {
			break
		}
	}
	return best
}
