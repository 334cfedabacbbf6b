package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/workspace"
)

// precompileName is the hidden command by which a build has a header precompiled after it has ended.
const precompileName = "__precompile"

func precompileCommand() *cobra.Command {
	return &cobra.Command{
		Use:                precompileName + " COMPILER FLAG...",
		Hidden:             true,
		DisableFlagParsing: true,
		Args:               cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			ctx, stop := interruptible()
			defer stop()
			return program.Precompile(ctx, args)
		},
	}
}

func (a *app) builder(s settings.Settings) program.Builder {
	builder := program.NewBuilder(s)
	builder.Advise = workspace.AdviseOnLibrary
	builder.Compiling = a.Log.Building
	builder.Note = func(note string) { a.Log.Note("%s", note) }
	if self, err := os.Executable(); err == nil && os.Getenv("SENTE_PRECOMPILE") != "off" {
		builder.Precompiler = []string{self, precompileName}
	}
	return builder
}

func (a *app) buildSolution(ctx context.Context, o *judging) (*program.Program, error) {
	if o.standIn != nil {
		return o.standIn, nil
	}
	if o.command != "" {
		return program.Command(o.command, o.Program, ".")
	}
	builder := a.builder(o.Settings)
	builder.Checked, builder.Local = o.debug, o.debug
	return builder.Build(ctx, o.Program)
}
