package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// fieldWidth is what a field's label leaves of a line of prose.
const fieldWidth = proseWidth - 15

func wrapped(prose string) string { return wordwrap.WrapString(prose, fieldWidth) }

const longestCitation = 300

// citation names a sentence of the page, or a guess, in one line.
func citation(line int, sentence string) string {
	sentence = text.Clip(strings.Join(strings.Fields(sentence), " "), longestCitation)
	if line == 0 {
		return sentence
	}
	return fmt.Sprintf("line %d: %s", line, sentence)
}

// waivedOf returns the lines that the search went without, or only those that bear on its failure.
func waivedOf(r task.StressReport) (lines []string) {
	for _, u := range r.Waived {
		isIt := func(d spec.Doubt) bool { return d.Source == u.Source }
		if f := r.Failure; f == nil || r.WaivedByUser && f.Test == nil || slices.ContainsFunc(f.Doubts, isIt) {
			lines = append(lines, citation(u.Line, u.Text))
		}
	}
	return lines
}

// doubtsOf returns what the failing input could break.
func doubtsOf(r task.StressReport) (lines []string) {
	if !r.Failure.IsPossible() {
		return waivedOf(r)
	}
	for _, d := range r.Failure.Doubts {
		lines = append(lines, citation(d.Line, d.Text))
	}
	return lines
}

// addQuestion asks what settles a possible failure, and says what to do on either answer.
func (s *Sheet) addQuestion(r task.StressReport, keep string) {
	doubts := doubtsOf(r)
	s.add("doubt", wrapped(doubts[0]))
	s.add("question", wrapped(r.Failure.Doubts[0].Question))
	yes := "the failure is real"
	if len(doubts) > 1 {
		s.add("also", wrapped(strings.Join(doubts[1:], "\n")))
		yes = "and these hold too, " + yes
	}
	if keep != "" {
		yes += "; keep it as a test:\n" + keep
	}
	s.add("if yes", yes)
	no := "type the rule under the page in " + r.SpecFile
	if r.Guessed {
		no = "paste the page into " + r.SpecFile + ", or keep the guess and edit it"
	}
	s.add("if no", wrapped(no+", or discard such inputs with a filter (--filter)"))
}

// addUnknown says what a search that found nothing has gone without.
func (s *Sheet) addUnknown(r task.StressReport) {
	const shown = 2
	if r.WayToLimits != "" {
		s.add(task.Limits, wrapped("not checked, since the samples do not show them; "+r.WayToLimits))
	}
	if r.Assumed != nil {
		s.add("assumed", wrapped(text.Clip(strings.Join(r.Assumed, "; "), longestCitation)))
	}
	waived := waivedOf(r)
	if len(waived) == 0 || r.WaivedByUser {
		return
	}
	var lines []string
	for _, line := range waived[:min(len(waived), shown)] {
		lines = append(lines, wrapped(line))
	}
	if len(waived) > shown {
		lines = append(lines, fmt.Sprintf("and %d more, which `sente spec` lists", len(waived)-shown))
	}
	s.add("not read", strings.Join(lines, "\n"))
}
