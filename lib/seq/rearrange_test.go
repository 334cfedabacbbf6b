package seq_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
)

func TestCyclesAgainstWalking(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 10))
	for round := range 200 {
		p := rng.Perm(round % 12)
		var want [][]int
		for first := range p {
			cycle := []int{first}
			for i := p[first]; i != first; i = p[i] {
				cycle = append(cycle, i)
			}
			if slices.Min(cycle) == first {
				want = append(want, cycle)
			}
		}
		libtest.Equal(t, "Cycles", seq.Cycles(p), want)
	}
}

func TestTurningAgainstIndices(t *testing.T) {
	for size := range 16 {
		height, width := 1+size/4, 1+size%4
		grid := seq.FilledGrid(height, width, [2]int{})
		for cell := range height * width {
			grid[cell/width][cell%width] = [2]int{cell / width, cell % width}
		}
		transposed, rotated := seq.Transposed(grid), seq.Rotated(grid)
		libtest.Equal(t, "the heights", []int{len(transposed), len(rotated)}, []int{width, width})
		for cell := range height * width {
			r, c := cell/height, cell%height
			libtest.Equal(t, "Transposed", transposed[r][c], [2]int{c, r})
			libtest.Equal(t, "Rotated", rotated[r][c], [2]int{height - 1 - c, r})
		}
	}
	libtest.Equal(t, "no rows", seq.Rotated[byte](nil), nil)
}

func TestRearrangingMisuse(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"seq.Cycles: 1 occurs twice":              func() { seq.Cycles([]int{1, 1}) },
		"seq.Cycles: 2 is not in [0, 2)":          func() { seq.Cycles([]int{1, 2}) },
		"seq.Rotated: row 1 has 0 values, want 1": func() { seq.Rotated([][]int{{1}, {}}) },
	})
}

func ExampleCompressTuples() {
	fmt.Println(seq.CompressTuples([][2]int{{2, 0}, {1, 7}, {2, 0}, {1, 3}}))
	// Output: [2 1 2 0] [[1 3] [1 7] [2 0]]
}

func ExampleStringRuns() {
	fmt.Printf("%c\n", seq.StringRuns("aabccc")[2].Value)
	// Output: c
}
