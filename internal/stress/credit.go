package stress

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/text"
)

const (
	// checkedSlowdown is how many times as long a build with sanitizers may take.
	checkedSlowdown = 5
	// Where a failure cannot shrink, so many further inputs are searched, for so long, for a smaller one that is slow.
	probedInputs, probeTime = 60, 3 * time.Second
)

// A credit is what is known of the brute force, and so how far its word counts.
type credit struct {
	name           string
	ended, printed bool     // on any input
	withheld       *Failure // the first difference from an empty answer, while it has printed nothing
	slow           []slowRun
	wrong          []wrongRun
	doubted        bool // a difference has been set aside

	checked func() *program.Program // waits for the checked build; nil until that is begun
	cancel  context.CancelFunc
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

// buildChecked starts the checked build, which goes on while a failure shrinks.
func (c *credit) buildChecked(ctx context.Context, o Oracle) {
	if c.checked != nil {
		return
	}
	ctx, c.cancel = context.WithCancel(ctx)
	var built *program.Program
	done := make(chan struct{})
	go func() {
		defer close(done)
		if o.CheckedBrute != nil {
			built = o.CheckedBrute(ctx)
		}
	}()
	c.checked = func() *program.Program {
		<-done
		return built
	}
}

func (c *credit) close() {
	if c.checked != nil {
		c.cancel()
		c.checked()
	}
}

// wasSlowBelow reports whether the brute force gave up on an input that is no larger than one that it answered at once.
func (c *credit) wasSlowBelow(f *Failure) bool {
	size := newTrial(f.candidate).scale
	return slices.ContainsFunc(c.slow, func(s slowRun) bool {
		return s.cpu > slowFactor*f.answer.used.CPU+slowMargin && s.scale.isRoughlyWithin(size)
	})
}

// shrinkCredible shrinks a failure, and returns its steps up to the last whose answer can be believed.
func (p *phaseRun) shrinkCredible(ctx context.Context, found *Failure) ([]*Failure, error) {
	if !found.answer.byBrute {
		return p.shrink(ctx, found), nil
	}
	p.credit.buildChecked(ctx, p.Oracle)
	if p.credit.doubted && found.Result.Verdict == judge.WA { // It is likely another of those, and not worth shrinking.
		if doubt, err := p.doubt(ctx, found); err != nil || doubt != "" {
			return nil, err
		}
	}
	steps := p.shrink(ctx, found)
	if found.candidate.parsed == nil && found.Test == nil {
		p.probe(ctx, found)
	}
	var first string
	for ; len(steps) > 0; steps = steps[:len(steps)-1] {
		last := steps[len(steps)-1]
		doubt, err := p.doubt(ctx, last)
		if err != nil || doubt == "" {
			return steps, err
		}
		if last.Result.Verdict != judge.WA { // It fails whatever the answer is.
			for _, step := range steps {
				step.Expected, step.answer = nil, answer{}
			}
			return steps, nil
		}
		first = cmp.Or(first, fmt.Sprintf("the outputs differ on %s, but the brute force %s %s",
			brief(last), p.credit.name, doubt))
	}
	if !p.credit.doubted {
		p.outcome.addGap(first, "mend the brute force, or keep to inputs that it can answer, with --set or in the generator")
	}
	p.credit.doubted = true
	return nil, nil
}

// brief names a failure's input within a line.
func brief(f *Failure) string {
	if f.Test != nil {
		return f.Test.Name
	}
	return "`" + text.Clip(strings.Join(strings.Fields(string(f.Input)), " "), 40) + "`"
}

// doubt returns why the brute force's answer to a failure's input does not count, as words that follow its name, or "".
func (p *phaseRun) doubt(ctx context.Context, f *Failure) (string, error) {
	if !f.answer.byBrute {
		return "", nil
	}
	if checked := p.credit.checked(); checked != nil {
		run, err := p.workers[0].execute(ctx, checked, f.Input, checkedSlowdown*longestBruteTime(p.Judge))
		if err != nil {
			return "", err
		}
		if run.Used.Exceeded == process.None && !run.OK() && failedCheck().MatchString(run.Stderr.Head+run.Used.Signal) {
			site := checked.CrashSite(run.Stderr.Head + "\n" + run.Stderr.Tail)
			return strings.TrimSuffix("overflows or reads out of bounds there, at "+site, ", at "), nil
		}
	}
	if ctx.Err() != nil && p.Oracle.CheckedBrute != nil { // Its build was cut short.
		return "", context.Cause(ctx)
	}
	if p.credit.wasSlowBelow(f) {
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

// failedCheck tells a check that has failed from a sanitizer that cannot run on this system.
var failedCheck = lazy.Regexp(`runtime error|AddressSanitizer: [a-zA-Z]+(-[a-z]+)* on|Assertion|panicked|checkptr|SIGILL|SIGTRAP|illegal instruction`)

// shift matches what overflows without a trap: in C++20 and in Java, 1 << 31 is merely negative.
var shift = lazy.Regexp(`\b1[uUlL]*\s*<<`)

// probe looks among the next inputs for one that is smaller than a failure, and yet too slow for the brute force.
// Shrinking shows the same of a failure that has a spec.
func (p *phaseRun) probe(ctx context.Context, f *Failure) {
	if f.Result.Verdict != judge.WA || !shift().MatchString(p.Oracle.Brute.OwnText()) {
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
