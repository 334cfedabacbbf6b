// Package suite finds test cases: in plain folders, and in the packages of the
// Kattis format, Google's archive and Library Checker.
package suite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/text"
)

// A Suite is test cases with what their package says about judging them.
type Suite struct {
	Cases []Case
	Dirs  []string // where they were found
	Notes []string // what was passed over

	// Zero limits are ones that the package does not set.
	TimeLimit                time.Duration
	MemoryLimit, OutputLimit int64
	// Timing, if set, says how to derive a time limit.
	Timing *Timing

	Format      Format
	Custom      bool     // the package needs a validator of its own
	Validators  []string // those that it has
	Interactive bool
	// Score gives the points for the cases' outcomes, by name. It is nil if the suite has no points.
	// The most is +Inf if the package does not tell it.
	Score func(outcomes map[string]Outcome) (points, most float64)
}

// A Format is a kind of package.
type Format uint8

// The formats.
const (
	Plain Format = iota
	Kattis
	Archive
	LibraryChecker
)

// Timing is the Kattis rule: the slowest accepted submission's time, multiplied and rounded up.
type Timing struct {
	Accepted   []string
	Cases      []Case // all the package's, even if only some are judged
	Multiplier float64
	Resolution time.Duration
}

// A Case is one input and, if there is one, its answer.
type Case struct {
	Name          string
	Input, Answer File
	TimeLimit     time.Duration // if it has one of its own
	Args          []string      // for the solution
	ValidatorArgs []string
	MaxScore      *float64 // the most that a validator may give, if there is a bound
}

// A File is text in memory, or on disk in one or more parts. The zero File is absent.
type File struct {
	Parts []string
	Text  []byte
}

// Exists reports whether there is such a file.
func (f File) Exists() bool { return f.Parts != nil || f.Text != nil }

// An Outcome is what scoring needs to know of a run.
type Outcome struct {
	Accepted          bool
	Score, Multiplier *float64 // from the validator
}

// ErrNoTests marks the error for a place that holds no cases.
var ErrNoTests = errors.New("no tests")

// Open loads the package, folder of tests or single input at path.
func Open(path string) (s *Suite, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file or folder", path)
	} else if err != nil {
		return nil, err
	}
	if s, err = openPart(path); s != nil || err != nil {
		return s, err
	}
	switch {
	case !info.IsDir():
		s, err = openInput(path)
	case files.IsFile(path, "problem.yaml"):
		s, err = openPackage(path)
	default:
		if s, err = openFolders(path, deepest); err == nil && files.IsFile(path, "info.toml") {
			err = s.readLibraryChecker(path)
		}
	}
	if err == nil && len(s.Cases) == 0 {
		err = fmt.Errorf("%w in %s; name them like 1.in and 1.out", ErrNoTests, path)
	}
	return s, err
}

// openPart loads the package whose data holds path, and keeps the cases at or below path.
// It returns nil if there are none.
func openPart(path string) (*Suite, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	for dir := absolute; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		root := filepath.Dir(dir)
		if marker := map[string]string{"data": "problem.yaml", "in": "info.toml"}[filepath.Base(dir)]; marker == "" || !files.IsFile(root, marker) {
			continue
		}
		s, err := Open(root)
		if errors.Is(err, ErrNoTests) {
			break
		} else if err != nil {
			return nil, err
		}
		all := len(s.Cases)
		s.Cases = slices.DeleteFunc(s.Cases, func(c Case) bool {
			return !slices.ContainsFunc(c.Input.Parts, func(part string) bool {
				return part == absolute || strings.HasPrefix(part, absolute+string(filepath.Separator))
			})
		})
		if len(s.Cases) == 0 {
			break
		} else if len(s.Cases) < all {
			s.Score = nil
		}
		return s, nil
	}
	return nil, nil
}

// Beside loads the tests that belong to a solution in dir.
func Beside(dir string) (*Suite, error) {
	// A package's own solutions lie in submissions/VERDICT or sol.
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	for _, up := range []string{".", "..", "../..", "../../.."} {
		root := filepath.Join(absolute, up)
		below, _ := filepath.Rel(root, absolute)
		top, _, _ := strings.Cut(filepath.ToSlash(below), "/")
		if (top == "." || top == "submissions" || top == "sol") && (files.IsFile(root, "problem.yaml") || files.IsFile(root, "info.toml")) {
			return Open(filepath.Join(dir, up))
		}
	}
	all, err := openFolders(dir, 0)
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"test", "tests", "testcases", "sample", "samples", "data"} {
		if !files.IsDir(dir, name) {
			continue
		}
		found, err := openFolders(filepath.Join(dir, name), deepest)
		if err != nil {
			return nil, err
		}
		prefix := ""
		if len(all.Cases) > 0 {
			prefix = name + "/"
		}
		all.include(prefix, found)
	}
	if len(all.Cases) == 0 {
		return nil, fmt.Errorf("%w in %s; put them in test/, as 1.in and 1.out, or name their folder with --tests", ErrNoTests, absolute)
	}
	return all, nil
}

// readLibraryChecker adds the time limit and the checker of a Library Checker problem.
func (s *Suite) readLibraryChecker(dir string) error {
	path := filepath.Join(dir, "info.toml")
	data, err := text.ReadFile(path, maxConfig)
	if err != nil {
		return err
	}
	var info struct {
		TimeLimit float64 `toml:"timelimit"`
	}
	if err := toml.Unmarshal(data, &info); err != nil {
		line := 1
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = bad.Position()
		}
		return fmt.Errorf("%s: line %d: %w", path, line, err)
	}
	s.Format, s.TimeLimit = LibraryChecker, seconds(info.TimeLimit)
	s.Cases = slices.DeleteFunc(s.Cases, func(c Case) bool { return strings.HasPrefix(c.Name, "gen/") })
	for _, name := range []string{"checker", "checker.exe", "checker.cpp"} {
		if files.IsFile(dir, name) && !s.Custom {
			s.Custom, s.Validators = true, []string{filepath.Join(dir, name)}
		}
	}
	return nil
}

// seconds converts a limit; one that makes no sense counts as not set.
func seconds(s float64) time.Duration {
	if s > 0 && s < 1e6 {
		return time.Duration(s * float64(time.Second))
	}
	return 0
}
