package program

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
)

// A compiler is an installed GCC or Clang.
type compiler struct{ path, version string }

// identify asks a compiler for its version, which takes a tenth of a short test's time. So the cache
// keeps the answer of one that is no wrapper, since that can change only with its file.
func identify(ctx context.Context, path string) compiler {
	var kept string
	target, _ := filepath.EvalSymlinks(path) // Without it, it is taken for a wrapper.
	if root, err := CacheDir(); err == nil && isCompiler(target) && files.StartsWith(target, "\x7fELF") {
		kept = filepath.Join(root, "versions", digest(path+target+files.Stamp(target)))
	}
	if version := readText(kept); version != "" {
		return compiler{path, version}
	}
	version, err := ask(ctx, "", path, "--version") // A compiler that does not work says so when it builds.
	if err == nil && kept != "" {
		_ = files.Create(kept, []byte(version)) // Without it, the question is asked again.
	}
	return compiler{path, version}
}

func (cc compiler) isClang() bool { return strings.Contains(cc.version, "clang") }

// findCompiler prefers GCC, as the judges do. On macOS g++ is Clang, and Homebrew's GCC is called g++-15 or the like.
func (d dialect) findCompiler(ctx context.Context, install string) (compiler, error) {
	path, missing := locate(d.gcc, install)
	var plain compiler
	if missing == nil {
		if plain = identify(ctx, path); !plain.isClang() {
			return plain, nil
		}
	}
	if numbered := newestNumbered(d.gcc); numbered != "" {
		return identify(ctx, numbered), nil
	}
	if missing == nil {
		return plain, nil
	}
	if clang, err := locate(d.clang, ""); err == nil {
		return identify(ctx, clang), nil
	}
	return compiler{}, missing
}

// newestNumbered returns the program on the PATH that is called name-N, for the greatest N, or "".
func newestNumbered(name string) (newest string) {
	best := 0
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(dir) // The PATH may name folders that are not there.
		for _, entry := range entries {
			suffix, named := strings.CutPrefix(entry.Name(), name+"-")
			number, _ := strconv.Atoi(suffix)
			if !named || number <= best || !filepath.IsAbs(dir) {
				continue
			}
			if path, err := exec.LookPath(filepath.Join(dir, entry.Name())); err == nil {
				newest, best = path, number
			}
		}
	}
	return newest
}

// accepts reports whether the compiler knows the flag.
func (cc compiler) accepts(ctx context.Context, d dialect, flag string) bool {
	return cc.remember(d, []string{flag}, func(dir string) (yes, isFinal bool) {
		ok, log := succeeds(ctx, dir, cc.path, flag, "-Werror", "-E", d.emptySource())
		name, _, _ := strings.Cut(flag, "=")
		return ok, ok || strings.Contains(log, name) // Any other failure may be the machine's.
	})
}

// runs reports whether an empty program that is built with these flags starts, and ends well.
func (cc compiler) runs(ctx context.Context, d dialect, flags ...string) bool {
	return cc.remember(d, flags, func(dir string) (yes, isFinal bool) {
		output := placeholders{dir: dir}.output()
		ok, _ := succeeds(ctx, dir, slices.Concat([]string{cc.path}, flags, []string{d.emptySource(), "-o", output})...)
		if ok {
			ok, _ = succeeds(ctx, dir, output)
		}
		return ok, ok // To install a library may mend a no.
	})
}

// emptySource names the program that a probe finds in its folder.
func (d dialect) emptySource() string { return "empty" + strings.Fields(d.extensions)[0] }

// remember returns what a probe of the flags says, and keeps that in the cache if it is final.
func (cc compiler) remember(d dialect, flags []string, probe func(dir string) (yes, isFinal bool)) bool {
	root, err := CacheDir()
	if err != nil {
		return false
	}
	key := digest(cc.path + cc.version + strings.Join(flags, " "))
	marks := map[bool]string{true: filepath.Join(root, "accepted", key), false: filepath.Join(root, "refused", key)}
	for answer, mark := range marks {
		if files.Exists(mark) {
			return answer
		}
	}
	dir, err := os.MkdirTemp("", "sente-probe-")
	if err != nil {
		return false
	}
	defer os.RemoveAll(dir)
	if os.WriteFile(filepath.Join(dir, d.emptySource()), []byte("int main(void) { return 0; }\n"), 0o600) != nil {
		return false
	}
	yes, isFinal := probe(dir)
	if isFinal {
		_ = files.Create(marks[yes], nil) // Without it, the question is asked again.
	}
	return yes
}

func succeeds(ctx context.Context, dir string, argv ...string) (ok bool, log string) {
	result, log, err := process.Capture(ctx, process.Command{Argv: argv, Dir: dir, Limits: questionLimits})
	return err == nil && result.OK(), log
}
