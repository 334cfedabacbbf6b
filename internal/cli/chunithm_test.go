package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sente/sente/internal/shareddata"
	"github.com/sente/sente/lib/chunithm"
)

func TestRealChunithmScores(t *testing.T) {
	_, rows, _ := strings.Cut(shareddata.Read(t, shareddata.Path(t, "chunithm-scores.tsv")), "\n")
	for row := range strings.Lines(rows) {
		var p chunithm.Play
		var critical, score int
		if _, err := fmt.Sscan(row, &critical, &p.Justice, &p.Attack, &p.Miss, &score); err != nil {
			t.Fatal(err)
		}
		p.Notes = critical + p.Justice + p.Attack + p.Miss
		if plan, err := newScorePlan(p, "", nil); err != nil || plan.Score != score {
			t.Errorf("%+v: got %d, %v, want %d", p, plan.Score, err, score)
		}
	}
}

func FuzzSection(f *testing.F) {
	f.Add("a=b=2.5")
	f.Fuzz(func(t *testing.T, flag string) {
		plan, err := newScorePlan(chunithm.Play{Notes: 2336}, "sss", []string{flag})
		if err == nil && plan.Sections[0].Justice > plan.Justice {
			t.Errorf("%q adds to the budget", flag)
		}
	})
}
