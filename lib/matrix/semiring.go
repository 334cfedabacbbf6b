package matrix

import (
	"fmt"

	"github.com/sente/sente/lib/seq"
)

// A Semiring multiplies matrices with its own sum and product: [MinPlus], or Go's + and * for probabilities.
// Both must be associative, and Times must distribute over Plus.
type Semiring[T any] struct {
	Plus, Times func(a, b T) T
	Zero, One   T // the identities of Plus and of Times; Zero times anything must be Zero
}

// MinPlus returns the semiring in which the k-th power of a matrix of edge weights holds the weights of the
// lightest walks of exactly k edges. inf, such as graph.Inf, stands for no edge and no walk, as does any weight or
// sum that reaches it. For the heaviest walks, negate the weights. It panics unless inf is positive, and a product
// panics if a negative sum overflows.
func MinPlus(inf int) Semiring[int] {
	if inf < 1 {
		panic(fmt.Sprintf("matrix.MinPlus: inf is %d, want a positive number", inf))
	}
	join := func(a, b int) int {
		if a >= inf || b >= inf || b > 0 && a >= inf-b {
			return inf
		}
		if b < 0 && a+b > a {
			panic(fmt.Sprintf("matrix.MinPlus: %d + %d overflows", a, b))
		}
		return a + b
	}
	return Semiring[int]{Plus: func(a, b int) int { return min(a, b) }, Times: join, Zero: inf, One: 0}
}

// Mul returns the product of the n×m matrix a and the m×k matrix b, in O(nmk) operations.
func (s Semiring[T]) Mul(a, b [][]T) [][]T {
	checkProduct("matrix.Semiring.Mul", a, b)
	columns := seq.Transposed(b)
	c := New[T](len(a), len(columns))
	for i, row := range a {
		for j, column := range columns {
			sum := s.Zero
			for k, entry := range row {
				sum = s.Plus(sum, s.Times(entry, column[k]))
			}
			c[i][j] = sum
		}
	}
	return c
}

// Pow returns the n×n matrix a to the power k, in O(n³ log k) operations. It panics if k is negative.
func (s Semiring[T]) Pow(a [][]T, k int) [][]T {
	const op = "matrix.Semiring.Pow"
	checkSquare(op, a)
	return power(op, a, k, identity(len(a), s.Zero, s.One), s.Mul)
}
