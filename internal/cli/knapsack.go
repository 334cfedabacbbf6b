package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/instance"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/knapsack"
)

type knapsackOptions struct {
	instance.Options
	timeLimit   settings.Duration
	memoryLimit settings.Size
	json        bool
}

func (a *app) knapsackCommand() *cobra.Command {
	var o knapsackOptions
	cmd := &cobra.Command{
		Use:   "knapsack [FILE]",
		Short: "Choose the most valuable items that fit, and prove it",
		Long: "Knapsack solves a CSV or TSV table of items, or a benchmark file, exactly.\n" +
			"A limit or Ctrl-C ends it with the best choice so far and a bound on the optimum.",
		Example: "  sente knapsack items.csv --capacity 12.5\n  sente knapsack input.txt --columns weight,value --time-limit 5s --json",
		Args:    arguments(0, 1),
		RunE:    func(_ *cobra.Command, args []string) error { return a.knapsack(optional(args, 0), o) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Capacity, "capacity", "", "the greatest total weight, `C` (default: the file's)")
	flags.Var(&o.Columns, "columns", "the order of unlabelled columns, from name, value, weight, count and - to skip one")
	flags.Var(&o.Decimal, "decimal", "the decimal mark, point or comma, where the numbers leave it open")
	flags.Var(&o.timeLimit, "time-limit", "time for each instance (default: none)")
	flags.Var(&o.memoryLimit, "memory-limit", "memory for the search (default 2GB)")
	flags.BoolVar(&o.json, "json", false, "print a line of JSON for each instance")
	return cmd
}

func (a *app) knapsack(path string, o knapsackOptions) error {
	file, err := a.open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	instances, err := instance.Read(file.name, file, o.Options)
	if err != nil {
		return err
	}
	ctx, stop := interruptible() // Not before: Ctrl-C must still end a wait for input.
	defer stop()
	for i, in := range instances {
		for _, note := range in.Notes {
			a.log.note("%s: %s", file.name, note)
		}
		began := time.Now()
		best, err := a.pack(ctx, in, o)
		took := time.Since(began)
		if err != nil {
			return fmt.Errorf("%s: %w", strings.TrimSpace(file.name+" "+in.Name), err)
		}
		if o.json {
			err = printJSON(a.out, newPacking(in, best, took))
		} else {
			if i > 0 {
				a.out.line()
			}
			a.printPacking(in, best)
		}
		if err != nil || a.out.err != nil {
			return err
		}
		if !best.Optimal {
			a.log.note("%s before the optimum was proved; it lies from %s to %s",
				o.whyStopped(ctx, took), in.ValueScale.Format(best.Value), in.ValueScale.Format(best.Bound))
		}
		if left := len(instances) - i - 1; ctx.Err() != nil && left > 0 {
			a.log.note("interrupted with %s not begun", text.Count(left, "instance"))
			break
		}
	}
	return nil
}

// pack solves an instance, and shows the value and the bound closing in.
func (a *app) pack(ctx context.Context, in instance.Instance, o knapsackOptions) (knapsack.Solution, error) {
	options := []knapsack.Option{knapsack.TimeLimit(o.timeLimit.Value), knapsack.MemoryLimit(o.memoryLimit.Bytes)}
	if m := a.newMeter(); m != nil {
		defer m.stop()
		format := in.ValueScale.Format
		options = append(options, knapsack.Progress(func(value, bound int64) {
			m.set(-1, fmt.Sprintf("value %s  bound %s  gap %s", format(value), format(bound), format(bound-value)))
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

type packing struct {
	Name    string      `json:"name,omitempty"`
	Value   json.Number `json:"value"`
	Weight  json.Number `json:"weight"`
	Items   []int       `json:"items"`
	Counts  []int64     `json:"counts"`
	Optimal bool        `json:"optimal"`
	Bound   json.Number `json:"bound"`
	Seconds float64     `json:"seconds"`
}

func newPacking(in instance.Instance, best knapsack.Solution, took time.Duration) packing {
	items := make([]int, len(best.Items))
	for k, i := range best.Items {
		items[k] = in.Labels[i].Index
	}
	return packing{
		Name: in.Name, Items: items, Counts: append([]int64{}, best.Counts...), Optimal: best.Optimal, Seconds: took.Seconds(),
		Value:  json.Number(in.ValueScale.Format(best.Value)),
		Weight: json.Number(in.WeightScale.Format(best.Weight)),
		Bound:  json.Number(in.ValueScale.Format(best.Bound)),
	}
}

func (a *app) printPacking(in instance.Instance, best knapsack.Solution) {
	value, weight := in.ValueScale.Format, in.WeightScale.Format
	if in.Name != "" {
		a.out.line(a.out.paint(accent, in.Name))
	}
	table := problem.Table{Header: []string{"item", "count", "value", "weight"}}
	for k, i := range best.Items {
		name := text.Clip(strings.Join(strings.Fields(in.Labels[i].Name), " "), 60)
		if name == "" {
			name = "#" + strconv.Itoa(in.Labels[i].Index)
		}
		item, copies := in.Items[i], best.Counts[k]
		table.Rows = append(table.Rows, []string{name, strconv.FormatInt(copies, 10), value(copies * item.Value), weight(copies * item.Weight)})
	}
	if table.Rows != nil {
		a.out.table(indent, table)
		a.out.line()
	}
	// The totals come last, where a long list leaves them in sight.
	proof := a.out.paint(good, "Proved optimal.")
	if !best.Optimal {
		proof = a.out.paint(warning, "Not proved optimal: no choice is worth more than "+value(best.Bound)+".")
	}
	a.out.line(a.out.paint(strong, "Value "+value(best.Value)), fmt.Sprintf(", weight %s of %s, with %s of %s. ",
		weight(best.Weight), weight(in.Capacity), text.Grouped(len(best.Items)), text.Count(len(in.Items), "item")), proof)
}
