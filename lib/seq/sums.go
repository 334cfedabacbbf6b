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

// GridAdds adds to rectangles of a grid that is read only afterwards: a two-dimensional difference array (imos).
type GridAdds[T numeric.Summable] struct {
	corner [][]T // what is added to all below and to the right of each corner
}

// NewGridAdds returns a grid of zeros. It panics if the height or the width is negative.
func NewGridAdds[T numeric.Summable](height, width int) *GridAdds[T] {
	check.NotNegative("seq.NewGridAdds", "height", height)
	check.NotNegative("seq.NewGridAdds", "width", width)
	return &GridAdds[T]{FilledGrid[T](height+1, width+1, 0)}
}

// Add adds x to the rows [top, bottom) of the columns [left, right), in O(1) time.
// It panics unless those are ranges within the grid.
func (g *GridAdds[T]) Add(top, left, bottom, right int, x T) {
	check.Range("seq.GridAdds.Add: rows", top, bottom, len(g.corner)-1)
	check.Range("seq.GridAdds.Add: columns", left, right, len(g.corner[0])-1)
	g.corner[top][left] += x
	g.corner[top][right] -= x
	g.corner[bottom][left] -= x
	g.corner[bottom][right] += x
}

// Values returns the grid as it is now, in O(height · width) time.
func (g *GridAdds[T]) Values() [][]T {
	above := make([]T, len(g.corner[0])-1)
	grid := FilledGrid[T](len(g.corner)-1, len(above), 0)
	for r, row := range grid {
		var sum T
		for c := range row {
			sum += g.corner[r][c]
			row[c] = above[c] + sum
		}
		above = row
	}
	return grid
}
