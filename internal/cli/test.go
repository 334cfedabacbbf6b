package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/watch"
)

type testOptions struct {
	task.Request
	only        string
	watch, json bool
}

func (a *app) testCommand() *cobra.Command {
	o := new(testOptions)
	cmd := &cobra.Command{
		Use:   "test [PROGRAM]",
		Short: "Judge a program against tests",
		Long: "Test builds a source file or Go package, or takes an executable, and judges it against the\n" +
			"tests beside it. A sente.toml in its folder or above can stand in for the flags.",
		Example: "  sente test main.cpp\n  sente test main.py --tests ~/archive/magic_trick\n" +
			"  sente test . --tolerance 1e-6 --watch\n  sente test --cmd 'ruby main.rb' --checker check.cpp",
		Args: command.Arguments(0, 1),
		RunE: interruptibly(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			if o.watch {
				return a.watch(ctx, cmd, o, command.Optional(args, 0))
			}
			return a.test(ctx, cmd, o, command.Optional(args, 0))
		}),
	}
	cmd.Flags().StringVar(&o.Flags.Tests, "tests", "", "the `PATH` of a folder of tests, a problem package, a zip file or one input")
	judgingFlags(cmd, &o.Request, &o.json)
	cmd.Flags().StringVar(&o.only, "case", "", "run the case with this `NAME` alone, and show all its output")
	cmd.Flags().BoolVar(&o.watch, "watch", false, "run again whenever a file is saved")
	return cmd
}

func (a *app) test(ctx context.Context, cmd *cobra.Command, o *testOptions, program string) error {
	t, err := a.open(cmd, o.Request, program)
	if err != nil {
		return err
	}
	view := &render.TestView{Out: a.Out, Log: a.Log, JSON: o.json, Whole: o.only != ""}
	report, err := t.Test(ctx, task.TestOptions{Only: o.only, Begin: view.Begin, Each: view.Add})
	view.Stop()
	if err != nil {
		return err
	}
	return cmp.Or(view.Finish(report), exitFor(report.Verdict))
}

func (a *app) watch(ctx context.Context, cmd *cobra.Command, o *testOptions, program string) error {
	first := true
	return watch.Repeat(ctx, func(ctx context.Context, reads func(...string)) bool {
		a.Log.NextRun(first)
		first, o.Reads = false, reads
		if err := a.test(ctx, cmd, o, program); ctx.Err() == nil {
			a.report(err)
			a.Log.Watching()
		}
		return a.Out.Err() == nil
	})
}
