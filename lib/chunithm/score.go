// Package chunithm computes scores in the rhythm game CHUNITHM, and what a
// player may still lose on the way to a rank. It uses integers alone, since
// floating point is off by one at some borders. Everything takes constant time.
package chunithm

import "fmt"

// MaxNotes is the most notes that a chart may have here.
const MaxNotes = 1_000_000_000

const perfect = 1_010_000

// A Loss counts what is lost against a perfect play, in JUSTICEs.
type Loss int64

// The loss from one note of each judgement.
const (
	Justice Loss = 1
	Attack  Loss = 51
	Miss    Loss = 101
)

// Attacks returns the loss in ATTACK equivalents, for display.
func (l Loss) Attacks() float64 { return float64(l) / float64(Attack) }

// A Play is a chart's number of notes and how many were judged less than
// perfect. Every other note counts as JUSTICE CRITICAL. Its methods panic if
// [Play.Validate] fails.
type Play struct {
	Notes, Justice, Attack, Miss int
}

// Validate returns an error unless the chart has 1 to [MaxNotes] notes and the counts fit in it.
func (p Play) Validate() error {
	switch {
	case p.Notes < 1 || p.Notes > MaxNotes:
		return fmt.Errorf("a chart has 1 to %d notes, not %d", MaxNotes, p.Notes)
	case min(p.Justice, p.Attack, p.Miss) < 0:
		return fmt.Errorf("a count cannot be %d", min(p.Justice, p.Attack, p.Miss))
	case p.Justice > p.Notes || p.Attack > p.Notes-p.Justice || p.Miss > p.Notes-p.Justice-p.Attack:
		return fmt.Errorf("%d JUSTICE, %d ATTACK and %d MISS are more than the chart's %d notes", p.Justice, p.Attack, p.Miss, p.Notes)
	}
	return nil
}

// Loss returns what the play has lost.
func (p Play) Loss() Loss {
	if err := p.Validate(); err != nil {
		panic("chunithm: " + err.Error())
	}
	return Loss(p.Justice)*Justice + Loss(p.Attack)*Attack + Loss(p.Miss)*Miss
}

// Score returns the score, from 0 to 1,010,000.
func (p Play) Score() int {
	notes := Loss(p.Notes)
	return int(10000 * (Miss*notes - p.Loss()) / notes)
}

// Rank returns the rank that the score earns.
func (p Play) Rank() Rank { return RankOf(p.Score()) }

// Slack returns how much more may be lost without falling below target.
// It is negative if the play is below it already.
func (p Play) Slack(target Rank) Loss {
	return (perfect-Loss(target))*Loss(p.Notes)/10000 - p.Loss()
}

// A Budget holds three alternatives: how many more notes may be lost in each way alone.
type Budget struct {
	Justice, Attack, Miss int
}

// Left returns what may still be lost for target, never more than the notes that
// remain. If the play is below target already, it returns zeros and false.
func (p Play) Left(target Rank) (left Budget, reachable bool) {
	return p.LeftAfter(0, target)
}

// LeftAfter is [Play.Left] once a further loss has been set aside, as in a plan for a song.
// It panics if planned is negative.
func (p Play) LeftAfter(planned Loss, target Rank) (left Budget, reachable bool) {
	if planned < 0 {
		panic(fmt.Sprintf("chunithm.LeftAfter: a planned loss of %d", planned))
	}
	slack := p.Slack(target) - planned
	if slack < 0 {
		return Budget{}, false
	}
	notes := Loss(p.Notes - p.Justice - p.Attack - p.Miss)
	most := func(each Loss) int { return int(min(slack/each, notes)) }
	return Budget{most(Justice), most(Attack), most(Miss)}, true
}
