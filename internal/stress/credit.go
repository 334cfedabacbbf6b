package stress

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

const (
	// checkedSlowdown is how many times as long a build with sanitizers may take.
	checkedSlowdown = 5
	// bruteItems is the size up to which every brute force is taken to be written for.
	bruteItems = 200
	// Where a failure cannot shrink, so many further inputs are searched, for so long, for a smaller one that is slow.
	probedInputs, probeTime = 60, 3 * time.Second
)

// A credit is what is known of the brute force, and so how far its word counts.
type credit struct {
	name           string
	ended, printed bool     // on any input
	wordsWhenSmall bool     // it has printed letters on an input that it is surely written for
	withheld       *Failure // the first difference from an empty answer, while it has printed nothing
	slow           []slowRun
	wrong          []wrongRun
	doubted        bool // a difference has been set aside
}

// A slowRun is an input that the brute force had not finished after so much CPU time.
type slowRun struct {
	scale scale
	cpu   time.Duration
}

// A wrongRun is a known test that it answered wrongly.
type wrongRun struct {
	scale scale
	name  string
}

func (c *credit) learn(t trial) {
	c.ended = c.ended || t.answer.byBrute
	c.printed = c.printed || t.answer.printed
	c.wordsWhenSmall = c.wordsWhenSmall || t.answer.hasWords && t.scale.items <= bruteItems
	if t.answer.tooSlow && t.answer.used.CPU > 0 {
		c.slow = append(c.slow, slowRun{t.scale, t.answer.used.CPU})
	}
	if t.bruteWrong != "" {
		c.wrong = append(c.wrong, wrongRun{t.scale, t.bruteWrong})
	}
}

func (c *credit) isSilent() bool { return c.ended && !c.printed }

// withholds reports whether a failure rests on the word of a brute force that may be yet to be written.
func (c *credit) withholds(f *Failure) bool {
	if f.Result.Verdict != judge.WA || !f.answer.byBrute || c.printed {
		return false
	}
	c.withheld = cmp.Or(c.withheld, f)
	return true
}

// release returns the failure that was withheld, once the brute force has printed something.
func (c *credit) release() *Failure {
	if !c.printed {
		return nil
	}
	f := c.withheld
	c.withheld = nil
	return f
}

// wasSlowWhenSmall reports whether the brute force gave up on an input that is far from the largest.
func (c *credit) wasSlowWhenSmall() bool {
	const smallItems = 5000
	return slices.ContainsFunc(c.slow, func(s slowRun) bool { return s.scale.items < smallItems })
}

// wasSlowBelow reports whether the brute force gave up on an input that is no larger than one that it answered at once.
func (c *credit) wasSlowBelow(f *Failure) bool {
	size := newTrial(f.candidate).scale
	return slices.ContainsFunc(c.slow, func(s slowRun) bool {
		return s.cpu > slowFactor*f.answer.used.CPU+slowMargin && s.scale.isRoughlyWithin(size)
	})
}

// credible returns the steps of a shrinking, up to the last whose answer can be believed.
func (p *phaseRun) credible(ctx context.Context, steps []*Failure) ([]*Failure, error) {
	if isOverLimit(steps[0]) && steps[0].answer.byBrute && p.Oracle.CheckedBrute != nil {
		return unanswered(steps), nil // The answer is not worth a build.
	}
	var smallest *Failure
	var why string
	for ; len(steps) > 0; steps = steps[:len(steps)-1] {
		last := steps[len(steps)-1]
		objection, err := p.objection(ctx, last)
		if err != nil || objection == "" {
			return steps, err
		}
		if last.Result.Verdict != judge.WA { // It fails whatever the answer is.
			return unanswered(steps), nil
		}
		if !p.credit.doubted && smallest == nil {
			smallest, why = last, fmt.Sprintf("the outputs differ on this input, but the brute force %s %s", p.credit.name, objection)
		}
	}
	if smallest != nil {
		p.outcome.Undecided = smallest
		p.outcome.Gaps = slices.Insert(p.outcome.Gaps, 0, Gap{why, "mend the brute force, or keep the inputs within what it can answer"})
	}
	p.credit.doubted = true
	return nil, nil
}

func unanswered(steps []*Failure) []*Failure {
	for _, step := range steps {
		step.Expected, step.answer = nil, answer{}
	}
	return steps
}

// objection returns why the brute force's answer to a failure's input does not count, as words that follow its name, or "".
func (p *phaseRun) objection(ctx context.Context, f *Failure) (string, error) {
	if !f.answer.byBrute {
		return "", nil
	}
	checked, err := p.await(ctx, p.Oracle.CheckedBrute)
	if err != nil {
		return "", err
	}
	if checked != nil {
		run, err := p.examiner.execute(ctx, checked, f.Input, checkedSlowdown*longestBruteTime(p.Judge))
		if err != nil {
			return "", err
		}
		if run.Used.Exceeded == process.None && !run.OK() && program.FailedCheck(run.Stderr.Head+run.Used.Signal) {
			site := checked.CrashSite(run.Stderr.Head + "\n" + run.Stderr.Tail)
			place, _, _ := strings.Cut(site, ": ")
			return strings.TrimSuffix("overflows or reads out of bounds there, at "+place, ", at "), nil
		}
	}
	if !f.answer.printed && !p.credit.printed {
		return "has never printed anything", nil
	}
	if p.givesUp(f) {
		return "seems to give up there, since it prints no answer of the usual form", nil
	}
	if varies, err := p.varies(ctx, f); err != nil || varies {
		return "gives that input different answers from run to run", err
	}
	if p.Oracle.ShiftsIntoSign(f.Input) {
		return "may work out `1 << 31` there, which overflows", nil
	}
	if p.Oracle.mayWrap() && p.credit.wasSlowBelow(f) {
		return "was too slow on a smaller input, so its quick answer here may come from an overflow", nil
	}
	size := newTrial(f.candidate).scale
	for _, wrong := range p.credit.wrong {
		if wrong.scale.isWithin(size) {
			return "is wrong on " + wrong.name + ", which is no larger", nil
		}
	}
	return "", nil
}

// givesUp reports whether the brute force's text for a large input is rather a refusal, such as "too big".
func (p *phaseRun) givesUp(f *Failure) bool {
	hasNewWords := f.answer.hasWords && !p.credit.wordsWhenSmall && !bytes.ContainsFunc(f.Actual, unicode.IsLetter)
	isOdd := !f.answer.printed || hasNewWords || p.breaksPromise(f.candidate, f.answer)
	return isOdd && scaleOf(f.Input).items > bruteItems
}

// varies reports whether an ordinary run of the brute force contradicts the answer that a failure has.
func (p *phaseRun) varies(ctx context.Context, f *Failure) (bool, error) {
	again, err := p.Oracle.answer(ctx, p.examiner, f.Input, longestBruteTime(p.Judge))
	if _, crashed := errors.AsType[crash](err); crashed {
		return true, nil
	}
	if err != nil || again.tooSlow || bytes.Equal(again.text, f.answer.text) || p.Judge.Interactor != nil {
		return false, err
	}
	report, err := p.examiner.checkBrute(ctx, f.Input, f.answer.text)
	return report.Status == checker.Wrong, err
}

// probe looks among the next inputs for one that is smaller than a failure, and yet too slow for the brute force.
// Shrinking shows the same of a failure that has a spec.
func (p *phaseRun) probe(ctx context.Context, f *Failure) {
	isUnshrunk := f.candidate.parsed == nil && f.Test == nil
	if !isUnshrunk || !f.answer.byBrute || f.Result.Verdict != judge.WA || !p.Oracle.mayWrap() {
		return
	}
	w, size, began := p.workers[0], scaleOf(f.Input), time.Now()
	for k := f.candidate.index + 1; k <= f.candidate.index+probedInputs && time.Since(began) < probeTime; k++ {
		c, err := p.Inputs.make(ctx, w, k)
		if err != nil || p.credit.wasSlowBelow(f) {
			return // If the search goes on, it meets the same error.
		}
		if t := newTrial(c); t.scale.isRoughlyWithin(size) {
			t.answer, _ = p.Oracle.answer(ctx, w, c.text, p.bruteTimeBelow(f))
			p.credit.learn(t)
		}
	}
}
