package program

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/site"
)

// A dialect is C or C++.
type dialect struct {
	name, extensions string
	gcc, clang       string
	standards        string // the judges' first, and each with the name that it had as a draft
}

var (
	cpp = dialect{
		name: "cpp", extensions: ".cpp .cc .cxx .c++ .C", gcc: "g++", clang: "clang++",
		standards: "gnu++23 gnu++2b gnu++20 gnu++2a gnu++17 gnu++1z gnu++14 gnu++11",
	}
	c = dialect{name: "c", extensions: ".c", gcc: "gcc", clang: "clang", standards: "gnu17 gnu11"}
)

const (
	judgeFlag = "-DONLINE_JUDGE"
	localFlag = "-DLOCAL"
)

// stackFlags set the stack's size on the systems where the linker decides it. Apple's takes 512 MB at most.
var stackFlags = map[string]string{"windows": "-Wl,--stack,1073741824", "darwin": "-Wl,-stack_size,0x20000000"}

func (d dialect) language(b Builder) *language {
	l := &language{
		name: d.name, extensions: strings.Fields(d.extensions), manyFiles: true,
		install: cmp.Or(map[string]string{
			"darwin":  "GCC: brew install gcc",
			"windows": "MinGW-w64, as from https://www.msys2.org, and put its bin folder on your PATH",
		}[b.system()], "GCC or Clang (Debian: apt install build-essential)"),
		run: []string{"{output}"}, checks: b.gnuChecks(true),
		configure: d.configure, prepare: askFor("-MD", "-MF", "{dir}/"+ruleFile),
		inputs: gnuInputs, advise: b.adviseOnHeaders,
	}
	l.invoke = invoke
	if d == cpp {
		l.invoke = b.invokeWithPrecompiled
	}
	if b.Checked && !b.Local {
		l.invoke = orOptimised(l.invoke)
	}
	return l
}

func (d dialect) configure(ctx context.Context, b Builder, j *job) error {
	l := j.language
	judge, _ := site.Find(b.Judge) // One that we do not know has no macros of its own.
	if !l.ownBuild {
		cc, err := d.findCompiler(ctx, l.install)
		if err != nil {
			return err
		}
		l.build, j.version = d.buildLine(ctx, cc, judge, b.system()), cc.version
		if b.Checked && !cc.runs(ctx, d, l.checks...) {
			l.checks = b.gnuChecks(false)
			b.note("%s has no address sanitizer, so --debug checks containers and arithmetic, but not pointers",
				filepath.Base(cc.path))
		}
	}
	for _, dir := range b.Include {
		l.build = append(l.build, "-I"+dir)
	}
	if b.alone {
		l.build, l.flags = withoutOwnFlags(l.build, judge), withoutOwnFlags(l.flags, judge)
		for _, dir := range b.provided {
			l.build = append(l.build, "-isystem", dir)
		}
	}
	if b.Local {
		b.defineAsLocal(*j)
	}
	return nil
}

func (d dialect) buildLine(ctx context.Context, cc compiler, judge site.Site, system string) []string {
	line := []string{cc.path}
	for _, standard := range strings.Fields(d.standards) {
		if cc.accepts(ctx, d, "-std="+standard, "-E") {
			line = append(line, "-std="+standard)
			break
		}
	}
	line = append(line, "-O2", judgeFlag)
	for _, name := range judge.Defines {
		line = append(line, "-D"+name)
	}
	line = append(line, "-o", "{output}", "{source}", "-lm", "-pthread")
	return slices.Concat(line, strings.Fields(stackFlags[system]), []string{flagsWord})
}

// withoutOwnFlags drops the folders of headers and the macros that the judge will not have.
func withoutOwnFlags(argv []string, judge site.Site) []string {
	return slices.DeleteFunc(withoutIncludes(argv), func(word string) bool {
		macro, defines := strings.CutPrefix(word, "-D")
		return defines && macro != "" && word != judgeFlag && !slices.Contains(judge.Defines, macro)
	})
}

// defineAsLocal defines LOCAL in place of ONLINE_JUDGE, unless that would make the solution leave its test for a file.
func (b Builder) defineAsLocal(j job) {
	l := j.language
	var source strings.Builder
	for _, path := range withSoughtHeaders(slices.Clone(j.files), includeDirs(j, l.buildCommand(false, false))) {
		source.WriteString(readText(path))
	}
	if opensFilesUnder("LOCAL", source.String()) {
		b.note("--debug leaves LOCAL undefined, since %s would then open files in place of its input and output", j.name)
	} else {
		l.local = []string{localFlag}
	}
	if !opensFilesUnder("ONLINE_JUDGE", source.String()) {
		l.build = slices.DeleteFunc(l.build, func(word string) bool { return word == judgeFlag })
	}
}

// opensFilesUnder reports whether a conditional on the macro opens a file, in any of its branches.
func opensFilesUnder(macro, source string) bool {
	landmarks := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(if|elif|endif)(.*)|//.*|\b(f(?:re)?open|[io]?fstream\s+\w+)\b`)
	names := regexp.MustCompile(`\b` + macro + `\b`)
	var depends []bool // for each open conditional
	for _, m := range landmarks.FindAllStringSubmatch(source, -1) {
		directive, condition, opens, last := m[1], m[2], m[3] != "", len(depends)-1
		switch {
		case directive == "if":
			depends = append(depends, names.MatchString(condition))
		case directive == "elif" && last >= 0:
			depends[last] = depends[last] || names.MatchString(condition)
		case directive == "endif" && last >= 0:
			depends = depends[:last]
		case opens && slices.Contains(depends, true):
			return true
		}
	}
	return false
}

// A compiler is an installed GCC or Clang.
type compiler struct{ path, version string }

// identify asks a compiler for its version, which takes a tenth of a short test's time. So the cache
// keeps the answer of one that is no wrapper, since that can change only with its file.
func identify(ctx context.Context, path string) compiler {
	var kept string
	target, _ := filepath.EvalSymlinks(path) // Without it, it is taken for a wrapper.
	if root, err := CacheDir(); err == nil && isCompiler(target) && files.StartsWith(target, "\x7fELF") {
		kept = filepath.Join(root, "versions", digest(path+target+stamp(target)))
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

// accepts reports whether the compiler takes an empty program with these flags.
func (cc compiler) accepts(ctx context.Context, d dialect, flags ...string) bool {
	return cc.try(ctx, d, flags, false)
}

// runs reports whether an empty program that is built with these flags also starts, and ends well.
func (cc compiler) runs(ctx context.Context, d dialect, flags ...string) bool {
	return cc.try(ctx, d, flags, true)
}

// try builds an empty program. Only a yes is kept in the cache, since a no may be mended by installing a library.
func (cc compiler) try(ctx context.Context, d dialect, flags []string, alsoRun bool) bool {
	root, err := CacheDir()
	if err != nil {
		return false
	}
	mark := filepath.Join(root, "accepted", digest(cc.path+cc.version+strings.Join(flags, " ")))
	if files.Exists(mark) {
		return true
	}
	dir, err := os.MkdirTemp("", "sente-probe-")
	if err != nil {
		return false
	}
	defer os.RemoveAll(dir)
	source := "empty" + strings.Fields(d.extensions)[0]
	if err := os.WriteFile(filepath.Join(dir, source), []byte("int main(void) { return 0; }\n"), 0o600); err != nil {
		return false
	}
	succeeds := func(argv ...string) bool {
		result, _, err := process.Capture(ctx, process.Command{Argv: argv, Dir: dir, Limits: questionLimits})
		return err == nil && result.OK()
	}
	output := placeholders{dir: dir}.output()
	if !succeeds(slices.Concat([]string{cc.path}, flags, []string{source, "-o", output})...) {
		return false
	}
	if alsoRun && !succeeds(output) {
		return false
	}
	_ = files.Create(mark, nil) // Without it, the question is asked again.
	return true
}
