package spec

import (
	"errors"
	"testing"
)

const (
	numberRow = "N K\nA_1 ... A_N\n\n1 <= N, K <= 9\n0 <= A_i <= 999\n"
	twoArrays = "N\nA_1 ... A_N\nB_1 ... B_N\n\n1 <= N <= 9\n1 <= A_i, B_i <= 99\n"
	oneText   = "S\n\n1 <= |S| <= 9\nS consists of 0-9\n"
	someRows  = "H W\nS_1\n:\nS_H\n\n1 <= H, W <= 9\n|S_i| = W\nS_i consists of a and b\n"
	someArcs  = "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N, M <= 9\n1 <= u_i, v_i <= N\n"
	someCases = "T\ncase_1\n:\ncase_T\n\ncase:\nN M\n\n1 <= T <= 2\n1 <= N, M <= 3\n"
	someKinds = "Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 x\n2 x\n\n1 <= Q, x <= 9\n"
)

// In each of these lines, a word such as "some", "not" or "each" could be taken to reach too far or not far enough.
func TestWordsKeepTheirScope(t *testing.T) {
	const directed = someArcs + "The graph is directed\n"
	for _, c := range []struct{ spec, valid, invalid string }{
		{numberRow + "Some A_i is even and positive", "2 1\n2 3", "2 1\n0 3"},
		{numberRow + "No A_i is even and positive", "2 1\n0 3", "2 1\n2 3"},
		{numberRow + "Exactly one A_i is a positive even number", "2 1\n2 3", "2 1\n0 3"},
		{numberRow + "A contains exactly one positive even number", "2 1\n2 3", "2 1\n0 3"},
		{numberRow + "Not all A_i are 0", "2 1\n0 3", "2 1\n0 0"},
		{numberRow + "A_i are not all even", "2 1\n0 3", "2 1\n0 2"},
		{numberRow + "Not all A_i are equal", "3 1\n2 2 3", "2 1\n2 2"},
		{numberRow + "N and K are not both even", "1 2\n0", "2 2\n0 0"},
		{numberRow + "N and K have the same parity", "1 3\n0", "1 2\n0"},
		{numberRow + "K is strictly between 1 and 3", "1 2\n0", "1 3\n0"},
		{numberRow + "A contains more than one 0", "2 1\n0 0", "2 1\n0 7"},
		{numberRow + "A contains fewer than two 0s", "2 1\n0 7", "2 1\n0 0"},
		{numberRow + "A contains 777", "2 1\n0 777", "2 1\n7 77"},
		{numberRow + "A contains exactly K zeros", "2 1\n0 7", "2 1\n0 0"},
		{numberRow + "Adjacent elements of A are distinct", "3 1\n1 2 1", "2 1\n1 1"},
		{twoArrays + "A and B are different", "2\n1 2\n1 3", "2\n1 2\n1 2"},
		{twoArrays + "A is different from B", "2\n1 2\n1 3", "2\n1 2\n1 2"},
		{twoArrays + "A is not equal to B", "2\n1 2\n1 3", "2\n1 2\n1 2"},
		{twoArrays + "A と B は異なる", "2\n1 2\n1 3", "2\n1 2\n1 2"},
		{twoArrays + "A is a multiple of B", "2\n2 3\n2 3", "2\n2 3\n2 2"},
		{twoArrays + "A is equal to B", "2\n1 2\n1 2", "2\n1 2\n1 3"},
		{twoArrays + "A and B are each distinct", "2\n1 2\n1 2", "2\n1 2\n3 3"},
		{twoArrays + `A_i <= \sum_{i=1}^N B_i`, "2\n3 3\n1 2", "2\n1 4\n1 2"},
		{oneText + "Some character of S is not `1`", "12", "11"},
		{oneText + "S does not start with 0", "10", "0"},
		{someRows + "Exactly one character of S_i is `a`", "2 2\nab\nba", "2 2\nab\nbb"},
		{someRows + "There is exactly one `a` in each column", "2 2\naa\nbb", "2 2\nab\nab"},
		{someRows + "There is exactly one `a` in each row", "2 2\nab\nab", "2 2\naa\nbb"},
		{directed + "Any vertex can be reached from any other vertex", "2 2\n1 2\n2 1", "2 2\n1 2\n1 2"},
		{directed + "There is at most one edge between any two vertices", "3 2\n1 2\n2 3", "2 2\n1 2\n2 1"},
		{someArcs + "(v_i, u_i) is directed\n(u_i, v_i) has no multiple edges", "2 2\n1 2\n2 1", "2 2\n1 2\n1 2"},
		{someCases + "The sum of N and the sum of M over all test cases do not exceed 4", "2\n2 2\n2 2", "2\n3 1\n2 1"},
		{someCases + "The sums of N and M over all test cases are each at most 4", "2\n2 2\n2 2", "2\n1 3\n1 2"},
		{someRows + "Each row and each column contains at most one `a`", "2 2\nab\nba", "2 2\nab\nab"},
		{oneText + "S starts and ends with 1", "121", "122"},
		{numberRow + "K is neither 1 nor 2", "1 3\n0", "1 2\n0"},
		{someCases + "Some N is 3", "2\n1 1\n3 1", "2\n1 3\n2 3"},
		{someKinds + "There is at least one query of each type", "2\n1 1\n2 1", "2\n1 1\n1 1"},
		{"N\nP_2 ... P_N\n\n2 <= N <= 9\nP is a parent array", "3\n3 1", "3\n3 2"},
	} {
		s, err := Parse("spec", c.spec)
		if err != nil {
			t.Errorf("%q: %v", c.spec, err)
			continue
		}
		if _, err := s.Read([]byte(c.valid)); err != nil {
			t.Errorf("%q rejects %q: %v", c.spec, c.valid, err)
		}
		if _, err := s.Read([]byte(c.invalid)); err == nil {
			t.Errorf("%q accepts %q", c.spec, c.invalid)
		}
		checkSound(t, s, 3)
	}
}

func TestLinesWithTwoMeaningsAreRefused(t *testing.T) {
	for _, content := range []string{
		numberRow + "If A_i = 0 for all i, N is even",
		numberRow + "N is even if A_i = 0 for all i",
		numberRow + "There exists i such that A_i > A_j for all j != i",
		numberRow + "There are no i and j such that A_i = A_j",
		numberRow + "A denotes a nondecreasing sequence",
		numberRow + "|A| = N",
		numberRow + "A_i are not all 0 and are even",
		twoArrays + "Some A_i is equal to B_j",
		someRows + "S_1, ..., S_H contain exactly one `a`",
		someRows + "No S_i starts with `a` and ends with `a`",
		someArcs + "There is a path from vertex 1 to vertex M",
		someCases + "N <= sum of M over all cases",
		someKinds + "In query 1, sum of x <= 2",
		someKinds + "There is at least one query 1 and 2",
	} {
		_, err := Parse("spec", content)
		if _, refused := errors.AsType[*UnreadError](err); !refused {
			t.Errorf("%q is not refused: %v", content, err)
		}
	}
}

func TestStringsOfAPageAreNotEmptyUnlessItSaysSo(t *testing.T) {
	for bound, want := range map[string]int{`|S| \le 1`: 2, `0 \le |S| \le 1`: 3} {
		page := "## Constraints\n- $" + bound + "$\n- $S$ consists of `a` and `b`.\n\n## Input\n```\n$S$\n```\n" +
			"\n## Output\nPrint it.\n\n## Sample Input 1\n```\na\n```\n\n## Sample Output 1\n```\na\n```\n"
		if got := len(listed(t, mustParse(t, page))); got != want {
			t.Errorf("%s allows %d inputs, want %d", bound, got, want)
		}
	}
}
