package promise_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/statement/corpus"
)

var allPages = flag.Bool("all", false, "read every page of the outside data, and not every eighth")

// A promisingPage is a page in parts. Its samples are inputs and outputs in turn.
type promisingPage struct {
	story, input, output string
	samples              []string
}

const (
	oneArray = "## Constraints\n\n- $1 \\le N \\le 9$\n- $1 \\le M \\le 10^9$\n- $1 \\le A_i \\le 9$\n\n" +
		"## Input\n\n```\n$N$ $M$\n$A_1$ $A_2$ $\\ldots$ $A_N$\n```"
	someCases = "## Input\n\nThe first line contains one integer $t$ ($1 \\le t \\le 9$) — the number of test cases.\n\n" +
		"The only line of each test case contains one integer $n$ ($1 \\le n \\le 9$)."
	someQueries = "## Constraints\n\n- $1 \\le Q \\le 9$\n- $1 \\le t_i \\le 2$\n- $1 \\le x_i \\le 99$\n\n" +
		"## Input\n\n```\n$Q$\n$t_1$ $x_1$\n$\\vdots$\n$t_Q$ $x_Q$\n```"

	twoValues   = "2 7\n1 2"
	threeValues = "3 7\n1 2 3"
)

// arrayPage has two samples, with two values and with three.
func arrayPage(story, output, first, second string) promisingPage {
	return promisingPage{story, oneArray, output, []string{twoValues, first, threeValues, second}}
}

func (p promisingPage) String() string {
	page := fmt.Sprintf("A - Stones\n\nTime Limit: 2 sec / Memory Limit: 1024 MiB\n\n## Problem Statement\n\n"+
		"There are some stones. %s\n\n%s\n\n## Output\n\n%s\n", p.story, p.input, p.output)
	for i, sample := range p.samples {
		page += fmt.Sprintf("\n## Sample %s %d\n\n```\n%s\n```\n", []string{"Input", "Output"}[i%2], i/2+1, sample)
	}
	return page
}

func (p promisingPage) parse(t *testing.T) *spec.Spec {
	t.Helper()
	s, err := spec.Parse("page", p.String())
	if err != nil {
		t.Fatalf("%v\n%v", err, p)
	}
	return s
}

var (
	residuePage  = arrayPage("", "Print the number of ways, modulo $998244353$.", "4", "0")
	orNonePage   = arrayPage("", "Print the sum modulo $10^9+7$, or $-1$ if there is none.", "4", "0")
	variablePage = arrayPage("", "Print the number of ways modulo $M$.", "4", "0")
	yesNoPage    = arrayPage("", "If the stones balance, print `Yes`; otherwise, print `No`.", "No", "Yes")
	copiedPage   = arrayPage("", "Print Ann if she wins, Bob if he does, and draw if neither does.", "Ann", "Bob")
	linesPage    = arrayPage("", "Print $N-1$ lines.", "4", "5\n6")
	casesPage    = promisingPage{"", someCases, "For each test case, print $n$ integers.", []string{"2\n1\n2", "5\n6 7"}}
	queriesPage  = promisingPage{
		"", someQueries, "Print the answer to each query of the second type.", []string{"3\n1 5\n2 5\n2 6", "1\n0"},
	}
)

var promiseTests = []struct {
	page promisingPage
	want string
}{
	{residuePage, "in 0..998244352; one answer"},
	{orNonePage, "in 0..1000000006; one answer"},
	{variablePage, "in 0..M-1; one answer"},
	{arrayPage("Count the heaps, modulo $998\\,244\\,353$.", "Print the answer.", "4", "0"), "in 0..998244352; one answer"},
	{arrayPage("", "個数を $998244353$ で割った余りを出力せよ。", "4", "0"), "in 0..998244352; one answer"},
	{arrayPage("", "Print the sum modulo $998244353$.", "4", "998244353"), "one answer"},
	{arrayPage("", "Print the XOR of the weights modulo $998244353$.", "4", "0"), "one answer"},
	{arrayPage("", "Print the number of sums that are $0$ modulo $2$.", "1", "0"), "one answer"},
	{arrayPage("Count the pairs whose sum is zero modulo $M$.", "Print the answer.", "4", "0"), "one answer"},
	{arrayPage("A stone weighs its number modulo $10007$.", "Print the total.", "4", "0"), "one answer"},
	{arrayPage("", "Print the sum of the remainders of the weights modulo $1000$.", "4", "0"), "one answer"},
	{arrayPage("", "Print the sum modulo $1000$. It may be negative.", "4", "0"), "one answer"},
	{promisingPage{"", oneArray, "Print the answer.", []string{twoValues, "4"}}, ""},
	{arrayPage("", "Print two integers: the cost, and the count modulo $998244353$.", "4 1", "0 1"), ""},

	{yesNoPage, "Yes or No; one answer"},
	{copiedPage, "Ann or Bob; one answer"},
	{arrayPage("", `Print "Ann" or "Bob". If nobody wins, print "Draw".`, "Ann", "Bob"), "Ann, Bob or Draw; one answer"},
	{arrayPage("", "できるなら `Yes` を、できないなら `No` を出力せよ。", "No", "Yes"), "Yes or No; one answer"},
	{arrayPage("", "Print `No`, or `Yes` followed by the stones to move.", "No", "Yes"), ""},
	{arrayPage("", "Print the colour, such as `Red` or `Blue`.", "Red", "Blue"), "one answer"},
	{arrayPage("", "Print `Never` or `Always` if so. Otherwise print the number of days.", "Never", "Always"), "one answer"},
	{arrayPage("", "Print an arrangement, or `NO SOLUTION`.", "NO SOLUTION", "NO SOLUTION"), ""},

	{linesPage, "N-1 lines"},
	{casesPage, "n integers for each case"},
	{queriesPage, "an answer for each query that asks"},
	{arrayPage("", "$N$ 行出力せよ。", "4\n5", "4\n5\n6"), "N lines"},
	{arrayPage("", "Print $B_1, \\ldots, B_N$, separated by spaces.", "4 5", "4 5 6"), "N answers"},
	{arrayPage("", "Print $N$ lines, each with a distance, or `-1` if there is none.", "4\n-1", "4\n5\n6"), "N lines"},
	{promisingPage{"", someCases, "For each test case, print the cost.", []string{"2\n1\n2", "5\n6"}}, "one answer for each case"},

	// The samples agree with a count by chance.
	{arrayPage("", "Print $N$ integers. If that cannot be done, print `-1`.", "4 5", "4 5 6"), ""},
	{arrayPage("", "Print the heavy stones in ascending order.", "4", "5"), ""},
	{arrayPage("", "Print the heavy stones.", "4 5", "4 5 6"), ""},
	{arrayPage("", "Print $K$ lines, where $K$ is how many are heavy.", "4", "5"), ""},
	{arrayPage("", "Print $K$ integers, where $K$ is the number of heavy stones.", "4", "5"), ""},
	{arrayPage("", "Print the digits that remain, or nothing if none do.", "4", "5"), ""},
	{arrayPage("", "Print the cost, or print No way if there is none.", "4", "5"), ""},
	{arrayPage("", "Print what remains.", "ab", "c"), ""},
	{arrayPage("", "Of $A_1, \\ldots, A_N$, print the heavy ones $B_1, \\ldots, B_K$.", "4 5", "4 5 6"), ""},
	{promisingPage{
		"", someCases, "For each test case, print `NO`, or `YES` and $c_1, \\ldots, c_n$.", []string{"2\n1\n2", "YES\n1\nNO"},
	}, ""},
	{promisingPage{"", oneArray, "Print the sum modulo $998244353$.", nil}, ""},
}

func TestPromises(t *testing.T) {
	for _, test := range promiseTests {
		if got := strings.Join(test.page.parse(t).Promises().Words(), "; "); got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.page.story, test.page.output, got, test.want)
		}
	}
}

func TestBreach(t *testing.T) {
	const modulo = " is not in 0..998244352, though the page asks for the answer modulo 998244353"
	for _, test := range []struct {
		page                promisingPage
		input, output, want string
	}{
		{residuePage, twoValues, "998244352\r\n", ""},
		{residuePage, twoValues, "998244353", "line 1: 998244353" + modulo},
		{residuePage, twoValues, "\n\n-1\n", "line 3: -1" + modulo},
		{residuePage, twoValues, "18446744073709551616", "line 1: 18446744073709551616" + modulo},
		{residuePage, twoValues, "", "the count of tokens is 0 and not 1, though the page asks for one answer"},
		{orNonePage, twoValues, "-1", ""},
		{variablePage, "1 100\n1", "99", ""},
		{variablePage, "1 1\n1", "1", "line 1: 1 is not in 0..0, though the page asks for the answer modulo 1"},
		{yesNoPage, twoValues, "yES\n", ""},
		{yesNoPage, twoValues, "Yse\n", `line 1: "Yse" is not Yes or No, though the page asks for one of those`},
		{yesNoPage, twoValues, "Yes\nNo\n", "the count of tokens is 2 and not 1, though the page asks for one answer"},
		{copiedPage, twoValues, "draw", ""},
		{linesPage, "1 1\n1", "", ""},
		{linesPage, threeValues, "1 2", ""},
		{linesPage, threeValues, "1\n2\n3\n", "the count of tokens is 3 and not 2, though the page asks for N-1 lines"},
		{casesPage, "2\n3\n1", "1 2 3\n4", ""},
		{casesPage, "2\n3\n1", "1 2 3", "the count of tokens is 3 and not 4, though the page asks for n integers for each case"},
		{queriesPage, "2\n1 1\n1 1", "", ""},
		{queriesPage, "2\n1 1\n2 1", "1\n1",
			"the count of tokens is 2 and not 1, though the page asks for an answer for each query that asks"},
	} {
		s := test.page.parse(t)
		in, err := s.Read([]byte(test.input + "\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Promises().Breach(in, []byte(test.output)); got != test.want {
			t.Errorf("%s: %q: got %q, want %q", test.page.output, test.output, got, test.want)
		}
	}
}

func TestTypedSpecsPromiseNothing(t *testing.T) {
	s, err := spec.Parse("typed", "N\n\n1 <= N <= 9\n")
	if err != nil {
		t.Fatal(err)
	}
	if words := s.Promises().Words(); len(words) > 0 {
		t.Errorf("got %q", words)
	}
}

// checkSample fails the test if a valid sample breaks the promises.
func checkSample(t *testing.T, id string, s *spec.Spec, p spec.Promises, input, output string) {
	t.Helper()
	if in, err := s.Read([]byte(input)); err == nil {
		if why := p.Breach(in, []byte(output)); why != "" {
			t.Errorf("%s: the sample %.60q: %s", id, input, why)
		}
	}
}

// TestPromisesHoldOfUnseenSamples leaves out each sample of a page in turn.
func TestPromisesHoldOfUnseenSamples(t *testing.T) {
	for _, site := range corpus.Sites {
		var read, promising int
		for i, p := range corpus.Load(t, site) {
			if !*allPages && i%8 != 0 {
				continue
			}
			s, err := spec.Parse(p.ID, p.Source)
			if err != nil {
				continue
			}
			read++
			if len(s.Promises().Words()) > 0 {
				promising++
			}
			samples := s.Page.Samples
			for k, unseen := range samples {
				s.Page.Samples = slices.Concat(samples[:k], samples[k+1:])
				checkSample(t, p.ID, s, s.Promises(), unseen.Input, unseen.Output)
			}
		}
		t.Logf("%s: %d of the %d pages that are read make a promise", site, promising, read)
		if 2*promising < read {
			t.Errorf("%s: only %d of %d pages make a promise", site, promising, read)
		}
	}
}

// FuzzPromises checks that no text makes a panic, or a promise that the page's own samples break.
func FuzzPromises(f *testing.F) {
	for _, test := range promiseTests {
		if p := test.page; len(p.samples) > 0 {
			f.Add(p.story, p.output, p.samples[1], p.samples[len(p.samples)-1], []byte("-5 Yes\n"))
		}
	}
	f.Fuzz(func(t *testing.T, story, output, first, second string, printed []byte) {
		for _, page := range []promisingPage{
			arrayPage(story, output, first, second),
			{story, someCases, output, []string{casesPage.samples[0], first}},
			{story, someQueries, output, []string{queriesPage.samples[0], first}},
		} {
			s, err := spec.Parse("page", page.String())
			if err != nil {
				continue
			}
			promises := s.Promises()
			promises.Words()
			for _, sample := range s.Page.Samples {
				checkSample(t, "page", s, promises, sample.Input, sample.Output)
			}
			if in, err := s.Read([]byte(page.samples[0] + "\n")); err == nil {
				promises.Breach(in, printed)
			}
		}
	})
}

func BenchmarkBreach(b *testing.B) {
	s, err := spec.Parse("page", arrayPage("", "Print $M$ integers, modulo $998244353$.", "1 1 1 1 1 1 1", "1 1 1 1 1 1 1").String())
	if err != nil {
		b.Fatal(err)
	}
	in, err := s.Read([]byte("1 1000000\n1\n"))
	if err != nil {
		b.Fatal(err)
	}
	promises := s.Promises()
	output := []byte(strings.Repeat("123456789\n", 1_000_000))
	for b.Loop() {
		if why := promises.Breach(in, output); why != "" {
			b.Fatal(why)
		}
	}
}
