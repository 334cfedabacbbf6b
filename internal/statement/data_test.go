package statement

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/statement/corpus"
)

var misses = flag.Bool("misses", false, "log each page that is misread, except those held out")

// A share counts how many pages pass a check, among those seen and those held out.
type share struct{ passed, total [2]int }

func (s *share) add(p corpus.Problem, ok bool) {
	half := 0
	if p.HeldOut {
		half = 1
	}
	s.total[half]++
	if ok {
		s.passed[half]++
	}
}

// require logs the share, and fails the test if it is below least percent of all the pages.
func (s *share) require(t *testing.T, what string, least float64) {
	t.Helper()
	total := s.total[0] + s.total[1]
	if total == 0 {
		return
	}
	percent := 100 * float64(s.passed[0]+s.passed[1]) / float64(total)
	t.Logf("%s: %.1f%% of %d; held out, %d of %d", what, percent, total, s.passed[1], s.total[1])
	if percent < least {
		t.Errorf("%s: want at least %v%%", what, least)
	}
}

func logMiss(t *testing.T, p corpus.Problem, format string, args ...any) {
	t.Helper()
	if *misses && !p.HeldOut {
		t.Logf("%s: "+format, append([]any{p.ID}, args...)...)
	}
}

// withoutBreaks makes the copy of an older browser from a copy of Codeforces.
func withoutBreaks(copied string) string {
	end := strings.LastIndex(copied, "\nExample")
	return regexp.MustCompile(`([^\n])\n([ ),.;:(-])`).ReplaceAllString(copied[:end], "$1$2") + copied[end:]
}

// copiesOf returns the copies of a problem, by the name of their form.
func copiesOf(site string, p corpus.Problem) map[string]string {
	switch {
	case site == "cses":
		bare := strings.NewReplacer("$", "", "```cpp\n", "", "```\n", "", "```", "",
			":**", ":", "\n* **", "\n", "\n* ", "\n", "\n# ", "\n")
		return map[string]string{"without dollars": bare.Replace(p.Source)}
	case site == "codeforces" && p.Copied == "":
		return map[string]string{"imitated": imitateMathJax(p.Source)}
	case p.Copied == "":
		return nil
	case site == "codeforces":
		return map[string]string{"copied": p.Copied, "without breaks": withoutBreaks(p.Copied)}
	}
	return map[string]string{"copied": p.Copied}
}

// leastSame is the share of each form, in percent, that must give the rules of its source.
var leastSame = map[string]float64{"copied": 98, "imitated": 97, "without breaks": 96, "without dollars": 99}

var copyForms = []string{"copied", "imitated", "without breaks", "without dollars"}

func TestCorpus(t *testing.T) {
	for _, site := range corpus.Sites {
		t.Run(site, func(t *testing.T) {
			facts, same, safe := map[string]*share{"source": {}}, map[string]*share{}, map[string]*share{}
			for _, name := range copyForms {
				facts[name], same[name], safe[name] = new(share), new(share), new(share)
			}
			for _, p := range corpus.Load(t, site) {
				source := mustParse(t, p.Source)
				facts["source"].add(p, hasFacts(t, source, p))
				for name, text := range copiesOf(site, p) {
					s := mustParse(t, text)
					facts[name].add(p, hasFacts(t, s, p))
					equal := sameRules(t, name, s, source, p)
					same[name].add(p, equal)
					safe[name].add(p, equal || strings.Contains(reduce(s), `\unclear`))
				}
			}
			facts["source"].require(t, "samples and limits, source", 98)
			for _, name := range copyForms {
				facts[name].require(t, "samples and limits, "+name, 98)
				same[name].require(t, "same tokens as the source, "+name, leastSame[name])
				safe[name].require(t, "the same, or marked as unclear, "+name, leastSame[name])
			}
		})
	}
}

func mustParse(tb testing.TB, text string) *Statement {
	tb.Helper()
	s, err := Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

var lineEnd = regexp.MustCompile(` +\n`)

// hasFacts compares limits and samples. The sources have lost the spaces at the ends of lines.
func hasFacts(t *testing.T, s *Statement, p corpus.Problem) bool {
	trim := func(text string) string { return strings.TrimRight(lineEnd.ReplaceAllString(text, "\n"), "\n") }
	sameSamples := slices.EqualFunc(s.Samples, p.Samples, func(a Sample, b corpus.Sample) bool {
		same := trim(a.Input) == trim(b.Input) && trim(a.Output) == trim(b.Output)
		if !same {
			logMiss(t, p, "sample %.80q %.80q, want %.80q %.80q", a.Input, a.Output, b.Input, b.Output)
		}
		return same
	})
	sameLimits := s.TimeLimit == time.Duration(p.Seconds*1000)*time.Millisecond && s.MemoryLimit == int64(p.Megabytes)<<20
	sameLimits = sameLimits || p.Seconds == 0 // The collection does not have them.
	if !sameLimits || len(s.Samples) != len(p.Samples) {
		logMiss(t, p, "%v, %d bytes, %d samples", s.TimeLimit, s.MemoryLimit, len(s.Samples))
	}
	return sameSamples && sameLimits
}

func sameRules(t *testing.T, name string, copied, source *Statement, p corpus.Problem) bool {
	got, want := reduce(copied), reduce(source)
	if got == want {
		return true
	}
	i := 0
	for i < min(len(got), len(want)) && got[i] == want[i] {
		i++
	}
	i = max(0, i-25)
	logMiss(t, p, "%s: %.60q, want %.60q", name, got[i:], want[i:])
	return false
}
