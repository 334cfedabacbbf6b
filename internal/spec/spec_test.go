package spec

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/internal/shareddata"
)

func mustParse(t testing.TB, content string, further ...string) *Spec {
	t.Helper()
	s, err := Parse("spec", content, further...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func listed(t *testing.T, s *Spec) (texts []string) {
	t.Helper()
	all, err := s.All(false)
	if err != nil {
		t.Fatal(err)
	}
	for _, in := range all {
		texts = append(texts, string(in.Text))
	}
	slices.Sort(texts)
	return texts
}

func TestSpellingsAgree(t *testing.T) {
	want := listed(t, mustParse(t, "N\nA_1 ... A_N\n\n1 <= N <= 2\n1 <= A_i <= 2^2\nA_i != N"))
	for _, content := range []string{
		"$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$\n\n- $1 \\leq N \\leq 2$\n- $1 \\le A_{i} \\le 2^{2}\\ (1 \\le i \\le N)$\n- $A_i \\neq N$",
		"N\nA₁ A₂ ⋯ Aₙ\n\n1 ≦ N ≦ ２\n1 ≤ Aᵢ ≤ 2²\nAᵢ ≠ N",
		"N\nA \n1\n\u200b\n  A \n2\n\u200b\n  … A \nN\n\u200b\n \n\n1≤N≤2\n1≤A \ni\n\u200b\n ≤2 \n2\n \nA \ni\n\u200b\n \n\ue020\n=N",
		"N\nA\n1\n\u200b\n  … A\nN\n\u200b\n\n1≤N≤2\n1≤A\ni\n\u200b\n≤2\n2\nA\ni\n\u200b\n≠N",
		"N\nA1\u200b A2\u200b … AN\u200b\n\n1≤N≤2\n1≤Ai\u200b≤4\nAi\u200b≠N",
		"N\nA1 A2 ... AN\n\n1≤N≤2\n1≤Ai≤4\nAi≠N",
		"Constraints\n1 <= N < 3\n\n0 < A[i] <= \\frac{9}{2}, A[i] != N\nInput\nN\n\nA[1] .. A[N]",
	} {
		if got := listed(t, mustParse(t, content)); !slices.Equal(got, want) {
			t.Errorf("%q lists %q", content, got)
		}
	}
}

// The counts are known without any program: factorials, binomials and Cayley's formula.
func TestCountsOfAllInputs(t *testing.T) {
	const row, edges = "N\nA_1 ... A_N\n\n", "N M\nu_1 v_1\n:\nu_M v_M\n\nN = 3\n1 <= u_i, v_i <= N\n"
	for content, want := range map[string]int{
		row + "N = 4\nA is a permutation of 1..N":                       24,
		row + "N = 3\n1 <= A_1 < A_2 < ... < A_N <= 6":                  20,
		row + "N = 3\n0 <= A_i\nA_1 + ... + A_N = 4":                    15,
		row + "N = 2\n1 <= A_i <= 10\nA_i is prime\nA_i != A_j (i < j)": 12,
		strings.Replace(treeSpec, "2 <= N <= 10^4", "N = 4", 1):         16 * 6 * 8,
		edges + "0 <= M <= 9\nThe graph is simple and connected":        3*2*4 + 6*8,
		edges + "M = 2\nThe graph has no directed cycles":               6 * 5,
		"R C M\n\n1 <= R, C <= 5\n0 <= M < R*C":                         225,
		"S\n\n|S| = 4\nS consists of a-c\nS contains exactly one a":     4 * 8,
		"X\n\n0 < X < 1\nX has 2 decimals":                              99,
		"X\n\n2^64 <= X <= 2^64 + 9\nX is even":                         5,
	} {
		s := mustParse(t, content)
		all := listed(t, s)
		if len(all) != want || len(slices.Compact(slices.Clone(all))) != want {
			t.Errorf("%q: %d inputs, want %d", content, len(all), want)
		}
		for k := range 50 {
			if in, err := s.Generate(Request{Index: k}); err != nil || !slices.Contains(all, string(in.Text)) {
				t.Fatalf("%q: generated %v, %v", content, in, err)
			}
		}
	}
	if _, err := mustParse(t, arraySpec).All(false); !errors.Is(err, ErrTooMany) {
		t.Errorf("got %v", err)
	}
}

// A rule has the meaning that a reader gives it, as the count of inputs shows, or is refused (0).
func TestRulesAreNotMisread(t *testing.T) {
	for layout, rules := range map[string]map[string]int{
		"N\nA_1 ... A_N\n\nN = 3\n1 <= A_i <= 3": {
			"A_i != A_j (1 <= i < j <= N)":                 6,
			"A_i != A_j (2 <= i < j <= N)":                 18,
			"A_i are distinct (1 <= i <= N)":               6,
			"A_i are distinct (2 <= i <= N)":               0,
			"If N <= 2, A_i are distinct":                  0,
			"A_i = 1 (i = 2, ..., N)":                      3,
			"A_i = 1 for i = 1, ..., N-1":                  3,
			"For i = 2, ..., N, A_i = 1":                   3,
			"For i = 1, 3, ..., N, A_i = 1":                3,
			`\sum_{i=1}^{N} A_i <= 4`:                      4,
			`\sum_{i=1}^{N-1} A_i <= 4`:                    18,
			"The sum of A_i * A_{i+1} is even":             0,
			"1*A_1 + ... + N*A_N <= 9":                     6,
			"max(A_i) = 3":                                 0,
			`i \neq j \implies A_i \neq A_j`:               6,
			`A_i \in \{2, \ldots, N\}`:                     8,
			`A_i \in [2, N]`:                               8,
			"A_i is not a multiple of 2":                   8,
			"A = (A_1, ..., A_N) is a permutation of 1..N": 6,
			"A_i is 1 or N":                                8,
			"A_1/2N < 1":                                   0,
			"A_1, A_2 are 1 and 2, respectively":           3,
		},
		"N\nS\n\n1 <= N <= 2": {
			"S is a length-N string consisting of A and B":        6,
			"S is a string of N characters consisting of a and b": 6,
		},
		"N\nA_{1,1} ... A_{1,N}\n:\nA_{N,1} ... A_{N,N}\n\nN = 2\n0 <= A_{i,j} <= 1": {
			`\sum_{i=1}^N \sum_{j=1}^N A_{i,j} = 1`: 4,
			`\sum_{j=1}^N A_{i,j} = 1`:              4,
		},
		"N M\nu_1 v_1\n:\nu_M v_M\n\nN = 3\nM = 2\n1 <= u_i, v_i <= N": {
			"The directed graph is simple":                      6 * 5,
			"The graph is a simple directed graph":              6 * 5,
			"The directed graph has no cycles":                  6 * 5,
			"The graph is simple and not necessarily connected": 6 * 4,
			"The graph may not be connected":                    81,
			"The graph may not be simple, but is connected":     0,
			"The graph has no self-loops and has cycles":        0,
			"If M = 1, the graph is connected":                  0,
			"u_i < v_i (there is at most one edge for a pair)":  0,
		},
	} {
		for rule, want := range rules {
			s, err := Parse("spec", layout, rule)
			if (err != nil) != (want == 0) {
				t.Errorf("%s: got the error %v", rule, err)
			} else if err == nil && len(listed(t, s)) != want {
				t.Errorf("%s: %d inputs, want %d", rule, len(listed(t, s)), want)
			}
		}
	}
}

func TestErrorsNameTheLineAndTheCure(t *testing.T) {
	for content, want := range map[string]string{
		"N\n\n1 <= N <= 9\nN is evn":                       "line 4: `N is evn`: no phrase has the word \"evn\"; the nearest phrase is `N is even`",
		"N K\n\n1 <= N <= 9":                               "line 1: `N K`: K has no bounds; add a line such as `1 <= K <= 100`",
		"N\n\n5 <= N <= 9\nN < 3":                          "line 4: `N < 3`: no value of N fits `5 <= N <= 9` and `N < 3`",
		"N\n\n1 <= N <= M":                                 "the input has no M",
		"S\n\n1 <= |S| <= 9":                               "has no alphabet",
		"N\n\n1 <= N <= 9^9^9":                             "a power is too large",
		"N\nA_1 ... B_N\n\n1 <= N <= 9":                    "line 2: `A_1 ... B_N`: the names around the dots",
		"N\n\n1 <= N <= " + strings.Repeat("(", 400) + "1": "nested more than 12 deep",
	} {
		if _, err := Parse("spec", content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", content, err)
		}
	}
	if warnings := mustParse(t, "N\n\n1≤N≤2×105").Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "write 10^5") {
		t.Errorf("got %q", warnings)
	}
}

// The manual's examples are a spec, then inputs that it accepts, and its phrases are rules about one layout.
func TestManual(t *testing.T) {
	manual := shareddata.Read(t, "../../docs/spec.md")
	var s *Spec
	for _, m := range regexp.MustCompile("(?s)```(spec|input)\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		if m[1] == "spec" {
			s = mustParse(t, m[2])
			checkSound(t, s, 30)
		} else if _, err := s.Read([]byte(m[2])); err != nil {
			t.Errorf("%q: %v", m[2], err)
		}
	}
	const layout = "N M K\nA_1 ... A_N\nu_1 v_1\n:\nu_M v_M\nS\nX\nc\n\n2 <= N <= 9\n1 <= M, K <= 9\n0 <= A_i, X <= 50\n1 <= u_i, v_i <= N\n2 <= |S| <= 9\nS consists of a-z\nc is x, y or z\n"
	_, phrases, _ := strings.Cut(manual, "| Rule |")
	phrases, _, _ = strings.Cut(phrases, "\n\n")
	for _, m := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(phrases, -1) {
		if rule := strings.ReplaceAll(m[1], `\|`, "|"); !strings.Contains(rule, "tree") {
			checkSound(t, mustParse(t, layout, rule), 5)
		}
	}
}

// checkSound generates inputs, which must be valid and repeatable, and invalid once a token is gone.
func checkSound(t *testing.T, s *Spec, count int) {
	t.Helper()
	for k := range count {
		in, err := s.Generate(Request{Seed: 7, Index: k, Pack: k%5 == 0})
		if err != nil {
			t.Fatal(err)
		}
		again, _ := s.Generate(Request{Seed: 7, Index: k, Pack: k%5 == 0})
		if read, err := s.Read(in.Text); err != nil || !bytes.Equal(read.Text, in.Text) || !bytes.Equal(again.Text, in.Text) {
			t.Fatalf("%q: %v", in.Text, err)
		}
		tokens := regexp.MustCompile(`\S+`).FindAllIndex(in.Text, -1)
		gone := tokens[k%len(tokens)]
		if short := slices.Concat(in.Text[:gone[0]], in.Text[gone[1]:]); !bytes.Contains(in.Text, []byte("\n\n")) {
			if _, err := s.Read(short); err == nil {
				t.Fatalf("%q is accepted", short)
			}
		}
	}
}

func TestLargestGridsVaryInShape(t *testing.T) {
	s := mustParse(t, "H W\nS_1\n:\nS_H\n\n1 <= H, W\nHW <= 400\n|S_i| = W\nS_i consists of a-z")
	for k, want := range []string{"20 20\n", "400 1\n", "1 400\n"} {
		if in, err := s.Generate(Request{Index: k, Share: 1}); err != nil || !bytes.HasPrefix(in.Text, []byte(want)) {
			t.Errorf("got %.20v, %v; want %q", in, err, want)
		}
	}
}

func TestLongerInputsComeEarly(t *testing.T) {
	longest := int64(0)
	for k := range 48 {
		in, _ := mustParse(t, arraySpec).Generate(Request{Seed: 1, Index: k})
		longest = max(longest, numbers(in)[0])
	}
	if longest <= 100 {
		t.Errorf("the longest has %d values", longest)
	}
}

func FuzzSpec(f *testing.F) {
	for _, fault := range planted {
		f.Add(fault.spec, "2\n1 1\n")
	}
	f.Add("Q\nq_1\n:\nq_Q\n\nq: one of\n1 x\n2 s\n\n1 <= Q, x <= 3\ns is AB or C", "1\n2 C")
	f.Fuzz(func(t *testing.T, content, input string) {
		s, err := Parse("spec", content)
		if err != nil {
			return
		}
		_, _ = s.Read([]byte(input))
		if in, err := s.Generate(Request{}); err == nil && len(in.Text) < 1000 {
			if _, err := s.Read(s.Shrink(t.Context(), in, nil, func(*Input) bool { return true }).Text); err != nil {
				t.Errorf("%q shrinks to an invalid input: %v", in.Text, err)
			}
		}
	})
}

// BenchmarkValues generates and validates distinct values and trees; ns/value should stay level.
func BenchmarkValues(b *testing.B) {
	for _, kind := range [][2]string{{"plain", arraySpec}, {"distinct", arraySpec + "A_i are distinct"}, {"tree", treeSpec}} {
		for n := 10_000; n <= 1e6; n *= 10 {
			s := mustParse(b, regexp.MustCompile(`. <= N <= .*`).ReplaceAllString(kind[1], fmt.Sprint("N = ", n)))
			b.Run(fmt.Sprint(kind[0], "/", n), func(b *testing.B) {
				for b.Loop() {
					in, _ := s.Generate(Request{Share: 1})
					if _, err := s.Read(in.Text); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*n), "ns/row")
			})
		}
	}
}
