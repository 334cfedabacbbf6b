package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

// parts are the templates that the page has an element for, by the same name.
var parts = []string{"problems", "views", "new", "tests", "statement", "spec", "stress"}

// servePage serves the page of the problem that the address names, or else of the first, or that for a new one.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	round := s.listProblems()
	if !r.URL.Query().Has("problem") && round.Problems != nil {
		w.Header().Set("Location", addressOf(round.Problems[0].Name))
		w.WriteHeader(http.StatusSeeOther)
		return
	}
	rendered, _, err := s.render(r.URL.Query().Get("problem"), "page")
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write([]byte(rendered["page"])) // The page may be gone.
}

// render returns some templates for a problem's page, and a channel that is closed once they may be out of date.
func (s *Server) render(problem string, names ...string) (map[string]string, <-chan struct{}, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	rendered, view := map[string]string{}, s.pageOf(problem)
	for _, name := range names {
		var html bytes.Buffer
		if err := templates().ExecuteTemplate(&html, name, view); err != nil {
			return nil, nil, err
		}
		rendered[name] = html.String()
	}
	return rendered, s.changed, nil
}

// serveEvents sends all parts of a page, and from then on those that change.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("problem")
	var viewed *problem
	leave := func() {}
	defer func() { leave() }()
	w.Header().Set("Content-Type", "text/event-stream")
	sent := map[string]string{}
	for {
		if p := s.named(name); p != nil && p != viewed { // Its folder may come only now.
			leave()
			viewed, leave = p, s.view(p)
		}
		began := time.Now()
		rendered, changed, err := s.render(name, parts...)
		if err != nil {
			return // The page says that it has lost the server.
		}
		for part, html := range rendered {
			if earlier, ok := sent[part]; ok && earlier == html {
				delete(rendered, part)
			} else {
				sent[part] = html
			}
		}
		if len(rendered) > 0 && send(w, rendered) != nil {
			return
		}
		time.Sleep(2 * time.Since(began)) // Most of the time belongs to the programs, however many tests there are.
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func send(w http.ResponseWriter, parts map[string]string) error {
	event, err := json.Marshal(parts)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "data: %s\n\n", event); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
