package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/workspace"
)

// findFiles finds the spec and the brute force where no flag or setting names them, and reads the spec.
func (a *app) findFiles(o *stressOptions, dir string) (*spec.Spec, error) {
	if o.Gen == "" {
		o.Spec = o.specFor(dir)
	}
	hasAnswers := o.Brute != "" || o.Problem != "" || o.Interactor != ""
	if !hasAnswers && !o.flags.Changed("spec") && !o.flags.Changed("gen") {
		for _, path := range a.builder(o.Settings).Finder().Helpers(dir, o.Program).Brute {
			if o.Brute == "" && !workspace.IsStarter(path) {
				o.Brute = path
			}
		}
	}
	switch {
	case o.Gen != "" && (o.max || o.all || o.set != nil):
		return nil, errors.New("--max, --all and --set steer a spec's own generator, so they do not go with --gen")
	case o.Spec != "" || o.Problem != "":
		return a.loadSpec(specFlags{path: o.Spec, problem: o.Problem, set: o.set, waive: o.waive})
	case o.Gen == "" || o.from != "":
		return nil, errors.New("stress needs to know the input: paste the statement into " + workspace.SpecFile +
			", or use --spec, --problem or --gen")
	}
	return nil, nil
}

func (a *app) buildHelpers(ctx context.Context, o *stressOptions, search *stress.Search) (err error) {
	builder := a.builder(o.Settings)
	if o.Brute != "" {
		search.Brute, err = builder.Build(ctx, o.Brute)
	}
	if err == nil && o.Gen != "" {
		search.Generator, err = buildGenerator(ctx, builder, o.Gen)
	}
	if err == nil && o.Filter != "" {
		search.Filter, err = builder.Build(ctx, o.Filter)
	}
	if _, failed := errors.AsType[*program.CompileError](err); failed {
		return &judge.BrokenError{Err: err}
	}
	return err
}

// buildGenerator takes a program and its arguments, or a command such as `python3 gen.py {seed}`.
func buildGenerator(ctx context.Context, builder program.Builder, line string) (*stress.Generator, error) {
	words, err := generatorWords(line)
	if err != nil {
		return nil, fmt.Errorf("--gen: %w", err)
	}
	g := &stress.Generator{Args: words[1:]}
	if len(words) == 1 || files.Exists(words[0]) || builder.IsSource(words[0]) {
		g.Program, err = builder.Build(ctx, words[0])
	} else {
		g.Program, err = program.Command(words[0], "", ".")
	}
	return g, err
}

// generatorWords splits the line, but keeps a path whole even if it has spaces and no quotes.
func generatorWords(line string) ([]string, error) {
	for end := len(line); end > 0; end = strings.LastIndexByte(line[:end], ' ') {
		if !files.Exists(line[:end]) {
			continue
		}
		words, err := program.Words("PROGRAM" + line[end:])
		if err != nil {
			return nil, err
		}
		return append([]string{line[:end]}, words[1:]...), nil
	}
	return program.Words(line)
}
