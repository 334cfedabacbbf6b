package fit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sente/sente/internal/spec/syntax"
)

func printed(l *Layout) string {
	tree, values := new(syntax.Spec), l.Values()
	for _, v := range values {
		if v.Clue != nil {
			v.Name = v.Clue.Key
		}
	}
	l.Build(tree, values, syntax.Source{})
	return strings.Join(strings.FieldsFunc(tree.String(), func(r rune) bool { return r == '\n' }), " / ")
}

func search1(clues []*Clue, samples ...string) string {
	for i, sample := range samples {
		samples[i] = strings.ReplaceAll(sample, "/", "\n") + "\n"
	}
	found := Search(clues, samples, Thorough)
	if len(found) == 0 {
		return "none"
	}
	return printed(found[0])
}

func TestSamplesAlone(t *testing.T) {
	for _, c := range []struct {
		samples []string
		want    string
	}{
		{[]string{"3 9/5 6 7", "2 3/8 8"}, "n m / a_1 a_2 ... a_n"},
		{[]string{"3 9/5 6 7 1 2 3 4 5 6", "4 2/8 8"}, "n m / a_1 a_2 ... a_m"},
		{[]string{"4/1 2/2 3/2 4", "2/1 2"}, "n / a_1 b_1 / : / a_{n-1} b_{n-1}"},
		{[]string{"2/3/5 6 7/1/9"}, "t / case_1 / : / case_t / case: / n / a_1 a_2 ... a_n"},
		{[]string{"2/3/5 6 7/1/9/40", "1/2/8 8/50"}, "n / a_1 / b_{1,1} b_{1,2} ... b_{1,a_1} / : / a_n / b_{n,1} b_{n,2} ... b_{n,a_n} / m"},
		{[]string{"4/1 20 30/2 50/1 60 70/2 80"}, "n / query_1 / : / query_n / query: one of / 1 x y / 2 z"},
		{[]string{"3/10 20 30/40 50 60/70 80 90", "3/11 21 31/41 51 61/71 81 91"}, "n / a_1 b_1 c_1 / : / a_n b_n c_n"},
		{[]string{"70 80 90 60 50"}, "n m k q x"},
		{[]string{"50/60 70", "50"}, "none"},
	} {
		if got := search1(nil, c.samples...); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.samples, got, c.want)
		}
	}
}

func TestCluesOnlyRank(t *testing.T) {
	clues := []*Clue{
		{Kind: One, Key: "n", Skip: 8, Place: OwnLine}, {Kind: One, Key: "k", Skip: 8},
		{Kind: Many, Key: "w", Skip: 8, Place: OwnLine, Counts: []*syntax.Expr{syntax.Name("k")}},
	}
	for sample, want := range map[string]string{
		"2 2/70 80":    "n k / w_1 w_2 ... w_k",
		"3 2/70 80 90": "n k / w_1 w_2 ... w_n",
		"9 2/70/80":    "n k / w_1 / : / w_k",
	} {
		if got := search1(clues, sample); got != want {
			t.Errorf("%q:\n got %s\nwant %s", sample, got, want)
		}
	}
}

// cheapestFlat tries every layout whose lines are plain values, or those and then a row that an earlier one counts.
func cheapestFlat(samples [][][]string, line int, values [][2]int) int {
	if line == len(samples[0]) {
		return 0
	}
	allHave := func(test func(sample [][]string) bool) bool {
		return !slices.ContainsFunc(samples, func(sample [][]string) bool { return !test(sample) })
	}
	best := math.MaxInt / 2
	for plain := 0; allHave(func(s [][]string) bool { return plain <= len(s[line]) }); plain++ {
		if plain > 0 {
			values = append(slices.Clip(values), [2]int{line, plain - 1})
		}
		if allHave(func(s [][]string) bool { return plain == len(s[line]) }) {
			best = min(best, costOfValue*plain+cheapestFlat(samples, line+1, values))
		}
		for _, at := range values {
			if allHave(func(s [][]string) bool { return s[at[0]][at[1]] == strconv.Itoa(len(s[line])-plain) }) {
				best = min(best, costOfValue*plain+costOfValue+1+cheapestFlat(samples, line+1, values))
			}
		}
	}
	return best
}

// randomSamples returns some inputs of one random flat layout, as words.
func randomSamples(rng *rand.Rand) (samples [][][]string) {
	sizes, counters := 1+rng.IntN(3), make([]int, rng.IntN(4))
	for i := range counters {
		counters[i] = rng.IntN(sizes + 1) // The last stands for one plain value.
	}
	for range 2 + rng.IntN(2) {
		lengths, first := []int{}, []string{}
		for range sizes {
			lengths = append(lengths, 1+rng.IntN(5))
			first = append(first, strconv.Itoa(lengths[len(lengths)-1]))
		}
		lengths = append(lengths, 1)
		sample := [][]string{first}
		for _, counter := range counters {
			var words []string
			for range lengths[counter] {
				words = append(words, strconv.Itoa(1+rng.IntN(9)))
			}
			sample = append(sample, words)
		}
		samples = append(samples, sample)
	}
	return samples
}

func TestSearchIsNoDearerThanEveryFlatLayout(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		samples := randomSamples(rng)
		var texts []string
		for _, sample := range samples {
			var text strings.Builder
			for _, words := range sample {
				fmt.Fprintln(&text, strings.Join(words, " "))
			}
			texts = append(texts, text.String())
		}
		found := Search(nil, texts, Thorough)
		if want := cheapestFlat(samples, 0, nil); len(found) == 0 || found[0].cost > want {
			t.Fatalf("%q: found %v, but a layout costs %d", texts, found, want)
		}
	}
}
