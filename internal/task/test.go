package task

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/locate"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/suite"
)

// TestOptions say which cases to judge, and who is told of each.
type TestOptions struct {
	Only  string             // the name of one case, whose result then holds all its output
	Keep  int64              // if not 0, each result holds so many bytes of its streams, even an accepted one
	Begin func([]suite.Case) // if set, it gets the cases before the first is run
	Each  func(Case) error   // if set, it gets each case in order
}

// A Case is one test's result.
type Case struct {
	judge.Result
	// Locate returns the case within the input that a failure lies in, or nil. It may run the solution again.
	Locate func() *locate.Place
}

// A TestReport is the outcome of all the tests.
type TestReport struct {
	judge.Summary
	Cause error // why the verdict is what it is, if it does not come from the cases
}

// Test judges the solution on its tests. An error is one of usage, or the end of ctx.
func (t *Task) Test(ctx context.Context, o TestOptions) (TestReport, error) {
	if err := t.findSolution(); err != nil {
		return TestReport{}, err
	}
	return t.testReport(ctx, o, nil)
}

// testReport judges the solution, or a program that stands in for it.
func (t *Task) testReport(ctx context.Context, o TestOptions, standIn *program.Program) (TestReport, error) {
	summary, err := t.test(ctx, o, standIn)
	if verdict := verdictOf(err); verdict != "" && ctx.Err() == nil {
		return TestReport{judge.Summary{Verdict: verdict}, err}, nil
	}
	return TestReport{Summary: summary}, err
}

func (t *Task) test(ctx context.Context, o TestOptions, solution *program.Program) (none judge.Summary, err error) {
	tests, err := t.testsToJudge(o.Only)
	if err != nil {
		tests.Close()
		return none, err
	}
	defer tests.Close()
	staged, err := stage(tests, t.Program)
	if err != nil {
		return none, err
	}
	if solution == nil {
		if solution, err = t.buildSolution(ctx, staged.Path); err != nil {
			return none, err
		}
	}
	t.dropTables(tests, solution)
	j, err := t.newJudge(ctx, tests, solution)
	if err != nil {
		return none, err
	}
	defer t.closeJudge(j)
	j.Included, j.Keep = staged.Included, o.Keep
	if o.Only != "" {
		j.Keep = j.Output
	}
	if err := t.settleTime(ctx, j, tests); err != nil {
		return none, err
	}
	return t.runTests(ctx, o, j, tests, solution)
}

// testsToJudge returns a suite that is never nil. The caller closes it.
func (t *Task) testsToJudge(only string) (*suite.Suite, error) {
	tests, err := t.findTests()
	if t.isOthersPage(tests) {
		t.page = func() page { return page{} }
	}
	if unread := t.page().err; unread != nil && t.Flags.Spec != "" {
		return tests, unread
	} else if unread != nil {
		t.note("the page's limits and rules are not used: %v", unread)
	}
	if gap := t.needInteractor(tests); gap != nil {
		return tests, gap
	}
	if errors.Is(err, suite.ErrNoTests) && t.problem != nil && t.settings.Tests == "" {
		t.note("no tests were found, so the built-in sample is used")
		tests.Cases, err = []suite.Case{{Name: "sample", Input: suite.File{Text: []byte(t.problem.Sample)}}}, nil
	}
	if err != nil {
		return tests, err
	}
	t.notes(tests.Notes)
	if only != "" {
		err = tests.Only(only)
	}
	return tests, err
}

func (t *Task) runTests(
	ctx context.Context, o TestOptions, j *judge.Judge, tests *suite.Suite, solution *program.Program,
) (judge.Summary, error) {
	if o.Begin != nil {
		o.Begin(tests.Cases)
	}
	parse := sync.OnceValues(func() (*spec.Spec, error) { return t.ParseSpec(spec.Options{Waive: true}) })
	var results []judge.Result
	var transcripts string
	err := j.Run(ctx, solution, tests.Cases, func(result judge.Result) (err error) {
		c := tests.Cases[len(results)]
		if result, err = t.refreshFind(ctx, j, tests, solution, c, result); err != nil {
			return err
		}
		if result.Transcript != "" {
			transcripts = saveTranscript(result)
		}
		results = append(results, judge.Result{Name: result.Name, Verdict: result.Verdict, Report: result.Report})
		if o.Each == nil {
			return nil
		}
		return o.Each(Case{result, func() *locate.Place {
			s, err := parse()
			if err != nil { // A spec is no condition for testing.
				return nil
			}
			return locate.Failure(ctx, j, solution, s, c, result)
		}})
	})
	if transcripts != "" {
		t.note("the transcripts are in %s", transcripts)
	}
	summary := judge.Summarize(tests, results)
	if summary.Verdict == judge.AC && tests.Incomplete {
		summary.Verdict = judge.Unchecked
	}
	return summary, err
}

// saveTranscript writes a result's transcript into the cache, and returns the folder, or "" if it cannot.
func saveTranscript(r judge.Result) (dir string) {
	cache, err := program.CacheDir()
	if err != nil {
		return ""
	}
	dir = filepath.Join(cache, "transcripts")
	name := strings.ReplaceAll(r.Name, "/", "-") + ".txt"
	if files.Replace(filepath.Join(dir, name), []byte(r.Transcript)) != nil {
		return ""
	}
	return dir
}
