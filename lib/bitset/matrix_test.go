package bitset_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/bitset"
	"github.com/sente/sente/lib/internal/libtest"
)

func ExampleMatrix() {
	a := bitset.NewMatrix(2, 3)
	a.Row(0).Or(bitset.Parse("110"))
	a.Row(1).Add(2)
	fmt.Println(a.Rank())
	fmt.Println(a.Solve(bitset.Parse("11")))
	// Output:
	// 2
	// 101 [110] true
}

func ExampleBasis() {
	b := bitset.NewBasis(3)
	fmt.Println(b.Add(bitset.Parse("110")), b.Add(bitset.Parse("011")), b.Add(bitset.Parse("101")), b.Len())
	// Output: true true false 2
}

// A grid is a matrix of the characters '0' and '1'.
type grid [][]byte

func randomGrid(rng *rand.Rand, n, m int) grid {
	g, sparseness := make(grid, n), 2+rng.IntN(2)*rng.IntN(40)
	for i := range g {
		for range m {
			g[i] = append(g[i], "10"[min(rng.IntN(sparseness), 1)])
		}
	}
	return g
}

func (g grid) matrix(columns int) *bitset.Matrix {
	i := -1
	return bitset.ParseMatrix(len(g), columns, func() []byte {
		i++
		return g[i]
	})
}

func addRow(to, from []byte) {
	for j := range to {
		to[j] ^= from[j] & 1
	}
}

func (g grid) times(h grid, columns int) grid {
	product := make(grid, len(g))
	for i, row := range g {
		product[i] = bytes.Repeat([]byte("0"), columns)
		for k, entry := range row {
			if entry == '1' {
				addRow(product[i], h[k])
			}
		}
	}
	return product
}

// reduce is the textbook's Gauss–Jordan elimination.
func (g grid) reduce(columns int) (pivots []int) {
	for j := range columns {
		top := len(pivots)
		at := slices.IndexFunc(g[top:], func(row []byte) bool { return row[j] == '1' })
		if at < 0 {
			continue
		}
		g[top], g[top+at] = g[top+at], g[top]
		for i, row := range g {
			if i != top && row[j] == '1' {
				addRow(row, g[top])
			}
		}
		pivots = append(pivots, j)
	}
	return pivots
}

func image(a *bitset.Matrix, rows int, x *bitset.Set) *bitset.Set {
	b := bitset.New(rows)
	for i := range rows {
		if a.Row(i).CountAnd(x)%2 == 1 {
			b.Add(i)
		}
	}
	return b
}

func TestMatricesAgainstGrids(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	sizes := []int{0, 1, 2, 5, 63, 64, 65, 130, 300}
	for _, n := range append(sizes, 1100) {
		for _, m := range sizes {
			inner := rng.IntN(2*min(n, m) + 2)
			left, right := randomGrid(rng, n, inner), randomGrid(rng, inner, m)
			g, a := left.times(right, m), left.matrix(inner).Mul(right.matrix(m))
			libtest.Equal(t, "Mul", a, g.matrix(m))
			pivots, reduced := g.reduce(m), a.Clone()
			libtest.Equal(t, "the pivots", reduced.Reduce(), pivots)
			libtest.Equal(t, "Reduce", reduced, g.matrix(m))
			libtest.Equal(t, "Rank", a.Rank(), len(pivots))

			b := image(a, n, bitset.Parse(randomGrid(rng, 1, m)[0]))
			x, kernel, ok := a.Solve(b)
			libtest.Equal(t, "a solution", ok && image(a, n, x).Equal(b), true)
			var basis grid
			for _, vector := range kernel {
				libtest.Equal(t, "the image of the kernel", image(a, n, vector).Count(), 0)
				basis = append(basis, []byte(vector.String()))
			}
			nullity := m - len(pivots)
			libtest.Equal(t, "the kernel's size and rank", []int{len(basis), len(basis.reduce(m))}, []int{nullity, nullity})
		}
	}
}

func TestBasisAgainstRanks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, m := range []int{0, 1, 5, 64, 130, 300} {
		basis, added := bitset.NewBasis(m), grid{}
		for _, row := range randomGrid(rng, 60, 40).times(randomGrid(rng, 40, m), m) {
			s := bitset.Parse(row)
			added = append(added, slices.Clone(row))
			rank := len(added.reduce(m))
			grows := rank > basis.Len()
			libtest.Equal(t, "Has", basis.Has(s), !grows)
			libtest.Equal(t, "Add", basis.Add(s), grows)
			libtest.Equal(t, "Len", basis.Len(), rank)
			libtest.Equal(t, "the argument", s.String(), string(row))
		}
	}
}

func TestSolvableAgainstEveryVector(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		a, b := randomGrid(rng, 5, 4).matrix(4), bitset.Parse(randomGrid(rng, 1, 5)[0])
		want := false
		for x := range 16 {
			want = want || image(a, 5, bitset.Parse(fmt.Sprintf("%04b", x))).Equal(b)
		}
		_, _, got := a.Solve(b)
		libtest.Equal(t, "Solve", got, want)
	}
}

func TestInverses(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		n := []int{0, 1, 3, 64, 70}[round%5]
		g := randomGrid(rng, n, n)
		a := g.matrix(n)
		inverse, ok := a.Inv()
		libtest.Equal(t, "invertible", ok, len(g.reduce(n)) == n)
		if ok {
			libtest.Equal(t, "the product", a.Mul(inverse), g.matrix(n))
		}
	}
}

func TestMisuseOfMatrices(t *testing.T) {
	a := bitset.NewMatrix(2, 3)
	libtest.Panics(t, map[string]func(){
		"bitset.Parse: '2' at index 3, want '0' or '1'":      func() { bitset.Parse("010201011") },
		"bitset.NewMatrix: -1 rows and 2 columns":            func() { bitset.NewMatrix(-1, 2) },
		"bitset.ParseMatrix: row 0 has 1 characters, want 2": func() { grid{{'1'}}.matrix(2) },
		"bitset.Basis.Add: the sizes 2 and 3 differ":         func() { bitset.NewBasis(2).Add(a.Row(0)) },
		"bitset.Matrix.Row: 2 is not in [0, 2)":              func() { a.Row(2) },
		"bitset.Matrix.Mul: cannot multiply 2×3 by 2×3":      func() { a.Mul(a) },
		"bitset.Matrix.Inv: 2×3 is not square":               func() { a.Inv() },
		"bitset.Matrix.Solve: 2 rows and 3 right-hand sides": func() { a.Solve(bitset.New(3)) },
	})
}
