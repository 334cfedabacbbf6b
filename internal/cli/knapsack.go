package cli

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/knapfile"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/knapsack"
)

type knapsackOptions struct {
	knapfile.Options
	timeLimit   settings.Duration
	memoryLimit settings.Size
	json        bool
	explain     bool
}

func (a *app) knapsackCommand() *cobra.Command {
	var o knapsackOptions
	cmd := &cobra.Command{
		Use:   "knapsack [FILE]",
		Short: "Choose the most valuable items that fit, and prove it",
		Long: "Knapsack solves a CSV or TSV table of items, or a benchmark file, exactly.\n" +
			"A limit or Ctrl-C ends it with the best choice so far and a bound on the optimum.",
		Example: "  sente knapsack items.csv --capacity 12.5\n" +
			"  sente knapsack input.txt --columns weight,value --time-limit 5s --json",
		Args: command.Arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error { return a.knapsack(command.Optional(args, 0), o) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Capacity, "capacity", "", "the greatest total weight, `C` (default: the file's)")
	flags.Var(&o.Columns, "columns",
		"what each column is, from name, value, weight, count, capacity and - to skip one")
	flags.BoolVar(&o.NoTotals, "no-totals", false, "every row is an item, even one that looks like the total of others")
	flags.Var(&o.Decimal, "decimal", "the decimal mark, point or comma, where the numbers leave it open")
	flags.Var(&o.Encoding, "encoding", "the file's encoding, such as shift_jis or windows-1252 (default: UTF-8)")
	flags.Var(&o.timeLimit, "time-limit", "time for each instance (default: none)")
	flags.Var(&o.memoryLimit, "memory-limit", "memory for the search (default 2GB)")
	flags.BoolVar(&o.explain, "explain", false, "show why no other choice is better")
	flags.BoolVar(&o.json, "json", false, "print a line of JSON for each instance")
	cmd.MarkFlagsMutuallyExclusive("explain", "json")
	return cmd
}

func (a *app) knapsack(path string, o knapsackOptions) error {
	postponeFirstCollection()
	file, err := a.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	instances, err := knapfile.Read(file.Name, file, o.Options)
	if err != nil {
		return err
	}
	ctx, stop := interruptible() // Not before: Ctrl-C must still end a wait for input.
	defer stop()
	for i, in := range instances {
		for _, note := range in.Notes {
			a.Log.Note("%s: %s", file.Name, note)
		}
		began := time.Now()
		best, err := a.pack(ctx, in, o)
		took := time.Since(began)
		if err != nil {
			return fmt.Errorf("%s: %w", strings.TrimSpace(file.Name+" "+in.Name), err)
		}
		if o.json {
			err = a.Out.PackingJSON(in, best, took)
		} else {
			if i > 0 {
				a.Out.Line()
			}
			a.Out.Packing(in, best, o.explain)
		}
		if err != nil || a.Out.Err() != nil {
			return err
		}
		if !best.Optimal {
			a.Log.Note("%s before the optimum was proved; it lies from %s to %s",
				o.whyStopped(ctx, took), in.ValueScale.Format(best.Value), in.ValueScale.Format(best.Bound))
		}
		if left := len(instances) - i - 1; ctx.Err() != nil && left > 0 {
			a.Log.Note("interrupted with %s not begun", text.Count(left, "instance"))
			break
		}
	}
	return nil
}

// postponeFirstCollection lets the heap reach 32 MB, not 4, as a collection takes longer than most instances do.
var postponeFirstCollection = sync.OnceFunc(func() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
})

// pack solves an instance, and shows the value and the bound closing in.
func (a *app) pack(ctx context.Context, in knapfile.Instance, o knapsackOptions) (knapsack.Solution, error) {
	options := []knapsack.Option{knapsack.TimeLimit(o.timeLimit.Value), knapsack.MemoryLimit(o.memoryLimit.Bytes)}
	if m := a.Log.NewMeter(); m != nil {
		defer m.Stop()
		format := in.ValueScale.Format
		options = append(options, knapsack.Progress(func(value, bound int64) {
			m.Set(-1, fmt.Sprintf("value %s  bound %s  gap %s", format(value), format(bound), format(bound-value)))
		}))
	}
	return knapsack.Solve(ctx, in.Items, in.Capacity, options...)
}

func (o knapsackOptions) whyStopped(ctx context.Context, took time.Duration) string {
	switch {
	case ctx.Err() != nil:
		return "interrupted"
	case o.timeLimit.Value > 0 && took >= o.timeLimit.Value:
		return "reached --time-limit"
	}
	return "reached --memory-limit"
}
