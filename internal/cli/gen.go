package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

func (a *app) genCommand() *cobra.Command {
	var r task.Request
	var o task.GenOptions
	var out string
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Generate valid inputs from a statement's constraints",
		Long:  "Gen prints valid inputs, the same for the same seed. With --count they start tiny and grow.",
		Example: "  sente gen --spec input.spec --seed 7\n  sente gen --problem dp_d --max > large.in\n" +
			"  sente gen --problem abc067_d --all --set 'N <= 3' --out small",
		Args: command.Arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("count") && o.Count == 0 {
				return command.UsageError(cmd, errors.New("--count must be at least 1"))
			}
			t, err := a.open(cmd, r, "")
			if err != nil {
				return err
			}
			return a.gen(t, o, out)
		},
	}
	specFlags(cmd, &r, &o.Spec)
	cmd.Flags().Uint64Var(&o.Seed, "seed", 1, "the `N` that decides the inputs")
	cmd.Flags().Var((*command.Count)(&o.Count), "count", "how many inputs (default 1, or with --all every one)")
	cmd.Flags().BoolVar(&o.Max, "max", false, "make the largest inputs")
	cmd.Flags().BoolVar(&o.All, "all", false, "list every valid input")
	cmd.Flags().StringVar(&out, "out", "", "write one .in file for each input into `DIR`")
	cmd.MarkFlagsMutuallyExclusive("max", "all")
	return cmd
}

func (a *app) gen(t *task.Task, o task.GenOptions, out string) error {
	total, inputs, err := t.Generate(o)
	if err != nil {
		return err
	}
	k := 0
	for in, err := range inputs {
		if err == nil {
			err = a.putInput(in, k, total, out)
		}
		if err != nil {
			return err
		}
		k++
	}
	if out != "" {
		a.Log.Say("wrote %s to %s", text.Count(total, "input"), out)
	}
	return nil
}

// putInput prints input k of some, or saves it if a folder is given.
func (a *app) putInput(in *spec.Input, k, total int, dir string) error {
	if dir == "" {
		if k > 0 {
			a.Out.Line()
		}
		_, err := a.Out.Write(in.Text)
		return err
	}
	name := fmt.Sprintf("%0*d.in", len(strconv.Itoa(total)), k+1)
	err := files.Ensure(filepath.Join(dir, name), in.Text)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w, and is left as it is; use another folder", err)
	}
	return err
}
