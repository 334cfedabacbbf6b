package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/game"
)

func (a *app) gameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "game",
		Short:   "Say who wins an impartial game, and with which move",
		Example: "  sente game nim 3 4 5 --play\n  sente game octal kayles --period\n  sente game wythoff 10 25",
		Args:    arguments(0, 0),
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	asJSON := cmd.PersistentFlags().Bool("json", false, "print JSON")
	cmd.AddCommand(a.nimCommand(asJSON), a.octalCommand(asJSON), a.subtractCommand(asJSON), a.wythoffCommand(asJSON), a.graphCommand(asJSON))
	return cmd
}

// parseHeaps reads sizes such as 12, 1e18 and 10^18.
func parseHeaps(args []string) ([]int64, error) {
	heaps := make([]int64, len(args))
	for i, arg := range args {
		plain := strings.TrimSpace(text.FoldString(arg))
		if exponent, ok := strings.CutPrefix(plain, "10^"); ok {
			plain = "1e" + exponent
		}
		digits, exponent, scientific := strings.Cut(plain, "e")
		zeros, bad := strconv.ParseUint(exponent, 10, 5)
		n, err := strconv.ParseInt(digits+strings.Repeat("0", int(zeros)), 10, 64)
		if err != nil || n < 0 || scientific && (bad != nil || digits == "") {
			return nil, fmt.Errorf("%q is not a number of stones: want a whole number from 0 to 2^63-1", arg)
		}
		heaps[i] = n
	}
	return heaps, nil
}

// A gameResult is the JSON of a solved position, with moves of type M.
type gameResult[M nimMove | heapMove | wythoffMove] struct {
	FirstWins bool `json:"first_wins"`
	Moves     []M  `json:"moves"`
}

// winner prints the headline, and the first few of the winning moves.
func (p *printer) winner(firstWins bool, moves []string) {
	if firstWins {
		p.line(p.paint(good, "The first player wins."))
	} else {
		p.line(p.paint(bad, "The second player wins."))
	}
	for _, move := range kit.Shorten(len(moves), func(i int) string { return moves[i] }, kit.Gap) {
		p.say("%s%s", indent, move)
	}
}

type wythoffMove struct {
	To [2]int64 `json:"to"`
}

func (a *app) wythoffCommand(asJSON *bool) *cobra.Command {
	return &cobra.Command{
		Use:     "wythoff A B",
		Short:   "Take from one of two heaps, or equally from both",
		Example: "  sente game wythoff 10 25",
		Args:    arguments(2, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			heaps, err := parseHeaps(args)
			if err != nil {
				return err
			}
			result, lost := gameResult[wythoffMove]{Moves: []wythoffMove{}}, [2]int64(heaps)
			var moves []string
			if wins, to := game.Wythoff(heaps[0], heaps[1]); wins {
				result, lost = gameResult[wythoffMove]{true, []wythoffMove{{to}}}, to
				moves = []string{fmt.Sprintf("Take %d and %d, leaving %d and %d.", heaps[0]-to[0], heaps[1]-to[1], to[0], to[1])}
			}
			if *asJSON {
				return printJSON(a.out, result)
			}
			a.out.winner(result.FirstWins, moves)
			a.out.blocks(kit.Say("The player to move loses exactly when the heaps are ⌊kφ⌋ and ⌊kφ⌋ + k, where φ is the golden ratio. "+
				"%d and %d are that pair for k = %d.", lost[0], lost[1], max(lost[0]-lost[1], lost[1]-lost[0])))
			return nil
		},
	}
}
