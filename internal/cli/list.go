package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/catalog"
	"github.com/sente/sente/internal/problem"
)

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list [ID]",
		Short:             "List the problems, or describe one",
		Example:           "  sente list\n  sente list deceitful-war",
		Args:              arguments(0, 1),
		ValidArgsFunction: completeProblem,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				return a.describe(args[0])
			}
			table := problem.Table{Header: []string{"ID", "title"}}
			for _, p := range catalog.All() {
				table.Rows = append(table.Rows, []string{p.ID, p.Title})
			}
			a.out.table("", table)
			return nil
		},
	}
}

func (a *app) describe(id string) error {
	p, err := catalog.Find(id)
	if err != nil {
		return err
	}
	a.out.line(a.out.paint(strong, p.Title), " (", p.ID, ")")
	a.out.line(p.Source)
	var sample problem.Figure
	for line := range strings.Lines(p.Sample) {
		sample = append(sample, []problem.Span{{Text: indent + strings.TrimSpace(line)}})
	}
	a.out.blocks(problem.Paragraph(p.Summary), problem.Paragraph(p.Limits), problem.Paragraph("A sample input:"), sample)
	return nil
}

// completeProblem completes a first argument as a problem's ID, and later ones as files.
func completeProblem(_ *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return completeProblemFlag(nil, nil, prefix)
}

func completeProblemFlag(_ *cobra.Command, _ []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	for _, p := range catalog.All() {
		if strings.HasPrefix(p.ID, prefix) {
			ids = append(ids, cobra.CompletionWithDesc(p.ID, p.Title))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
