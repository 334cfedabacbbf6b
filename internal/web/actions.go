package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

// A request has the fields of any of the page's forms.
type request struct {
	Name, Input, Answer string // of a test
	Text, HTML          string // that was pasted, or typed as the spec
	Earlier             string // the spec as it was before that
	View                string // that was shown at the paste
	Language            string
	Time, Seed, Max     string // of a search
}

// A reply tells the page what to do next.
type reply struct {
	Error  string   `json:"error,omitempty"`
	Notes  []string `json:"notes,omitempty"`
	Show   string   `json:"show,omitempty"`   // the problem to go to
	Bundle string   `json:"bundle,omitempty"` // to be copied
	Input  string   `json:"input,omitempty"`  // to be edited
	Answer string   `json:"answer,omitempty"`
}

// An action is something that a command does too. Its problem is nil on the page for a new one.
type action func(context.Context, *problem, request) (reply, error)

func (s *Server) actions() map[string]action {
	return map[string]action{
		"paste":    s.paste,
		"language": s.chooseLanguage,
		"test":     onProblem(s.testAgain),
		"stress":   onProblem(s.startSearch),
		"stop":     onProblem(s.stopSearch),
		"keep":     onProblem(s.keepFind),
		"read":     s.onTask(readTest),
		"add":      s.onTask(addTest),
		"remove":   s.onTask(removeTest),
		"spec":     s.onTask(saveSpec),
		"bundle":   s.onTask(bundle),
	}
}

// mostPosted has room for the largest page, with its plain text and JSON's escapes.
const mostPosted = 2 * statement.MaxSize

func (s *Server) serveAction(do action) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, err := s.act(do, w, r)
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			answer.Error = text.Escape(err.Error())
			w.WriteHeader(http.StatusBadRequest)
		}
		for i, note := range answer.Notes {
			answer.Notes[i] = text.Escape(note)
		}
		_ = json.NewEncoder(w).Encode(answer) // The page may be gone.
	})
}

// act runs an action as a job, so that the server does not end before it has.
func (s *Server) act(do action, w http.ResponseWriter, r *http.Request) (answer reply, err error) {
	var asked request
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostPosted)).Decode(&asked); err != nil {
		return answer, fmt.Errorf("the request is not JSON of at most %d MB: %w", mostPosted>>20, err)
	}
	s.mu.Lock()
	p, err := s.find(r.URL.Query().Get("problem")), s.ctx.Err()
	if err == nil {
		s.jobs.Add(1)
		defer s.jobs.Done()
	}
	s.mu.Unlock()
	if err != nil {
		return answer, err
	}
	return do(r.Context(), p, asked)
}

func onProblem(do action) action {
	return func(ctx context.Context, p *problem, r request) (reply, error) {
		if p == nil {
			return reply{}, errNoProblem
		}
		return do(ctx, p, r)
	}
}

// onTask opens the problem for an action, and passes its notes on.
func (s *Server) onTask(do func(context.Context, *task.Task, request) (reply, error)) action {
	return func(ctx context.Context, p *problem, r request) (reply, error) {
		var notes noteList
		t, _, err := s.open(p, task.Hooks{Note: notes.add})
		if err != nil {
			return reply{}, err
		}
		answer, err := do(ctx, t, r)
		answer.Notes = append(answer.Notes, notes.all()...)
		return answer, err
	}
}

func (s *Server) chooseLanguage(_ context.Context, _ *problem, r request) (reply, error) {
	if err := (workspace.Folder{Language: r.Language}).Validate(); err != nil {
		return reply{}, err
	}
	s.update(func() { s.Folder.Language = r.Language })
	return reply{}, nil
}

func (s *Server) testAgain(_ context.Context, p *problem, _ request) (reply, error) {
	s.update(func() { s.watchProblem(p) })
	return reply{}, nil
}

// keepFind makes a test of a possible failure's input.
func (s *Server) keepFind(ctx context.Context, p *problem, _ request) (reply, error) {
	s.mu.Lock()
	failure := p.search.report.Failure
	s.mu.Unlock()
	if failure == nil {
		return reply{}, errors.New("the last search has found nothing to keep")
	}
	return s.onTask(addTest)(ctx, p, request{Input: string(failure.Input)})
}

func readTest(_ context.Context, t *task.Task, r request) (reply, error) {
	test, err := t.ReadTest(r.Name, mostEdited)
	if err != nil {
		return reply{}, fmt.Errorf("it cannot be edited here: %w", err)
	}
	return reply{Input: string(test.Input), Answer: string(test.Answer)}, nil
}

func addTest(ctx context.Context, t *task.Task, r request) (reply, error) {
	typed := func(s string) []byte { return task.TestText(text.DecodeBytes([]byte(s))) }
	a := task.Addition{Input: typed(r.Input), Answer: typed(r.Answer), Replaces: r.Name}
	if a.Input == nil {
		return reply{}, errors.New("the input is empty, so nothing is saved")
	}
	if a.Answer == nil && r.Name != "" { // An answer that is blank says that nothing is to be printed, and stays.
		if stored, err := t.ReadTest(r.Name, mostEdited); err == nil && task.TestText(stored.Answer) == nil {
			a.Answer = stored.Answer
		}
	}
	path, err := t.Add(ctx, a)
	if err != nil {
		return reply{}, err
	}
	return reply{Notes: []string{"saved " + path}}, nil
}

func removeTest(_ context.Context, t *task.Task, r request) (reply, error) {
	path, err := t.Remove(r.Name)
	if err != nil {
		return reply{}, err
	}
	return reply{Notes: []string{"removed " + path}}, nil
}

func saveSpec(_ context.Context, t *task.Task, r request) (reply, error) {
	return reply{}, t.SavePage(r.Earlier, r.Text)
}

func bundle(ctx context.Context, t *task.Task, _ request) (reply, error) {
	report, err := t.Bundle(ctx, task.BundleOptions{})
	answer := reply{Notes: report.Notes}
	switch {
	case err != nil:
		return answer, err
	case report.Tests != nil && report.Tests.Cause != nil && report.Source == nil:
		return answer, fmt.Errorf("the bundle is not copied: %w", report.Tests.Cause)
	case report.Source == nil:
		return answer, fmt.Errorf("the bundle fails its tests, so it is not copied: %s, %s\n`sente bundle --no-test` makes it anyway",
			report.Tests.Verdict, render.Tally(report.Tests.Summary))
	case report.Tests != nil && report.Tests.Verdict != judge.AC:
		answer.Notes = append(answer.Notes, "not all of its outputs could be checked")
	}
	answer.Bundle = string(report.Source)
	return answer, nil
}

// image serves the SVG that draw returns for a problem and a test's name, or nothing if that is nil.
func (s *Server) image(draw func(p *problem, test string) []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p := s.named(r.URL.Query().Get("problem"))
		if p == nil {
			http.Error(w, errNoProblem.Error(), http.StatusNotFound)
			return
		}
		svg := draw(p, r.URL.Query().Get("test"))
		if svg == nil {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		w.Header().Set("Content-Type", "image/svg+xml")
		w.Header().Set("Content-Security-Policy", picturePolicy)
		_, _ = w.Write(svg) // The page may be gone.
	})
}

// pictureOfTest returns nil for any input that the page is better off showing only as text.
func (s *Server) pictureOfTest(p *problem, name string) []byte {
	t, _, err := s.open(p, task.Hooks{})
	if err != nil {
		return nil
	}
	test, err := t.ReadTest(name, task.MostDrawn)
	if err != nil {
		return nil
	}
	drawn, err := t.Draw(task.Input{Name: name, Text: test.Input})
	if err != nil || drawn.IsPlain() {
		return nil
	}
	return drawn.SVG()
}
