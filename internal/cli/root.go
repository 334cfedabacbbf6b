// Package cli is the command line: flags and exit statuses, with a file for each command.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/cli/game"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/shell"
)

// app holds the streams that every command uses.
type app struct{ command.Streams }

// Main runs the process's command line and returns its exit status.
func Main() int {
	a := &app{command.Streams{In: os.Stdin, Out: render.NewPrinter(os.Stdout), Log: render.NewPrinter(os.Stderr)}}
	root := a.root()
	root.SetArgs(shell.Arguments(os.Args[1:]))
	err := root.Execute()
	if a.Out.Err() != nil {
		err = fmt.Errorf("cannot write the output: %w", a.Out.Err())
	}
	return a.report(err)
}

// report prints an error, if there is one to print, and returns its exit status.
func (a *app) report(err error) int {
	if err == nil {
		return 0
	}
	e, ok := errors.AsType[command.Exit](err)
	if !ok {
		e = command.Exit{Status: command.StatusUsage, Cause: err}
	}
	if e.Cause != nil {
		a.Log.Failure(e.Cause)
	}
	return e.Status
}

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "sente",
		Short: "Solve contest problems, and show that an answer is right",
		Long: "Sente solves contest problems and shows that an answer is right.\n\n" +
			"Exit status: 0 fine, 1 the thing examined is wrong, 2 bad usage or input,\n3 the judging side broke.",
		Example: "  sente new a && cd a && sente test && sente stress && sente bundle\n" +
			"  sente solve minesweeper-master --sample --explain",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(command.UsageError)
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Your own program",
		a.openCommand(),
		a.newCommand(),
		a.listenCommand(),
		a.testCommand(),
		a.runCommand(),
		a.addCommand(),
		a.removeCommand(),
		a.stressCommand(),
		a.bundleCommand(),
		a.specCommand(),
		a.genCommand(),
		a.validateCommand(),
		a.drawCommand(),
	)
	group("The catalogue", a.listCommand(), a.solveCommand(), a.checkCommand())
	group("Calculators", a.knapsackCommand(), game.Command(a.Streams), a.chunithmCommand())
	root.AddCommand(precompileCommand(), browseCommand(), a.ownClipboardCommand())

	// Cobra's own commands would answer a wrong argument with help and status 0.
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		}
	}
	return root
}

// release is set by the linker in release builds.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return release
}
