package stress

import (
	"cmp"
)

// record takes in a trial, and returns the failure that is now to be examined, if there is one.
func (p *phaseRun) record(t trial) *Failure {
	p.variety.add(t)
	p.check.add(t, p.Inputs.timed)
	isNew := p.seen.add(t)
	switch {
	case p.Inputs.known:
		p.outcome.addFinding(t.finding)
	case !p.Aside:
		p.outcome.add(t, isNew)
	case t.status == discarded:
		p.discarded++
	}
	if !p.Inputs.known {
		p.outcome.addJudged(t)
	}
	if p.Inputs.timed && t.status == tried {
		p.outcome.addTiming(t, !p.Aside)
	}
	if t.answer.tooSlow && !p.Inputs.known && !p.Aside {
		p.wasted += t.answer.used.Wall
	}
	if t.isUndecided() && !p.Checks {
		p.outcome.addUndecided(t)
	}
	if t.failed() && t.isAdvice {
		p.outcome.Hack = cmp.Or(p.outcome.Hack, t.failure)
		return nil
	}
	if p.Aside { // The brute force earns its credit on the inputs that it is written for.
		return t.failureIfFailed()
	}
	p.credit.learn(t)
	if t.failed() && p.credit.withholds(t.failure) {
		return nil
	}
	return cmp.Or(p.credit.release(), t.failureIfFailed())
}

// variety tells whether new inputs keep coming.
type variety struct {
	inputs int
	next   int // the number of the input after the last
	first  digest
	varied bool
	stale  int // inputs since the last that was new, and of use
}

func (v *variety) add(t trial) {
	if v.inputs == 0 {
		v.first = t.digest
	}
	v.inputs++
	v.next = t.index + 1
	v.varied = v.varied || t.digest != v.first
	v.stale++
	if t.status != repeated && t.status != noSurer {
		v.stale = 0
	}
}

// isNone reports whether there were at least so many inputs, all the same.
func (v *variety) isNone(least int) bool { return !v.varied && v.inputs >= least }
