package cli

import (
	"bytes"
	"cmp"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

func (a *app) specCommand() *cobra.Command {
	var r task.Request
	var o spec.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "spec [FILE]",
		Short: "Print what was understood of a statement, as a plain spec",
		Long: "Spec reads a copied page, or a spec, and prints what it understood as a plain spec that you can edit.\n" +
			"The exit status is 2 if anything was not understood. FILE may be a problem's folder. With none, it\n" +
			"reads what is piped in, or else the " + workspace.SpecFile + " here. With no page, it guesses from the tests.",
		Example: "  sente spec page.txt\n  sente spec a > a/edited.spec",
		Args:    command.Arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 && r.Flags.Problem != "" {
				return command.UsageError(cmd, errors.New("give a FILE or --problem, and not both"))
			}
			s, err := a.specToShow(cmd, r, o, command.Optional(args, 0))
			return a.showSpec(s, err, asJSON)
		},
	}
	problemFlag(cmd, &r)
	readingFlags(cmd, &o)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the spec, the unread lines and the notes as JSON")
	return cmd
}

// specToShow parses the file or the folder's spec, or else what is piped in, or else the spec here.
func (a *app) specToShow(cmd *cobra.Command, r task.Request, o spec.Options, path string) (*spec.Spec, error) {
	if path == "" && r.Flags.Problem == "" && (!a.IsTyped() || !a.describesInput(cmd, r)) {
		name, content, err := a.ReadAll("-", text.Decode, spec.MaxSize)
		if err != nil {
			return nil, err
		}
		if len(bytes.TrimSpace(content)) > 0 {
			return o.Parse(name, string(content))
		}
	}
	folder := ""
	if files.IsDir(path) {
		folder = path
	} else if path != "" {
		r.Flags.Spec, r.Flags.Keys = path, []string{"spec"}
	}
	if r.Flags.Problem == "" {
		if pasted := a.emptiedPage(cmp.Or(r.Flags.Spec, filepath.Join(folder, workspace.SpecFile))); pasted != "" {
			r.Flags.Spec, r.Flags.Keys = pasted, []string{"spec"}
		}
	}
	t, err := a.open(cmd, r, folder)
	if err != nil {
		return nil, err
	}
	return t.SpecOrGuess(o)
}

// describesInput reports whether the folder has a spec, or tests to guess one from.
func (a *app) describesInput(cmd *cobra.Command, r task.Request) bool {
	if files.IsFile(workspace.SpecFile) {
		return true
	}
	t, err := a.open(cmd, r, "")
	return err == nil && t.HasTests()
}

// showSpec takes the results of parsing. What was understood is printed even if something else was not.
func (a *app) showSpec(s *spec.Spec, err error, asJSON bool) error {
	reading, unusable := render.ReadingOf(s, err)
	if unusable != nil {
		return unusable
	}
	if asJSON {
		return errors.Join(a.Out.ReadingJSON(reading), err)
	}
	a.Out.Reading(reading)
	a.Log.Notes(reading.Notes)
	if err == nil {
		a.Log.Notes(s.Waivers())
	}
	return err
}
