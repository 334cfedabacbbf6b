package seq

import (
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// Sum returns the sum of the values.
func Sum[T numeric.Summable](values []T) T {
	var sum T
	for _, x := range values {
		sum += x
	}
	return sum
}

// PrefixSums returns the n+1 sums of the first 0 to n values, so that the sum over [l, r) is sums[r] - sums[l].
// For mints there is modint.PrefixSums.
func PrefixSums[T numeric.Summable](values []T) []T {
	sums := make([]T, len(values)+1)
	for i, x := range values {
		sums[i+1] = sums[i] + x
	}
	return sums
}

// GridSums gives the sum of any rectangle of a grid that does not change.
type GridSums[T numeric.Summable] struct {
	corner        []T // row by row, the sum of all above and to the left of each corner
	height, width int
}

// NewGridSums returns the two-dimensional prefix sums of the grid, in O(height · width) time.
// It panics unless all rows are equally long.
func NewGridSums[T numeric.Summable](grid [][]T) *GridSums[T] {
	height, width := len(grid), widthOf("seq.NewGridSums", grid)
	corner := make([]T, (height+1)*(width+1))
	for r, row := range grid {
		above, below := corner[r*(width+1):], corner[(r+1)*(width+1):]
		var sum T
		for c, x := range row {
			sum += x
			below[c+1] = above[c+1] + sum
		}
	}
	return &GridSums[T]{corner, height, width}
}

// Sum returns the sum over the rows [top, bottom) and the columns [left, right), in O(1) time.
// It panics unless those are ranges within the grid.
func (g *GridSums[T]) Sum(top, left, bottom, right int) T {
	check.Range("seq.GridSums.Sum: rows", top, bottom, g.height)
	check.Range("seq.GridSums.Sum: columns", left, right, g.width)
	above, below := g.corner[top*(g.width+1):], g.corner[bottom*(g.width+1):]
	return below[right] - below[left] - above[right] + above[left]
}
