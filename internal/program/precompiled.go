package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/process"
)

// everything is the header that contestants include. Reading it is most of a small solution's build.
const everything = "bits/stdc++.h"

const (
	// maxPrecompiled caps the cache of precompiled headers. One from GCC 12 has 124 MB.
	maxPrecompiled = 512 << 20
	// retryAfter is how long a header that could not be made or used is left alone.
	retryAfter = 24 * time.Hour
)

// A precompiled is the cache's folder for [everything], as one compiler makes it with one set of flags.
type precompiled struct {
	dir     string
	clang   bool
	command []string // the compiler and those flags
}

func openPrecompiled(ctx context.Context, command []string) (precompiled, error) {
	root, err := CacheDir()
	cc := identify(ctx, command[0])
	key := fmt.Sprintf("%q %q %s", command, cc.version, files.Stamp(cc.path))
	return precompiled{filepath.Join(root, "headers", digest(key)), cc.isClang(), command}, err
}

// isPrecompiled reports whether the file is one of ours, which a build does not depend on.
func isPrecompiled(path string) bool {
	root, err := CacheDir()
	folder := filepath.Join(root, "headers") + string(filepath.Separator)
	return err == nil && strings.HasPrefix(filepath.Clean(path), folder)
}

// file is where GCC looks for it, when the folder is on the include path.
func (p precompiled) file() string { return filepath.Join(p.dir, everything+".gch") }

// readyFile holds the stamp of the file as it was when whole.
func (p precompiled) readyFile() string { return filepath.Join(p.dir, "ready") }

func (p precompiled) failedFile() string { return filepath.Join(p.dir, "failed") }

func (p precompiled) isReady() bool {
	return files.Exists(p.file()) && readText(p.readyFile()) == files.Stamp(p.file())
}

func (p precompiled) hasFailed() bool {
	info, err := os.Stat(p.failedFile())
	return err == nil && time.Since(info.ModTime()) < retryAfter
}

// flags return those that make a build use it, or nil if it cannot.
func (p precompiled) flags(source string, dirs []string) []string {
	depth := depthOfEverything(source, dirs)
	switch {
	case p.clang && depth > 0: // Clang puts it before everything else.
		return []string{"-include-pch", p.file()}
	case p.clang:
		return nil
	case depth > 1: // GCC takes none from within another header.
		return []string{"-I" + p.dir, "-include", everything}
	case strings.Contains(readText(source), everything): // GCC sees for itself whether it fits what comes before.
		return []string{"-I" + p.dir}
	}
	return nil
}

// firstInclude matches the start of a file up to its first #include, if only comments and a guard come before that.
var firstInclude = lazy.Regexp(strings.NewReplacer("GAP", `(?:\s|//[^\\\n]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*`).Replace(
	`\A\x{feff}?GAP(?:#\s*pragma\s+once\bGAP)?(?:#\s*ifndef\s+(\w+)GAP#\s*define\s+(\w+)(?: +1\b)?GAP)?` +
		`#\s*include\s*([<"])([^">\n]+)`))

// depthOfEverything returns 1 if the source starts by including [everything], 2 if it starts with a header
// that does, and so on. It returns 0 if anything else comes first.
func depthOfEverything(path string, dirs []string) int {
	const deepest = 8
	for depth := 1; depth <= deepest; depth++ {
		m := firstInclude().FindStringSubmatch(readText(path))
		if m == nil {
			return 0
		}
		tested, defined, quote, name := m[1], m[2], m[3], m[4]
		switch {
		case tested != defined, strings.Contains(defined, "DEBUG"): // It is no guard.
			return 0
		case name == everything:
			return depth
		}
		places := headerPlaces(path, quote, name, dirs)
		at := slices.IndexFunc(places, isRegular)
		if at < 0 {
			return 0
		}
		path = places[at]
	}
	return 0
}

// headerCommand returns the compiler with those flags of a build that bear on a header. It returns nil
// if there is a flag whose effect is unknown, such as -include.
func headerCommand(template []string) []string {
	if !isCompiler(template[0]) {
		return nil
	}
	linking := regexp.MustCompile(`^(-o|\{output\}|\{source\}|-[lL].+|-Wl,.+|-static.*|-no-pie|-s)$`)
	compiling := regexp.MustCompile(`^-([DUfmW][^{]+|[Ogw][^{]*|std[^{]+|pthread|pedantic.*|pipe)$`)
	command := []string{template[0]}
	for _, word := range withoutIncludes(template[1:]) {
		switch {
		case linking.MatchString(word):
		case compiling.MatchString(word):
			command = append(command, word)
		default:
			return nil
		}
	}
	return command
}

// invokeWithPrecompiled builds with the precompiled header if that is ready, and otherwise has it made for next time.
func (b Builder) invokeWithPrecompiled(ctx context.Context, j job, argv []string, dir string) (outcome, error) {
	command, dirs := headerCommand(j.command), includeDirs(j, argv)
	ownsIt := slices.ContainsFunc(dirs, func(dir string) bool { return files.Exists(dir, everything) })
	if command == nil || ownsIt || len(j.files) > 1 {
		return invoke(ctx, j, argv, dir)
	}
	header, err := openPrecompiled(ctx, command)
	flags := header.flags(j.files[0], dirs)
	if err != nil || flags == nil {
		return invoke(ctx, j, argv, dir)
	}
	if header.isReady() {
		return header.invoke(ctx, j, argv, flags, dir)
	}
	built, err := invoke(ctx, j, argv, dir)
	if err == nil && b.Precompiler != nil && !header.hasFailed() {
		_ = process.Detach(slices.Concat(b.Precompiler, command), os.TempDir()) // Builds work without it.
	}
	return built, err
}

// invoke builds with the header. If that fails in a way that may not be the source's fault, it builds without.
func (p precompiled) invoke(ctx context.Context, j job, argv, flags []string, dir string) (outcome, error) {
	_ = os.Chtimes(p.dir, time.Time{}, time.Now()) // It only orders the headers by their last use.
	with, err := invoke(ctx, j, slices.Concat(argv, flags), dir)
	suspect := regexp.MustCompile(`(?i)precompiled|\bPCH\b|AST file|internal compiler error|\.gch\b`)
	if err != nil || with.ok || strings.Contains(with.log, "error") && !suspect.MatchString(with.log) {
		return with, err
	}
	without, err := invoke(ctx, j, argv, dir)
	if without.ok { // If these fail, the next build comes this way too.
		_ = os.WriteFile(p.failedFile(), []byte(with.log), 0o600)
		_ = os.Remove(p.file())
	}
	return without, err
}

// Precompile makes the precompiled header for a compiler with its flags, unless it is there or is being made.
func Precompile(ctx context.Context, command []string) error {
	p, err := openPrecompiled(ctx, command)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(p.dir, 0o700); err != nil {
		return err
	}
	lock := p.lock()
	if locked, err := lock.TryLock(); !locked {
		return err
	}
	defer lock.Close()
	if p.isReady() {
		return nil
	}
	if err := p.compile(ctx); err != nil {
		if ctx.Err() != nil {
			return err
		}
		return errors.Join(err, os.WriteFile(p.failedFile(), []byte(err.Error()), 0o600))
	}
	return p.evictOthers()
}

func (p precompiled) lock() *flock.Flock { return flock.New(filepath.Join(p.dir, "lock")) }

func (p precompiled) compile(ctx context.Context) error {
	source := filepath.Join(p.dir, "everything.h")
	unfinished := filepath.Join(p.dir, "unfinished.gch") // MinGW would add .exe to a name with no extension.
	defer os.Remove(unfinished)
	if err := files.Replace(source, []byte("#include <"+everything+">\n")); err != nil {
		return err
	}
	// Once GCC has found the precompiled header, it looks beside it for any later #include of the same name.
	forward := "#pragma GCC system_header\n#include_next <" + everything + ">\n"
	if err := files.Replace(filepath.Join(p.dir, everything), []byte(forward)); err != nil {
		return err
	}
	argv := slices.Concat(p.command, []string{"-x", "c++-header", source, "-o", unfinished})
	result, log, err := process.Capture(ctx, process.Command{Argv: argv, Limits: process.Limits{Wall: time.Hour}})
	if err != nil {
		return err
	}
	if !result.OK() {
		return fmt.Errorf("%s %s:\n%s", argv[0], result.Ending(), log)
	}
	if err := os.Rename(unfinished, p.file()); err != nil {
		return err
	}
	return files.Replace(p.readyFile(), []byte(files.Stamp(p.file())))
}

// evictOthers removes the headers that were used longest ago, until all fit in the cap.
func (p precompiled) evictOthers() error {
	entries, err := os.ReadDir(filepath.Dir(p.dir))
	if err != nil {
		return err
	}
	var others []precompiled
	for _, entry := range entries {
		if dir := filepath.Join(filepath.Dir(p.dir), entry.Name()); dir != p.dir {
			others = append(others, precompiled{dir: dir})
		}
	}
	slices.SortFunc(others, func(a, b precompiled) int { return files.Modified(b.dir).Compare(files.Modified(a.dir)) })
	total := sizeBelow(p.dir)
	for _, other := range others {
		if total += sizeBelow(other.dir); total > maxPrecompiled && !other.isBeingMade() {
			err = errors.Join(err, os.RemoveAll(other.dir))
		}
	}
	return err
}

func (p precompiled) isBeingMade() bool {
	lock := p.lock()
	defer lock.Close()
	free, err := lock.TryLock()
	return err == nil && !free
}

func sizeBelow(dir string) (bytes int64) {
	for _, path := range filesBelow(dir) {
		if info, err := os.Stat(path); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}
