package web

import (
	"cmp"
	"html/template"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/starter"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// The templates escape every text as HTML. They pass a program's through "plain" too, which shows invisible characters.
var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"plain":     text.Escape,
		"tone":      toneOf,
		"megabytes": func(bytes int64) int64 { return bytes >> 20 },
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(assets, "templates/*.html"))
})

// toneOf returns the class that colours a verdict.
func toneOf(v judge.Verdict) string {
	switch v {
	case "":
		return "none"
	case judge.AC:
		return "good"
	case judge.Unchecked, judge.JE:
		return "unsure"
	}
	return "bad"
}

// A page is all that the templates show.
type page struct {
	Folder, Arrival string
	Err             error  // of the whole round
	Missing         string // the problem that was asked for, and is not there
	Tabs            []tab
	IsSingle        bool
	HasCompanion    bool
	Language        string // of new problems; "" for that of the settings
	Languages       []string

	Name      string // of the problem; "" on the page for a new one, which has nothing below
	Overview  task.Overview
	Refusal   error
	Prose     []section
	Reading   reading
	Judging   judging
	Rows      []testRow
	Search    search
	MadeNotes []string
}

// A tab leads to a problem.
type tab struct {
	Name, Label, Address string
	Verdict              judge.Verdict
	IsShown              bool
}

func addressOf(problem string) string { return "?" + url.Values{"problem": {problem}}.Encode() }

// pageOf returns that of a problem, or the one that makes a new problem. The caller holds s.mu.
func (s *Server) pageOf(name string) page {
	shown := s.find(name)
	folder, _ := filepath.Abs(s.Dir) // Without it, the page has no title.
	view := page{
		Folder: filepath.Base(folder), Arrival: s.arrival, Err: s.round.Err,
		IsSingle: s.round.IsSingle, HasCompanion: s.Companion != nil,
		Language: s.Folder.Language, Languages: slices.Sorted(maps.Keys(starter.Extensions)),
	}
	for _, e := range s.round.Problems {
		p := s.problems[e]
		view.Tabs = append(view.Tabs, tab{e.Name, labelOf(e.Name, s.round), addressOf(e.Name), p.judging.Verdict(), p == shown})
	}
	if shown == nil {
		view.Missing = name
		return view
	}
	view.Name, view.Overview, view.Refusal = shown.Name, shown.overview, shown.refusal
	view.Prose, view.Reading, view.Judging, view.Search = shown.prose, shown.reading, shown.judging, shown.search
	view.Rows = shown.rows()
	view.MadeNotes = shown.madeNotes
	return view
}

// labelOf shortens a name such as "b-warmest-day" to its letter, if no other problem has that.
func labelOf(name string, round task.Round) string {
	letter, _, _ := strings.Cut(name, "-")
	isRival := func(e task.Entry) bool { return e.Name != name && strings.HasPrefix(e.Name+"-", letter+"-") }
	if len(letter) > 2 || slices.ContainsFunc(round.Problems, isRival) {
		return name
	}
	return cmp.Or(letter, name)
}

// LeftOut returns how many tests have no row.
func (p page) LeftOut() int { return len(p.Overview.Tests) - len(p.Rows) }
