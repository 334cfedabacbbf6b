// Package stress searches for an input on which a solution fails, and shrinks it.
//
// A search is a list of phases (phase.go), each with its inputs (inputs.go, known.go). A failure is shrunk
// (shrink.go), set aside if the brute force is in doubt (credit.go), and confirmed by ordinary runs (confirm.go).
package stress

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
)

// A Search says what to try and how to tell right from wrong.
type Search struct {
	Judge  *judge.Judge
	Phases []Phase
	Spec   *spec.Spec       // if set, it lets a failure shrink
	Filter *program.Program // if set, it rejects an input by exiting with a status other than 0

	Progress func(Progress) // if set, it is called now and then, from one goroutine at a time
}

// A Phase tries one build of the solution on one kind of input.
type Phase struct {
	Name   string // of the check that it makes
	Inputs Inputs
	Build  *program.Program // nil to try only the helpers
	Oracle Oracle
	Budget Budget
	// Optional lets the search go on if the inputs cannot be made.
	Optional bool
}

// An Oracle gives right answers. With the zero Oracle, only a checker or a crash can object.
type Oracle struct {
	Brute *program.Program
	// CheckedBrute, if set, returns the brute force built with checks, or nil. It is called once at most.
	CheckedBrute func(context.Context) *program.Program
	Unbounded    bool             // the brute force's language has integers of any size
	Problem      *problem.Problem // answers if there is no brute force
}

// A Budget ends a phase once the whole search has taken so long, or tried so many cases. A zero field is no bound.
type Budget struct {
	Time  time.Duration
	Cases int
}

// Progress is how far a search has come.
type Progress struct {
	Share     float64 // negative if that is not known
	Cases     int
	Shrinking int // the bytes of the smallest failure so far, once there is one
}

// Run goes through the phases until one finds a failure. Input k of a phase does not depend on any run,
// and results count in order, so the lowest failing k wins however many cores there are.
// If ctx ends, the outcome so far comes with its cause.
func (s *Search) Run(ctx context.Context) (Outcome, error) {
	r := &run{Search: s, began: process.Now(), forks: true, examiner: &worker{judge: s.Judge}}
	for range s.Judge.Jobs {
		r.workers = append(r.workers, &worker{judge: s.Judge})
	}
	defer r.close()
	for _, phase := range s.Phases {
		err := r.runPhase(ctx, phase)
		if stopped, ok := errors.AsType[Gap](err); ok {
			r.outcome.Gaps = []Gap{stopped}
			return r.outcome, nil
		}
		if err != nil && ctx.Err() != nil {
			_ = r.conclude() // The interruption is why little was tried.
		}
		if err != nil || r.outcome.Failure != nil {
			return r.outcome, err
		}
	}
	err := r.conclude()
	return r.outcome, err
}

// A run is a search under way. Workers only read it, except where a field says otherwise.
type run struct {
	*Search
	began    time.Time
	workers  []*worker
	examiner *worker // checks the brute force, in ordinary runs, even while the others are busy
	forks    bool    // fork servers have not been seen to change a result
	credit   credit
	outcome  Outcome
}

func (r *run) close() {
	for _, w := range r.workers {
		w.close()
	}
	r.examiner.close()
	r.credit.close()
}

// conclude adds the gaps that only the whole of a search without a failure shows.
func (r *run) conclude() error {
	o := &r.outcome
	if r.credit.isSilent() {
		o.addGap("the brute force "+r.credit.name+" never printed anything", "write it, or delete it")
	}
	if o.Skipped+o.Discarded == 0 || !o.isMostlyWasted() {
		return nil
	}
	waste := Gap{
		Why: fmt.Sprintf("the brute force %s was too slow on %d inputs, and finished %d", r.credit.name, o.Skipped, o.Inputs),
		Way: "does it end? If so, keep the inputs smaller, with --set or in the generator",
	}
	if o.Discarded > o.Skipped {
		waste = Gap{
			Why: fmt.Sprintf("the filter discarded %d inputs, and let %d through", o.Discarded, o.Inputs),
			Way: "narrow the spec with --set, so that more of its inputs are valid",
		}
	}
	if o.Inputs == 0 {
		return broken("nothing was tried: %s\n%s", waste.Why, waste.Way)
	}
	o.Gaps = append(o.Gaps, waste)
	return nil
}

func (r *run) report(progress Progress) {
	if r.Progress != nil {
		r.Progress(progress)
	}
}

func broken(format string, args ...any) error {
	return &judge.BrokenError{Err: fmt.Errorf(format, args...)}
}
