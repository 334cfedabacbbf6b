package spec

import (
	"bytes"
	"context"
	"runtime"
	"strings"
	"testing"
)

const (
	characterGrid = "H W\nc_{1,1}c_{1,2}...c_{1,W}\n:\nc_{H,1}c_{H,2}...c_{H,W}\n\n1 <= H, W <= 520\n"
	numberGrid    = "H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}\n\n1 <= H, W <= 520\n"
)

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestLargeGridTakesMemoryInProportion(t *testing.T) {
	const bytesPerCharacter = 30 // A value that is not packed takes 56.
	for _, content := range []string{
		characterGrid + "c_{i,j} is ., # or S\nThere is exactly one S in each row of the grid\nc_{1,1} = #",
		numberGrid + "A_{i,j} is -1 or 500",
	} {
		s, before := mustParse(t, content), heapInUse()
		in, err := s.Generate(Request{Seed: 1, Share: 1})
		if err != nil {
			t.Fatal(err)
		}
		if used := heapInUse() - before; used > bytesPerCharacter*520*520 || !bytes.HasPrefix(in.Text, []byte("520 520\n")) {
			t.Errorf("%d bytes hold the %d of %.20q", used, len(in.Text), in.Text)
		}
		if _, err := s.Read(in.Text); err != nil {
			t.Error(err)
		}
	}
}

func TestLargeGridShrinks(t *testing.T) {
	s := mustParse(t, numberGrid+"0 <= A_{i,j} <= 9")
	in, err := s.Generate(Request{Seed: 1, Share: 1})
	if err != nil {
		t.Fatal(err)
	}
	if least := s.Shrink(context.Background(), in, nil, func(*Input) bool { return true }); string(least.Text) != "1 1\n0\n" {
		t.Errorf("got %.40q", least.Text)
	}
}

func TestTooManyDigitsAreRefused(t *testing.T) {
	s := mustParse(t, "N\nA_1 ... A_N\n\n1 <= N <= 10^5\n1 <= A_i < 10^{100000}")
	_, err := s.Generate(Request{Seed: 1, Share: 1})
	if err == nil || !strings.Contains(err.Error(), "more than 256 MB; tighten its size with --set") {
		t.Errorf("got %v", err)
	}
	if _, err := s.Generate(Request{Seed: 1, Index: 5}); err != nil {
		t.Error(err)
	}
}
