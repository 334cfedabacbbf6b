// Package cli is the command line: flags, exit statuses and all rendering.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/text"
)

// The exit statuses are a contract with users' scripts.
const (
	statusWrong  = 1 // the thing examined is wrong
	statusUsage  = 2 // bad usage, or input that cannot be used
	statusBroken = 3 // the judging side broke

	statusInterrupted = 130 // as shells report Ctrl-C
)

// An exit ends a command with a status other than statusUsage, which plain errors get.
// Its cause is nil if the command has reported it already.
type exit struct {
	status int
	cause  error
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }

// app holds the streams that every command uses.
type app struct {
	stdin    io.Reader
	out, log *printer
}

// Main runs the process's command line and returns its exit status.
func Main() int {
	a := &app{stdin: os.Stdin, out: newPrinter(os.Stdout), log: newPrinter(os.Stderr)}
	err := a.root().Execute()
	if a.out.err != nil {
		err = fmt.Errorf("cannot write the output: %w", a.out.err)
	}
	return a.report(err)
}

// report prints an error, if there is one to print, and returns its exit status.
func (a *app) report(err error) int {
	if err == nil {
		return 0
	}
	e, ok := errors.AsType[exit](err)
	if !ok {
		e = exit{statusUsage, err}
	}
	if e.cause != nil {
		a.log.line(a.log.paint(bad, "sente:"), " ", text.Escape(strings.TrimSpace(e.cause.Error())))
	}
	return e.status
}

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "sente",
		Short: "Solve contest problems, and show that an answer is right",
		Long: "Sente solves contest problems and shows that an answer is right.\n\n" +
			"Exit status: 0 fine, 1 the thing examined is wrong, 2 bad usage or input,\n3 the judging side broke.",
		Example:       "  sente new a && cd a && sente test && sente stress && sente bundle\n  sente solve minesweeper-master --sample --explain",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(usageError)
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Your own program", a.newCommand(), a.listenCommand(), a.testCommand(), a.stressCommand(), a.bundleCommand(), a.genCommand(), a.validateCommand())
	group("The catalogue", a.listCommand(), a.solveCommand(), a.checkCommand())
	group("Calculators", a.knapsackCommand(), a.gameCommand(), a.chunithmCommand())

	// Cobra's own commands would answer a wrong argument with help and status 0.
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "completion":
			command.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		}
	}
	return root
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nusage: %s\nSee `%s --help`", err, cmd.UseLine(), cmd.CommandPath())
}

// arguments accepts from least to most arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, errors.New("an argument is missing"))
		case len(args) > most:
			return usageError(cmd, fmt.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}

// release is set by the linker in release builds.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return release
}
