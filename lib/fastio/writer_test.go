package fastio_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/sente/sente/lib/fastio"
)

func TestWriterAgreesWithFmt(t *testing.T) {
	values := []int64{0, math.MinInt64, math.MaxInt64}
	for power := int64(1); power <= 1e17; power *= 10 {
		values = append(values, power*10-1, power*10, -power)
	}
	rng := rand.New(rand.NewPCG(3, 4))
	for range 50000 {
		values = append(values, anyWidth(rng))
	}
	var got, want strings.Builder
	w := fastio.NewWriter(&got)
	for i, value := range values {
		places := i % 19
		w.Int64(value)
		w.Uint64(uint64(value))
		w.Decimal(value, places)
		w.EndLine()
		fmt.Fprintln(&want, value, uint64(value), big.NewRat(value, int64(math.Pow10(places))).FloatString(places))
	}
	if err := w.Flush(); err != nil || got.String() != want.String() {
		t.Errorf("outputs differ; error %v", err)
	}
}

func TestWriterKeepsItsError(t *testing.T) {
	from, to := io.Pipe()
	from.CloseWithError(os.ErrClosed)
	w := fastio.NewWriter(to)
	w.Ints(make([]int, 1e5)...)
	if err := w.Flush(); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func Example() {
	in, out := fastio.NewReader(strings.NewReader("3\n10 20 30\n")), fastio.NewWriter(os.Stdout)
	values := in.Ints(in.Int())
	fmt.Fprintf(out, "Case #%d:", 1)
	out.Float(float64(values[0])/3, 2)
	out.Ints(values...)
	out.Float(-1e-9, 3)
	out.Line("")
	fmt.Println(out.Flush(), in.Err())
	// Output:
	// Case #1: 3.33 10 20 30
	// 0.000
	// <nil> <nil>
}
