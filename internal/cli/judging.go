package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/submission"
	"github.com/sente/sente/internal/task"
)

// precompileName is the hidden command by which a build has a header precompiled after it has ended.
const precompileName = "__precompile"

func precompileCommand() *cobra.Command {
	return &cobra.Command{
		Use:                precompileName + " COMPILER FLAG...",
		Hidden:             true,
		DisableFlagParsing: true,
		Args:               cobra.MinimumNArgs(1),
		RunE: interruptibly(func(ctx context.Context, _ *cobra.Command, args []string) error {
			return program.Precompile(ctx, args)
		}),
	}
}

// judgingFlags adds the flags that test and stress share.
func judgingFlags(cmd *cobra.Command, r *task.Request, asJSON *bool) {
	flags, s := cmd.Flags(), &r.Flags
	flags.SortFlags = false
	flags.StringVar(&s.Spec, "spec", "", specUsage)
	flags.StringVar(&s.Problem, "problem", "", "judge with the checker and limits of the catalogue's problem `ID`")
	flags.Var(&s.TimeLimit, "time-limit", "CPU time for one run (default 2s)")
	flags.Var(&s.MemoryLimit, "memory-limit", "resident memory (default 1024MB)")
	flags.Var(&s.OutputLimit, "output-limit", "output on each stream (default 128MB)")
	flags.Var(&s.InputFile, "input-file", "the solution reads this file, and not standard input")
	flags.Var(&s.OutputFile, "output-file", "the solution writes this file, and not standard output")
	flags.Var(&s.Tolerance, "tolerance", "allow this absolute or relative error in decimals")
	flags.BoolVar(&s.IgnoreCase, "ignore-case", false, "take Yes for YES")
	flags.BoolVar(&s.Strict, "strict", false, "want the same spaces and line breaks too")
	flags.StringVar(&s.Checker, "checker", "", "let this `PROGRAM` judge each output")
	flags.StringVar(&s.Interactor, "interactor", "", "let this `PROGRAM` talk with the solution")
	flags.StringVar(&s.Protocol, "protocol", "", "the `NAME` of the way to call those two: testlib (default), kattis or codejam")
	jobsFlag(cmd, r)
	flags.StringVar(&r.Command, "cmd", "", "run the solution with this `COMMAND`, such as 'ruby main.rb'")
	flags.BoolVar(&r.Debug, "debug", false, "build with sanitizers and -DLOCAL")
	flags.BoolVar(asJSON, "json", false, "print JSON")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("problem", completeProblemFlag))
}

func jobsFlag(cmd *cobra.Command, r *task.Request) {
	cmd.Flags().Var((*command.Count)(&r.Flags.Jobs), "jobs", "runs at a time (default: one for each core)")
}

// open opens the problem in the current folder, or the program's, with the flags that cmd was given.
func (a *app) open(cmd *cobra.Command, r task.Request, program string) (*task.Task, error) {
	r = withFlags(cmd, r)
	r.Here, r.Program, r.Stdin = ".", program, a.In
	r.Building = a.Log.Building
	r.Note = func(note string) { a.Log.Note("%s", note) }
	return task.Open(r)
}

// withFlags tells a request which flags cmd was given, and how this program precompiles a header.
func withFlags(cmd *cobra.Command, r task.Request) task.Request {
	cmd.Flags().Visit(func(f *pflag.Flag) { r.Flags.Keys = append(r.Flags.Keys, f.Name) })
	if self, err := os.Executable(); err == nil && os.Getenv("SENTE_PRECOMPILE") != "off" {
		r.Precompiler = []string{self, precompileName}
	}
	return r
}

// interruptible returns a context that ends on Ctrl-C and its like, so that children and scratch files go with us.
func interruptible() (context.Context, context.CancelFunc) {
	// A closed pipe then shows as a failed write, which is handled, in place of sudden death.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// interruptibly returns a command's function that runs under [interruptible].
func interruptibly(run func(context.Context, *cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx, stop := interruptible()
		defer stop()
		return classify(ctx, run(ctx, cmd, args))
	}
}

// classify gives an error from a task its exit status.
func classify(ctx context.Context, err error) error {
	_, isExit := errors.AsType[command.Exit](err)
	_, isBroken := errors.AsType[*judge.BrokenError](err)
	_, isUnbuilt := errors.AsType[*program.CompileError](err)
	_, isUnbundled := errors.AsType[*submission.Fault](err)
	switch {
	case err == nil || isExit:
		return err
	case ctx.Err() != nil:
		return command.Exit{Status: command.StatusInterrupted, Cause: errors.New("interrupted")}
	case isBroken:
		return command.Exit{Status: command.StatusBroken, Cause: err}
	case isUnbuilt || isUnbundled:
		return command.Exit{Status: command.StatusWrong, Cause: err}
	}
	return err
}

// exitFor returns the exit for a verdict that has been reported.
func exitFor(verdict judge.Verdict) error {
	switch {
	case verdict == judge.JE:
		return command.Exit{Status: command.StatusBroken}
	case verdict.Failed():
		return command.Exit{Status: command.StatusWrong}
	}
	return nil
}
