// Package suite finds test cases: in plain folders, editors' stores and zip files, and in
// the packages of the Kattis format, Google's archive, Polygon and Library Checker.
package suite

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sente/sente/internal/scratch"
	"github.com/sente/sente/internal/text"
)

// A Suite is test cases with what their package says about judging them.
type Suite struct {
	Cases []Case
	Dirs  []string // where they were found
	Notes []string // what was passed over
	// Incomplete says that the package has tests which are not there to be judged.
	Incomplete bool
	// Owner, where a folder holds a whole contest, is the name that marks a case as this problem's.
	Owner string

	// Zero limits are ones that the package does not set.
	TimeLimit                time.Duration
	MemoryLimit, OutputLimit int64
	// AbsoluteError and RelativeError are the tolerances that another tool has stored, or 0.
	AbsoluteError, RelativeError float64
	// Timing, if set, says how to derive a time limit.
	Timing *Timing

	Format Format
	// Checker is a program that another tool's settings name, and that may keep to a protocol of that tool's.
	Checker     string
	Posted      bool     // a tool took the tests from the judge, and may not know its rules of comparison
	Custom      bool     // the package needs a validator of its own
	Validators  []string // those that it has
	Interactor  string   // Polygon's, which is apart from its checker
	Headers     string   // the folder of the headers that those include, if it is not their own
	Interactive bool
	// InputFile and OutputFile are what a solution opens in place of the standard streams.
	InputFile, OutputFile string
	// Score gives the points for the cases' outcomes, by name. It is nil if the suite has no points.
	// The most is +Inf if the package does not tell it.
	Score func(outcomes map[string]Outcome) (points, most float64)

	kattis  *kattisPackage // nil in other formats
	leftOut []Case         // found, but not judged
	scratch *scratch.Dir   // where a zip file is unpacked
}

// Close removes what was unpacked.
func (s *Suite) Close() { s.scratch.Close() }

// IsUnpacked reports whether the cases are only copies of those in a zip file.
func (s *Suite) IsUnpacked() bool { return s.scratch != nil }

// Files returns the paths of the inputs and answers.
func (s *Suite) Files() (paths []string) {
	for _, c := range s.Cases {
		paths = append(paths, c.files()...)
	}
	return paths
}

// Keep leaves out the cases that are not wanted. A part of a suite has no score, and lacks nothing.
func (s *Suite) Keep(wanted func(Case) bool) {
	var kept []Case
	for _, c := range s.Cases {
		if wanted(c) {
			kept = append(kept, c)
		} else {
			s.leftOut = append(s.leftOut, c)
			s.Score, s.Incomplete = nil, false
		}
	}
	s.Cases = kept
}

// Only leaves out all but the case with this name.
func (s *Suite) Only(name string) error {
	var names []string
	for _, c := range s.Cases {
		if c.Name == name || c.Name+".in" == name {
			s.Keep(func(other Case) bool { return other.Name == c.Name })
			s.Score = nil
			return nil
		}
		names = append(names, c.Name)
	}
	nearest, _ := text.Nearest(name, names)
	return fmt.Errorf("no case is called %q; did you mean %s?", name, nearest)
}

// A Format is a kind of package.
type Format uint8

// The formats.
const (
	Plain Format = iota
	Kattis
	Archive
	LibraryChecker
	Polygon
)

// Timing is the Kattis rule: the time of the slowest submission that must not time out, multiplied and rounded up.
type Timing struct {
	Submissions []Submission
	Cases       []Case // all the package's, even if only some are judged
	Multiplier  float64
	Resolution  time.Duration
}

// A Submission is one of a package's own solutions.
type Submission struct {
	Path     string
	Accepted bool // it is meant to pass
}

// A Case is one input and, if there is one, its answer.
type Case struct {
	Name          string
	Input, Answer File
	TimeLimit     time.Duration // if it has one of its own
	Args          []string      // for the solution
	ValidatorArgs []string
	MaxScore      *float64 // the most that a validator may give, if there is a bound
	Sample        bool     // the answer is the statement's, and so is a valid output
}

func (c Case) files() []string { return slices.Concat(c.Input.Parts, c.Answer.Parts) }

// Path returns that of the input's file, or "" if it has none of its own.
func (c Case) Path() string {
	if c.Input.Parts == nil {
		return ""
	}
	return c.Input.Parts[0]
}

// IsScratch reports whether the input is a file such as input.txt, which people paste into and run on.
func (c Case) IsScratch() bool {
	name := fold(filepath.Base(c.Path()))
	return name == "input.txt" || name == "in.txt"
}

// A File is text in memory, or on disk in one or more parts. The zero File is absent.
type File struct {
	Parts []string
	Text  []byte
}

// Exists reports whether there is such a file.
func (f File) Exists() bool { return f.Parts != nil || f.Text != nil }

// Read returns the file's text, joined and decoded, if that has at most limit bytes.
func (f File) Read(limit int64) ([]byte, error) {
	if f.Parts == nil {
		return f.Text, nil
	}
	return f.readBy(func(r io.Reader) ([]byte, error) { return text.ReadAll(f.Parts[0], r, limit) })
}

// Head returns the first bytes of the file's text.
func (f File) Head(size int) ([]byte, error) {
	if f.Parts == nil {
		return f.Text[:min(len(f.Text), size)], nil
	}
	return f.readBy(func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, int64(size))) })
}

func (f File) readBy(read func(io.Reader) ([]byte, error)) ([]byte, error) {
	var parts []io.Reader
	for _, path := range f.Parts {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a regular file", path)
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		parts = append(parts, file)
	}
	return read(text.Decode(io.MultiReader(parts...)))
}

// An Outcome is what scoring needs to know of a run.
type Outcome struct {
	Accepted          bool
	Score, Multiplier *float64 // from the validator
}

// seconds converts a limit; one that makes no sense counts as not set.
func seconds(s float64) time.Duration {
	if s > 0 && s < 1e6 {
		return time.Duration(s * float64(time.Second))
	}
	return 0
}
