package web

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/watch"
	"github.com/sente/sente/internal/workspace"
)

// A problem is what the page knows of one.
type problem struct {
	task.Entry
	viewers      int
	stopWatching context.CancelFunc // nil unless its saves are watched

	overview task.Overview
	refusal  error // why the problem cannot be opened, or nil
	prose    []section
	reading  reading
	judging  judging
	search   search

	made      *stamps
	madeNotes []string // are shown until one of the files that were made is saved
}

// watchRound keeps the list of problems up to date. Where that cannot be done, loading the page does it.
func (s *Server) watchRound() {
	_ = watch.Repeat(s.ctx, func(_ context.Context, reads func(...string)) bool {
		round := s.listProblems()
		reads(round.Folders...)
		for _, e := range round.Problems {
			reads(e.Here)
		}
		return true
	})
}

func (s *Server) listProblems() task.Round {
	s.creating.Lock() // An older list must not replace a newer one.
	defer s.creating.Unlock()
	round := task.FindRound(s.Dir)
	s.update(func() {
		s.round = round
		for _, e := range round.Problems {
			if s.problems[e] == nil {
				s.problems[e] = &problem{Entry: e}
			}
		}
	})
	return round
}

// find returns the problem of a name, or nil. The caller holds s.mu.
func (s *Server) find(name string) *problem {
	at := slices.IndexFunc(s.round.Problems, func(e task.Entry) bool { return e.Name == name })
	if at < 0 {
		return nil
	}
	return s.problems[s.round.Problems[at]]
}

// named is [Server.find] for a caller that does not.
func (s *Server) named(name string) *problem {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.find(name)
}

// mostWatched is how many problems keep their verdicts while others are viewed. A system has few watchers to give.
const mostWatched = 16

// view has each save of a problem judged from now on. That lasts past leave, since a page hides behind
// the editor, until another problem is viewed.
func (s *Server) view(p *problem) (leave func()) {
	s.update(func() {
		p.viewers++
		s.viewed = append(slices.DeleteFunc(s.viewed, func(other *problem) bool { return other == p }), p)
		for _, old := range s.viewed[:max(0, len(s.viewed)-mostWatched)] {
			if old.viewers == 0 {
				old.forget()
			}
		}
		if p.stopWatching == nil {
			s.watchProblem(p)
		}
	})
	return func() { s.update(func() { p.viewers-- }) }
}

// isFollowed reports whether a save of the problem is to be judged. The caller holds s.mu.
func (s *Server) isFollowed(p *problem) bool {
	return p.viewers > 0 || slices.Index(s.viewed, p) == len(s.viewed)-1
}

// forget stops watching a problem, whose verdict is then not known until it is viewed again.
func (p *problem) forget() {
	if p.stopWatching != nil {
		p.stopWatching()
	}
	p.stopWatching = nil
	p.judging.begin()
}

// watchProblem judges a problem now, and after each save. The caller holds s.mu.
func (s *Server) watchProblem(p *problem) {
	p.forget()
	p.stopWatching = s.startJob(func(ctx context.Context) {
		err := watch.Repeat(ctx, func(ctx context.Context, reads func(...string)) bool {
			s.updateUnless(ctx, func() {
				if !s.isFollowed(p) {
					p.forget()
				}
			})
			if ctx.Err() == nil {
				s.judge(ctx, p, reads)
			}
			return true
		})
		s.updateUnless(ctx, func() { p.refusal, p.judging = err, judging{} })
	})
}

// updateUnless is [Server.update] for a job whose results count only until it is stopped.
func (s *Server) updateUnless(stopped context.Context, change func()) {
	s.update(func() {
		if stopped.Err() == nil {
			change()
		}
	})
}

var errNoProblem = errors.New("there is no such problem in this folder")

// open returns a new task for a problem, and its overview. The hooks may be empty.
func (s *Server) open(p *problem, hooks task.Hooks) (*task.Task, task.Overview, error) {
	if p == nil || !files.IsDir(p.Here) {
		return nil, task.Overview{}, errNoProblem
	}
	r := s.Request
	hooks.Precompiler = r.Precompiler
	r.Here, r.Program, r.Hooks = p.Here, p.Program, hooks
	t, err := task.Open(r)
	if err != nil {
		return nil, task.Overview{}, err
	}
	overview := t.Overview(shownBytes + 1)
	if err := s.confine(overview.Paths...); err != nil {
		return nil, task.Overview{}, err
	}
	return t, overview, nil
}

// newFolder returns what a new problem starts from.
func (s *Server) newFolder() (workspace.Folder, error) {
	s.mu.Lock()
	f := s.Folder
	s.mu.Unlock()
	f.Here = s.Dir
	return task.WithSettings(f, s.Dir)
}

// create makes or completes a problem's folder, at the place that it is given then, and returns its name.
func (s *Server) create(f workspace.Folder, place func(task.Round) (string, error)) (name string, err error) {
	dir, changes, err := s.createAlone(f, place)
	if err != nil {
		return "", err
	}
	problems := s.listProblems().Problems
	at := slices.IndexFunc(problems, func(e task.Entry) bool { return files.Same(e.Here, dir) })
	if at < 0 {
		return "", fmt.Errorf("%s is made, but is no problem of this folder; open it by itself", dir)
	}
	made := new(stamps)
	for _, written := range changes.Written {
		made.add(filepath.Join(dir, written))
	}
	s.update(func() { s.problems[problems[at]].made, s.problems[problems[at]].madeNotes = made, changes.Notes })
	return problems[at].Name, nil
}

func (s *Server) createAlone(
	f workspace.Folder, place func(task.Round) (string, error),
) (dir string, changes workspace.Changes, err error) {
	s.creating.Lock()
	defer s.creating.Unlock()
	if dir, err = place(task.FindRound(s.Dir)); err != nil {
		return "", changes, err
	}
	if err := s.confine(workspace.TestDir(dir), filepath.Join(dir, workspace.SpecFile)); err != nil {
		return "", changes, err
	}
	changes, err = task.Create(f, dir)
	return dir, changes, err
}

// paste makes a problem of a copied page, as `sente new --paste` does.
func (s *Server) paste(_ context.Context, shown *problem, r request) (reply, error) {
	f, err := s.newFolder()
	if err != nil {
		return reply{}, err
	}
	f, err = task.FromPage(f, task.Input{Name: "the paste", Text: []byte(statement.Better(r.HTML, r.Text))})
	if err != nil {
		return reply{}, err
	}
	if f.Samples == nil && f.TimeLimit == 0 { // It may be anything that the clipboard happened to hold.
		return reply{}, errors.New("the paste has no samples and no limits; select the problem's whole page, and copy that")
	}
	name := ""
	if shown != nil {
		name = shown.Name
	}
	name, err = s.create(f, func(round task.Round) (string, error) { return round.PlaceFor(f, name, r.View == "#statement") })
	return reply{Show: name}, err
}

// receive makes a problem of Companion's post, as `sente listen` does.
func (s *Server) receive(post workspace.Post) error {
	base, err := s.newFolder()
	if err != nil {
		return err
	}
	f := post.Folder(base)
	_, err = s.create(f, func(round task.Round) (string, error) {
		if round.IsSingle {
			return "", task.ErrSingle
		}
		return f.Place(round.Dir), nil
	})
	if err == nil {
		s.update(func() { s.arrival = "" })
	}
	return err
}

func (s *Server) noteArrival(refusal error) {
	s.update(func() { s.arrival = fmt.Sprint("a post to Competitive Companion's port was refused: ", refusal) })
}
