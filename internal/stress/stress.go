// Package stress searches for an input on which a solution fails, and shrinks it.
package stress

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"sync"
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
	Judge   *judge.Judge
	Brute   *program.Program // gives the answers, if it is set
	Problem *problem.Problem // or else this does; with neither, only a checker or a crash can object
	Filter  *program.Program // rejects an input by exiting with a status other than 0

	// Inputs come from the first of these that is set. A spec also lets a failure shrink.
	List      []*spec.Input
	Generator *program.Program
	Spec      *spec.Spec

	Seed  uint64
	Max   bool          // try the largest inputs
	Cases int           // stop after this many, unless it is 0
	Time  time.Duration // or after this long, unless it is 0

	Progress func(Outcome) // called now and then, from one goroutine at a time
}

// An Outcome is what a search covered and found.
type Outcome struct {
	Inputs, Cases      int
	Largest            int // bytes
	Skipped, Discarded int // inputs that were too slow for the brute force, and that the filter rejected
	Complete           bool
	Timings            []Timing
	Failure            *Failure
	Shrinking          bool
}

// A Timing is the solution's slowest run at one share of the largest size.
type Timing struct {
	Share   float64
	Bytes   int
	Used    process.Result
	Verdict judge.Verdict
}

// A Failure is an input on which the solution is at fault.
type Failure struct {
	Index                   int // of the input that first showed it
	Input, Expected, Actual []byte
	Result                  judge.Result
	Original                int  // that input's size in bytes
	Unfinished              bool // shrinking ran out of time

	parsed *spec.Input
}

// ramp is the shares of the largest size that a search with Max climbs; then it stays at the top.
var ramp = []float64{0.125, 0.25, 0.5, 1}

func share(k int) float64 { return ramp[min(k, len(ramp)-1)] }

// A trial is the result of one input.
type trial struct {
	size, cases        int
	digest             [sha256.Size]byte
	skipped, discarded bool
	result             judge.Result
	failure            *Failure
	err                error
}

// Run tries inputs 0, 1, 2 and so on, several at a time. Input k depends only on the seed
// and k, and results count in that order, so the lowest failing k wins however many cores there are.
func (s *Search) Run(ctx context.Context) (Outcome, error) {
	r := s.newRun()
	outcome, err := r.search(ctx)
	if err == nil && outcome.Failure != nil {
		err = r.shrink(ctx, &outcome)
	}
	return outcome, err
}

// From shrinks an input that is known to fail. If it passes, the outcome has no failure.
func (s *Search) From(ctx context.Context, input []byte, parsed *spec.Input) (outcome Outcome, err error) {
	r := s.newRun()
	w, err := r.newWorker()
	if err != nil {
		return outcome, err
	}
	t := w.try(ctx, input, parsed)
	w.close()
	if outcome.add(t); t.err != nil || t.failure == nil {
		return outcome, t.err
	}
	outcome.Failure = t.failure
	err = r.shrink(ctx, &outcome)
	return outcome, err
}

// A run is a search under way.
type run struct {
	*Search
	tooSlow atomic.Int64 // the smallest input that the brute force could not finish
	machine sync.RWMutex // A run that must be alone takes it for writing.
}

func (s *Search) newRun() *run {
	r := &run{Search: s}
	r.tooSlow.Store(math.MaxInt64)
	return r
}

func (o *Outcome) add(t trial) {
	switch {
	case t.skipped:
		o.Skipped++
	case t.discarded:
		o.Discarded++
	default:
		o.Inputs, o.Cases, o.Largest = o.Inputs+1, o.Cases+t.cases, max(o.Largest, t.size)
	}
}

func (r *run) search(parent context.Context) (outcome Outcome, err error) {
	ctx, cancel := context.WithCancel(parent)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	type ticket struct {
		k    int
		done chan trial
	}
	tickets, inOrder := make(chan ticket), make(chan ticket, 32*r.Judge.Jobs)
	count := r.Judge.Jobs
	if r.Max { // Times are the point, so nothing may compete.
		count = 1
	}
	for range count {
		w, err := r.newWorker()
		if err != nil {
			return outcome, err
		}
		workers.Go(func() {
			defer w.close()
			for t := range tickets {
				t.done <- w.attempt(ctx, t.k)
			}
		})
	}
	// Inputs that have begun when the time is up are finished, or a hang near the end would pass.
	deadline := time.Now().Add(r.Time)
	go func() {
		defer close(tickets)
		defer close(inOrder)
		for k := 0; ctx.Err() == nil && (r.List == nil || k < len(r.List)) && (r.Time == 0 || time.Now().Before(deadline) || r.Max && k < len(ramp)); k++ {
			t := ticket{k, make(chan trial, 1)}
			tickets <- t
			select {
			case inOrder <- t:
			case <-ctx.Done():
			}
		}
	}()

	var first [sha256.Size]byte
	varied, tried := false, 0
	for next := range inOrder {
		t := <-next.done
		if t.err != nil {
			return outcome, t.err
		}
		outcome.add(t)
		if r.Max && !t.skipped && !t.discarded {
			outcome.time(Timing{share(next.k), t.size, t.result.Used, t.result.Verdict})
		}
		if t.failure != nil {
			outcome.Failure, t.failure.Index = t.failure, next.k
			return outcome, nil
		}
		if tried++; tried == 1 {
			first = t.digest
		}
		if varied = varied || t.digest != first; r.Generator != nil && !varied && tried == 30 {
			return outcome, broken("%s printed the same input for 30 seeds; it must seed itself from its first argument", r.Generator.Name)
		}
		if r.Progress != nil {
			r.Progress(outcome)
		}
		if r.Cases > 0 && max(outcome.Cases, tried/100) >= r.Cases {
			break
		}
	}
	outcome.Complete = r.List != nil && tried == len(r.List) && outcome.Skipped == 0
	if r.Generator != nil && !varied && tried > 5 {
		return outcome, broken("%s printed the same input for every seed; it must seed itself from its first argument", r.Generator.Name)
	}
	return outcome, context.Cause(parent)
}

func (o *Outcome) time(t Timing) {
	if n := len(o.Timings); n == 0 || o.Timings[n-1].Share != t.Share {
		o.Timings = append(o.Timings, t)
	} else if t.Used.CPU > o.Timings[n-1].Used.CPU || t.Verdict.Failed() {
		o.Timings[n-1] = t
	}
}

func broken(format string, args ...any) error {
	return &judge.BrokenError{Err: fmt.Errorf(format, args...)}
}

// minShrinkTime is how long shrinking may take, unless the search was given longer.
const minShrinkTime = 30 * time.Second

func (r *run) shrink(parent context.Context, outcome *Outcome) error {
	found := outcome.Failure
	found.Original = len(found.Input)
	// A large input that is too slow or too big says what a smaller one would, and each try costs the whole limit.
	if verdict := found.Result.Verdict; found.parsed == nil || r.Max && (verdict == judge.TLE || verdict == judge.MLE) {
		return nil
	}
	w, err := r.newWorker()
	if err != nil {
		return err
	}
	defer w.close()
	w.quick = true
	ctx, cancel := context.WithTimeout(parent, max(r.Time, minShrinkTime))
	defer cancel()
	outcome.Shrinking = true
	r.Spec.Shrink(ctx, found.parsed, func(in *spec.Input) bool {
		if r.Progress != nil {
			r.Progress(*outcome)
		}
		t := w.try(ctx, in.Text, in)
		if t.err != nil && ctx.Err() == nil {
			err = t.err
			cancel()
		}
		if t.failure == nil || t.result.Verdict != found.Result.Verdict {
			return false
		}
		t.failure.Index, t.failure.Original, outcome.Failure = found.Index, found.Original, t.failure
		return true
	})
	outcome.Failure.Unfinished = ctx.Err() != nil
	return err
}
