package abc038b

import (
	"strings"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func TestAgainstTryingEveryTurn(t *testing.T) {
	for _, sides := range kittest.Words("1234", 4) {
		want, heights := "NO", map[int64]bool{}
		for turns := range 4 {
			if first, second := sides[turns/2], sides[2+turns%2]; first == second {
				want, heights[int64(first-'0')] = "YES", true
			}
		}
		got, w := kittest.Run[witness](t, Problem, strings.Join(strings.Split(sides, ""), " "))
		if got != want || heights[w.Height] != (want == "YES") {
			t.Fatalf("%s: got %s, %v", sides, got, w)
		}
	}
}
