package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/web"
	"github.com/sente/sente/internal/workspace"
)

type openOptions struct {
	web.Options
	port      int
	noBrowser bool
}

func (a *app) openCommand() *cobra.Command {
	var o openOptions
	cmd := &cobra.Command{
		Use:   "open [DIR]",
		Short: "Work on a whole round in the browser, beside your editor",
		Long: "Open serves one page for the problems in a folder, to this computer alone, and prints its address.\n" +
			"Paste a problem's page there, or send it with Competitive Companion; verdicts follow each save.",
		Example: "  sente open\n  sente open abc400 --lang cpp",
		Args:    command.Arguments(0, 1),
		RunE: interruptibly(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			o.Dir, o.Request = cmp.Or(command.Optional(args, 0), "."), withFlags(cmd, o.Request)
			return a.serve(ctx, o)
		}),
	}
	folderFlags(cmd, &o.Folder)
	cmd.Flags().Var((*command.Count)(&o.port), "port", "serve here, and not on any free port")
	cmd.Flags().BoolVar(&o.noBrowser, "no-browser", false, "only print the address")
	jobsFlag(cmd, &o.Request)
	return cmd
}

func (a *app) serve(ctx context.Context, o openOptions) error {
	if !files.IsDir(o.Dir) {
		return fmt.Errorf("%s is no folder; make it first", o.Dir)
	}
	if _, err := task.WithSettings(o.Folder, o.Dir); err != nil {
		return err
	}
	page, err := workspace.Listen([]int{o.port})
	if err != nil {
		return err
	}
	defer page.Close()
	if o.Companion, err = workspace.Listen(workspace.Ports); err != nil {
		a.Log.Note("Competitive Companion cannot send problems here, since %v", err)
	}
	server := web.New(page, o.Options)
	a.Out.Say("%s", server.Address())
	a.Log.Say("open that address if no browser comes up; whoever has it can run your programs. Ctrl-C ends it")
	if !o.noBrowser {
		if err := openBrowser(server.Ticket()); err != nil {
			a.Log.Note("no browser could be started: %v", err)
		}
	}
	return server.Serve(ctx)
}

// browseName is the hidden command that starts a browser, which must not end with the server.
const browseName = "__browse"

func browseCommand() *cobra.Command {
	return &cobra.Command{
		Use:    browseName + " ADDRESS",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
		RunE:   func(_ *cobra.Command, args []string) error { return browser.OpenURL(args[0]) },
	}
}

func openBrowser(address string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	return process.Disown([]string{self, browseName, address})
}
