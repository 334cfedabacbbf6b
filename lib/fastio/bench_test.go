package fastio_test

import (
	"bufio"
	"bytes"
	"io"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/sente/sente/lib/fastio"
)

// race runs ours and the baseline in turns and reports how many times faster ours is.
func race(b *testing.B, ours, baseline func()) {
	var spent [2]time.Duration
	for range b.N {
		for i, run := range []func(){ours, baseline} {
			start := time.Now()
			run()
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent[0])/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[1])/float64(b.N), "baseline-ns/op")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-baseline")
}

func BenchmarkFiveMillion(b *testing.B) {
	for _, span := range []struct {
		name   string
		lo, hi int64
	}{{"1e5", 0, 1e5}, {"1e9", 0, 1e9}, {"signed-1e9", -1e9, 1e9}, {"1e18", 0, 1e18}} {
		rng := rand.New(rand.NewPCG(5, 6))
		values := make([]int, 5e6)
		var text []byte
		for i := range values {
			values[i] = int(span.lo + rng.Int64N(span.hi-span.lo+1))
			text = append(strconv.AppendInt(text, int64(values[i]), 10), ' ')
		}
		b.Run("read/"+span.name, func(b *testing.B) { benchmarkRead(b, text, values) })
		b.Run("write/"+span.name, func(b *testing.B) { benchmarkWrite(b, values) })
	}
}

func benchmarkRead(b *testing.B, text []byte, values []int) {
	race(b, func() {
		r := fastio.NewReader(bytes.NewReader(text))
		for _, want := range values {
			if r.Int() != want {
				b.Fatal("misread")
			}
		}
	}, func() {
		s := bufio.NewScanner(bytes.NewReader(text))
		s.Buffer(make([]byte, 1<<16), 1<<16)
		s.Split(bufio.ScanWords)
		for _, want := range values {
			s.Scan()
			if got, _ := strconv.Atoi(s.Text()); got != want {
				b.Fatal("misread")
			}
		}
	})
}

func benchmarkWrite(b *testing.B, values []int) {
	race(b, func() {
		w := fastio.NewWriter(io.Discard)
		w.Ints(values...)
		_ = w.Flush()
	}, func() {
		w := bufio.NewWriterSize(io.Discard, 1<<16)
		var scratch []byte
		for _, value := range values {
			scratch = append(strconv.AppendInt(scratch[:0], int64(value), 10), ' ')
			_, _ = w.Write(scratch)
		}
		_ = w.Flush()
	})
}
