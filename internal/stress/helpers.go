package stress

import (
	"bytes"
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/text"
)

// helperTime is the CPU time of a generator or a filter.
const helperTime = 10 * time.Second

func (w *worker) helperLimits(cpu time.Duration) process.Limits {
	return process.Limits{
		CPU:    cpu,
		Wall:   3 * max(cpu, longestBruteTime(w.judge)), // A busy machine must not make a short limit shorter.
		Memory: max(w.judge.Memory, judge.DefaultMemory),
		Output: max(w.judge.Output, judge.DefaultOutput),
	}
}

// longestBruteTime is the most CPU time that the brute force ever gets.
func longestBruteTime(j *judge.Judge) time.Duration { return max(j.Time, time.Second) }

// execute runs the filter or the brute force.
func (w *worker) execute(ctx context.Context, p *program.Program, input []byte, cpu time.Duration) (judge.Execution, error) {
	runner, err := w.runner(forHelper)
	if err != nil {
		return judge.Execution{}, err
	}
	run, err := runner.Execute(ctx, p, nil, input, w.helperLimits(cpu))
	if err == nil && run.ReadInstead != "" {
		err = unread(p, run.ReadInstead)
	}
	return run, err
}

// checkBrute judges what the brute force has just printed for an input, by another answer to it.
func (w *worker) checkBrute(ctx context.Context, input, answer []byte) (checker.Report, error) {
	runner, err := w.runner(forHelper)
	if err != nil {
		return checker.Report{}, err
	}
	return w.judge.CheckOutput(ctx, runner, caseOf(input, answer))
}

// unread ends a search in which a program takes no notice of the inputs.
func unread(p *program.Program, instead string) Gap {
	why, way := judge.Unread(p, instead)
	return Gap{why, way}
}

func blame(role string, p *program.Program, run judge.Execution, on string) error {
	return broken("the %s %s %s on %s\n%s", role, p.Name, run.Ending(), on, run.LastWords())
}

func quote(input []byte) string { return "this input:\n" + text.Clip(string(input), 500) }

// A rejection is the filter's no.
type rejection struct{ said string }

// filter returns nil if the input may be tried.
func (s *Search) filter(ctx context.Context, w *worker, input []byte) (*rejection, error) {
	if s.Filter == nil {
		return nil, nil
	}
	run, err := w.execute(ctx, s.Filter, input, helperTime)
	if err != nil || run.OK() {
		return nil, err
	}
	said := run.Stderr.Head
	isMistyped := strings.Contains(said, "SyntaxError") || strings.Contains(said, "NameError")
	if run.Used.Exceeded != process.None || run.Used.Code < 0 || isMistyped {
		return nil, blame("filter", s.Filter, run, quote(input))
	}
	return &rejection{cmp.Or(program.UncaughtIn(said), run.LastWords())}, nil
}

// An answer is the right output for an input.
type answer struct {
	text       []byte // nil if the checker needs none, or there is none to be had
	byBrute    bool
	printed    bool // the brute force's text is not blank
	hasWords   bool
	tooSlow    bool
	isNeedless bool // there is no text, and the checker is to do without
	used       process.Result
}

// A crash is the brute force's, on some input.
type crash struct {
	error
	ending string
}

func (c crash) Unwrap() error { return c.error }

// answer asks the brute force, unless it has no time at all, or else the catalogue.
func (o Oracle) answer(ctx context.Context, w *worker, input []byte, cpu time.Duration) (answer, error) {
	_, checksAlone := w.judge.Checker.(checker.Catalog)
	switch {
	case o.Brute == nil && o.Problem != nil && !checksAlone:
		solved, err := o.solve(input)
		return answer{text: solved}, err
	case o.Brute == nil:
		return answer{isNeedless: true}, nil
	case cpu == 0:
		return answer{tooSlow: true}, nil
	}
	run, err := w.execute(ctx, o.Brute, input, cpu)
	switch limit := run.Used.Exceeded; {
	case err != nil:
		return answer{}, err
	case limit == process.CPU || limit == process.Wall || limit == process.Memory:
		return answer{used: run.Used, tooSlow: true}, nil
	case !run.OK():
		return answer{used: run.Used}, crash{blame("brute force", o.Brute, run, quote(input)), run.Ending()}
	}
	return answer{
		text: text.DecodeBytes(run.Stdout), byBrute: true, used: run.Used,
		printed: len(bytes.TrimSpace(run.Stdout)) > 0, hasWords: bytes.ContainsFunc(run.Stdout, unicode.IsLetter),
	}, nil
}

func (o Oracle) solve(input []byte) ([]byte, error) {
	solved, err := o.Problem.Output(bytes.NewReader(input))
	if err != nil {
		return nil, broken("%s cannot be solved: %w\non %s", o.Problem.ID, err, quote(input))
	}
	return solved, nil
}
