package english_test

import (
	"go/build"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sente/sente/internal/shareddata"
	"github.com/sente/sente/internal/spec/reading"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
)

// A group is a layout, and sentences about it with what each is read as. An empty meaning is a refusal.
type group struct {
	layout    string
	printed   string // the layout, as it prints
	sentences [][2]string
}

// groups reads testdata/sentences.txt.
func groups(tb testing.TB) (all []group) {
	for part := range strings.SplitSeq(shareddata.Read(tb, "testdata/sentences.txt"), "\n=====\n") {
		layout, rows, _ := strings.Cut(part, "\n-----\n")
		g := group{layout: layout}
		g.printed = g.read(tb).String()
		for row := range strings.Lines(rows) {
			if sentence, meaning, ok := strings.Cut(row, " ==>"); ok {
				g.sentences = append(g.sentences, [2]string{sentence, strings.TrimSpace(meaning)})
			}
		}
		all = append(all, g)
	}
	return all
}

func (g group) read(tb testing.TB, rules ...string) *syntax.Spec {
	tb.Helper()
	page := &statement.Statement{Typed: true}
	for i, line := range strings.Split(g.layout, "\n") {
		page.Loose = append(page.Loose, statement.Line{Number: i + 1, Text: line})
	}
	for tree, err := range reading.Read("spec", page, rules) {
		if err != nil {
			tb.Fatal(err)
		}
		return tree
	}
	return nil
}

// meaning returns the lines that some rules add to the printed spec, or nil if one is refused.
func (g group) meaning(tb testing.TB, rules ...string) []string {
	tb.Helper()
	tree := g.read(tb, rules...)
	if tree.Unread != nil {
		return nil
	}
	added := strings.TrimSpace(strings.TrimPrefix(tree.String(), g.printed))
	if added == "" {
		return []string{"(remark)"}
	}
	return strings.Split(added, "\n")
}

func TestSentences(t *testing.T) {
	for _, g := range groups(t) {
		for _, row := range g.sentences {
			if got := strings.Join(g.meaning(t, row[0]), "; "); got != row[1] {
				t.Errorf("%s\n got: %s\nwant: %s", row[0], got, row[1])
			}
		}
	}
}

// rules returns the sentences that make claims.
func (g group) rules() (rules []string) {
	for _, row := range g.sentences {
		if row[1] != "" && row[1] != "(remark)" {
			rules = append(rules, row[0])
		}
	}
	return rules
}

func TestPrintedSpecsReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, g := range groups(t) {
		rules := g.rules()
		for _, rule := range rules {
			printed := g.read(t, rule, rules[rng.IntN(len(rules))], rules[rng.IntN(len(rules))]).String()
			again := group{layout: printed}.read(t)
			if again.Unread != nil || again.String() != printed {
				t.Errorf("this spec:\n%s\nreads back as:\n%s\nwith %v unread", printed, again, again.Unread)
			}
		}
	}
}

var (
	piece = regexp.MustCompile(`\\?[A-Za-z]+|\d+|\S|\s+`)
	// telling are words of which each says something wherever it stands.
	telling = strings.Fields("not never except unless squarefree twice half 7777 Z")
	// opposites are replaced by each other.
	opposites = [][]string{
		{"least", "most"}, {"even", "odd"}, {"first", "last"}, {"lowercase", "uppercase"}, {"starts", "ends"},
		{"increasing", "decreasing"}, {"less", "greater"}, {"positive", "negative"}, {"tree", "forest"},
		{"row", "column"}, {"one", "two"}, {"adds", "removes"}, {"min", "max"}, {"N", "K"},
	}
)

// mutations returns a rule with each number changed, each word turned into its opposite, and words added.
func mutations(rule string, rng *rand.Rand) (all []string) {
	pieces := piece.FindAllString(rule, -1)
	for i, p := range pieces {
		with := func(s string) { all = append(all, strings.Join(pieces[:i], "")+s+strings.Join(pieces[i+1:], "")) }
		if n, err := strconv.Atoi(p); err == nil {
			with(strconv.Itoa(n + 1))
		}
		for _, pair := range opposites {
			if at := slices.Index(pair, p); at >= 0 {
				with(pair[1-at])
			}
		}
		if p == " " && rng.IntN(3) == 0 {
			with(" " + telling[rng.IntN(len(telling))] + " ")
		}
	}
	return append(all, rule+" "+telling[rng.IntN(len(telling))])
}

func TestNoWordOrNumberIsLost(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, g := range groups(t) {
		for _, rule := range g.rules() {
			want := g.read(t, rule)
			for _, changed := range mutations(rule, rng) {
				got := g.read(t, changed)
				isRemark := len(got.Remarks) > 0 || strings.Contains(rule, "denotes") || strings.Contains(rule, "JST")
				if got.Unread == nil && !isRemark && got.String() == want.String() {
					t.Errorf("%q is read as %q is", changed, rule)
				}
			}
		}
	}
}

func TestCausesAndSuggestions(t *testing.T) {
	g := group{layout: "N K\nA_1 ... A_N"}
	for rule, want := range map[string][2]string{
		"N is evn":                             {`no phrase has the word "evn"`, "N is even"},
		"A_i are distnict":                     {`no phrase has the word "distnict"`, "A_i are distinct"},
		"N is between 1 and 5, exclusive":      {`no phrase has the word "exclusive"`, ""},
		"The answer fits in a signed integer":  {`no phrase has the word "answer"`, ""},
		"1 <= N <= M":                          {"the input has no M", ""},
		"N <= " + strings.Repeat("(", 400):     {"nested more than 12 deep", ""},
		`\binom{N}{K} <= 100`:                  {`\binom is not supported`, ""},
		"A_1 + A_2 + A_4 + ... + A_N <= 3":     {"equal steps", ""},
		"N = 100,200":                          {"one number or several", ""},
		"A_i <= 9 (1 <= j <= N)":               {"nothing in it has the index", ""},
		"sum of A_i <= 9 (2 <= i <= N)":        {"what the sum runs over", ""},
		"A_1, ..., A_N <= 3 or K = 1":          {"an alternative cannot", ""},
		"If A_1, ..., A_N = 0, then K is even": {"a condition cannot", ""},
	} {
		unread := g.read(t, rule).Unread
		if len(unread) != 1 || !strings.Contains(unread[0].Cause, want[0]) || unread[0].Suggestion != want[1] {
			t.Errorf("%.40s: got %+v, want %q", rule, unread, want)
		}
	}
}

func TestEachUnreadSentenceIsListed(t *testing.T) {
	tree := group{layout: "N"}.read(t, "N is nice. N is even. N is lucky.")
	if len(tree.Unread) != 2 || tree.Unread[1].Text != "N is lucky" || len(tree.Claims) != 1 {
		t.Errorf("got %+v", tree)
	}
}

func TestKnowsNothingOfTheModel(t *testing.T) {
	const spec = "github.com/sente/sente/internal/spec/"
	for _, dir := range []string{".", "../notation", "../layout", "../syntax", "../sift"} {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			name, ok := strings.CutPrefix(path, spec)
			if ok && name != "syntax" && name != "notation" && name != "sift" {
				t.Errorf("%s imports %s", pkg.Name, name)
			}
		}
	}
}

// FuzzSentence checks that no sentence panics, and that what is read can be printed and read again.
func FuzzSentence(f *testing.F) {
	all := groups(f)
	for i, g := range all {
		for _, row := range g.sentences {
			f.Add(uint8(i), row[0])
		}
	}
	f.Fuzz(func(t *testing.T, i uint8, sentence string) {
		if len(sentence) > 300 {
			t.Skip()
		}
		tree := all[int(i)%len(all)].read(t, sentence)
		for _, unread := range tree.Unread {
			if unread.Cause == "" {
				t.Errorf("%q is unread for no cause", unread.Text)
			}
		}
		if printed := tree.String(); len(printed) < 1000 {
			group{layout: printed}.read(t)
		}
	})
}

func BenchmarkSentences(b *testing.B) {
	g := groups(b)[0]
	rules := g.rules()
	for b.Loop() {
		g.read(b, rules...)
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(rules)), "µs/sentence")
}
