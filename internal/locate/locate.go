// Package locate finds which of the cases within one input a solution failed on.
package locate

import (
	"bytes"
	"context"
	"strconv"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/suite"
)

const (
	// maxTest is the size of the largest input or answer that is read for this.
	maxTest = 16 << 20
	// patience is how long the solution may go on running on single cases, since the user is waiting.
	patience = 2 * time.Second
)

// A Place is one case within an input.
type Place struct {
	Number, Of int // from 1
	Text       string
}

// Failure returns the case that a result's failure lies in, or nil if s has no cases or that cannot be told.
func Failure(
	ctx context.Context, j *judge.Judge, solution *program.Program, s *spec.Spec, test suite.Case, r judge.Result,
) *Place {
	if !s.HasCases() || j.Interactor != nil || r.Verdict != judge.WA && r.Verdict != judge.RE {
		return nil
	}
	content, err := test.Input.Read(maxTest)
	if err != nil {
		return nil
	}
	input, err := s.Read(content)
	if err != nil || input.Cases < 2 {
		return nil
	}

	l := locator{j, solution, input, test}
	var number int
	if r.Verdict == judge.RE {
		number = l.firstAlone(ctx, func(run judge.Execution) bool { return !run.Used.OK() })
	} else if number = named(r); number == 0 && r.Difference != nil {
		number = l.byLine(ctx, r)
	}
	if number < 1 || number > input.Cases {
		return nil
	}
	return &Place{number, input.Cases, string(input.CaseText(number - 1))}
}

var caseNumber = lazy.Regexp(`(?i)\bcase #?(\d+)`)

// named returns the number of the case that the answer's line or the checker names, or 0.
func named(r judge.Result) int {
	said := r.Message
	if r.Difference != nil {
		said = r.Difference.Expected.Before + r.Difference.Expected.After + "\n" + said
	}
	m := caseNumber().FindStringSubmatch(said)
	if m == nil {
		return 0
	}
	number, _ := strconv.Atoi(m[1]) // One that is too large is no case's.
	return number
}

// A locator runs a solution on the cases of one test.
type locator struct {
	judge    *judge.Judge
	solution *program.Program
	input    *spec.Input
	test     suite.Case
}

// byLine returns the number of the case whose output has the first difference, or 0.
func (l locator) byLine(ctx context.Context, r judge.Result) int {
	answer, err := l.test.Answer.Read(maxTest)
	if err == nil && lines(bytes.TrimRight(answer, " \n")) == l.input.Cases {
		return r.Difference.Expected.Line
	}
	// Only the solution can tell how many lines each case has.
	if r.Difference.Actual.Line != r.Difference.Expected.Line {
		return 0
	}
	printed := 0
	return l.firstAlone(ctx, func(run judge.Execution) bool {
		printed += bytes.Count(run.Stdout, []byte("\n"))
		return printed >= r.Difference.Actual.Line
	})
}

func lines(text []byte) int { return bytes.Count(text, []byte("\n")) + 1 }

// firstAlone runs the solution on each case alone, and returns the number of the first that is sought.
// It returns 0 if none is, if an earlier one crashes, or if time runs out.
func (l locator) firstAlone(ctx context.Context, sought func(judge.Execution) bool) int {
	runner, err := l.judge.NewRunner()
	if err != nil {
		return 0
	}
	defer runner.Close()
	limits := l.judge.Limits(l.test)
	deadline := time.Now().Add(max(patience, limits.CPU))
	for k := 0; k < l.input.Cases && time.Now().Before(deadline); k++ {
		alone := l.input.Case(k)
		if alone == nil {
			return 0
		}
		run, err := runner.Execute(ctx, l.solution, l.test.Args, alone.Text, limits)
		switch {
		case err != nil:
			return 0
		case sought(run):
			return k + 1
		case !run.Used.OK():
			return 0
		}
	}
	return 0
}
