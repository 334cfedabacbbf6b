package cli

import (
	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

func (a *app) validateCommand() *cobra.Command {
	var r task.Request
	var o spec.Options
	cmd := &cobra.Command{
		Use:     "validate [INPUT...]",
		Short:   "Say which line and value of an input breaks which rule",
		Example: "  sente validate --spec input.spec test/*.in\n  sente validate --problem abc067_d tree.txt",
		RunE: func(cmd *cobra.Command, paths []string) error {
			t, err := a.open(cmd, r, "")
			if err != nil {
				return err
			}
			s, err := t.Spec(o)
			if err != nil {
				return err
			}
			if len(paths) == 0 {
				paths = []string{"-"}
			}
			var verdict error
			for _, path := range paths {
				name, content, err := a.ReadAll(path, text.Decode, spec.MaxInput)
				if err != nil {
					return err
				}
				err = s.Validate(content)
				a.Out.Validated(name, err)
				if err != nil {
					verdict = command.Exit{Status: command.StatusWrong}
				}
			}
			return verdict
		},
	}
	specFlags(cmd, &r, &o)
	return cmd
}
