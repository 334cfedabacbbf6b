package stress

import (
	"slices"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/spec"
)

// A Check is what the phases of one name have tried.
type Check struct {
	Name     string
	Inputs   int
	Compared int         // those whose answer was checked
	Sizes    []spec.Size // the greatest of each

	// These are the worst of the runs, where their time and memory are the point.
	Time    time.Duration
	Memory  int64
	Slowest string // the shape of that input
}

func (t trial) isCompared() bool {
	isJudged := t.result.Verdict == judge.AC || t.result.Verdict == judge.WA && t.promise != breached
	return t.status == tried && isJudged
}

func (c *Check) add(t trial, timed bool) {
	if t.status != tried {
		return
	}
	one := Check{Inputs: 1, Sizes: t.scale.sizes}
	if t.isCompared() {
		one.Compared = 1
	}
	if timed && !t.isAdvice {
		one.Time, one.Memory, one.Slowest = t.result.Used.CPU, t.result.Used.Memory, t.shape
	}
	c.merge(one)
}

func (c *Check) merge(other Check) {
	c.Inputs += other.Inputs
	c.Compared += other.Compared
	c.Memory = max(c.Memory, other.Memory)
	if other.Time > c.Time {
		c.Time, c.Slowest = other.Time, other.Slowest
	}
	if c.Sizes == nil {
		c.Sizes = slices.Clone(other.Sizes)
	}
	for i, size := range other.Sizes {
		c.Sizes[i].Value = max(c.Sizes[i].Value, size.Value)
	}
}

func (o *Outcome) addCheck(c Check) {
	at := slices.IndexFunc(o.Checks, func(other Check) bool { return other.Name == c.Name })
	if at >= 0 {
		o.Checks[at].merge(c)
	} else if c.Inputs > 0 {
		c.Sizes = slices.Clone(c.Sizes) // Its phase may go on.
		o.Checks = append(o.Checks, c)
	}
}
