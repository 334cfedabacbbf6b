package cli

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/task"
)

func (a *app) removeCommand() *cobra.Command {
	var program string
	cmd := &cobra.Command{
		Use:     "remove TEST...",
		Short:   "Take a test away from the problem in this folder",
		Long:    "Remove takes away tests, by their names or their inputs' paths. It keeps each file as FILE.~N~.",
		Example: "  sente remove custom-1\n  sente remove test/stress-*.in",
		Args:    command.Arguments(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, names []string) error {
			t, err := a.open(cmd, task.Request{}, program)
			if err != nil {
				return err
			}
			for _, name := range names {
				path, err := t.Remove(name)
				if err != nil {
					return err
				}
				a.Out.Say("removed %s", path)
			}
			return nil
		},
	}
	forFlag(cmd, &program)
	return cmd
}
