package bitset_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sente/sente/lib/bitset"
	"github.com/sente/sente/lib/internal/libtest"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "1", "01101001", "0110100121", "0101\r\n0101", strings.Repeat("011", 50)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rest := strings.TrimLeft(text, "01"); rest != "" {
			want := fmt.Sprintf("bitset.Parse: %q at index %d, want '0' or '1'", rest[0], len(text)-len(rest))
			libtest.Panics(t, map[string]func(){want: func() { bitset.Parse(text) }})
			return
		}
		set := bitset.Parse(text)
		row := bitset.ParseMatrix(1, len(text), func() []byte { return []byte(text) }).Row(0)
		for i := range len(text) {
			libtest.Equal(t, "a bit", set.Has(i), text[i] == '1')
		}
		libtest.Equal(t, "the row", row.String(), text)
	})
}
