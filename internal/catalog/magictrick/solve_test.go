package magictrick

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func TestAgainstTryingEveryCard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		input, fits := "1\n", map[int]int{}
		var rows trick
		for layout := range 2 {
			row := rng.IntN(4)
			input += fmt.Sprintln(row + 1)
			for place, card := range rng.Perm(16) {
				input += fmt.Sprintln(card + 1)
				if 4*row <= place && place < 4*row+4 {
					fits[card+1]++
					rows[layout][place-4*row] = card + 1
				}
			}
		}
		want, cards := "Volunteer cheated!", []int(nil)
		for card := 1; card <= 16; card++ {
			if fits[card] == 2 {
				want, cards = strconv.Itoa(card), append(cards, card)
			}
		}
		if len(cards) > 1 {
			want = "Bad magician!"
		}
		got, w := kittest.Run[witness](t, Problem, input)
		if slices.Sort(w.Shared); got != want || w.Rows != rows || !slices.Equal(w.Shared, cards) {
			t.Fatalf("%q: got %s, %v, want %s", input, got, w, want)
		}
	}
}
