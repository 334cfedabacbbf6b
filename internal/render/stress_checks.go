package render

import (
	"fmt"
	"strings"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// outputCheck is the name for holding outputs to what the page says of them.
const outputCheck = "output"

// Checked says what the checks of a search under way have covered.
func Checked(checks []stress.Check) (fields []Field) {
	for _, c := range checks {
		fields = append(fields, Field{c.Name, text.Count(c.Inputs, "input") + sizesTried(c.Sizes)})
	}
	return fields
}

// addCheck says what one check of a search has covered.
func (s *Sheet) addCheck(r task.StressReport, c stress.Check) {
	inputs := text.Count(c.Inputs, "input")
	switch c.Name {
	case task.KnownTests:
		s.add("tests", text.Count(c.Inputs, "known test"))
	case task.CheckedBuild:
		s.add("checked", inputs+" with no overflow or bad index"+sizesTried(c.Sizes))
	case task.Limits:
		if c.Compared > 0 {
			inputs += fmt.Sprintf(", %s of them compared", text.Grouped(c.Compared))
		}
		s.add(c.Name, inputs+sizesTried(c.Sizes)+"\n"+worst(r, c))
	default:
		distinct := fmt.Sprintf("%s of up to %s", text.Count(r.Distinct, "distinct input"), text.Count(r.Largest, "byte"))
		s.add(c.Name, distinct+sizesTried(c.Sizes))
	}
}

func sizesTried(sizes []spec.Size) (words string) {
	for _, size := range sizes {
		words += "; " + size.Name + " up to " + text.Grouped(size.Value)
	}
	return words
}

// worst gives the time and the memory as shares of their limits.
func worst(r task.StressReport, c stress.Check) string {
	time, memory := float64(c.Time)/float64(r.TimeLimit), float64(c.Memory)/float64(r.MemoryLimit)
	lines := []string{fmt.Sprintf("at worst %.0f%% of the time (%s ms) and %.0f%% of the memory (%s MB)",
		100*time, text.Grouped(c.Time.Milliseconds()), 100*memory, text.Grouped(c.Memory>>20))}
	if time > 0.5 {
		lines = append(lines, "that is over half the limit, and the judge may be slower; the slowest had "+c.Slowest)
	}
	return strings.Join(lines, "\n")
}

func hackRemark(f *stress.Failure) string {
	harm := "too slow"
	if f.Result.Verdict == judge.WA {
		harm = "wrong"
	}
	return fmt.Sprintf("it is %s on %s\nAtCoder's tests seldom try that; other judges' do", harm, f.Shape)
}
