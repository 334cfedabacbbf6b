package suite

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"github.com/sente/sente/internal/lazy"
)

// testFolders are the names of the folders beside a solution that are searched, in any letter case.
var testFolders = []string{
	"test", "tests", "testcases", "sample", "samples", "data",
	"testcase", "test_cases", "test-cases", "testdata", "cases",
}

// numberedFolder matches the folder of one test or subtask, such as 01 or Test03.
var numberedFolder = lazy.Regexp(`(?i)^(test|case|sample|sub|subtask)?[-_ ]?\d{1,3}$`)

// openFolder gathers the cases in dir and in its in/ and out/. It returns the folders that it has not looked into.
// In a dedicated folder, which is for tests alone, every file that is left over is named.
func (q Query) openFolder(dir string, dedicated bool) (s *Suite, folders []string, err error) {
	l, err := list(dir)
	if err != nil {
		return nil, nil, err
	}
	s = &Suite{Dirs: []string{dir}}
	inputs, answers := l.folderNamed(inputFolders), q.answerFolder(l, dir)
	if inputs != "" && (answers != "" || fold(inputs) == "in") && !holdsAnswers(filepath.Join(dir, inputs)) {
		if err := s.gatherInOut(l, dir, inputs, answers); err != nil {
			return nil, nil, err
		}
		l.folders = slices.DeleteFunc(l.folders, func(name string) bool { return name == inputs || name == answers })
	}
	s.add(q, l, dedicated)
	return s, l.folders, nil
}

// answerFolder returns the name of dir's folder of answers, or "". One with a source holds "answers" of another kind.
func (q Query) answerFolder(l listing, dir string) string {
	for _, name := range answerFolders {
		folder := l.folderNamed([]string{name})
		if folder == "" {
			continue
		}
		if strings.HasPrefix(name, "out") || !slices.ContainsFunc(entries(filepath.Join(dir, folder)), q.isSource) {
			return folder
		}
	}
	return ""
}

// holdsAnswers reports whether dir has whole cases, and so is not only a folder of inputs.
func holdsAnswers(dir string) bool {
	l, _ := list(dir) // Gathering it reports the error.
	cases, _ := pair(l.files)
	return slices.ContainsFunc(cases, func(c Case) bool { return c.Answer.Exists() })
}

// gatherInOut adds to l the files in two of dir's folders, as in/ and out/. There may be no answers.
func (s *Suite) gatherInOut(l listing, dir, inputs, answers string) error {
	for prefix, folder := range map[string]string{"in/": inputs, "out/": answers} {
		if folder == "" {
			continue
		}
		dirs, err := l.gather(prefix, filepath.Join(dir, folder))
		if err != nil {
			return err
		}
		s.Dirs = append(s.Dirs, dirs...)
	}
	return nil
}

// add pairs the files of a listing, and names those that are left over.
func (s *Suite) add(q Query, l listing, dedicated bool) {
	cases, rest := pair(l.files)
	s.Cases = append(s.Cases, cases...)
	s.sort()
	s.passOver(q, l, rest, dedicated)
}

func (s *Suite) sort() {
	slices.SortStableFunc(s.Cases, func(a, b Case) int { return natural.Compare(a.Name, b.Name) })
}

// openTree gathers the cases in a folder that is for tests, and in the folders up to depth below it.
func (q Query) openTree(dir string, depth int) (*Suite, error) {
	s, folders, err := q.openFolder(dir, true)
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		path := filepath.Join(dir, folder)
		if depth == 0 {
			s.note("%s is more than %d folders deep, and is passed over", path, deepest)
			continue
		}
		below, err := q.openTree(path, depth-1)
		if err != nil {
			return nil, err
		}
		s.include(folder+"/", below)
	}
	s.sort()
	return s, nil
}

// openInputs opens a folder of inputs, such as tools/in, with the answers beside it if there are any.
func (q Query) openInputs(dir string) (*Suite, error) {
	parent := filepath.Join(dir, "..")
	around, err := list(parent)
	if err != nil {
		return nil, err
	}
	s, l := new(Suite), listing{files: map[string]File{}}
	if err := s.gatherInOut(l, parent, baseName(dir), q.answerFolder(around, parent)); err != nil {
		return nil, err
	}
	s.add(q, l, true)
	return s, nil
}

// baseName returns the name of a folder, even if its path is "." or "..".
func baseName(dir string) string {
	absolute, _ := filepath.Abs(dir) // Without it, the folder has no name that we know.
	return filepath.Base(absolute)
}

func isInputFolder(dir string) bool { return slices.Contains(inputFolders, fold(baseName(dir))) }

// openAround gathers the cases in a solution's folder, and in the folders there that are for tests.
func (q Query) openAround(dir string) (*Suite, error) {
	all, folders, err := q.openFolder(dir, false)
	if err != nil {
		return nil, err
	}
	for _, name := range testFolders {
		for _, folder := range folders {
			if fold(folder) != name {
				continue
			}
			found, err := q.openTree(filepath.Join(dir, folder), deepest)
			if err != nil {
				return nil, err
			}
			if len(all.Cases) == 0 {
				all.include("", found)
			} else {
				all.include(folder+"/", found)
			}
		}
	}
	folders = slices.DeleteFunc(folders, func(name string) bool { return slices.Contains(testFolders, fold(name)) })
	slices.SortFunc(folders, natural.Compare)
	for _, folder := range folders {
		path := filepath.Join(dir, folder)
		isOwn := numberedFolder().MatchString(folder) || slices.Contains([]string{q.stem(), "in"}, fold(folder))
		if !isOwn || !q.holdsOnlyTests(path, 0) {
			if q.holdsOnlyTests(path, 1) {
				all.note("%s seems to hold tests, and is passed over; --tests judges it", path)
			}
			continue
		}
		found, err := q.openTree(path, deepest)
		if err != nil {
			return nil, err
		}
		all.include(folder+"/", found)
	}
	return all, nil
}

// holdsOnlyTests reports whether dir has tests, in it or up to depth below it, and no source,
// which would make it another problem's folder.
func (q Query) holdsOnlyTests(dir string, depth int) bool {
	l, _ := list(dir) // What cannot be read has no tests to offer.
	for name := range l.files {
		if q.isSource(name) {
			return false
		}
	}
	cases, _ := pair(l.files)
	if cases != nil || l.folderNamed(inputFolders) != "" || isInputFolder(dir) && len(l.files) > 0 {
		return true
	}
	const mostFolders = 8 // A glance must stay cheap beside a large tree.
	return depth > 0 && slices.ContainsFunc(l.folders[:min(len(l.folders), mostFolders)], func(folder string) bool {
		return q.holdsOnlyTests(filepath.Join(dir, folder), depth-1)
	})
}

// include adds what another suite has found, with a prefix before its cases' names.
func (s *Suite) include(prefix string, other *Suite) {
	for _, c := range other.Cases {
		c.Name = prefix + c.Name
		s.Cases = append(s.Cases, c)
	}
	s.Dirs = append(s.Dirs, other.Dirs...)
	s.Notes = append(s.Notes, other.Notes...)
}

// openNeighbours gathers the cases that the file at path could be part of.
func (q Query) openNeighbours(path string) (s *Suite, err error) {
	dir := filepath.Dir(path)
	if isInputFolder(dir) && !holdsAnswers(dir) {
		return q.openInputs(dir)
	}
	if slices.Contains(answerFolders, fold(baseName(dir))) {
		dir = filepath.Join(dir, "..")
	}
	s, _, err = q.openFolder(dir, false)
	return s, err
}

// IsCaseFile reports whether path is an input, or the answer to one.
func IsCaseFile(path string) bool {
	s, err := Query{}.openNeighbours(path)
	return err == nil && slices.Contains(s.Files(), path)
}

// openInput makes a suite of one input file.
func (q Query) openInput(path string) (*Suite, error) {
	s, err := q.openNeighbours(path)
	if err != nil {
		return nil, err
	}
	s.Notes = nil
	s.Keep(func(c Case) bool { return c.Input.Parts[0] == filepath.Clean(path) })
	if len(s.Cases) == 0 {
		s.Cases = []Case{{Name: filepath.Base(path), Input: File{Parts: []string{path}}}}
	}
	return s, nil
}
