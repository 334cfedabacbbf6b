package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
)

func summarise(w io.Writer, results []result) {
	endings, strategies, verdicts := map[ending]int{}, map[string]int{}, map[string]int{}
	var seconds, sizes []float64
	var several int
	for _, r := range results {
		if r.several {
			several++
			continue
		}
		endings[r.ending]++
		if r.Found {
			strategies[r.Strategy]++
			verdicts[r.Verdict]++
			seconds = append(seconds, r.Seconds)
			sizes = append(sizes, float64(len(r.Input)))
		}
	}
	read := endings[exposed] + endings[missed] + endings[broken]
	fmt.Fprintf(w, "\n%d pairs. Left out: %d that fail a sample, and %d that allow several answers.\n",
		len(results), endings[failsSample], several)
	fmt.Fprintf(w, "Found a failure: %s; where the statement is read, %s.\n",
		share(endings[exposed], read+endings[unread]), share(endings[exposed], read))
	fmt.Fprintf(w, "Medians: %.2f s with shrinking, and %.0f bytes.\n", median(seconds), median(sizes))
	for _, counts := range []map[string]int{verdicts, strategies} {
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			fmt.Fprintf(w, "%6d  %s\n", counts[name], name)
		}
	}
}

func share(part, whole int) string {
	return fmt.Sprintf("%d of %d (%.1f%%)", part, whole, 100*float64(part)/float64(max(whole, 1)))
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
