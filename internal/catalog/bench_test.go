package catalog_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/internal/catalog"
	"github.com/sente/sente/lib/fastio"
)

// BenchmarkScale solves inputs of 1, 10 and 100 times a base size; ns/item should stay level.
func BenchmarkScale(b *testing.B) {
	for _, c := range []struct {
		id    string
		base  int
		write func(out *fastio.Writer, n int)
	}{
		{"abc067_d", 1e5, func(out *fastio.Writer, n int) {
			out.Ints(n)
			for v := 1; v < n; v++ {
				out.Ints(v, v+1)
			}
		}},
		{"nim", 1e5, func(out *fastio.Writer, n int) {
			out.Ints(n)
			for range n {
				out.Int64(rand.Int64N(1e18))
			}
		}},
		{"deceitful-war", 1e4, func(out *fastio.Writer, n int) {
			out.Ints(1, n)
			for _, mass := range rand.Perm(2 * n) {
				out.Decimal(int64(mass+1), 7)
			}
		}},
		{"cookie-clicker-alpha", 1e4, func(out *fastio.Writer, n int) { fmt.Fprintf(out, "1 1 2 %de6", n) }},
	} {
		p, _ := catalog.Find(c.id)
		for n := c.base; n <= 100*c.base; n *= 10 {
			b.Run(fmt.Sprint(c.id, "/", n), func(b *testing.B) {
				var input bytes.Buffer
				out := fastio.NewWriter(&input)
				c.write(out, n)
				_ = out.Flush()
				for b.Loop() {
					if err := p.Solve(fastio.NewReader(bytes.NewReader(input.Bytes())), fastio.NewWriter(io.Discard)); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(n), "ns/item")
			})
		}
	}
}
