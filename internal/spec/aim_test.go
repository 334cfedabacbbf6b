package spec

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	oneNumber  = "N\n\n1 <= N <= 10^18\n"
	oneArray   = "N\nA_1 ... A_N\n\n1 <= N <= 200000\n1 <= A_i <= 10^9\n"
	oneString  = "S\n\n1 <= |S| <= 100\nS consists of a-z\n"
	twoStrings = "N\nS\nT\n\n1 <= N <= 100\n|S| = N\n|T| = N\nS consists of a-z\nT consists of a-z\n"
)

// An aimedFault is one that plain random inputs all but never show. Each stands for a strategy.
var aimedFaults = []struct {
	name, spec, source, sample string
	fails                      func(in *Input) bool
}{
	{name: "a word", spec: oneString, source: `if "snuke" in s:`, fails: func(in *Input) bool {
		return bytes.Contains(in.Text, []byte("snuke"))
	}},
	{name: "a constant's multiple", spec: oneNumber, source: "MOD = 10**9 + 7", fails: func(in *Input) bool {
		n := numbers(in)[0]
		return n > 1e9+7 && n%(1e9+7) == 0
	}},
	{name: "below a large square", spec: oneNumber, fails: func(in *Input) bool {
		n := numbers(in)[0]
		root := int64(math.Sqrt(float64(n)))
		return root*root > n && n < 999e15
	}},
	{name: "an exact sum", spec: "N K\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= K <= 10^12\n1 <= A_i <= 10^9\n",
		fails: func(in *Input) bool {
			v := numbers(in)
			return v[0] > 2 && v[1] > 1e6 && v[1] == total(v[2:]) && v[1]%1e9 > 1e3 && v[1]%1e9 < 999e6
		}},
	{name: "one string from another", spec: twoStrings, fails: func(in *Input) bool {
		words := strings.Fields(string(in.Text))
		s, t := []byte(words[1]), []byte(words[2])
		slices.Sort(s)
		slices.Sort(t)
		return words[1] != words[2] && bytes.Equal(s, t) && len(slices.Compact(s)) > 6
	}},
	{name: "near a sample", spec: oneArray, sample: "3\n31415 9265 35897\n", fails: func(in *Input) bool {
		v := numbers(in)
		return v[0] == 2 && slices.Contains(v, 9265)
	}},
	{name: "a middle size at the bound", spec: oneArray, fails: func(in *Input) bool {
		v := numbers(in)
		return v[0] > 50 && v[0] < 1000 && slices.Min(v[1:]) > 1e9-5
	}},
	{name: "distinct digits but no 0", spec: "S\n\n|S| = 9\nS consists of 0-9\nThe elements of S are distinct\n",
		fails: func(in *Input) bool { return !bytes.Contains(in.Text, []byte("0")) }},
	{name: "a product of constants", spec: oneNumber, source: "P = 998244353; Q = 1000003", fails: func(in *Input) bool {
		return numbers(in)[0]%(998244353*1000003) == 0 && numbers(in)[0] > 0
	}},
	{name: "a rare letter", spec: "S\n\n1 <= |S| <= 5000\nS consists of a-b\n", fails: func(in *Input) bool {
		rare := bytes.Count(in.Text, []byte("b"))
		return len(in.Text) > 500 && rare > 1 && rare < len(in.Text)/100
	}},
	{name: "the complement of a path", spec: simpleGraph, fails: func(in *Input) bool {
		v := numbers(in)
		for i := 2; i < len(v); i += 2 {
			if v[i+1]-v[i] == 1 {
				return false
			}
		}
		return v[0] > 7 && v[1] == (v[0]-1)*(v[0]-2)/2
	}},
}

func TestAimedFaults(t *testing.T) {
	const budget = 3000
	for _, fault := range aimedFaults {
		s := mustParse(t, fault.spec)
		var samples []*Input
		if in, err := s.Read([]byte(fault.sample)); err == nil {
			samples = append(samples, in)
		}
		aimer := s.Aim(samples, []string{fault.source}, true)
		found := false
		for k := 0; k < budget && !found; k++ {
			in, _, err := aimer.Input(t.Context(), 1, k)
			if err != nil {
				t.Fatal(err)
			}
			if found = fault.fails(in); found {
				t.Logf("%s: input %d", fault.name, k)
			}
		}
		if !found {
			t.Errorf("%s: not among %d inputs", fault.name, budget)
		}
	}
}

func TestAllTheSmallestInputsComeEarly(t *testing.T) {
	aimer := mustParse(t, oneArray).Aim(nil, nil, true)
	seen := map[string]bool{}
	for k := range 5000 {
		in, _, err := aimer.Input(t.Context(), 1, k)
		if err != nil {
			t.Fatal(err)
		}
		seen[string(in.Text)] = true
	}
	for _, in := range listed(t, mustParse(t, oneArray, "N <= 3", "A_i <= 3")) {
		if !seen[in] {
			t.Errorf("%q did not come", in)
		}
	}
}

func TestAimedInputsAreValidAndRepeatable(t *testing.T) {
	for _, content := range []string{
		"N K\nP_1 ... P_N\n\n1 <= K <= N <= 50\nP is a permutation of 1..N\n",
		"N\na_1 b_1 c_1\n:\na_{N-1} b_{N-1} c_{N-1}\n\n2 <= N <= 50\n1 <= a_i, b_i <= N\n" +
			"-9 <= c_i <= 10^9\n(a_i, b_i) is a tree\n",
		"H W\nS_1\n:\nS_H\n\n1 <= H, W <= 9\n|S_i| = W\nS_i consists of # and .\n",
		"H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}\n\n1 <= H, W <= 9\n0 <= A_{i,j} <= 10^30\n",
		"X Y\n\n-5 <= X < Y <= 100\nX has 3 decimals\n",
		"T\ncase_1\n:\ncase_T\n\ncase:\nN\nA_1 ... A_N\nS\n\n1 <= T <= 9\n0 <= N <= 50\nsum of N <= 60\n" +
			"1 <= A_i <= 99\nA_i are distinct\n1 <= |S| <= 9\nS consists of a-c\n",
		"Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 x\n2 x\n3\n\n1 <= Q <= 50\n1 <= x <= 10^9\n" +
			"query 1 adds x to a multiset\nquery 2 removes x from the multiset\n",
	} {
		s := mustParse(t, content)
		sample, err := s.Generate(Request{Index: 20})
		if err != nil {
			t.Fatal(err)
		}
		source := []string{`x = 1<<40; y = "ab" + '#.'; z = 0; w = 17`}
		aimer, twin := s.Aim([]*Input{sample}, source, true), s.Aim([]*Input{sample}, source, true)
		for k := range 1000 {
			in, strategy, err := aimer.Input(t.Context(), 7, k)
			if err == nil {
				_, err = s.Read(in.Text)
			}
			if err != nil {
				t.Fatalf("input %d, by %s, of\n%s: %v", k, strategy, content, err)
			}
			if k%10 > 0 { // The twin has not made the inputs in between.
				continue
			}
			if again, _, _ := twin.Input(t.Context(), 7, k); !bytes.Equal(again.Text, in.Text) {
				t.Fatalf("input %d, by %s, is %q and then %q", k, strategy, in.Text, again.Text)
			}
		}
	}
}

func TestSizes(t *testing.T) {
	s := mustParse(t, "N K\nS_1\n:\nS_N\n\n1 <= N, K <= 9\n1 <= |S_i| <= 9\nS_i consists of a-z\n")
	in, err := s.Read([]byte("2 9\nabc\nd\n"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(in.Sizes()); got != "[{N 2} {|S| 3}]" {
		t.Errorf("got %s", got)
	}
}

func TestShrinkingLeavesALocalMinimum(t *testing.T) {
	long := "50000\n" + strings.Repeat("5 ", 50000) + "\n"
	for _, c := range []struct {
		spec, from, want string
		fails            func(v []int64) bool
	}{
		{oneNumber, "7629394531250\n", "10\n", func(v []int64) bool { return v[0]%10 == 0 }},
		{oneNumber, "7629394531250\n", "250\n", func(v []int64) bool { return v[0]%250 == 0 }},
		{oneNumber, "812474799123\n", "747\n", func(v []int64) bool {
			return strings.Contains(strconv.FormatInt(v[0], 10), "747")
		}},
		{"A B\n\n1 <= A, B <= 10^18\n", "37000333 101000909\n", "37 101\n", func(v []int64) bool {
			return v[0]*101 == v[1]*37
		}},
		{oneArray, long, "1\n999999990\n", func(v []int64) bool { return v[0] >= 43750 || v[1] >= 999999990 }},
	} {
		s := mustParse(t, c.spec)
		from, err := s.Read([]byte(c.from))
		if err != nil {
			t.Fatal(err)
		}
		got := s.Shrink(t.Context(), from, nil, func(in *Input) bool { return c.fails(numbers(in)) })
		if string(got.Text) != c.want {
			t.Errorf("%.30q shrank to %.30q, want %q", c.from, got.Text, c.want)
		}
	}
}
