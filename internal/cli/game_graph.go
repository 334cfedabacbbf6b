package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/instance"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/game"
)

type graphPosition struct {
	Name    string `json:"position"`
	Outcome string `json:"outcome"`
	Moves   int    `json:"moves"`
	Best    string `json:"best,omitempty"`
}

func (a *app) graphCommand(asJSON *bool) *cobra.Command {
	var start string
	var counted bool
	cmd := &cobra.Command{
		Use:     "graph [FILE]",
		Short:   "Any game, cycles and all, from a list of its moves",
		Long:    "Each line of the file is one move: the names of two positions, as in `a b` or `a -> b`.\nA comment starts with #.",
		Example: "  sente game graph moves.txt --start a\n  printf 'a b\\nb a\\nb c\\n' | sente game graph",
		Args:    arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			in, err := a.open(optional(args, 0))
			if err != nil {
				return err
			}
			defer in.Close()
			graph, err := instance.ReadGraph(text.Fold(in), counted)
			if err != nil {
				return in.blame(err)
			}
			if graph.MayBeCounted {
				a.log.note("%s: the first line is read as a move; add --counts if it is the numbers of positions and moves", in.name)
			}
			solved, err := game.SolveGraph(len(graph.Names), graph.Moves)
			if err != nil {
				return err
			}
			from := slices.Index(graph.Names, cmp.Or(text.FoldString(start), graph.Names[0]))
			if from < 0 {
				return fmt.Errorf("%s has no position %q", in.name, start)
			}
			return a.printGraph(graph.Names, solved, from, *asJSON)
		},
	}
	cmd.Flags().StringVar(&start, "start", "", "the `POSITION` to play from (default: the first in the file)")
	cmd.Flags().BoolVar(&counted, "counts", false, "the first line is the numbers of positions and moves, as in contests")
	return cmd
}

func (a *app) printGraph(names []string, solved []game.Position, from int, asJSON bool) error {
	describe := func(v int) graphPosition {
		p := graphPosition{Name: names[v], Outcome: solved[v].Outcome.String(), Moves: solved[v].Moves}
		if solved[v].Best >= 0 {
			p.Best = names[solved[v].Best]
		}
		return p
	}
	if asJSON {
		all := make([]graphPosition, len(names))
		for v := range all {
			all[v] = describe(v)
		}
		return printJSON(a.out, struct {
			FirstWins bool            `json:"first_wins"`
			Start     graphPosition   `json:"start"`
			Positions []graphPosition `json:"positions"`
		}{solved[from].Outcome == game.Win, all[from], all})
	}
	if solved[from].Outcome == game.Draw {
		a.out.line(a.out.paint(warning, "The game is a draw."))
		a.out.say("%sFrom %s, moving to %s keeps it going for ever.", indent, names[from], describe(from).Best)
	} else {
		line := []string{names[from]}
		for v := solved[from].Best; v >= 0; v = solved[v].Best {
			line = append(line, names[v])
		}
		a.out.winner(solved[from].Outcome == game.Win, []string{
			fmt.Sprintf("Best play takes %s: %s", text.Count(solved[from].Moves, "move"), kit.List(len(line), " → ", func(i int) string { return line[i] })),
		})
	}
	a.out.blocks(kit.Table([]string{"position", "for the mover", "moves", "best move"}, len(names), func(v int) []string {
		p := describe(v)
		return []string{p.Name, p.Outcome, kit.Itoa(p.Moves), cmp.Or(p.Best, "(none)")}
	}), problem.Paragraph("A position is won if some move leads to a lost one, lost if every move leads to a won one, and otherwise a draw."))
	return nil
}
