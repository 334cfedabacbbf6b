package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

func (a *app) drawCommand() *cobra.Command {
	var r task.Request
	var output string
	cmd := &cobra.Command{
		Use:   "draw [INPUT]",
		Short: "Draw an input as the tree, grid, points or table that it is",
		Long: "Draw makes an SVG picture of an input, by what its spec says the numbers mean.\n" +
			"It goes to standard output or, if that is a terminal, beside the input.",
		Example: "  sente draw test/stress-1.in\n  sente gen | sente draw -o random.svg",
		Args:    command.Arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.draw(cmd, r, cmp.Or(command.Optional(args, 0), "-"), output)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, which may be an earlier picture, or - for stdout")
	cmd.Flags().StringVar(&r.Flags.Spec, "spec", "", specUsage)
	problemFlag(cmd, &r)
	cmd.Flags().Bool("waive", true, "go on without the lines of the spec that are not understood, as draw always does")
	cmd.MarkFlagsMutuallyExclusive("spec", "problem")
	return cmd
}

func (a *app) draw(cmd *cobra.Command, r task.Request, path, output string) (err error) {
	var in task.Input
	if in.Name, in.Text, err = a.ReadAll(path, text.Decode, spec.MaxInput); err != nil {
		return err
	}
	folder := ""
	if path != "-" {
		folder = task.OwnerOf(path)
	}
	t, err := a.open(cmd, r, folder)
	if err != nil {
		return err
	}
	p, err := t.Draw(in)
	if err != nil {
		return err
	}
	if output == "-" || output == "" && !a.Out.IsTerminal() {
		_, err = a.Out.Write(p.SVG())
		return err
	}
	output = cmp.Or(output, task.PictureBeside(in.Name))
	if err := task.SavePicture(p, output); err != nil {
		return err
	}
	if a.Out.IsTerminal() {
		a.Out.Sketches(p)
	}
	a.Log.Say("wrote %s", output)
	return nil
}
