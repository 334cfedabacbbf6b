package suite

import (
	"cmp"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/sente/sente/internal/files"
)

// deepest is how many folders deep cases are looked for, which also ends a loop of links.
const deepest = 8

// A layout is one way to name inputs and their answers, with * for the case's name.
type layout struct {
	input   string
	answers []string
}

var layouts = []layout{
	{"*.in", []string{"*.ans", "*.out"}},             // oj, Kattis, atcoder-cli
	{"in_*.txt", []string{"out_*.txt"}},              // atcoder-tools
	{"input*.txt", []string{"output*.txt"}},          // HackerRank and others
	{"in*.txt", []string{"ans*.txt", "out*.txt"}},    // cf-tool
	{"*_input.txt", []string{"*_output.txt"}},        // Google's samples
	{"*.in.txt", []string{"*.ans.txt", "*.out.txt"}}, // as Notepad saves them
}

// match returns the case's name if file fits the pattern. After a prefix, that is a number or nothing.
func match(pattern, file string) (name string, ok bool) {
	prefix, suffix, _ := strings.Cut(pattern, "*")
	name, hasPrefix := strings.CutPrefix(file, prefix)
	name, hasSuffix := strings.CutSuffix(name, suffix)
	return name, hasPrefix && hasSuffix && (prefix == "" || name == "" || unicode.IsDigit(rune(name[0])) || name[0] == '_' || name[0] == '-')
}

// A listing is a folder's files, with split ones joined, and its sub-folders.
type listing struct {
	files   map[string]File
	folders []string
}

func list(dir string) (listing, error) {
	entries, err := os.ReadDir(dir)
	l := listing{files: map[string]File{}}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		switch whole := strings.TrimRight(name, "0123456789"); {
		case name[0] == '.' || name == "__MACOSX":
		case entry.IsDir() || !entry.Type().IsRegular() && files.IsDir(path):
			l.folders = append(l.folders, name)
		case strings.HasSuffix(name, ".out") && isCompiled(path):
		case whole != name && strings.HasSuffix(whole, ".part"):
			if whole = strings.TrimSuffix(whole, ".part"); !files.IsFile(dir, whole) {
				parts := append(l.files[whole].Parts, path) //nolint:gocritic // It goes back into the map.
				slices.SortFunc(parts, natural)
				l.files[whole] = File{Parts: parts}
			}
		default:
			l.files[name] = File{Parts: []string{path}}
		}
	}
	return l, err
}

// isCompiled tells a compiler's a.out from an answer.
func isCompiled(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&0o111 == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	magic, _ := io.ReadAll(io.LimitReader(file, 4)) // The run reports an answer that cannot be read.
	return slices.Contains([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}, string(magic))
}

// pairs returns the cases among the files, and the answers that belong to no input.
func (l listing) pairs() (cases []Case, strays []string) {
	used, names := map[string]bool{}, map[string]bool{}
	files := slices.Sorted(maps.Keys(l.files))
	for _, layout := range layouts {
		for _, file := range files {
			name, ok := match(layout.input, file)
			if !ok || used[file] {
				continue
			}
			c := Case{Name: name, Input: l.files[file]}
			if name == "" || names[name] {
				c.Name = file
			}
			for _, pattern := range slices.Backward(layout.answers) {
				if answer := strings.Replace(pattern, "*", name, 1); l.files[answer].Exists() {
					c.Answer, used[answer] = l.files[answer], true
				}
			}
			used[file], names[c.Name], cases = true, true, append(cases, c)
		}
	}
	for _, file := range files {
		if !used[file] && file != "a.out" && (strings.HasSuffix(file, ".ans") || strings.HasSuffix(file, ".out")) {
			strays = append(strays, file)
		}
	}
	return cases, strays
}

// openFolders gathers the cases in dir, in its in/ and out/, and in the folders up to depth below it.
func openFolders(dir string, depth int) (*Suite, error) {
	l, err := list(dir)
	if err != nil {
		return nil, err
	}
	cases, strays := l.pairs()
	s := &Suite{Cases: cases, Dirs: []string{dir}}
	for _, file := range strays {
		s.Notes = append(s.Notes, filepath.Join(dir, file)+" has no input, and is passed over")
	}
	for _, folder := range l.folders {
		var below *Suite
		prefix := folder + "/"
		switch {
		case folder == "in":
			below, err = openInOut(dir)
			prefix = ""
		case depth > 0 && folder != "out":
			below, err = openFolders(filepath.Join(dir, folder), depth-1)
		default:
			continue
		}
		if err != nil {
			return nil, err
		}
		s.include(prefix, below)
	}
	slices.SortStableFunc(s.Cases, func(a, b Case) int { return natural(a.Name, b.Name) })
	return s, nil
}

// include adds what another suite has found, with a prefix before its cases' names.
func (s *Suite) include(prefix string, other *Suite) {
	for _, c := range other.Cases {
		c.Name = prefix + c.Name
		s.Cases = append(s.Cases, c)
	}
	s.Dirs, s.Notes = append(s.Dirs, other.Dirs...), append(s.Notes, other.Notes...)
}

// openInOut pairs in/NAME with out/NAME, whatever the usual extensions.
func openInOut(dir string) (*Suite, error) {
	s := &Suite{Dirs: []string{filepath.Join(dir, "in"), filepath.Join(dir, "out")}}
	inputs, err := list(s.Dirs[0])
	if err != nil {
		return nil, err
	}
	answers, _ := list(s.Dirs[1]) // Without it, the cases are unchecked.
	for _, file := range slices.Sorted(maps.Keys(inputs.files)) {
		c := Case{Name: strings.TrimSuffix(strings.TrimSuffix(file, ".txt"), ".in"), Input: inputs.files[file]}
		for _, answer := range []string{file, c.Name + ".out", c.Name + ".ans", c.Name + ".txt", c.Name} {
			if !c.Answer.Exists() {
				c.Answer = answers.files[answer]
			}
		}
		s.Cases = append(s.Cases, c)
	}
	return s, nil
}

// openAround gathers the cases that the file at path could be part of.
func openAround(path string) (*Suite, error) {
	dir := filepath.Dir(path)
	if name := filepath.Base(dir); name == "in" || name == "out" && files.IsDir(dir, "..", "in") {
		dir = filepath.Dir(dir)
	}
	return openFolders(dir, 0)
}

// IsCaseFile reports whether path is an input, or the answer to one.
func IsCaseFile(path string) bool {
	s, err := openAround(path)
	return err == nil && slices.Contains(s.Files(), path)
}

// Files returns the paths of the inputs and answers.
func (s *Suite) Files() (paths []string) {
	for _, c := range s.Cases {
		paths = append(append(paths, c.Input.Parts...), c.Answer.Parts...)
	}
	return paths
}

// openInput makes a suite of one input file.
func openInput(path string) (*Suite, error) {
	s, err := openAround(path)
	if err != nil {
		return nil, err
	}
	only := Case{Name: filepath.Base(path), Input: File{Parts: []string{path}}}
	for _, c := range s.Cases {
		if c.Input.Parts[0] == filepath.Clean(path) {
			only = c
		}
	}
	return &Suite{Cases: []Case{only}, Dirs: s.Dirs}, nil
}

// natural orders names as people do, with 2 before 10.
func natural(a, b string) int {
	digits := func(s string) string { return s[:len(s)-len(strings.TrimLeft(s, "0123456789"))] }
	for x, y := a, b; ; {
		if x == "" || y == "" {
			return cmp.Or(len(x)-len(y), strings.Compare(a, b))
		}
		if m, n := digits(x), digits(y); m != "" && n != "" {
			x, y, m, n = x[len(m):], y[len(n):], strings.TrimLeft(m, "0"), strings.TrimLeft(n, "0")
			if order := cmp.Or(len(m)-len(n), strings.Compare(m, n)); order != 0 {
				return order
			}
		} else if x[0] != y[0] {
			return int(x[0]) - int(y[0])
		} else {
			x, y = x[1:], y[1:]
		}
	}
}
