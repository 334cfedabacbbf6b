package abc035b

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func distanceAfter(steps, fill string) int {
	var at complex128
	for _, step := range steps {
		if step == '?' {
			step, fill = rune(fill[0]), fill[1:]
		}
		at += map[rune]complex128{'L': -1, 'R': 1, 'U': 1i, 'D': -1i}[step]
	}
	return int(math.Abs(real(at)) + math.Abs(imag(at)))
}

func TestAgainstTryingEveryFill(t *testing.T) {
	for _, steps := range slices.Concat(kittest.Words("LRUD?", 3), kittest.Words("LRUD?", 4)) {
		var ends []int
		for _, fill := range kittest.Words("LRUD", strings.Count(steps, "?")) {
			ends = append(ends, distanceAfter(steps, fill))
		}
		for i, want := range []int{slices.Max(ends), slices.Min(ends)} {
			got, w := kittest.Run[witness](t, Problem, fmt.Sprintln(steps, i+1))
			if got != strconv.Itoa(want) || distanceAfter(steps, w.Fill) != want {
				t.Fatalf("%s %d: got %s, %v, want %d", steps, i+1, got, w, want)
			}
		}
	}
}
