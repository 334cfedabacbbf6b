package seq

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// Cycles splits a permutation of 0 to n-1 into its cycles i, p[i], p[p[i]], …, each from its least element, and in
// the order of those. It takes O(n) time, and panics if p is no permutation.
func Cycles(p []int) [][]int {
	var cycles [][]int
	elements := make([]int, 0, len(p))
	seen := make([]bool, len(p))
	for first := range p {
		if seen[first] {
			continue
		}
		start, i := len(elements), first
		for !seen[i] {
			seen[i] = true
			elements = append(elements, i)
			i = p[i]
			check.Index("seq.Cycles", i, len(p))
		}
		if i != first {
			panic(fmt.Sprintf("seq.Cycles: %d occurs twice", i))
		}
		cycles = append(cycles, slices.Clip(elements[start:]))
	}
	return cycles
}

// Transposed returns a new grid whose rows are the columns of this one. It panics unless all rows are equally long.
func Transposed[T any](grid [][]T) [][]T { return transposed("seq.Transposed", grid) }

// Rotated returns a new grid, turned clockwise by a quarter. It panics unless all rows are equally long.
func Rotated[T any](grid [][]T) [][]T {
	turned := transposed("seq.Rotated", grid)
	for _, row := range turned {
		slices.Reverse(row)
	}
	return turned
}

func transposed[T any](operation string, grid [][]T) [][]T {
	var zero T
	columns := FilledGrid(widthOf(operation, grid), len(grid), zero)
	for r, row := range grid {
		for c, x := range row {
			columns[c][r] = x
		}
	}
	return columns
}

func widthOf[T any](operation string, grid [][]T) int {
	if len(grid) == 0 {
		return 0
	}
	for r, row := range grid {
		if len(row) != len(grid[0]) {
			panic(fmt.Sprintf("%s: row %d has %d values, want %d", operation, r, len(row), len(grid[0])))
		}
	}
	return len(grid[0])
}
