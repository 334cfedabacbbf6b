package instance

import (
	"strings"
	"testing"

	"github.com/sente/sente/lib/game"
)

func FuzzMoves(f *testing.F) {
	f.Add("# a game\na -> b\nb,a\n\nc\n")
	f.Fuzz(func(t *testing.T, content string) {
		names, moves, err := ReadMoves(strings.NewReader(content))
		if _, unsolvable := game.SolveGraph(len(names), moves); err == nil && (unsolvable != nil || len(names) == 0) {
			t.Errorf("got %q, %v", names, moves)
		}
	})
}
