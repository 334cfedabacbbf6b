package chunithm_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sente/sente/lib/chunithm"
)

// byNotes adds up what each note earns, where the package subtracts what is lost.
func byNotes(p chunithm.Play) int {
	critical := p.Notes - p.Justice - p.Attack - p.Miss
	return int((1010000*int64(critical) + 1000000*int64(p.Justice) + 500000*int64(p.Attack)) / int64(p.Notes))
}

func TestAgainstLosingOneNoteAtATime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		notes := 1 + rng.IntN(1<<rng.IntN(13))
		p := chunithm.Play{Notes: notes, Justice: rng.IntN(notes/8 + 1), Attack: rng.IntN(notes/200 + 1), Miss: rng.IntN(notes/400 + 1)}
		target := chunithm.Ranks()[rng.IntN(14)]
		most := func(justice, attack, miss int) (n int) {
			for q := p; ; n++ {
				q = chunithm.Play{Notes: notes, Justice: q.Justice + justice, Attack: q.Attack + attack, Miss: q.Miss + miss}
				if q.Justice+q.Attack+q.Miss > notes || byNotes(q) < int(target) {
					return n
				}
			}
		}
		want := chunithm.Budget{Justice: most(1, 0, 0), Attack: most(0, 1, 0), Miss: most(0, 0, 1)}
		got, reachable := p.Left(target)
		if p.Score() != byNotes(p) || got != want || reachable != (p.Rank() >= target) {
			t.Fatalf("%+v for %v: score %d, left %v, want %d, %v", p, target, p.Score(), got, byNotes(p), want)
		}
	}
}

func TestRanks(t *testing.T) {
	for _, rank := range chunithm.Ranks() {
		parsed, err := chunithm.ParseRank(strings.ToLower(rank.String()))
		if err != nil || parsed != rank || chunithm.RankOf(int(rank)) != rank || rank > 0 && chunithm.RankOf(int(rank)-1) >= rank {
			t.Errorf("%v: parsed as %v, %v", rank, parsed, err)
		}
	}
}

func TestCountsCannotWrapAround(t *testing.T) {
	if (chunithm.Play{Notes: 5, Justice: math.MaxInt, Attack: math.MaxInt, Miss: 2}).Validate() == nil {
		t.Error("accepted")
	}
}

// The chart is Sqlupp MASTER.
func ExamplePlay_Left() {
	target, _ := chunithm.ParseRank("鳥")
	play := chunithm.Play{Notes: 2336, Attack: 9}
	fmt.Println(play.Score(), play.Rank())
	fmt.Println(play.Left(target))
	fmt.Println(chunithm.Play{Notes: 2336, Attack: 12}.Left(target))
	// Output:
	// 1008035 SSS
	// {125 2 1} true
	// {0 0 0} false
}
