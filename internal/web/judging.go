package web

import (
	"context"
	"errors"
	"slices"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/locate"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/task"
)

// judging is the latest run of a problem's tests.
type judging struct {
	Doing   string // while it runs
	Sheet   render.Sheet
	Log     []logLine // the compiler's
	Notes   []string
	Err     error
	results map[string]*result
}

// A result is one test's.
type result struct {
	judge.Result
	place   *locate.Place // of the failure within the input, or nil
	isStale bool          // it is an earlier run's, and stays so that the page does not jump
}

// begin marks all that is known as out of date.
func (j *judging) begin() {
	j.Doing = "testing"
	for _, r := range j.results {
		r.isStale = true
	}
}

// Verdict returns "" while none is known.
func (j judging) Verdict() judge.Verdict {
	if j.Doing != "" {
		return ""
	}
	return j.Sheet.Verdict
}

// openFailures is how many failed tests are shown in full unasked.
const openFailures = 3

// judge does what `sente test` does, and reads the problem's page beside that. A save ends ctx.
func (s *Server) judge(ctx context.Context, p *problem, reads func(...string)) {
	update := func(change func()) { s.updateUnless(ctx, change) }
	update(func() {
		p.judging.begin()
		p.search.IsStale = p.search.read.haveChanged()
		if p.made.haveChanged() {
			p.madeNotes = nil
		}
	})
	var notes noteList
	t, overview, err := s.open(p, task.Hooks{
		Reads: reads, Note: notes.add,
		Building: func(name string) { update(func() { p.judging.Doing = "building " + name }) },
	})
	update(func() { p.overview, p.refusal = overview, err })
	if err != nil {
		update(func() { p.judging, p.prose, p.reading = judging{}, nil, reading{} })
		return
	}
	s.jobs.Go(func() { s.read(ctx, p) })

	failures := 0
	results := map[string]*result{}
	report, err := t.Test(ctx, task.TestOptions{
		Keep:  shownBytes,
		Begin: func([]suite.Case) { update(func() { p.judging.Doing = "testing" }) },
		Each: func(c task.Case) error {
			r := &result{Result: c.Result}
			results[c.Name] = r
			update(func() { p.add(r) })
			if c.Verdict.Failed() && failures < openFailures {
				failures++
				place := c.Locate()
				update(func() { r.place = place })
			}
			return nil
		},
	})
	done := conclusionOf(report, err, t.Dir)
	done.Notes, done.results = notes.all(), results
	update(func() { p.judging = done })
}

// add takes a result, even of a test that is stored nowhere.
func (p *problem) add(r *result) {
	if p.judging.results == nil {
		p.judging.results = map[string]*result{}
	}
	p.judging.results[r.Name] = r
	if !slices.ContainsFunc(p.overview.Tests, func(t task.StoredTest) bool { return t.Name == r.Name }) {
		p.overview.Tests = append(p.overview.Tests, task.StoredTest{Name: r.Name, Input: []byte(r.Input.Head)})
	}
}

func conclusionOf(report task.TestReport, err error, dir string) judging {
	switch {
	case err != nil:
		return judging{Err: err}
	case report.Cause == nil:
		return judging{Sheet: render.Sheet{Verdict: report.Verdict, Headline: render.Tally(report.Summary)}}
	}
	j := judging{Sheet: render.Stopped(report.Verdict, report.Cause)}
	if failed, ok := errors.AsType[*program.CompileError](report.Cause); ok && report.Verdict == judge.CE {
		j.Sheet.Headline, j.Log = failed.Name+" does not compile", logOf(failed.Log, dir)
	} else if report.Verdict == judge.JE {
		j.Err = report.Cause
	}
	return j
}
