package task

import (
	"context"
	"errors"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/picture"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// StressOptions say which inputs to try, and for how long.
type StressOptions struct {
	Spec     spec.Options
	Seed     uint64
	Max, All bool   // try the largest inputs, or every input
	From     *Input // or shrink this one
	Cases    int
	Time     time.Duration
	Progress func(stress.Progress)
}

// An Input is a text, with its name for messages.
type Input struct {
	Name string
	Text []byte
}

// A StressReport is how a search ended.
type StressReport struct {
	stress.Outcome
	Verdict judge.Verdict
	Cause   error // why the verdict is what it is, if no search could give it

	Seed        uint64 // that makes the failing input again, or else the search
	TimeLimit   time.Duration
	MemoryLimit int64
	Promises    []string // what the page says of the output
	Generated   bool     // the last inputs were those of the user's generator
	Saved       string   // the path of the failing input, if it is a test
	SetAside    string   // its path if it is none, since the failure is only a possible one

	Picture     *picture.Picture // of the failing input, or nil
	PictureFile string           // where that is saved, or ""

	SpecFile     string        // where the page is, or belongs
	Guessed      bool          // the spec is from the tests alone
	Waived       []spec.Unread // the lines of the spec that the search went on without
	Assumed      []string      // a page's rules that it kept to, though no text states them
	WaivedByUser bool          // those lines are a typed spec's, and so do not keep a failure from being saved
	WayToLimits  string        // set if the largest sizes are not known
}

// Stress searches for an input that breaks the solution, and saves it as a test if it is surely valid.
// An error is one of usage, or the end of ctx; then the report has a verdict if there was time to try anything.
func (t *Task) Stress(ctx context.Context, o StressOptions) (StressReport, error) {
	report := StressReport{Seed: o.Seed}
	err := t.stress(ctx, o, &report)
	switch verdict := verdictOf(err); {
	case ctx.Err() != nil && report.Failure != nil:
		report.Verdict = report.Outcome.Verdict()
		return report, nil
	case ctx.Err() != nil && report.Inputs > 0:
		report.Verdict = report.Outcome.Verdict()
		return report, context.Cause(ctx)
	case ctx.Err() != nil:
		return report, context.Cause(ctx)
	case verdict != "":
		report.Verdict, report.Cause = verdict, err
		return report, nil
	case err == nil:
		report.Verdict = report.Outcome.Verdict()
	}
	return report, err
}

func (t *Task) stress(ctx context.Context, o StressOptions, report *StressReport) error {
	if err := t.findSolution(); err != nil {
		return err
	}
	var gaps []Gap
	tests, unusable := t.findTests()
	if unusable != nil && !errors.Is(unusable, suite.ErrNoTests) {
		gaps = append(gaps, Gap{Why: "the saved tests could not be used", Way: unusable.Error()})
	}
	defer tests.Close()
	if gap := t.needInteractor(tests); gap != nil {
		return gap
	}
	p := &plan{StressOptions: o}
	defer p.close()
	if err := t.plan(ctx, p, tests); err != nil {
		return err
	}
	j, err := t.newJudge(ctx, tests, p.solution, p.timed, p.oracle.Brute, p.generator.Program, p.filter)
	if err != nil {
		return err
	}
	defer t.closeJudge(j)
	known, unread, notes := t.knownTests(tests)
	t.notes(notes)
	search, err := p.search(known, j)
	if err != nil {
		return err
	}

	report.Outcome, err = search.Run(ctx)
	report.TimeLimit, report.MemoryLimit, report.Generated = j.Time, j.Memory, p.isGenerated()
	report.Promises = search.Promises.Words()
	t.describeSpec(report, p)
	t.noteSearch(report.Outcome)
	t.remake(tests, known, report.Remade)
	if report.Failure != nil {
		t.keepFailure(report, tests, j)
		t.drawFailure(report, p.spec)
		return err
	}
	if report.Compared == 0 && len(report.Gaps) == 0 {
		gaps = append(gaps, t.uncompared(p))
	}
	if o.From == nil {
		gaps = append(gaps, unread...)
	}
	report.Gaps = append(report.Gaps, gaps...)
	return err
}

// describeSpec says how much of the problem's rules a search has known.
func (t *Task) describeSpec(report *StressReport, p *plan) {
	if p.spec == nil {
		return
	}
	report.SpecFile, report.Guessed = t.specFile(), p.guessed
	report.Waived, report.WaivedByUser = p.spec.Waived, !p.heedsDoubts
	if !p.guessed {
		report.Assumed = p.spec.Assumed()
	}
	if !p.spec.HasLimits() {
		report.WayToLimits = t.wayToLimits()
	}
}

// noteSearch tells of what did not go as it should, but does not change the verdict.
func (t *Task) noteSearch(o stress.Outcome) {
	const shown = 4
	t.notes(o.Notes[:min(len(o.Notes), shown)])
	if len(o.Notes) > shown {
		t.note("and %d more like these", len(o.Notes)-shown)
	}
	if o.Skipped > 0 && o.Inputs > 0 {
		t.note("%s skipped as too large for the brute force, and run only for crashes and limits", text.Count(o.Skipped, "input"))
	}
	if o.Refuted > 0 && o.Inputs > 0 {
		t.note("skipped %s on which the brute force or the checker failed", text.Count(o.Refuted, "doubtful input"))
	}
	if o.LacksChecks {
		t.note("overflows and bad indices were not looked for, since the checked build failed; --debug shows why")
	}
	if o.Discarded > 0 && o.Inputs > 0 {
		t.note("the filter discarded %s", text.Count(o.Discarded, "input"))
	}
}
