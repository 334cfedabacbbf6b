package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/game"
)

var octalNames = map[string]string{"kayles": "0.77", "dawson": "0.137", "dawson-chess": "0.137", "dawson-kayles": "0.07", "officers": "0.6", "treblecross": "0.007", "guiles": "0.15"}

type heapMove struct {
	Heap int     `json:"heap"`
	Take int64   `json:"take"`
	To   []int64 `json:"to"`
}

func (a *app) octalCommand(asJSON *bool) *cobra.Command {
	return a.heapCommand(asJSON, &cobra.Command{
		Use:   "octal CODE (--period | --values N | HEAP...)",
		Short: "An octal game, by its code or its name, or Grundy's game",
		Long: "Digit k after the point says what taking k stones may leave: bit 1 nothing, bit 2 one heap, bit 4 two.\n" +
			"CODE may also be grundy, " + strings.Join(slices.Sorted(maps.Keys(octalNames)), ", ") + ".",
		Example: "  sente game octal kayles --period\n  sente game octal 0.6 --values 100\n  sente game octal dawson 10 1e18",
	}, func(code string) (*game.HeapGame, error) {
		if code = strings.ToLower(code); code == "grundy" {
			return game.GrundysGame(), nil
		}
		g, err := game.Octal(cmp.Or(octalNames[code], code))
		if name, edits := text.Nearest(code, append(slices.Sorted(maps.Keys(octalNames)), "grundy")); err != nil && edits <= 2 {
			err = fmt.Errorf("%w; did you mean %s?", err, name)
		}
		return g, err
	})
}

func (a *app) subtractCommand(asJSON *bool) *cobra.Command {
	return a.heapCommand(asJSON, &cobra.Command{
		Use:     "subtract AMOUNTS (--period | --values N | HEAP...)",
		Short:   "Take one of a few amounts from a heap",
		Example: "  sente game subtract 1,3,4 --period\n  sente game subtract 2,5,7 100 1e18",
	}, func(list string) (*game.HeapGame, error) {
		var amounts []int
		for word := range strings.SplitSeq(list, ",") {
			amount, err := strconv.Atoi(strings.TrimSpace(word))
			if err != nil {
				return nil, fmt.Errorf("%q is not a list of amounts such as 1,3,4", list)
			}
			amounts = append(amounts, amount)
		}
		return game.Subtraction(amounts...)
	})
}

// heapCommand completes a command whose first argument, read by open, gives the rules.
func (a *app) heapCommand(asJSON *bool, cmd *cobra.Command, open func(string) (*game.HeapGame, error)) *cobra.Command {
	var period bool
	var limit settings.Duration
	values, most := 0, 1<<25
	cmd.Flags().BoolVar(&period, "period", false, "find and prove the pre-period and the period")
	cmd.Flags().Var((*count)(&values), "values", "print the Grundy values of this many heaps, from 0")
	cmd.Flags().Var((*count)(&most), "limit", "look for a period in at most this many values")
	cmd.Flags().Var(&limit, "time-limit", "give up after this long")
	cmd.Args = arguments(1, math.MaxInt)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := open(text.FoldString(args[0]))
		heaps, heapErr := parseHeaps(args[1:])
		if err := cmp.Or(err, heapErr); err != nil {
			return err
		}
		listing := cmd.Flags().Changed("values")
		if period == (listing || len(heaps) > 0) || listing && len(heaps) > 0 {
			return usageError(cmd, errors.New("give one of --period, --values N and the heaps"))
		} else if values > game.MaxValues {
			return fmt.Errorf("--values may be at most %s", text.Grouped(game.MaxValues))
		}
		needed := slices.Max(append([]int64{int64(values) - 1}, heaps...))
		if period {
			needed = math.MaxInt64
		} else if listing {
			most = values
		}
		if err := a.compute(g, needed, min(most, game.MaxValues), limit.Value); err != nil {
			return err
		}
		if len(heaps) > 0 {
			return a.printHeapGame(g, heaps, *asJSON)
		}
		return a.printValues(g, values, period, *asJSON)
	}
	return cmd
}

// compute goes on until the value of the heap is known, from a period or directly.
func (a *app) compute(g *game.HeapGame, heap int64, most int, limit time.Duration) error {
	ctx, stop := interruptible()
	defer stop()
	timed, cancel := context.WithTimeout(ctx, cmp.Or(limit, math.MaxInt64/2))
	defer cancel()
	goal := int(min(heap, int64(most)-1)) + 1
	if m := a.newMeter(); m != nil {
		defer m.stop()
		g.Progress = func(n int) { m.set(float64(n)/float64(goal), text.Count(n, "value")) }
	}
	_, _, err := g.Period(timed, goal)
	if _, known := g.Value(max(heap, 0)); known || heap < 0 {
		return nil
	}
	reached := fmt.Sprintf("no period is proved by the first %s", text.Count(g.Len(), "value"))
	switch {
	case ctx.Err() != nil:
		return exit{statusInterrupted, errors.New("interrupted; " + reached)}
	case timed.Err() != nil:
		return errors.New(reached + ", and the time is up")
	case errors.Is(err, game.ErrNoPeriod):
		return errors.New(reached + "; --limit N looks further")
	}
	return err
}

func valueOf(g *game.HeapGame, heap int64) int {
	value, _ := g.Value(heap) // compute has made it known.
	return value
}

func (a *app) printHeapGame(g *game.HeapGame, heaps []int64, asJSON bool) error {
	wins, moves, err := g.Solve(heaps...)
	if err != nil {
		return err
	}
	result := gameResult[heapMove]{wins, []heapMove{}}
	var told []string
	for _, m := range moves {
		left := slices.DeleteFunc(m.To[:], func(stones int64) bool { return stones == 0 })
		result.Moves = append(result.Moves, heapMove{m.Heap, m.Take, left})
		action := fmt.Sprintf("Take %d from", m.Take)
		if m.Take == 0 {
			action = "Split"
		}
		told = append(told, fmt.Sprintf("%s heap %d, leaving %s.", action, m.Heap, cmp.Or(kit.List(len(left), " and ", func(i int) string { return kit.Itoa(left[i]) }), "nothing")))
	}
	if asJSON {
		return printJSON(a.out, result)
	}
	sum := 0
	for _, heap := range heaps {
		sum ^= valueOf(g, heap)
	}
	table := kit.Table([]string{"heap", "stones", "value"}, len(heaps), func(i int) []string { return []string{kit.Itoa(i), kit.Itoa(heaps[i]), kit.Itoa(valueOf(g, heaps[i]))} })
	table.Rows = append(table.Rows, []string{"XOR", "", kit.Itoa(sum)})
	a.out.winner(wins, told)
	a.out.blocks(table, problem.Paragraph("Each heap plays like a Nim heap of its Grundy value, so the player to move loses exactly when the values XOR to 0."))
	return nil
}

func (a *app) printValues(g *game.HeapGame, n int, periodOnly, asJSON bool) error {
	preperiod, period, _ := g.Period(context.Background(), 0) // what is known already, or zeros
	switch {
	case asJSON && periodOnly:
		return printJSON(a.out, struct {
			Preperiod int `json:"preperiod"`
			Period    int `json:"period"`
		}{preperiod, period})
	case asJSON:
		values := make([]uint16, n)
		for heap := range values {
			values[heap] = uint16(valueOf(g, int64(heap)))
		}
		return printJSON(a.out, map[string][]uint16{"values": values})
	case period > 0:
		a.out.line(a.out.paint(strong, fmt.Sprintf("Period %s from heap %s on", text.Grouped(period), text.Grouped(preperiod))), ", proved by the first ", text.Count(g.Len(), "value"), ".")
		a.out.line()
	}
	if periodOnly {
		n = preperiod + 2*period
	}
	a.out.valueGrid(g, n, preperiod, period, periodOnly)
	return nil
}

// valueGrid folds the values at the period, if that fits, and marks those that break it.
func (p *printer) valueGrid(g *game.HeapGame, n, preperiod, period int, shorten bool) {
	digits, margin := 1, len(strconv.Itoa(n))
	for heap := range min(n, g.Len()) {
		digits = max(digits, len(strconv.Itoa(valueOf(g, int64(heap)))))
	}
	room := max(5, (p.width-margin-2)/(digits+1))
	columns := min(20, room/5*5)
	folded := period > 0 && period <= room
	if folded {
		columns = period * max(1, 12/period)
	}
	marked := false
	row := func(r int) string {
		line := p.paint(faint, fmt.Sprintf("%*d ", margin, r*columns))
		for heap := r * columns; heap < min(n, (r+1)*columns); heap++ {
			cell := fmt.Sprintf(" %*d", digits, valueOf(g, int64(heap)))
			if folded && valueOf(g, int64(heap)) != valueOf(g, int64(heap+preperiod*period)) {
				cell, marked = p.paint(warning, "'"+cell[1:]), true
			}
			line += cell
		}
		return line
	}
	rows := (n + columns - 1) / columns
	if shorten {
		p.line(strings.Join(kit.Shorten(rows, row, func(skipped int) string { return kit.Gap(skipped) + " rows" }), "\n"))
	}
	for r := 0; r < rows && !shorten && p.err == nil; r++ {
		p.line(row(r))
	}
	if marked {
		p.line(p.paint(faint, "' marks a value that differs from the period's."))
	}
}
