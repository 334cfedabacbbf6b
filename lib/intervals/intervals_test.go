package intervals_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/intervals"
)

type run = intervals.Run[int]

func runsOf(values []int, l, r, shift int) []run {
	var runs []run
	for i := l; i < r; i++ {
		if i == l || values[i] != values[i-1] {
			runs = append(runs, run{L: i + shift, Value: values[i]})
		}
		runs[len(runs)-1].R = i + shift + 1
	}
	return runs
}

func TestAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		values, lo := make([]int, round%25), -7
		m := intervals.New(lo, lo+len(values), 0)
		if round%2 == 1 {
			values, lo = libtest.Ints(rng, len(values)), 0
			m = intervals.From(values)
		}
		told := map[run]bool{}
		for _, whole := range runsOf(values, 0, len(values), lo) {
			told[whole] = true
		}
		m.Added = func(added run) { told[added] = true }
		m.Removed = func(removed run) {
			libtest.Equal(t, "a removed run was there", told[removed], true)
			delete(told, removed)
		}
		for range 60 {
			l, r := libtest.Range(rng, len(values))
			r, value := min(r, l+rng.IntN(9)), rng.IntN(3)
			m.Assign(lo+l, lo+r, value)
			for i := l; i < r; i++ {
				values[i] = value
			}
			l, r = libtest.Range(rng, len(values))
			libtest.Equal(t, "Runs", m.Runs(lo+l, lo+r), runsOf(values, l, r, lo))
			all := runsOf(values, 0, len(values), lo)
			libtest.Equal(t, "the numbers of runs", []int{m.Len(), len(told)}, []int{len(all), len(all)})
			for _, whole := range all {
				libtest.Equal(t, "At", m.At(whole.L+rng.IntN(whole.R-whole.L)), whole)
				libtest.Equal(t, "a run was told", told[whole], true)
			}
		}
	}
}

func TestMisuse(t *testing.T) {
	m := intervals.New(-5, 5, 0)
	libtest.Panics(t, map[string]func(){
		"intervals.Map.At: 5 is not in [-5, 5)":                       func() { m.At(5) },
		"intervals.Map.Assign: [-6, 0) is not a range in [-5, 5)":     func() { m.Assign(-6, 0, 1) },
		"intervals.New: the lower bound 1 is above the upper bound 0": func() { intervals.New(1, 0, 0) },
	})
}

func Example() {
	m := intervals.New(0, 1e9, "white")
	lengths := map[string]int{"white": 1e9}
	m.Removed = func(run intervals.Run[string]) { lengths[run.Value] -= run.R - run.L }
	m.Added = func(run intervals.Run[string]) { lengths[run.Value] += run.R - run.L }
	m.Assign(10, 50, "red")
	m.Assign(40, 60, "blue")
	fmt.Println(m.At(20), m.Runs(55, 70), lengths)
	// Output: {10 40 red} [{55 60 blue} {60 70 white}] map[blue:20 red:30 white:999999950]
}
