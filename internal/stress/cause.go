package stress

import (
	"context"
	"strings"
	"time"

	"github.com/sente/sente/internal/judge"
)

// withRoomForChecks returns a judge for a checked build, which needs more memory, and whose output is not looked at.
// An input on which it needs more time is not worth the wait.
func withRoomForChecks(j *judge.Judge) *judge.Judge {
	const moreMemory, leastMemory, longest = 4, 2 << 30, 2 * time.Second
	roomy := *withoutChecker(j)
	roomy.Memory, roomy.Time = max(moreMemory*j.Memory, leastMemory), longest
	return &roomy
}

func withTime(j *judge.Judge, limit time.Duration) *judge.Judge {
	timed := *j
	timed.Time = limit
	return &timed
}

// withoutChecker returns a judge that leaves an output with no answer unchecked.
func withoutChecker(j *judge.Judge) *judge.Judge {
	plain := *j
	plain.NeedsAnswer = true
	return &plain
}

// findCause runs the checked build on the input of a wrong answer or a crash, and adds what it finds as the hint.
// The failure stands without that, so an error is of no account.
func (p *phaseRun) findCause(ctx context.Context, f *Failure) {
	if f.Checked || p.Build.Checked || f.Result.Verdict != judge.WA && f.Result.Verdict != judge.RE {
		return
	}
	checked, _ := p.await(ctx, p.Checked)
	runner, err := p.examiner.runner(forSolution)
	if checked == nil || err != nil {
		return
	}
	result, err := withRoomForChecks(p.Judge).Case(ctx, runner, checked, caseOf(f.Input, nil))
	if err == nil && result.FailedCheck() {
		f.Result.Hint = strings.TrimSpace("a checked build says: " + result.Message + "\n" + result.Hint)
	}
}
