package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"
)

// A group is the programs of one row of the summary.
type group struct {
	verdict  verdict
	language language
}

type tally struct {
	programs, refused int
	seconds           []float64 // to the first failure, for each program that was exposed
}

func summarise(w io.Writer, results []result) {
	tallies := map[group]tally{}
	endings := map[ending]int{}
	strategies := map[string]int{}
	for _, r := range results {
		endings[r.ending]++
		if r.ending == failsSample || r.ending == severalAnswers {
			continue
		}
		g := group{r.submission.verdict, r.submission.language}
		t := tallies[g]
		t.programs++
		switch r.ending {
		case refused:
			t.refused++
		case exposed:
			t.seconds = append(t.seconds, r.firstFailure())
			strategies[r.Strategy]++
		}
		tallies[g] = t
	}
	fmt.Fprintf(w, "\nLeft out: %d that fail a sample, and %d on tasks with several answers.\n\n",
		endings[failsSample], endings[severalAnswers])
	printTable(w, tallies)
	fmt.Fprintln(w)
	for _, name := range slices.Sorted(maps.Keys(strategies)) {
		fmt.Fprintf(w, "%6d  %s\n", strategies[name], name)
	}
}

func printTable(w io.Writer, tallies map[group]tally) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "The judge said\tPrograms\tPage refused\tExposed, of those read\tMedian to the first failure")
	for _, v := range verdicts {
		for _, l := range languages {
			if t, ok := tallies[group{v, l}]; ok {
				fmt.Fprintf(table, "%s, %s\t%d\t%d\t%s\t%s\n",
					v, l, t.programs, t.refused, share(len(t.seconds), t.programs-t.refused), median(t.seconds))
			}
		}
	}
	table.Flush()
}

func share(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d of %d (%.1f%%)", part, whole, 100*float64(part)/float64(whole))
}

func median(seconds []float64) string {
	n := len(seconds)
	if n == 0 {
		return "-"
	}
	sorted := slices.Sorted(slices.Values(seconds))
	return fmt.Sprintf("%.2f s", (sorted[(n-1)/2]+sorted[n/2])/2)
}
