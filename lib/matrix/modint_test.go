package matrix_test

import (
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/matrix"
	"github.com/sente/sente/lib/modint"
)

func TestModintsBringTheirModulus(t *testing.T) {
	type mint = modint.Int[[7]byte]
	row := func(values ...int) []mint { return modint.Slice[mint](values) }
	a := [][]mint{row(1, 1), row(1, 0)}
	libtest.Equal(t, "Pow", matrix.Pow(a, 6), [][]mint{row(13, 8), row(8, 5)})
	libtest.Equal(t, "Det", matrix.Det(a).Int(), 6)
	_, kernel, _ := matrix.Solve(a[:1], row(0))
	libtest.Equal(t, "the kernel", kernel, [][]mint{row(-1, 1)})
	libtest.Panics(t, map[string]func(){
		"matrix.Det: plain integers need a modulus as the last argument": func() { matrix.Det([][]int{{1}}) },
	})
}
