package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A verdict is what the judge said.
type verdict string

const (
	timeLimit    verdict = "TLE"
	runtimeError verdict = "RE"
	wrongAnswer  verdict = "WA"
	accepted     verdict = "AC"
)

type language string

const (
	cpp    language = "cpp"
	python language = "python"
)

// These are in the order of the summary.
var (
	verdicts  = []verdict{timeLimit, runtimeError, wrongAnswer, accepted}
	languages = []language{cpp, python}
)

type submission struct {
	path         string
	task, author string
	id           uint64 // a later submission has a larger one
	verdict      verdict
	language     language
}

func (s submission) name() string { return fmt.Sprintf("%s_%d_%s", s.task, s.id, s.verdict) }

// The layouts, as patterns for a path within the folder. An ID has few enough digits for a uint64.
var (
	archived   = regexp.MustCompile(`(?:^|/)([^/]+)_(\d{1,18})_(TLE|RE|WA|AC)\.cpp$`)
	conDefects = regexp.MustCompile(`(?:^|/)([^/]+)/Python/(\d{1,18})/(faulty|correct)Version\.py$`)
)

// findSubmissions returns the programs below folder, the earliest first.
func findSubmissions(folder string) ([]submission, error) {
	var all []submission
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", folder, err)
		}
		if s, ok := parsePath(path); ok && !entry.IsDir() {
			s.path = filepath.Join(folder, filepath.FromSlash(path))
			all = append(all, s)
		}
		return nil
	})
	slices.SortStableFunc(all, func(a, b submission) int { return cmp.Compare(a.id, b.id) })
	return all, err
}

func parsePath(path string) (submission, bool) {
	if m := archived.FindStringSubmatch(path); m != nil {
		s := submission{task: m[1], verdict: verdict(m[3]), language: cpp}
		s.id, _ = strconv.ParseUint(m[2], 10, 64)
		if first, _, nested := strings.Cut(path, "/"); nested {
			s.author = first
		}
		return s, true
	}
	if m := conDefects.FindStringSubmatch(path); m != nil {
		// ConDefects names no authors, so each pair counts as by one of its own.
		s := submission{task: m[1], author: m[2], verdict: wrongAnswer, language: python}
		s.id, _ = strconv.ParseUint(m[2], 10, 64)
		if m[3] == "correct" {
			s.verdict = accepted
		}
		return s, true
	}
	return submission{}, false
}
