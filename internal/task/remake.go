package task

import (
	"context"
	"slices"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/suite"
)

// isOutdated reports whether a case is a find whose answer the brute force may make again: one that is
// still as it was saved, or else older than the brute force. Any other may be the user's own correction.
func (t *Task) isOutdated(tests *suite.Suite, c suite.Case) bool {
	if !isFind(c) || len(c.Answer.Parts) != 1 {
		return false
	}
	if tests.Owner != "" && t.Flags.Brute == "" { // In a whole contest's folder, it may be another problem's.
		return false
	}
	const together = 10 * time.Millisecond // within which a search writes both files
	return files.Modified(c.Answer.Parts[0]).Sub(files.Modified(c.Path())) < together || t.hasNewerBrute(tests, c)
}

func (t *Task) hasNewerBrute(tests *suite.Suite, c suite.Case) bool {
	return files.Modified(t.brute(tests)).After(files.Modified(c.Answer.Parts[0]))
}

// remake saves the answers that a mended brute force has given to finds, unless the user has changed one meanwhile.
func (t *Task) remake(tests *suite.Suite, before, remade []stress.Test) {
	for _, test := range remade {
		c := tests.Cases[slices.IndexFunc(tests.Cases, func(c suite.Case) bool { return nameOf(c) == test.Name })]
		old := before[slices.IndexFunc(before, func(old stress.Test) bool { return old.Name == test.Name })]
		if !holds(c.Input, old.Input) || !holds(c.Answer, old.Answer) {
			continue
		}
		if err := t.reviseAnswer(c, test.Answer); err != nil {
			t.note("the new answer of %s could not be saved: %v", test.Name, err)
		}
	}
}

// refreshFind returns a case's result, unless that is a find's WA by an answer that is older than the brute force.
// Then the answer is made again, and the result is the one by that.
func (t *Task) refreshFind(
	ctx context.Context, j *judge.Judge, tests *suite.Suite, solution *program.Program, c suite.Case, r judge.Result,
) (judge.Result, error) {
	if r.Verdict != judge.WA || !t.isOutdated(tests, c) || !t.hasNewerBrute(tests, c) {
		return r, nil
	}
	oracle, err := t.oracle(ctx, tests)
	if err != nil { // The saved answer stands.
		return r, context.Cause(ctx)
	}
	known, _, _ := t.knownTests(tests)
	only := func(wanted func(stress.Test) bool) stress.Inputs {
		chosen := slices.DeleteFunc(slices.Clone(known), func(test stress.Test) bool { return !wanted(test) })
		inputs, _ := stress.Known(chosen, nil, false) // Without a spec, all fit.
		return inputs
	}
	alone := *j
	alone.Jobs = 1
	defer oracle.CheckedBrute.Stop()
	search := stress.Search{Judge: &alone, Stages: []stress.Stage{
		{{Oracle: oracle, Inputs: only(func(test stress.Test) bool { return test.Kind != stress.Find })}},
		{{Oracle: oracle, Inputs: only(func(test stress.Test) bool { return test.Name == nameOf(c) }), Build: solution}},
	}}
	outcome, err := search.Run(ctx)
	if err != nil || outcome.Remade == nil {
		return r, context.Cause(ctx)
	}
	t.remake(tests, known, outcome.Remade)

	runner, err := j.NewRunner()
	if err != nil {
		return r, err
	}
	defer runner.Close()
	return j.Case(ctx, runner, solution, c)
}
