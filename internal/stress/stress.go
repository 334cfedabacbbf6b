// Package stress searches for an input on which a solution fails, and shrinks it.
//
// A search is a list of stages, whose phases (phase.go) take turns (turns.go), each with its inputs (inputs.go,
// largest.go, known.go). A failure is shrunk (shrink.go), set aside if the brute force is in doubt (credit.go),
// confirmed by ordinary runs (confirm.go), and explained (cause.go, growth.go). If its input may be invalid, the
// search goes on for a surer one (possible.go).
package stress

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
)

// A Search says what to try and how to tell right from wrong.
type Search struct {
	Judge    *judge.Judge
	Stages   []Stage
	Time     time.Duration    // for all of it, builds aside; 0 for no bound
	Spec     *spec.Spec       // if set, it lets a failure shrink
	Promises spec.Promises    // judge an output that nothing else can
	Sources  []string         // of the programs, whose constants a failure may shrink to
	Filter   *program.Program // if set, it rejects an input by exiting with a status other than 0
	Checked  *Build           // of the solution, with checks, or nil; the caller stops it
	// HeedsDoubts makes a failure on an input that has doubts only a possible one.
	HeedsDoubts bool

	Progress func(Progress) // if set, it is called now and then, from one goroutine at a time
}

// A Stage is phases that share the time.
type Stage []Phase

// A Phase tries one build of the solution on one kind of input.
type Phase struct {
	Name   string // of the check that it makes
	Inputs Inputs
	Build  *program.Program // nil to try only the helpers
	Checks bool             // the build is the checked one instead, and only a check that fails counts
	Oracle Oracle
	Weight int // decides its share of the stage's time
	Cases  int // if not 0, it ends when the search has tried so many, or if it is aside, after so many inputs
	// Aside keeps its inputs out of the search's counts, and spares the helpers the blame for failing on them.
	Aside bool
	// Optional lets the search go on if the inputs cannot be made.
	Optional bool
	// Reserve keeps it out of the search until there is a possible failure.
	Reserve bool
}

// An Oracle gives right answers. With the zero Oracle, only a checker, a promise or a crash can object.
type Oracle struct {
	Brute        *program.Program
	CheckedBrute *Build           // or nil; the caller stops it
	Unbounded    bool             // the brute force's language has integers of any size
	Problem      *problem.Problem // answers if there is no brute force
}

func (o Oracle) exists() bool { return o.Brute != nil || o.Problem != nil }

// Progress is how far a search has come.
type Progress struct {
	Share     float64 // negative if that is not known
	Cases     int
	Suspect   *Failure // the smallest form so far of a failure that is still to be confirmed, or nil
	Compiling bool     // the search waits for a checked build
	// Checks returns what has been tried so far. It may be called only while Progress is.
	Checks func() []Check
}

// Run goes through the stages until one finds a failure. Input k of a phase does not depend on any run,
// and results count in order, so the lowest failing k wins however many cores there are.
// If ctx ends, the outcome so far comes with its cause.
func (s *Search) Run(ctx context.Context) (Outcome, error) {
	r := &run{Search: s, clock: clock{process.Now(), s.Time}, forks: true, examiner: &worker{judge: s.Judge}}
	for range s.Judge.Jobs {
		r.workers = append(r.workers, &worker{judge: s.Judge})
	}
	defer r.close()
	r.progress.Checks = r.checksSoFar
	err := r.runStages(ctx)
	if r.outcome.Failure == nil && (err == nil || ctx.Err() != nil) {
		r.outcome.Failure = r.possible
	}
	r.outcome.Elapsed = r.clock.elapsed()
	return r.outcome, err
}

func (r *run) runStages(ctx context.Context) error {
	for _, stage := range r.Stages {
		err := r.runStage(ctx, stage)
		if stopped, ok := errors.AsType[Gap](err); ok {
			r.outcome.Gaps = []Gap{stopped}
			return nil
		}
		if err != nil && ctx.Err() != nil {
			_ = r.conclude() // The interruption is why little was tried.
		}
		if err != nil || r.outcome.Failure != nil || r.possible != nil {
			return err
		}
	}
	return r.conclude()
}

// A run is a search under way. Workers only read it, except where a field says otherwise.
type run struct {
	*Search
	clock    clock
	workers  []*worker
	examiner *worker     // checks the brute force, in ordinary runs, even while the others are busy
	forks    bool        // fork servers have not been seen to change a result
	misread  atomic.Bool // both programs have broken a promise, so none counts
	credit   credit
	outcome  Outcome
	progress Progress
	phases   []*phaseRun // of the stage under way

	possible    *Failure      // the one with the fewest doubts so far
	overtimeEnd time.Duration // when the search settles for it
}

func (r *run) close() {
	for _, w := range r.workers {
		w.close()
	}
	r.examiner.close()
}

// conclude adds the gaps that only the whole of a search without a failure shows.
func (r *run) conclude() error {
	o := &r.outcome
	if r.credit.isSilent() {
		o.addGap("the brute force "+r.credit.name+" never printed anything", "write it, or delete it")
	}
	if o.wasted() == 0 || !o.isMostlyWasted() {
		return nil
	}
	if o.Refuted > max(o.Skipped, o.Discarded) {
		o.addGap(fmt.Sprintf("the brute force or the checker failed on %d inputs, and coped with %d", o.Refuted, o.Inputs),
			"if a rule is missing, add it to the spec; if not, mend that program")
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

func (r *run) report(compiling bool) {
	r.progress.Cases, r.progress.Compiling = r.outcome.Cases, compiling
	if r.Progress != nil {
		r.Progress(r.progress)
	}
}

func (r *run) checksSoFar() []Check {
	var o Outcome
	for _, c := range r.outcome.Checks {
		o.addCheck(c)
	}
	for _, p := range r.phases {
		o.addCheck(p.check)
	}
	return o.Checks
}

func broken(format string, args ...any) error {
	return &judge.BrokenError{Err: fmt.Errorf(format, args...)}
}
