package english

import (
	"reflect"
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// maxReadings bounds the work on one sentence. It allows two ambiguous sums, or four ambiguous commas.
const maxReadings = 16

// everyReading returns the claims of all the readings of an ambiguous sentence, so that an input which meets them
// is valid whichever was meant. It returns nil if a reading is not supported, or if they leave each other no room.
func everyReading(sentence notation.Line, names *syntax.Names, kinds []string) (all []syntax.Claim) {
	var choices notation.Choices
	var readings [][]syntax.Claim
	for tried, more := 0, true; more; tried, more = tried+1, choices.Next() {
		c := parseReading(sentence.Tokens, names, kinds, &choices)
		if tried == maxReadings || !c.understood {
			return nil
		}
		claims := c.sourced(sentence.Source)
		// A repeat means that the grammar has no way to say the reading, and fell back on another.
		if slices.ContainsFunc(readings, func(r []syntax.Claim) bool { return reflect.DeepEqual(r, claims) }) {
			return nil
		}
		readings = append(readings, claims)
	}
	for _, claim := range slices.Concat(readings...) {
		isSame := func(other syntax.Claim) bool { return reflect.DeepEqual(claim, other) }
		lacksIt := func(reading []syntax.Claim) bool { return !slices.ContainsFunc(reading, isSame) }
		if fixesAnAmount(claim) && slices.ContainsFunc(readings, lacksIt) {
			return nil
		}
		if !slices.ContainsFunc(all, isSame) {
			all = append(all, claim)
		}
	}
	return all
}

// fixesAnAmount reports whether a claim gives a sum or a count exactly. Only an input with one row could have
// the same amount in each row as in all.
func fixesAnAmount(claim syntax.Claim) bool {
	switch s := claim.Statement.(type) {
	case syntax.Count:
		return s.Tally == syntax.Exactly
	case syntax.Holds:
		isTotal := func(x *syntax.Expr) bool { return x.Op == syntax.OpSum || x.Op == syntax.OpProduct }
		return slices.ContainsFunc(s.Cond.Leaves(), func(c *syntax.Cond) bool {
			return c.Relation == syntax.Equal && c.A.Op != syntax.OpMod && (c.A.Find(isTotal) != nil || c.B.Find(isTotal) != nil)
		})
	}
	return false
}
