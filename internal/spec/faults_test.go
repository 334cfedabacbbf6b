package spec

import (
	"context"
	"errors"
	"go/build"
	"path"
	"slices"
	"strings"
	"testing"
	"time"
)

// Each of these lines could be taken for another rule. The inputs tell the meant one from that.
func TestLinesAreReadAsMeant(t *testing.T) {
	const (
		array   = "N\nA_1 ... A_N\n\n1 <= N <= 200\n"
		digits  = array + "0 <= A_i <= 9\n"
		strs    = "N\nS_1\n:\nS_N\n\n1 <= N <= 9\n1 <= |S_i| <= 9\nS_i consists of a-z\n"
		text    = "S\n\n1 <= |S| <= 9\n"
		two     = "N\nA_1 ... A_N\nB_1 ... B_N\n\n1 <= N <= 9\n1 <= A_i, B_i <= 9\n"
		scalars = "N K\n\n1 <= N, K <= 9\n"
		edges   = "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N, M <= 9\n1 <= u_i, v_i <= N\n"
	)
	ones := strings.Repeat("1 ", 100)
	for _, c := range []struct{ spec, valid, invalid string }{
		{"X\n\n" + `X \in \{90,180,270\}`, "180", "180270"},
		{"X\n\n" + `X \in \{1,000, 2\}`, "2", "3"},
		{"X\n\nX is 100,200 or 300", "200", "100200"},
		{"X\n\n1 <= X <= 200,000", "200000", "200001"},
		{array + `- 2 \times 10^5 \le A_i \le 2 \times 10^5`, "1\n-200000", "1\n-200001"},
		{"X\n\n- 5 <= X <= 5", "-5", "-6"},
		{strs + "Each S_i contains exactly one a", "2\nab\nba", "2\nab\nbb"},
		{text + "S consists of a-z\nS contains at least one a and one b", "ab", "aa"},
		{"N K\nA_1 ... A_N\n\n1 <= N, K, A_i <= 9\nA has at least one multiple of K", "2 2\n3 4", "2 2\n3 5"},
		{two + "A != B", "2\n1 2\n1 3", "2\n1 2\n1 2"},
		{digits + "A_1 + A_3 + ... + A_N <= 3", "3\n1 9 2", "3\n2 0 2"},
		{digits + "A_2 + A_4 + ... + A_N <= 3", "4\n9 1 9 2", "4\n0 2 0 2"},
		{text + "S consists of 1, 3, ..., 9", "1379", "12"},
		{digits + "A_i = 1 (1 <= i <= min(N,100))", "101\n" + ones + "2", "100\n2 " + ones[2:]},
		{scalars + "N <= 5, where K is even and N denotes the size", "5 2", "5 3"},
		{"N\n\n1 <= N <= 9. That is, N is small. N is even.", "2", "3"},
		{"N\n\n1 <= N <= 9 (fixed to be even)", "2", "3"},
		{digits + "入力はすべて整数で、A_iは相異なる", "2\n1 2", "2\n1 1"},
		{text + "S is uppercase or lowercase", "a", "1"},
		{"X\n\n1 <= X <= 2.10^5", "200000", "200001"},
		{"N Q\nA_1 ... A_N\nquery_1\n:\nquery_Q\n\nquery: one of\n1 i x\n2 x\n\n1 <= N, Q, x <= 9\n1 <= i <= N\n1 <= A_i <= 9",
			"2 1\n9 9\n1 1 1", "2 1\n9 10\n1 1 1"},
		{"n d_{12} d_{23} d_{31}\n\n3 <= n <= 9\n1 <= d_{12},d_{23},d_{31} <= n-1", "3 1 2 1", "3 1 0 1"},
		{edges + "The graph is directed\nThe graph has no multiple edges", "2 2\n1 2\n2 1", "2 2\n1 2\n1 2"},
		{edges + "The edges of the directed graph are distinct", "2 2\n1 2\n2 1", "2 2\n1 2\n1 2"},
		{two + "The sum of all values A_i and B_i is 6", "2\n1 2\n2 1", "2\n3 3\n3 3"},
		{"N A B\ns\n\n1 <= N, A, B <= 9\ns is AB or BA", "1 2 3\nAB", "1 2 3\n6"},
	} {
		s, err := Parse("spec", c.spec)
		if err != nil {
			if _, refused := errors.AsType[*UnreadError](err); !refused || !mayBeRefused(c.spec) {
				t.Errorf("%q: %v", c.spec, err)
			}
			continue
		}
		if _, err := s.Read([]byte(c.valid)); err != nil {
			t.Errorf("%q rejects %q: %v", c.spec, c.valid, err)
		}
		if _, err := s.Read([]byte(c.invalid)); err == nil {
			t.Errorf("%q accepts %q", c.spec, c.invalid)
		}
		checkSound(t, s, 6)
	}
}

// mayBeRefused reports whether a spec has words that are vague, or a rule inside a remark.
func mayBeRefused(content string) bool {
	vague := []string{"N is small", "fixed to be", "2.10^5", "uppercase or lowercase", "1,000, 2"}
	return slices.ContainsFunc(vague, func(words string) bool { return strings.Contains(content, words) })
}

func TestElementsThatNoInputHasAreRefused(t *testing.T) {
	for _, rule := range []string{"A_0 = 1", "A_{N+1} = 1", "A_0 + A_1 + ... + A_N <= 9", "N_1 = 1"} {
		if _, err := Parse("spec", arraySpec, rule); err == nil {
			t.Errorf("%s is taken", rule)
		}
	}
}

func TestRefusalListsEveryLine(t *testing.T) {
	const content = "N\n\n1 <= N <= 9\nThe answer exists.\nN <= M\nN is odd"
	_, err := Parse("spec", content)
	refusal, ok := errors.AsType[*UnreadError](err)
	if !ok || len(refusal.Unread) != 2 || refusal.Unread[0].Line != 4 || refusal.Unread[1].Cause != "the input has no M" {
		t.Fatalf("got %v", err)
	}
	s, err := Options{Waive: true}.Parse("spec", content)
	if err != nil || len(s.Waived) != 2 || len(listed(t, s)) != 5 {
		t.Errorf("waived: %v, %v", s, err)
	}
	if _, err := (Options{Waive: true, Set: []string{"N <= K"}}).Parse("spec", content); err == nil {
		t.Error("a rule of --set was waived")
	}
}

func TestLargestReachesItsBound(t *testing.T) {
	const (
		array   = "N\nA_1 ... A_N\n\n1 <= N <= 10000\n"
		pairs   = "N\nA_1 B_1\n:\nA_N B_N\n\n1 <= N <= 10000\n"
		text    = "N\nS\n\n1 <= N <= 10001\n|S| = N\n"
		grid    = "H W\nS_1\n:\nS_H\n\n1 <= H, W <= 100\n|S_i| = W\nS_i consists of a-c\n"
		edges   = "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 100\n1 <= M <= 10000\n1 <= u_i, v_i <= N\n"
		queries = "Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 x\n2 x\n3\n\n1 <= Q <= 10000\n1 <= x <= 10^6\n"
		cases   = "T\ncase_1\n:\ncase_T\n\ncase:\nN M\n\n1 <= T <= 1000\n1 <= N, M <= 100\n"
	)
	for content, start := range map[string]string{
		pairs + "1 <= A_i < B_i <= 2N\nA and B are distinct":                                       "10000\n",
		pairs + "1 <= A_i, B_i <= 10^9\nsum of A_i = sum of B_i":                                   "10000\n",
		pairs + "1 <= A_i <= B_i <= 10^5\nThe intervals [A_i, B_i] do not overlap":                 "10000\n",
		"N\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= A_1 < A_2 < ... < A_N\nA_1 + ... + A_N = 6000":      "100\n",
		array + "1 <= A_i <= 10^9\nA_i are distinct\nThe sum of A_i is at most 5050":               "100\n",
		array + "1 <= A_i <= 10^9\nA_i are distinct\nA_i is even\nsum of A_i <= 10001*10000":       "10000\n",
		array + "1 <= A_i <= 10^9\nThe sum of A_i * A_i is at most 10^6":                           "10000\n",
		array + "1 <= A_i <= 10^9\nA_i is a multiple of 10^6\nA is a palindrome":                   "10000\n",
		array + "1 <= A_i <= 10^18\nA_i is a power of 2":                                           "10000\n",
		array + "1 <= A_i <= 5000\nEach value occurs exactly twice in A":                           "10000\n",
		array + "0 <= A_i <= N\nA is a parent array":                                               "10000\n",
		text + "S is a balanced bracket sequence":                                                  "10000\n",
		text + "S consists of 0-9\nS has no leading zero\nS is a palindrome":                       "10001\n",
		grid + "Each S_i contains exactly one a\nThe grid contains exactly one b":                  "100 100\n",
		edges + "The graph is simple and connected":                                                "100 4950\n",
		edges + "The directed graph is simple and strongly connected":                              "100 9900\n",
		edges + "The directed graph is simple and has no cycles":                                   "100 4950\n",
		queries + "query 1 adds x to a set\nquery 2 removes x from the set":                        "10000\n",
		queries + "query 1 adds x to a queue\nquery 3 removes from the queue\nIn query 2, x <= 10": "10000\n",
		cases + "sum of N*M <= 30000":                                                              "3\n100 100\n",
	} {
		in, err := mustParse(t, content).Generate(Request{Seed: 1, Share: 1})
		if err != nil {
			t.Errorf("%q: %v", content, err)
		} else if !strings.HasPrefix(string(in.Text), start) || in.Shortfall != nil {
			t.Errorf("%q: got %.20q, and the shortfall %v", content, in.Text, in.Shortfall)
		}
	}
}

func TestLargestSaysHowFarItGot(t *testing.T) {
	// No more than ten values can be this far apart, which no bound tells.
	s := mustParse(t, "N\nA_1 ... A_N\n\n1 <= N <= 200\n1 <= A_i <= 100\n|A_i - A_j| >= 11 (i < j)")
	in, err := s.Generate(Request{Seed: 1, Share: 1})
	if err != nil || in.Shortfall == nil {
		t.Fatalf("got %v, %v", in, err)
	}
	if short := in.Shortfall; short.Name != "N" || short.Reached.Int64() != numbers(in)[0] || short.Bound.Int64() != 200 || short.Share > 0.06 {
		t.Errorf("%q has the shortfall %+v", in.Text, short)
	}
}

func TestAllCountsWhatTheRulesLeave(t *testing.T) {
	for content, want := range map[string]int{
		"X\n\nX is 1 or 1000000000":                                               2,
		"X\n\n1 <= X <= 10^18\nX is a power of 2":                                 60,
		"X\n\n1 <= X <= 10^18\nX is a multiple of 10^17":                          10,
		"S\n\n|S| = 20\nS is a balanced bracket sequence":                         16796,
		"S\n\n|S| = 40\nS consists of a and b\nS contains at most one a":          41,
		"N\nA_1 ... A_N\n\nN = 30\n0 <= A_i <= 10^9\nThe sum of A_i is at most 1": 31,
		"T\ncase_1\n:\ncase_T\n\ncase:\nN\nP_1 ... P_N\n\n1 <= T <= 2\n1 <= N <= 10^5\nP is a permutation of 1..N\nsum of N^2 <= 11": 30,
	} {
		if all, err := mustParse(t, content).All(false); err != nil || len(all) != want {
			t.Errorf("%q: %d inputs, want %d: %v", content, len(all), want, err)
		}
	}
}

func TestRulesThatRandomValuesSeldomMeet(t *testing.T) {
	s := mustParse(t, "X Y\n\n1 <= X, Y <= 10^5\nX + Y = 100000\nX - Y = 2")
	if in, err := s.Generate(Request{}); err != nil || string(in.Text) != "50001 49999\n" {
		t.Errorf("got %v, %v", in, err)
	}
}

func TestContradictionsAreErrors(t *testing.T) {
	for _, rules := range []string{"A_i is even\nThe sum of A_i is odd", "N = 3\nA_i are distinct\nA is a palindrome", "N = 4\nA_i are distinct"} {
		s, err := Parse("spec", "N\nA_1 ... A_N\n\n1 <= N <= 4\n1 <= A_i <= 3\n"+rules)
		if err != nil {
			continue
		}
		if all, err := s.All(false); err == nil || errors.Is(err, ErrTooMany) {
			t.Errorf("%q lists %d inputs: %v", rules, len(all), err)
		}
		if in, err := s.Generate(Request{}); err == nil {
			t.Errorf("%q generates %q", rules, in.Text)
		}
	}
}

func TestShrinkingEndsWithItsContext(t *testing.T) {
	s := mustParse(t, strings.Replace(treeSpec, "10^4", "10^5", 1))
	in, err := s.Generate(Request{Share: 1})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	var last *Input
	calls := 0
	best := s.Shrink(ctx, in, nil, func(candidate *Input) bool {
		calls++
		if 2*len(candidate.Text) < len(in.Text) {
			return false
		}
		cancel()
		last, calls = candidate, 0
		return true
	})
	if best != last || calls > 0 {
		t.Errorf("it made %d more tries, and returned %d bytes", calls, len(best.Text))
	}
}

func TestAShortInputWithHugeCountsIsRejectedAtOnce(t *testing.T) {
	s := mustParse(t, "H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}\n\n1 <= H, W <= 10^9\n0 <= A_{i,j} <= i")
	if _, err := s.Read([]byte("1000000000 1000000000\n1 1\n")); err == nil {
		t.Error("it is accepted")
	}
}

// The front ends know nothing of the model, and the model nothing of them.
func TestImportsPointOneWay(t *testing.T) {
	frontEnds := []string{"syntax", "notation", "layout", "english", "reading"}
	backEnd := []string{"model", "rule", "resolve", "generate", "shrink", "sample"}
	forbid := func(packages, forbidden []string) {
		for _, name := range packages {
			p, err := build.ImportDir(name, 0)
			if err != nil {
				t.Fatal(err)
			}
			for _, imported := range p.Imports {
				if strings.Contains(imported, "/spec/") && slices.Contains(forbidden, path.Base(imported)) {
					t.Errorf("%s imports %s", name, imported)
				}
			}
		}
	}
	forbid(frontEnds, backEnd)
	forbid(backEnd, frontEnds[1:])
}
