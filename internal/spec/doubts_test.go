package spec

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

const (
	fourNumbers = "A B C D\n\n1 <= A, B, C, D <= 3\n"
	twoColumns  = "N\nA_1 B_1\n:\nA_N B_N\n\n1 <= N <= 2\n-1 <= A_i, B_i <= 2\n"
	someStrings = "N\nS_1\n:\nS_N\n\n1 <= N <= 2\n|S_i| = 2\nS_i consists of a and b\n"
)

func TestTwoReadingsAllowWhatBothDo(t *testing.T) {
	for _, c := range []struct{ rest, line, readings string }{
		{fourNumbers, "A <= B, C <= D", "A <= B; A <= C; B <= D; C <= D"},
		{fourNumbers, "A > B, C > D", "A > B; A > C; B > D; C > D"},
		{fourNumbers, "A = 1, or B = 2, C = 3", "A = 1 or B = 2; C = 3"},
		{twoColumns, "A_i and B_i are all distinct", "A and B are distinct"},
		{twoColumns, "A_i, B_i are pairwise different", "A and B are distinct"},
		{
			twoColumns, "The sum of A_i and B_i is at most 2",
			"A_i + B_i <= 2; sum of A_i <= 2; sum of B_i <= 2; sum of (A_i + B_i) <= 2",
		},
		{twoColumns, "A_i, B_i は全て相異なる", "A and B are distinct"},
		{someCases, "sum of N, M <= 4", "sum of (N + M) <= 4"},
		{
			twoColumns, "The product of A_i and B_i is at most 1",
			"A_i * B_i <= 1; The product of A_i is at most 1; The product of B_i is at most 1; " +
				"The product of (A_i * B_i) is at most 1",
		},
		{twoColumns, "sum of A_i, B_i >= 2", "A_i + B_i >= 2; sum of A_i >= 2; sum of B_i >= 2"},
		{twoColumns, "The sum of A_i + N is at most 3", "sum of (A_i + N) <= 3"},
		{someStrings, "There is at least one a in S_i", "Each S_i contains at least one a"},
		{someStrings, "There is at most one a in S_i", "There is at most one a among S_i"},
		{someStrings, "S_1, ..., S_N contain at least one a", "Each S_i contains at least one a"},
	} {
		t.Run(c.line, func(t *testing.T) {
			s, plain := mustParse(t, c.rest+c.line), mustParse(t, c.rest+strings.ReplaceAll(c.readings, "; ", "\n"))
			got, want := listed(t, s), listed(t, plain)
			if !slices.Equal(got, want) || !slices.Equal(listed(t, mustParse(t, s.String())), want) || plain.Ambiguous != nil {
				t.Errorf("it allows %q, want %q; it is read as\n%v", got, want, s)
			}
			if len(s.Ambiguous) != 1 || s.Ambiguous[0].Text != c.line || !slices.Contains(s.Warnings, Explain(s.Ambiguous[0])) {
				t.Errorf("the doubts are %v, and the warnings %q", s.Ambiguous, s.Warnings)
			}
		})
	}
}

func TestDoubtSaysHowItIsReadAndSettled(t *testing.T) {
	const want = "spec: line 4: `A <= B, C <= D`: a comma may list values or part two comparisons; " +
		"write one comparison to a line. Until then, an input must fit every reading: `A <= B <= D`, `A <= C <= D`"
	if got := mustParse(t, fourNumbers+"A <= B, C <= D").Warnings; !slices.Equal(got, []string{want}) {
		t.Errorf("got %q", got)
	}
}

func TestReadingsThatExcludeEachOtherStayUnread(t *testing.T) {
	for _, content := range []string{
		fourNumbers + "A = 100,200",
		fourNumbers + "A >= 1, 500",
		twoColumns + "The sum of A_i - 1 <= 2",
		twoColumns + "The sum of A_i and B_i is 2",
		someStrings + "There is exactly one a in S_i",
	} {
		_, err := Parse("spec", content)
		if refusal, ok := errors.AsType[*UnreadError](err); !ok || len(refusal.Unread) != 1 {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func TestFurtherRuleMustNotBeAmbiguous(t *testing.T) {
	if _, err := Parse("spec", fourNumbers, "A <= B, C <= D"); err == nil || !strings.Contains(err.Error(), "a comma may") {
		t.Errorf("got %v", err)
	}
}
