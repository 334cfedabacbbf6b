package render

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

var wraps = lazy.Regexp(`integer overflow|with overflow`)

func (s *Sheet) addFailure(r task.StressReport, next string) {
	f := r.Failure
	s.Headline, s.IsPossible = discovery(r), f.IsPossible()
	if s.IsPossible {
		s.Headline = "possible failure: it counts only if this input is valid"
	}
	s.addTexts(f)
	s.extend(Cause(f.Result))
	if !f.Checked || f.Result.Hint == "" { // The line says more than a sanitizer's trace.
		s.extend(stderrOf(f.Result, false, s.width))
	}
	if f.Checked && wraps().MatchString(f.Result.Message) {
		s.add("note", "the judge's build goes on with a wrapped value; if that is meant, as in\n"+
			"a hash, use an unsigned type in C++, or wrapping_mul and the like in Rust")
	}
	if f.Shape != "" && len(f.Input) == f.Original {
		s.add("shape", shapeOf(f))
	}
	if f.Growth != nil {
		s.add("growth", growth(*f.Growth))
	}
	if f.Flaky {
		s.add("flaky", "it did not fail on every run of one input: look for an unset variable,\n"+
			"an index out of range, a random choice, the order of a set or a time near the limit")
	}
	if f.IsPossible() {
		s.add("found by", finder(f))
		s.addPictureFile(r)
		s.addQuestion(r, next)
		return
	}
	if waived := waivedOf(r); len(waived) > 0 {
		s.add("waived", strings.Join(waived, "\n")+"\nthe input counts only if it keeps to these too")
	}
	s.add("found by", finder(f))
	if r.Saved != "" && f.Test == nil {
		s.add("saved as", r.Saved)
	}
	s.addPictureFile(r)
	if next != "" {
		s.add("again", next)
	}
}

func (s *Sheet) addPictureFile(r task.StressReport) {
	if r.PictureFile != "" {
		s.add("picture", r.PictureFile)
	}
}

func finder(f *stress.Failure) string {
	name := f.Strategy
	if f.Test != nil {
		name = f.Test.Name
	}
	if f.Strategy == stress.UsersGenerator {
		name += fmt.Sprintf(", with seed %d", f.Seed)
	}
	if f.Checked {
		return name + ", under the checked build"
	}
	return name
}

func shapeOf(f *stress.Failure) string {
	var sizes []string
	for _, size := range f.Sizes {
		sizes = append(sizes, size.Name+" = "+text.Grouped(size.Value))
	}
	return strings.TrimSpace(strings.Join(sizes, ", ") + "\n" + strings.ReplaceAll(f.Shape, "; ", "\n"))
}

func growth(g stress.Growth) string {
	power := map[float64]string{0.5: "√n", 1: "n", 1.5: "n√n", 2: "n²", 3: "n³", 4: "n⁴"}[g.Exponent]
	if g.AtFull > 2*time.Minute {
		return "about " + power + ", which comes to minutes or more at this size"
	}
	seconds, _ := strconv.ParseFloat(fmt.Sprintf("%.2g", g.AtFull.Seconds()), 64) // It is only a rough figure.
	return fmt.Sprintf("about %s, which comes to %g s at this size", power, seconds)
}

// addTexts shows an input with both outputs.
func (s *Sheet) addTexts(f *stress.Failure) {
	width := s.width - 16
	lines := 2 * shownLines
	if bytes.Count(f.Input, []byte("\n")) > 10*lines { // Nobody follows such a one by eye.
		lines = shownLines / 2
	}
	shown := func(content []byte) string {
		return clipLines(FirstLines(text.Clip(string(content), 1<<16), lines), width)
	}
	s.add(InputLabel, shown(f.Input))
	if f.Expected != nil {
		s.add("expected", shown(f.Expected))
	}
	if f.Result.Transcript != "" {
		s.add("talk", clipLines(LastLines(f.Result.Transcript, shownLines), width))
	} else if len(f.Actual) > 0 && f.Shape == "" || f.Result.Verdict != judge.TLE {
		s.add("output", shown(f.Actual))
	}
}

func discovery(r task.StressReport) string {
	f := r.Failure
	story := fmt.Sprintf("found after %s, in %.1f s", text.Count(r.Cases, "case"), r.Elapsed.Seconds())
	if f.Test != nil && !f.Checked {
		story = fmt.Sprintf("found before the search, in %.1f s", r.Elapsed.Seconds())
	}
	if len(f.Input) < f.Original {
		story += fmt.Sprintf("; shrunk from %s to %s bytes", text.Grouped(f.Original), text.Grouped(len(f.Input)))
	}
	if f.Unfinished {
		story += "; a smaller input may exist"
	}
	return story
}
