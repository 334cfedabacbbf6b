package spec

import (
	"strings"
	"testing"
)

func TestInputHasOnlyTheDoubtsThatItCouldBreak(t *testing.T) {
	const (
		pair    = "# Input\n\n```\n$A$ $B$\n```\n\n# Constraints\n\n- $1 \\le A \\le 99$\n"
		queries = "# Input\n\nThe first line holds $q$ ($1 \\le q \\le 9$). Each of the next $q$ lines is a query:\n\n" +
			"- \"1 $x$\" ($1 \\le x \\le 9$) — ring bell $x$.\n" +
			"- \"2 $x$\" ($1 \\le x \\le 9$) — mute bell $x$. It is guaranteed that bell $x$ is ringing.\n"
		cases = "# Input\n\nThe first line holds the number of test cases $t$ ($1 \\le t \\le 9$).\n\n" +
			"The only line of each test case holds $n$ ($1 \\le n \\le 9$).\n\n"
		two  = "# Input\n\nThe only line holds $n$ and $m$ ($1 \\le n, m \\le 9$).\n\nIt is guaranteed that "
		tree = "# Input\n\nThe first line holds $n$ ($2 \\le n \\le 9$).\n\n" +
			"The next $n-1$ lines each hold $u$ and $v$ ($1 \\le u, v \\le n$).\n"
	)
	for _, c := range []struct {
		page, sample string
		doubts       map[string]string // a part of the only one, by input
	}{
		{pair + "- $1 \\le B \\le 99$\n- $A$ is lucky.\n", "47 3", map[string]string{"47 3": "", "47 9": "", "48 3": "lucky"}},
		{pair + "- $1 \\le B$\n", "5 30", map[string]string{"9 30": "", "9 2": ""}},
		{pair + "- $1 \\le B \\le 99$\n- If $A > 50$, the oven is hot.\n", "7 3", map[string]string{"9 1": "", "51 1": "oven"}},
		{queries, "2/1 4/2 4", map[string]string{"2/1 5/1 6": "", "2/1 5/2 6": "ringing"}},
		{tree, "3/1 2/1 3", map[string]string{"3/2 3/1 3": "", "3/1 2/2 1": "next $n-1$ lines"}},
		{two + "$n$ is lucky; $m$ is happy.\n", "7 1", map[string]string{"7 1": "", "7 2": "happy"}},
		{two + "$m \\le 2$, and $n$ is lucky.\n", "7 3", map[string]string{"7 3": "", "7 9": "lucky"}},
		{cases + "$n$ never repeats between tests.\n", "2/3/4", map[string]string{"1/3": "", "2/3/3": "repeats"}},
	} {
		page := example{page: c.page + ">>>\n" + string(slashed(c.sample))}.whole()
		s, err := Options{Waive: true}.Parse("page", page)
		if err != nil {
			t.Fatal(err)
		}
		for input, want := range c.doubts {
			checkDoubt(t, s, input, want)
		}
	}
}

func checkDoubt(t *testing.T, s *Spec, input, want string) {
	t.Helper()
	in, err := s.Read(slashed(input))
	if err != nil {
		t.Fatalf("%q: %v\n%v", input, err, s)
	}
	doubts := in.Doubts()
	if want == "" && doubts != nil || want != "" && (len(doubts) != 1 || !strings.Contains(doubts[0].Text+doubts[0].Question, want)) {
		t.Errorf("%q has the doubts %v, want %q", input, doubts, want)
	}
}

func TestFlattenedPowerIsADoubtPastItsOtherReading(t *testing.T) {
	const page = "A. Loaves\ntime limit per test1 second\nmemory limit per test256 megabytes\nCount them.\n\n" +
		"Input\nThe only line contains an integer n\n (1≤n≤230\n).\n\nOutput\nPrint it.\n\n" +
		"Examples\nInputCopy\n5\nOutputCopy\n5\n"
	s, err := Options{Waive: true}.Parse("page", page)
	if err != nil {
		t.Fatal(err)
	}
	checkDoubt(t, s, "230", "")
	checkDoubt(t, s, "231", "230")
}

func TestRuleTypedUnderAPageCounts(t *testing.T) {
	page := example{page: "# Input\n\nThe only line holds $n$.\n>>>\n5\n"}.whole() + "\n1 <= n <= 70\n"
	s := mustParse(t, page)
	if s.Validate(slashed("70")) != nil || s.Validate(slashed("71")) == nil {
		t.Errorf("it is read as\n%v", s)
	}
}
