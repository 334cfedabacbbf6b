package web

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/picture"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/task"
)

// A search is the latest `sente stress` of a problem.
type search struct {
	Began time.Time // zero if there has been none
	Doing string    // while it runs
	Share float64   // that is done; negative if that is not known
	Sheet render.Sheet
	Notes []string
	Err   error

	IsStale bool // something that it has read has been saved since

	read    *stamps
	stop    context.CancelFunc
	report  task.StressReport
	picture []byte
}

// progressEvery is how often the page hears of a search under way.
const progressEvery = 100 * time.Millisecond

func searchOptions(r request) (o task.StressOptions, err error) {
	var length settings.Duration
	if err := length.Set(r.Time); err != nil {
		return o, fmt.Errorf("the time: %w", err)
	}
	if o.Seed, err = strconv.ParseUint(r.Seed, 10, 64); err != nil {
		return o, fmt.Errorf("the seed must be a whole number, 0 or more: %w", err)
	}
	o.Time, o.Max = length.Value, r.Max != ""
	return o, nil
}

func (s *Server) startSearch(_ context.Context, p *problem, r request) (reply, error) {
	o, err := searchOptions(r)
	if err != nil {
		return reply{}, err
	}
	s.update(func() {
		if p.search.Doing == "" {
			read := new(stamps)
			p.search = search{Began: time.Now(), Doing: "starting", Share: -1, read: read}
			p.search.stop = s.startJob(func(ctx context.Context) { s.search(ctx, p, o, read) })
		}
	})
	return reply{}, nil
}

func (s *Server) stopSearch(_ context.Context, p *problem, _ request) (reply, error) {
	s.update(func() {
		if p.search.Doing != "" {
			p.search.stop()
		}
	})
	return reply{}, nil
}

func (s *Server) search(ctx context.Context, p *problem, o task.StressOptions, read *stamps) {
	var notes noteList
	var shown time.Time
	o.Progress = func(progress stress.Progress) {
		if time.Since(shown) < progressEvery && !progress.Compiling && progress.Suspect == nil {
			return
		}
		shown = time.Now()
		checks := progress.Checks()
		s.update(func() {
			p.search.Share, p.search.Doing = render.Searching(progress)
			p.search.Sheet.Fields = render.Checked(checks)
		})
	}
	var report task.StressReport
	building := func(name string) { s.update(func() { p.search.Doing = "building " + name }) }
	t, overview, err := s.open(p, task.Hooks{Note: notes.add, Building: building, Reads: read.add})
	read.add(overview.Sources...)
	if err == nil {
		report, err = t.Stress(ctx, o)
	}

	done := search{report: report, Err: err, read: read, IsStale: read.haveChanged()}
	if errors.Is(err, context.Canceled) {
		done.Err = nil
		notes.add("the search was stopped before its end")
	}
	if report.Verdict != "" {
		done.Sheet = render.Searched(report, o, "", shownColumns)
	}
	if report.Verdict == judge.JE {
		done.Err = report.Cause
	}
	if report.Shortfall != nil {
		notes.add(fmt.Sprint("the largest size was not reached: ", report.Shortfall))
	}
	if report.Picture != nil {
		done.picture = report.Picture.SVG()
	}
	done.Notes = notes.all()
	s.update(func() {
		done.Began = p.search.Began
		p.search = done
	})
}

// HasPicture reports whether the failing input has one.
func (s search) HasPicture() bool { return s.picture != nil }

// HasPlot reports whether times were taken at several sizes.
func (s search) HasPlot() bool { return len(s.report.Timings) > 1 }

// CanKeep reports whether a possible failure waits to be made a test.
func (s search) CanKeep() bool { return s.report.SetAside != "" }

func (s *Server) pictureOfFind(p *problem, _ string) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return p.search.picture
}

func (s *Server) plot(p *problem, _ string) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	var runs []picture.Run
	for _, t := range p.search.report.Timings {
		run := picture.Run{Bytes: t.Bytes, Time: t.Used.CPU}
		if t.Verdict.Failed() {
			run.Verdict = string(t.Verdict)
		}
		runs = append(runs, run)
	}
	return picture.Plot(runs, p.search.report.TimeLimit)
}
