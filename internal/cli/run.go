package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/task"
)

func (a *app) runCommand() *cobra.Command {
	var r task.Request
	cmd := &cobra.Command{
		Use:   "run [PROGRAM]",
		Short: "Build a program, and run it on an input that you type",
		Long: "Run builds the solution as test does, and runs it on this terminal's input and output.\n" +
			"It has no time limit, and nothing judges what it prints.",
		Example: "  sente run\n  sente run brute.py < test/sample-1.in\n  sente run main.cpp --debug",
		Args:    command.Arguments(0, 1),
		RunE: interruptibly(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			t, err := a.open(cmd, r, command.Optional(args, 0))
			if err != nil {
				return err
			}
			return a.run(ctx, t)
		}),
	}
	cmd.Flags().Var(&r.Flags.MemoryLimit, "memory-limit", "resident memory (default 1024MB)")
	cmd.Flags().BoolVar(&r.Debug, "debug", false, "build with sanitizers and -DLOCAL")
	return cmd
}

func (a *app) run(ctx context.Context, t *task.Task) error {
	report, err := t.Run(ctx, judge.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, func() {
		if a.IsTyped() {
			a.Log.Prompt("type the input")
		}
	})
	if err != nil {
		return err
	}
	if !report.Used.OK() {
		return command.Exit{Status: command.StatusWrong, Cause: fmt.Errorf("%s %s", report.Name, report.Used.Ending())}
	}
	a.Log.Used(report.Used)
	return nil
}
