package stress

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/text"
)

const seedMark = "{seed}"

// A Generator is the user's own source of inputs.
type Generator struct {
	*program.Program
	Args []string // The seed takes the place of {seed}, or else comes last.
}

// Generated returns what g prints for each seed from the first on. If there is a spec, it must allow them.
func Generated(g Generator, s *spec.Spec, first uint64) Inputs {
	return Inputs{
		count: endless, least: 1, unvaried: g.unseeded,
		make: func(ctx context.Context, w *worker, k int) (candidate, error) {
			return g.generate(ctx, w, s, first+uint64(k))
		},
	}
}

func (g Generator) arguments(seed string) []string {
	hasMark := func(arg string) bool { return strings.Contains(arg, seedMark) }
	if !slices.ContainsFunc(g.Args, hasMark) {
		return append(slices.Clone(g.Args), seed)
	}
	args := make([]string, len(g.Args))
	for i, arg := range g.Args {
		args[i] = strings.ReplaceAll(arg, seedMark, seed)
	}
	return args
}

// unseeded is the error for a generator whose inputs are all the same.
func (g Generator) unseeded(seeds int) error {
	source := "its first argument"
	if len(g.Args) > 0 {
		source = "its arguments, which were `" + strings.Join(g.arguments("SEED"), " ") + "`"
	}
	return broken("%s printed the same input for %d seeds; it must seed itself from %s", g.Name, seeds, source)
}

func (g Generator) generate(ctx context.Context, w *worker, s *spec.Spec, seed uint64) (candidate, error) {
	runner, err := w.runner(forGenerator)
	if err != nil {
		return candidate{}, err
	}
	number := strconv.FormatUint(seed, 10)
	run, err := runner.Execute(ctx, g.Program, g.arguments(number), nil, w.helperLimits(helperTime))
	if err != nil {
		return candidate{}, err
	}
	if !run.OK() {
		return candidate{}, blame("generator", g.Program, run, "seed "+number)
	}
	c := candidate{text: text.DecodeBytes(run.Stdout), strategy: "generator", seed: seed, isUsers: true}
	if s == nil {
		return c, nil
	}
	if c.parsed, err = s.Read(c.text); err != nil {
		return c, broken("the generator %s made an invalid input for seed %d: %w", g.Name, seed, err)
	}
	return c, nil
}
