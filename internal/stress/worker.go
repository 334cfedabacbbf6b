package stress

import (
	"bytes"
	"context"
	"time"

	"github.com/sente/sente/internal/forkserver"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/suite"
)

// A worker tries one input at a time.
type worker struct {
	*Search
	solution, helper *judge.Runner
	servers          forkserver.Runner
}

// newWorker returns one that makes ordinary runs.
func (s *Search) newWorker() (*worker, error) {
	solution, err := s.Judge.NewRunner()
	if err != nil {
		return nil, err
	}
	helper, err := s.Judge.NewRunner()
	if err != nil {
		solution.Close()
		return nil, err
	}
	w := &worker{Search: s, solution: solution, helper: helper}
	helper.Untraced = true
	return w, nil
}

// forkRuns trades the exact time and memory of the solution's runs for speed.
func (w *worker) forkRuns() {
	w.solution.Untraced = true
	w.solution.Launch, w.helper.Launch = w.fork, w.fork
}

func (w *worker) fork(ctx context.Context, p *program.Program, c process.Command) (process.Result, error) {
	if p.Checked { // A sanitizer must be the first library that is loaded.
		return process.Run(ctx, c)
	}
	return w.servers.Run(ctx, c)
}

func (w *worker) close() {
	w.servers.Close()
	w.solution.Close()
	w.helper.Close()
}

// A candidate is an input to try.
type candidate struct {
	text     []byte
	parsed   *spec.Input // nil without a spec
	index    int
	strategy string
}

// A fate is what became of a candidate.
type fate uint8

const (
	tried     fate = iota
	tooSlow        // for the brute force
	discarded      // by the filter
	postponed      // since one like it was slow a moment ago
	repeated       // it has been tried before
)

// A trial is what was learnt from a candidate.
type trial struct {
	fate         fate
	index        int
	bytes, cases int
	sizes        []spec.Size
	shortfall    *spec.Shortfall
	scale        scale
	digest       digest

	cost         time.Duration // the CPU time of the brute force and the solution
	bruteSpoke   bool
	bruteTooSlow bool
	result       judge.Result
	failure      *Failure
}

func (t trial) timedOut() bool { return t.result.Verdict == judge.TLE }

func newTrial(c candidate) trial {
	t := trial{index: c.index, bytes: len(c.text), cases: 1, scale: scaleOf(c.text), digest: digestOf(c.text)}
	if c.parsed != nil {
		t.cases, t.sizes, t.shortfall = c.parsed.Cases, c.parsed.Sizes(), c.parsed.Shortfall
	}
	return t
}

// try runs the filter, the brute force and the solution. The brute force gets at most the leash's CPU time.
func (w *worker) try(ctx context.Context, c candidate, leash time.Duration) (trial, error) {
	t := newTrial(c)
	rejection, err := w.filter(ctx, c.text)
	if err != nil || rejection != nil {
		t.fate = discarded
		return t, err
	}
	answer, err := w.answer(ctx, c.text, leash)
	if err != nil {
		return t, err
	}
	t.cost, t.bruteTooSlow = answer.cpu, answer.tooSlow
	t.bruteSpoke = len(bytes.TrimSpace(answer.text)) > 0
	if answer.tooSlow && !w.Max { // The largest inputs are run for their time and memory, with or without an answer.
		t.fate = tooSlow
		return t, nil
	}
	t.result, t.failure, err = w.judge(ctx, c, answer)
	t.cost += t.result.Used.CPU
	return t, err
}

// judge runs the solution. The failure is nil if there is none.
func (w *worker) judge(ctx context.Context, c candidate, a answer) (judge.Result, *Failure, error) {
	test := suite.Case{Input: suite.File{Text: c.text}, Answer: suite.File{Text: a.text}}
	result, err := w.Judge.Case(ctx, w.solution, test)
	switch {
	case err != nil || !result.Verdict.Failed():
		return result, nil, err
	case result.Verdict == judge.JE:
		return result, nil, broken("%s\non %s", result.Message, quote(c.text))
	}
	f := &Failure{
		Input: c.text, Expected: a.text, Actual: []byte(result.Stdout.Head), Result: result,
		Origin: Origin{Index: c.index, Strategy: c.strategy, Original: len(c.text)},
		parsed: c.parsed, bruteTime: a.cpu,
	}
	if result.Verdict != judge.OLE {
		f.Actual, err = w.solution.Output()
	}
	if err == nil && f.Expected == nil && w.Problem != nil && c.parsed != nil {
		f.Expected, err = w.solve(c.text)
	}
	return result, f, err
}
