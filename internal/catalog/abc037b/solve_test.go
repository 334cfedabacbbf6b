package abc037b

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func TestAgainstApplyingEachEdit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		n, q := 1+rng.IntN(20), rng.IntN(8)
		input, want := fmt.Sprintln(n, q), slices.Repeat([]string{"0"}, n)
		for number := 1; number <= q; number++ {
			a, b := rng.IntN(n), rng.IntN(n)
			input += fmt.Sprintln(min(a, b)+1, max(a, b)+1, 11*number)
			for i := min(a, b); i <= max(a, b); i++ {
				want[i] = strconv.Itoa(11 * number)
			}
		}
		got, w := kittest.Run[witness](t, Problem, input)
		var replayed []string
		for _, r := range w.Runs {
			replayed = append(replayed, slices.Repeat([]string{fmt.Sprint(11 * r.Edit)}, r.To-r.From+1)...)
		}
		if got != strings.Join(want, "\n") || !slices.Equal(replayed, want) {
			t.Fatalf("%q: got %q, %v", input, got, w)
		}
	}
}
