package cli

import (
	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/workspace"
)

const specUsage = "the `FILE` with the statement: a copied page, or its Input and Constraints (default: " + workspace.SpecFile + ")"

// specFlags adds the flags that choose a spec, and say how to read it.
func specFlags(cmd *cobra.Command, r *task.Request, o *spec.Options) {
	cmd.Flags().StringVar(&r.Flags.Spec, "spec", "", specUsage)
	problemFlag(cmd, r)
	readingFlags(cmd, o)
	cmd.MarkFlagsMutuallyExclusive("spec", "problem")
}

func problemFlag(cmd *cobra.Command, r *task.Request) {
	cmd.Flags().StringVar(&r.Flags.Problem, "problem", "", "use the spec of the catalogue's problem `ID`")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("problem", completeProblemFlag))
}

func readingFlags(cmd *cobra.Command, o *spec.Options) {
	cmd.Flags().SortFlags = false
	cmd.Flags().StringArrayVar(&o.Set, "set", nil, "tighten the spec with one more `RULE`, such as 'N <= 5'; may be repeated")
	cmd.Flags().BoolVar(&o.Waive, "waive", false, "go on without the lines of the spec that are not understood")
}
