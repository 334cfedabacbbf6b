package program

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/settings"
)

const installPython = "Python 3, or name an interpreter with `python` in " + settings.FileName

const pythonSyntaxCheck = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`

func python() *language {
	return &language{
		name: "python", extensions: []string{".py", ".py3"}, install: installPython,
		run: []string{"python3", "-B", flagsWord, "{source}"}, configure: configurePython, inputs: pythonInputs,
	}
}

func configurePython(ctx context.Context, b Builder, j *job) error {
	l := j.language
	runsPython := !l.ownRun || isPython(l.run[0]) // and not a launcher, such as uv
	if l.ownRun && runsPython {
		b.Python = l.run[0]
	}
	interpreter, err := b.findPython(ctx, j.dir)
	if runsPython {
		l.run[0] = interpreter
	}
	if !l.ownRun && !strings.HasPrefix(filepath.Base(interpreter), "python2") { // That has no -X.
		l.run = slices.Insert(l.run, 1, l.unlessSet(l.judge.Runtime)...)
	}
	if !l.ownBuild {
		l.build = []string{interpreter, "-c", pythonSyntaxCheck, "{source}"}
	}
	return err
}

var importedName = lazy.Regexp(`(?m)^[ \t]*(?:from|import)[ \t]+(\w+)`)

// pythonInputs returns the modules beside a script, and those of the packages there that any of them imports.
func pythonInputs(ctx context.Context, j job, argv []string, dir string) []string {
	inputs := siblings(ctx, j, argv, dir)
	for _, m := range importedName().FindAllStringSubmatch(textOf(slices.Concat(j.files, inputs)), -1) {
		if pkg := filepath.Join(j.dir, m[1]); files.IsDir(pkg) && !slices.Contains(inputs, pkg) {
			modules := slices.DeleteFunc(filesBelow(pkg), func(path string) bool { return filepath.Ext(path) != ".py" })
			inputs = append(append(inputs, pkg), modules...)
		}
	}
	return inputs
}

func isPython(tool string) bool {
	name := strings.ToLower(tool[strings.LastIndexAny(tool, `/\`)+1:])
	return strings.HasPrefix(name, "python") || strings.HasPrefix(name, "pypy")
}

// findPython returns the first interpreter that works. On Windows, python may only lead to the Store.
func (b Builder) findPython(ctx context.Context, dir string) (string, error) {
	names := []string{"python3"}
	if b.Python != "" {
		names = []string{b.Python}
	} else if b.system() == "windows" {
		names = []string{"python", "py", "python3"}
	}
	var first error
	for _, name := range names {
		path, err := locate(name, installPython)
		if err == nil {
			path, err = b.realPython(ctx, path, dir)
		}
		if err == nil {
			return path, nil
		}
		first = cmp.Or(first, err)
	}
	return "", first
}

// realPython looks through a launcher or a wrapper script, whose start-up would count as the solution's time.
func (b Builder) realPython(ctx context.Context, path, dir string) (string, error) {
	if b.system() != "windows" && !files.StartsWith(path, "#!") {
		return path, nil
	}
	said, err := ask(ctx, dir, path, "-c", "import sys; print(sys.executable)")
	if err != nil {
		return "", fmt.Errorf("%w\ninstall %s", err, installPython)
	}
	lines := strings.Split(said, "\n")
	if at := slices.IndexFunc(lines, func(line string) bool { return files.IsFile(line) }); at >= 0 {
		return lines[at], nil
	}
	return path, nil
}

// PythonScript returns a program that runs the given Python source.
func (b Builder) PythonScript(ctx context.Context, script string) (*Program, error) {
	interpreter, err := b.findPython(ctx, "")
	if err != nil {
		return nil, err
	}
	template := []string{interpreter, "-B", "-c", "{source}"}
	return &Program{template: template, values: placeholders{sources: []string{script}}}, nil
}
