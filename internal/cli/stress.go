package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/shell"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

type stressOptions struct {
	task.Request
	search task.StressOptions
	from   string
	time   settings.Duration
	json   bool
}

func (a *app) stressCommand() *cobra.Command {
	o := new(stressOptions)
	cmd := &cobra.Command{
		Use:   "stress [PROGRAM]",
		Short: "Find an input that breaks a program: a wrong answer, a crash or too much time",
		Long: "Stress runs the samples, and then generates inputs from the pasted statement until the program\n" +
			"fails: small ones against a brute force if there is one, the largest against the limits, and both\n" +
			"under a build that checks for overflows and bad indices. It shrinks the input, and saves it as a test.\n" +
			"With no page, it guesses the input from the tests. A failure on an input that may break a rule which\n" +
			"was guessed or not understood is only a possible one, and is no test until you keep it.\n" +
			"Beside the program it finds input.spec, brute.*, checker.*, interactor.*, gen.* and filter.* by itself.",
		Example: "  sente stress\n" +
			"  sente stress main.cpp --spec input.spec --brute brute.py\n" +
			"  sente stress main.py --problem dp_d --max\n" +
			"  sente stress main.go --problem minesweeper-master --all --set 'R, C <= 5'\n" +
			"  sente stress main.cpp --gen 'gen.cpp -n 10 {seed}' --brute brute.py\n" +
			"  sente stress main.cpp --from system-test-31.txt",
		Args: command.Arguments(0, 1),
		RunE: interruptibly(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			return a.stress(ctx, cmd, o, command.Optional(args, 0))
		}),
	}
	flags := cmd.Flags()
	readingFlags(cmd, &o.search.Spec)
	flags.BoolVar(&o.search.Max, "max", false, "try only the largest inputs, and show time against size")
	flags.BoolVar(&o.search.All, "all", false, "try every valid input")
	flags.StringVar(&o.from, "from", "", "shrink this failing `INPUT`")
	flags.Uint64Var(&o.search.Seed, "seed", 1, "the `N` that decides the inputs")
	flags.Var((*command.Count)(&o.search.Cases), "cases", "stop after this many cases")
	flags.Var(&o.time, "time", "stop after this long, shrinking included (default 10s, unless --cases or --all is given)")
	flags.StringVar(&o.Flags.Brute, "brute", "", "the `PROGRAM` that gives the right answers")
	flags.StringVar(&o.Flags.Gen, "gen", "",
		"a `PROGRAM`, with any arguments, that prints an input; the seed replaces {seed}, or comes last")
	flags.StringVar(&o.Flags.Filter, "filter", "", "a `PROGRAM` that discards an input by exiting with a status other than 0")
	judgingFlags(cmd, &o.Request, &o.json)
	cmd.MarkFlagsMutuallyExclusive("max", "all", "from")
	return cmd
}

func (a *app) stress(ctx context.Context, cmd *cobra.Command, o *stressOptions, program string) error {
	t, err := a.open(cmd, o.Request, program)
	if err != nil {
		return err
	}
	if o.from != "" {
		o.search.From = new(task.Input)
		if o.search.From.Name, o.search.From.Text, err = a.ReadAll(o.from, text.Decode, spec.MaxInput); err != nil {
			return err
		}
	}
	o.search.Time = o.time.Value
	view := &render.StressView{Out: a.Out, Log: a.Log, JSON: o.json, Options: o.search}
	o.search.Progress = view.Show
	report, err := t.Stress(ctx, o.search)
	view.Stop()
	if report.Verdict == "" {
		return err
	}
	next := a.reproduction(cmd, program, report)
	if report.SetAside != "" {
		next = keeping(report.SetAside, program, o.Flags.Brute)
	}
	return cmp.Or(view.Finish(report, next), err, exitFor(report.Verdict))
}

// keeping returns the command that makes a test of a possible failure's input.
func keeping(path, program, brute string) string {
	words := []string{"sente", "add", shell.Quote(path)}
	if program != "" {
		words = append(words, "--for", shell.Quote(program))
	}
	if brute != "" {
		words = append(words, "--brute", shell.Quote(brute))
	}
	return strings.Join(words, " ")
}

// reproduction returns the test command that shows the failure, with the flags that bear on it, or "".
func (a *app) reproduction(cmd *cobra.Command, program string, report task.StressReport) string {
	words := []string{"sente", "test"}
	if program != "" {
		words = append(words, shell.Quote(program))
	}
	switch f := report.Failure; {
	case report.Saved != "":
		words = append(words, "--tests", shell.Quote(report.Saved))
	case f != nil && f.Test != nil:
		words = append(words, "--case", shell.Quote(f.Test.Name))
	default:
		return ""
	}
	if report.Failure != nil && report.Failure.Checked {
		words = append(words, "--debug")
	}
	test := a.testCommand().Flags()
	cmd.Flags().Visit(func(f *pflag.Flag) {
		switch {
		case test.Lookup(f.Name) == nil || f.Name == "json" || f.Name == "jobs":
		case f.Value.Type() == "bool":
			words = append(words, strings.TrimSuffix("--"+f.Name+"="+f.Value.String(), "=true"))
		default:
			words = append(words, "--"+f.Name, shell.Quote(f.Value.String()))
		}
	})
	return strings.Join(words, " ")
}
