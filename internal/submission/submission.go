// Package submission makes the one file that a judge takes, and holds it to what that judge will do:
// it must compile alone, pass the tests and keep the site's limits.
package submission

import (
	"context"
	"errors"
	"fmt"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/sente/sente/internal/bundle"
	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/site"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

// shown is how many lines of a compiler's log, or reasons for a warning, are worth reading.
const shown = 20

// A Request says what to bundle, and for whom.
type Request struct {
	Path       string // a source or a folder
	Builder    program.Builder
	Finder     role.Finder
	NoComments bool
	SourceURL  string // where Sente's source is public, for the bundle to cite
	IsPractice bool   // the bundle need not cite it
	// Test, if set, runs the tests of the solution at path on the compiled bundle. Its error is passed on.
	Test func(ctx context.Context, path string, compiled *program.Program) error
}

// A Submission is a bundle that has passed its checks.
type Submission struct {
	Source []byte
	Notes  []string
}

// A Fault is one in the user's source, or in what it needs of the judge.
type Fault struct{ Log string }

func (e *Fault) Error() string { return e.Log }

// Make bundles a solution in Go, C++ or C, and checks the result.
func Make(ctx context.Context, r Request) (*Submission, error) {
	judge, err := site.Find(r.Builder.Judge)
	if err != nil {
		return nil, err
	}
	path, err := r.solution()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "sente-bundle-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	m := &maker{Request: r, judge: judge, scratch: scratch}
	bundleAndCompile := m.goBundle
	if r.Builder.IsC(path) && !files.IsDir(path) {
		bundleAndCompile = m.cBundle
	}
	compiled, err := bundleAndCompile(ctx, path)
	if err != nil {
		return nil, err
	}
	m.made.Source = role.Seal(m.made.Source)
	if err := m.checkSize(); err != nil {
		return nil, err
	}
	if r.Test != nil {
		if err := r.Test(ctx, path, compiled); err != nil {
			return nil, err
		}
	}
	return &m.made, nil
}

// limits returns the site whose limits the bundle is compared with.
func (m *maker) limits() site.Site {
	if m.judge.Name == "" {
		return site.Roomiest()
	}
	return m.judge
}

// checkSize refuses a bundle that the judge would. Where that is not known, it gives a note.
func (m *maker) checkSize() error {
	limits, size := m.limits(), len(m.made.Source)
	if size <= limits.MaxSource {
		return nil
	}
	message := fmt.Sprintf("the bundle has %s, and %s takes %s",
		text.Count(size, "byte"), limits.Name, text.Grouped(limits.MaxSource))
	if !m.NoComments {
		message += "; --no-comments may help"
	}
	if m.judge.Name == "" {
		m.note("%s", message)
		return nil
	}
	return &Fault{message}
}

// solution returns the C or C++ source that is meant, or else the Go source or package.
func (r Request) solution() (string, error) {
	if !files.Exists(r.Path) {
		return "", fmt.Errorf("%s: no such file or folder", r.Path)
	}
	path := r.Path
	if files.IsDir(r.Path) {
		found, err := r.Finder.Solution(r.Path)
		if !r.Builder.IsC(found) && hasGo(r.Path) {
			return r.Path, nil
		}
		if path = found; err != nil {
			return "", err
		}
	}
	if !CanBundle(r.Builder, path) {
		return "", fmt.Errorf("%s cannot be bundled; only Go, C++ and C can", path)
	}
	return path, nil
}

// CanBundle reports whether a source or a package is in a language that can be bundled.
func CanBundle(b program.Builder, path string) bool {
	return b.IsC(path) || filepath.Ext(path) == ".go" || hasGo(path)
}

func hasGo(dir string) bool {
	_, err := build.ImportDir(dir, 0)
	_, none := errors.AsType[*build.NoGoError](err)
	return files.IsDir(dir) && !none
}

type maker struct {
	Request
	judge   site.Site
	scratch string
	made    Submission
}

func (m *maker) note(format string, args ...any) {
	m.made.Notes = append(m.made.Notes, fmt.Sprintf(format, args...))
}

// goBundle compiles outside any module, as a judge does.
func (m *maker) goBundle(ctx context.Context, path string) (*program.Program, error) {
	debug.SetGCPercent(400) // Nearly all that the type checker allocates stays in use.
	options := bundle.Options{NoComments: m.NoComments, GoVersion: m.limits().GoVersion, SourceURL: m.SourceURL}
	made, err := bundle.Make(ctx, path, options)
	if err != nil {
		if advice := workspace.AdviseOnLibrary(path, err.Error()); advice != "" {
			err = fmt.Errorf("%w\nhint: %s", err, advice)
		}
		if _, failed := errors.AsType[*bundle.CompileError](err); failed {
			return nil, &Fault{err.Error()}
		}
		return nil, err
	}
	if made.HoldsLibrary {
		if err := m.citeLibrary(); err != nil {
			return nil, err
		}
	}
	m.made.Source = made.Source
	for _, reason := range made.TooNew[:min(len(made.TooNew), shown)] {
		m.note("%s has %s, but %s", m.limits().Name, m.limits().GoVersion, reason)
	}

	if err := os.WriteFile(filepath.Join(m.scratch, "bundle.go"), made.Source, 0o600); err != nil {
		return nil, err
	}
	executable := filepath.Join(m.scratch, "bundle.exe")
	compile := exec.CommandContext(ctx, "go", "build", "-gcflags=-dwarf=false", "-ldflags=-s -w",
		"-o", executable, "bundle.go")
	compile.Dir, compile.Env = m.scratch, append(os.Environ(), "GOWORK=off", "GO111MODULE=on", "GOFLAGS=")
	if log, err := compile.CombinedOutput(); err != nil {
		return nil, compileError("the bundle", string(log))
	}
	return m.Builder.Build(ctx, executable)
}

func compileError(name, log string) error {
	lines := strings.Split(strings.TrimSpace(log), "\n")
	if len(lines) > shown {
		lines = append(lines[:shown], "…")
	}
	return &Fault{name + " does not compile:\n" + strings.Join(lines, "\n")}
}
