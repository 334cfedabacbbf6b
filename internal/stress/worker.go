package stress

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"strconv"
	"strings"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// A worker tries one input at a time.
type worker struct {
	*run
	solution, helper *judge.Desk
	quick            bool // do not confirm a TLE, since nothing else is running
}

func (r *run) newWorker() (*worker, error) {
	solution, err := judge.NewDesk()
	if err != nil {
		return nil, err
	}
	helper, err := judge.NewDesk()
	if err != nil {
		solution.Close()
		return nil, err
	}
	solution.Untraced, helper.Untraced = !r.Max, true
	return &worker{run: r, solution: solution, helper: helper, quick: r.Max || r.Judge.Jobs == 1}, nil
}

func (w *worker) close() {
	w.solution.Close()
	w.helper.Close()
}

// attempt makes input k and tries it.
func (w *worker) attempt(ctx context.Context, k int) trial {
	var in *spec.Input
	var err error
	switch {
	case w.List != nil:
		in = w.List[k]
	case w.Generator != nil:
		return w.attemptGenerated(ctx, k)
	case w.Max:
		in, err = w.Spec.Generate(spec.Request{Seed: w.Seed, Index: max(0, k+1-len(ramp)), Share: share(k)})
	default: // A filter would discard a whole pack for one case.
		in, err = w.Spec.Generate(spec.Request{Seed: w.Seed, Index: k, Pack: w.Filter == nil})
	}
	if err != nil {
		return trial{err: err}
	}
	return w.try(ctx, in.Text, in)
}

func (w *worker) attemptGenerated(ctx context.Context, k int) trial {
	seed := strconv.FormatUint(w.Seed+uint64(k), 10)
	made, err := w.helper.Execute(ctx, w.Generator, []string{seed}, nil, w.helperLimits(10*time.Second))
	if err != nil {
		return trial{err: err}
	} else if !made.Used.OK() {
		return trial{err: blame("generator", w.Generator, made, "seed "+seed)}
	}
	input := text.DecodeBytes(made.Stdout)
	var parsed *spec.Input
	if w.Spec != nil {
		if parsed, err = w.Spec.Read(input); err != nil {
			return trial{err: broken("the generator %s made an invalid input for seed %s: %w", w.Generator.Name, seed, err)}
		}
	}
	t := w.try(ctx, input, parsed)
	t.digest = sha256.Sum256(input)
	return t
}

func (w *worker) helperLimits(cpu time.Duration) process.Limits {
	return process.Limits{CPU: cpu, Wall: 3 * cpu, Memory: max(w.Judge.Memory, judge.DefaultMemory), Output: max(w.Judge.Output, judge.DefaultOutput)}
}

func blame(role string, p *program.Program, run judge.Execution, on string) error {
	return broken("the %s %s %s on %s\n%s", role, p.Name, run.Used.Ending(), on, cmp.Or(run.Stderr.Tail, run.Stderr.Head))
}

func quote(input []byte) string { return "this input:\n" + text.Clip(string(input), 500) }

func (w *worker) try(ctx context.Context, input []byte, parsed *spec.Input) trial {
	t := trial{size: len(input), cases: 1}
	if parsed != nil {
		t.cases = parsed.Cases
	}
	c := suite.Case{Input: suite.File{Text: input}}
	w.machine.RLock()
	if t.discarded, t.err = w.discards(ctx, input); t.err == nil && !t.discarded {
		c.Answer.Text, t.skipped, t.err = w.answer(ctx, input)
	}
	// The largest inputs are run for their time and memory, with or without an answer.
	if t.skipped = t.skipped && !w.Max; t.err == nil && !t.discarded && !t.skipped {
		t.result, t.err = w.Judge.Case(ctx, w.solution, c)
	}
	w.machine.RUnlock()
	if t.err == nil && t.result.Verdict == judge.TLE && !w.quick {
		w.machine.Lock()
		t.result, t.err = w.Judge.Case(ctx, w.solution, c)
		w.machine.Unlock()
	}
	switch {
	case t.err != nil || t.discarded || t.skipped || !t.result.Verdict.Failed():
	case t.result.Verdict == judge.JE:
		t.err = broken("%s\non %s", t.result.Message, quote(input))
	default:
		t.failure = &Failure{Input: input, Expected: c.Answer.Text, Result: t.result, parsed: parsed}
		if t.failure.Actual, t.err = w.solution.Output(); t.result.Verdict == judge.OLE {
			t.failure.Actual = []byte(t.result.Stdout.Head)
		}
		if t.failure.Expected == nil && w.Problem != nil && t.err == nil {
			t.failure.Expected, t.err = w.solve(input)
		}
	}
	return t
}

func (w *worker) discards(ctx context.Context, input []byte) (bool, error) {
	if w.Filter == nil {
		return false, nil
	}
	run, err := w.helper.Execute(ctx, w.Filter, nil, input, w.helperLimits(10*time.Second))
	if err == nil && (run.Used.Exceeded != process.None || run.Used.Code < 0 || strings.Contains(run.Stderr.Head, "SyntaxError") || strings.Contains(run.Stderr.Head, "NameError")) {
		err = blame("filter", w.Filter, run, quote(input))
	}
	return run.Used.Code != 0, err
}

// answer returns the right output, or nil if the checker needs none or there is none to be had.
func (w *worker) answer(ctx context.Context, input []byte) (answer []byte, skipped bool, err error) {
	if _, selfSufficient := w.Judge.Checker.(checker.Catalog); w.Brute == nil && w.Problem != nil && !selfSufficient {
		answer, err = w.solve(input)
		return answer, false, err
	}
	if w.Brute == nil {
		return nil, false, nil
	}
	// Waiting for the brute force on every large input would use up the time. Where inputs
	// are of one size, as with a lone number, size tells nothing, so short ones are always tried.
	if size := int64(len(input)); size >= w.tooSlow.Load() && size > 60 {
		return nil, true, nil
	}
	run, err := w.helper.Execute(ctx, w.Brute, nil, input, w.helperLimits(max(w.Judge.Time, time.Second)))
	switch {
	case err != nil:
		return nil, false, err
	case run.Used.Exceeded == process.CPU || run.Used.Exceeded == process.Wall || run.Used.Exceeded == process.Memory:
		w.tooSlow.Store(min(w.tooSlow.Load(), int64(len(input))))
		return nil, true, nil
	case !run.Used.OK():
		return nil, false, blame("brute force", w.Brute, run, quote(input))
	}
	return text.DecodeBytes(run.Stdout), false, nil
}

func (w *worker) solve(input []byte) ([]byte, error) {
	answer, err := w.Problem.Output(bytes.NewReader(input))
	if err != nil {
		return nil, broken("%s cannot be solved: %w\non %s", w.Problem.ID, err, quote(input))
	}
	return answer, nil
}
