package task

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/workspace"
)

// A Round is the problems in a folder.
type Round struct {
	Dir      string
	Problems []Entry
	Folders  []string // in which another problem may appear
	IsSingle bool     // the folder is itself a problem's, whose settings would hold for any below it
	Err      error    // in the folder's own settings, which may keep problems from being found
}

// An Entry is one problem, as a [Request] names it.
type Entry struct{ Name, Here, Program string }

// roundDepth is how far below a round its problems may lie: in folders of their own, within their contests'.
const roundDepth = 2

// FindRound returns the problems in dir: its folders, the sources of a whole contest, or dir itself.
func FindRound(dir string) Round {
	r := Round{Dir: dir}
	r.addSources()
	if r.Problems != nil || !files.IsFile(dir, workspace.SpecFile) {
		r.addFolders(dir, roundDepth)
	}
	if r.Problems == nil && isProblem(dir) {
		absolute, _ := filepath.Abs(dir) // Without it, the name is ".".
		r.Problems, r.IsSingle = []Entry{{Name: filepath.Base(absolute), Here: dir}}, true
	}
	slices.SortFunc(r.Problems, func(a, b Entry) int { return natural.Compare(a.Name, b.Name) })
	return r
}

// addFolders follows no link, so it stays within the round.
func (r *Round) addFolders(dir string, depth int) {
	r.Folders = append(r.Folders, dir)
	entries, _ := os.ReadDir(dir) // What cannot be read has no problems.
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case !entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || slices.Contains(buildFolders, entry.Name()):
		case isProblem(path):
			name, _ := filepath.Rel(r.Dir, path) // The path is below.
			r.Problems = append(r.Problems, Entry{Name: filepath.ToSlash(name), Here: path})
		case depth > 1:
			r.addFolders(path, depth-1)
		}
	}
}

// addSources adds the problems that share the round's own folder, or its Cargo package.
func (r *Round) addSources() {
	var sources []string
	t, err := Open(Request{Here: r.Dir})
	r.Err = err
	if err == nil && t.query().HoldsContest() {
		sources = t.query().ProblemSources()
	}
	if role.IsCargoPackage(r.Dir) {
		bin := filepath.Join(r.Dir, "src", "bin")
		names, _ := fs.Glob(os.DirFS(bin), "*.rs") // The pattern is well formed.
		for _, name := range names {
			sources = append(sources, filepath.Join(bin, name))
		}
	}
	for _, source := range sources {
		program, _ := filepath.Rel(r.Dir, source) // The path is below.
		r.Problems = append(r.Problems, Entry{Name: filepath.Base(source), Here: r.Dir, Program: program})
	}
}

func isProblem(dir string) bool {
	if files.IsFile(dir, workspace.SpecFile) || role.Principal(dir) != "" {
		return true
	}
	t, err := Open(Request{Here: dir})
	return err == nil && t.findSolution() == nil && t.HasTests()
}

// ErrSingle refuses a further problem where a folder is one problem's.
var ErrSingle = errors.New("this folder is one problem's; to add another, open the folder above it")

// PlaceFor returns the folder for a pasted page: the one that has that problem already, or else that of the problem
// called shown, or else a new one. That problem must have no page, and unless the user means it, no tests either.
func (r Round) PlaceFor(f workspace.Folder, shown string, isMeant bool) (string, error) {
	vacant := ""
	for _, e := range r.Problems {
		t, err := Open(Request{Here: e.Here})
		if err != nil || e.Program != "" {
			continue
		}
		// The easy and the hard version of a problem may have the same samples.
		if title := t.title(); (title == "" || title == f.Title) && f.HasSampleIn(e.Here) {
			return e.Here, nil
		}
		if e.Name == shown && t.lacksSpec() && (isMeant || t.title() == "" && !t.HasTests()) {
			vacant = e.Here
		}
	}
	switch {
	case vacant != "":
		return vacant, nil
	case r.IsSingle:
		return "", ErrSingle
	}
	return f.Place(r.Dir), nil
}
