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
	programs, refused, possible int
	seconds                     []float64 // to the first failure, for each program that was exposed, surely or not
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
		case possible:
			t.possible++
			fallthrough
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

// printTable gives shares of all programs, refused or not. For accepted ones, a find is an alarm.
func printTable(w io.Writer, tallies map[group]tally) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "The judge said\tPrograms\tRefused\tFound, of all\tWith no doubt\tWith a doubt\tMedian to the first failure")
	for _, v := range verdicts {
		for _, l := range languages {
			if t, ok := tallies[group{v, l}]; ok {
				fmt.Fprintf(table, "%s, %s\t%d\t%d\t%s\t%s\t%s\t%s\n", v, l, t.programs, t.refused,
					share(len(t.seconds), t.programs), share(len(t.seconds)-t.possible, t.programs),
					share(t.possible, t.programs), median(t.seconds))
			}
		}
	}
	table.Flush()
}

func share(part, whole int) string {
	return fmt.Sprintf("%d (%.1f%%)", part, 100*float64(part)/float64(whole))
}

func median(seconds []float64) string {
	n := len(seconds)
	if n == 0 {
		return "-"
	}
	sorted := slices.Sorted(slices.Values(seconds))
	return fmt.Sprintf("%.2f s", (sorted[(n-1)/2]+sorted[n/2])/2)
}
