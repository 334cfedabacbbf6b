package abc036b

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func TestAgainstTurningEachPoint(t *testing.T) {
	for n := 1; n <= 3; n++ {
		for _, cells := range kittest.Words("ox", n*n) {
			input, want := fmt.Sprintln(n), make([]byte, n*n)
			centre := complex(float64(n-1)/2, float64(n-1)/2)
			for i := range n * n {
				to := (complex(float64(i%n), float64(i/n))-centre)*1i + centre
				want[int(imag(to))*n+int(real(to))] = cells[i]
				if i%n == 0 {
					input += cells[i:i+n] + "\n"
				}
			}
			got, w := kittest.Run[witness](t, Problem, input)
			if got != strings.Join(w.Rows, "\n") || strings.Join(w.Rows, "") != string(want) {
				t.Fatalf("%q: got %q, want %s", input, got, want)
			}
		}
	}
}
