package program

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/sente/sente/internal/settings"
)

// A language says how its sources are built and run.
type language struct {
	name       string
	extensions []string
	build, run []string
	debug      []string // what --debug adds after the compiler's name and any subcommand
	install    string
	manyFiles  bool // a folder's sources all go to the compiler; otherwise only the main one
	// prepare, if set, adjusts a build before it starts.
	prepare func(j job, argv []string, values *placeholders) ([]string, error)
	// inputs lists what a finished build has read, besides the sources themselves.
	inputs func(ctx context.Context, j job, argv []string, dir string) []string
}

func builtin(python string) []*language {
	words := strings.Fields
	gnu := func(name, compiler, standard, extensions string) *language {
		l := &language{
			name: name, extensions: words(extensions), manyFiles: true, install: "GCC or Clang (Debian: apt install build-essential)",
			build:   words(compiler + " -std=" + standard + " -O2 -DONLINE_JUDGE -o {output} {source} -lm -pthread"),
			debug:   words("-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_DEBUG -DLOCAL"),
			run:     words("{output}"),
			prepare: askFor("-MD", "-MF", "{dir}/"+ruleFile), inputs: gnuInputs,
		}
		if runtime.GOOS == "windows" { // There the linker decides the stack's size.
			l.build = append(l.build, "-Wl,--stack,1073741824")
		}
		return l
	}
	node := words("node --stack-size={stack}000 --max-old-space-size={memory} {source}")
	if runtime.GOOS == "windows" {
		node = slices.Delete(node, 1, 2)
	}
	return []*language{
		{
			name: "go", extensions: words(".go"), manyFiles: true, install: "Go from https://go.dev/dl",
			build: words("go build -buildvcs=false -o {output} {source}"), debug: words("-tags=LOCAL -gcflags=-d=checkptr"),
			run: words("{output}"), inputs: goInputs,
		},
		gnu("cpp", "g++", "gnu++20", ".cpp .cc .cxx .c++ .C"),
		gnu("c", "gcc", "gnu17", ".c"),
		{
			name: "rust", extensions: words(".rs"), install: "Rust from https://rustup.rs",
			build: words("rustc --edition=2021 -O --crate-name=program -o {output} {source}"), debug: words("-g -Cdebug-assertions --cfg=LOCAL"),
			run: words("{output}"), prepare: askFor("--emit=link,dep-info={dir}/" + ruleFile), inputs: listedInputs,
		},
		{
			name: "java", extensions: words(".java"), install: "a JDK (Debian: apt install default-jdk)",
			build:   words("javac -encoding UTF-8 -d {dir} {source}"),
			run:     words("java -Xss{stack}m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {dir} {class}"),
			prepare: prepareJava, inputs: javaInputs,
		},
		{
			name: "python", extensions: words(".py .py3"), install: "Python 3, or name an interpreter with `python` in " + settings.FileName,
			build: []string{python, "-c", pythonSyntaxCheck, "{source}"}, run: []string{python, "-B", "{source}"}, inputs: siblings,
		},
		{
			name: "javascript", extensions: words(".js .mjs .cjs"), install: "Node.js from https://nodejs.org",
			build: words("node --check {source}"), run: node, inputs: siblings,
		},
	}
}

const pythonSyntaxCheck = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

// askFor adds the flags that make a compiler list what it reads.
func askFor(flags ...string) func(job, []string, *placeholders) ([]string, error) {
	return func(_ job, argv []string, _ *placeholders) ([]string, error) { return slices.Concat(argv, flags), nil }
}

// languages returns the user's new languages, then the built-in ones with the user's changes.
func (b Builder) languages() ([]*language, error) {
	all := builtin(b.python())
	for _, name := range slices.Sorted(maps.Keys(b.Languages)) {
		custom := b.Languages[name]
		if !slices.ContainsFunc(all, func(l *language) bool { return l.name == name }) {
			if custom.Run == "" || len(custom.Extensions) == 0 {
				return nil, fmt.Errorf("%s: languages.%s is a new language, so it needs `extensions` and `run`", settings.FileName, name)
			}
			all = slices.Insert(all, 0, &language{name: name, inputs: siblings})
		}
		l := all[slices.IndexFunc(all, func(l *language) bool { return l.name == name })]
		for _, extension := range custom.Extensions {
			l.extensions = append(l.extensions, "."+strings.TrimPrefix(extension, "."))
		}
		for words, line := range map[*[]string]string{&l.build: custom.Build, &l.run: custom.Run} {
			if line == "" {
				continue
			}
			var err error
			if *words, err = split(line); err != nil {
				return nil, fmt.Errorf("%s: languages.%s: %w", settings.FileName, name, err)
			}
			l.install = ""
		}
	}
	return all, nil
}

func (b Builder) python() string {
	if runtime.GOOS == "windows" {
		return cmp.Or(b.Python, "python")
	}
	return cmp.Or(b.Python, "python3")
}

func languageOf(languages []*language, path string) *language {
	for _, extension := range []string{filepath.Ext(path), strings.ToLower(filepath.Ext(path))} {
		for _, l := range languages {
			if slices.Contains(l.extensions, extension) {
				return l
			}
		}
	}
	return nil
}

// buildCommand returns the template of the build command, with the debug flags if they are wanted.
func (l *language) buildCommand(debug bool) []string {
	if !debug || l.build == nil {
		return l.build
	}
	at := 1
	for at < len(l.build) && !strings.HasPrefix(l.build[at], "-") && !strings.Contains(l.build[at], "{") {
		at++
	}
	command := slices.Insert(slices.Clone(l.build), at, l.debug...)
	return slices.DeleteFunc(command, func(word string) bool { return word == "-DONLINE_JUDGE" })
}
