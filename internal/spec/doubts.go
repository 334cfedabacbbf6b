package spec

import (
	"fmt"
	"slices"
	"strings"
)

// gatherDoubts lists the ambiguous lines that are in force, each with the rules that it has become.
func (s *Spec) gatherDoubts() {
	for _, doubt := range s.tree.Doubts {
		if slices.ContainsFunc(s.Waived, func(u Unread) bool { return u.Source == doubt.Source }) {
			continue
		}
		rules := strings.Join(s.tree.RulesFrom(doubt.Source), "`, `")
		doubt.Cause = fmt.Sprintf("%s. Until then, an input must fit every reading: `%s`", doubt.Cause, rules)
		s.Doubts = append(s.Doubts, doubt)
	}
}
