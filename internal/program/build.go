package program

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
)

// A job is sources to build.
type job struct {
	name     string
	dir      string
	files    []string // absolute
	folder   bool     // the user named dir itself
	language *language
}

func (b Builder) build(ctx context.Context, j job) (*Program, error) {
	l := j.language
	p := &Program{Name: j.name, Sources: j.files, Debug: b.Debug, template: slices.Clone(l.run), values: placeholders{sources: j.files}}
	var err error
	if p.template[0], err = locate(l.run[0], l.install); err != nil {
		return nil, err
	}
	if l.name == "python" {
		if p.template[0], err = realPython(ctx, p.template[0]); err != nil {
			return nil, err
		}
	}
	command := slices.Clone(l.buildCommand(b.Debug))
	switch {
	case command == nil:
		return p, nil
	case command[0] == l.run[0]:
		command[0] = p.template[0]
	default:
		if command[0], err = locate(command[0], l.install); err != nil {
			return nil, err
		}
	}
	slot, err := openSlot(j, command)
	if err != nil {
		return nil, err
	}
	// A build counts only if nothing that it read changed meanwhile.
	for attempt := range 5 {
		// An earlier build whose inputs are unknown may be stale.
		if dir, inputs, ok := slot.find(); ok && (attempt > 0 || !slices.ContainsFunc(inputs, isMissingRule)) {
			p.Sources, p.values.dir = inputs, dir
			p.values.class = readText(filepath.Join(dir, classFile))
			return p, nil
		}
		if b.Compiling != nil {
			b.Compiling(j.name)
		}
		if err := slot.fill(func(dir string) ([]string, error) { return compile(ctx, j, command, dir) }); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%s keeps changing while it is built", j.name)
}

// compile builds j into dir and returns all that the build has read.
func compile(ctx context.Context, j job, command []string, dir string) (inputs []string, err error) {
	values := placeholders{dir: dir}
	for _, file := range j.files {
		values.sources = append(values.sources, shortName(file))
	}
	if j.language.name == "go" {
		values.sources = goTargets(j, command)
	}
	if j.language.prepare != nil {
		if command, err = j.language.prepare(j, command, &values); err != nil {
			return nil, err
		}
	}
	argv := values.expand(command)
	result, log, err := process.Capture(ctx, process.Command{Argv: argv, Dir: j.dir, Limits: process.Limits{Wall: 5 * time.Minute}})
	if err != nil {
		return nil, err
	}
	inputs = slices.Concat(j.files, j.language.inputs(ctx, j, argv, dir))
	if j.folder {
		inputs = append(inputs, j.dir)
	}
	if !result.OK() {
		return nil, &CompileError{j.name, cmp.Or(log, "the compiler "+result.Ending()), append(inputs, blamed(j.dir, log)...)}
	}
	if j.language.name == "go" && isArchive(values.expand([]string{"{output}"})[0]) {
		return nil, &CompileError{j.name, "it is not package main", inputs}
	}
	slices.Sort(inputs)
	return slices.Compact(inputs), nil
}

// shortName names a file from within its folder, which makes the compiler's words easier to read.
func shortName(file string) string { return "." + string(filepath.Separator) + filepath.Base(file) }

func isArchive(path string) bool { return files.StartsWith(path, "!<arch>") }

// readText returns a file's content, or "" if it cannot be read.
func readText(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// realPython looks through a version manager's wrapper script, whose start-up would count as the solution's time.
func realPython(ctx context.Context, path string) (string, error) {
	if !files.StartsWith(path, "#!") {
		return path, nil
	}
	result, log, err := process.Capture(ctx, process.Command{
		Argv: []string{path, "-c", "import sys; print(sys.executable)"}, Limits: process.Limits{Wall: time.Minute},
	})
	if err == nil && !result.OK() {
		err = fmt.Errorf("%s does not work; install it:\n%s", path, log)
	}
	if err != nil || !files.Exists(log) {
		return path, err
	}
	return log, nil
}

// PythonScript returns a program that runs the given Python source.
func (b Builder) PythonScript(ctx context.Context, script string) (*Program, error) {
	python, err := locate(b.python(), "Python 3")
	if err != nil {
		return nil, err
	}
	python, err = realPython(ctx, python)
	return &Program{template: []string{python, "-B", "-c", "{source}"}, values: placeholders{sources: []string{script}}}, err
}
