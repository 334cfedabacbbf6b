package spec

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/statement/corpus"
)

var (
	onlySite    = flag.String("site", "", "read every page of this `site`, and with -v say why each one fails")
	onlyID      = flag.String("id", "", "with -site, read only the problems whose IDs start so")
	printInto   = flag.String("print", "", "with -site, write each page and its printed spec into this `folder`")
	withLargest = flag.Bool("largest", false, "generate each statement's largest input too")
)

// A share counts pages: all, those that run, doubts aside, and those that have no doubt.
type share struct{ pages, run, understood int }

func (s share) String() string {
	percent := func(n int) float64 { return 100 * float64(n) / float64(max(1, s.pages)) }
	return fmt.Sprintf("of %d, %.1f%% run and %.1f%% are read", s.pages, percent(s.run), percent(s.understood))
}

func (s *share) add(r pageReading) {
	s.pages++
	if r.spec != nil {
		s.run++
	}
	if r.err == nil {
		s.understood++
	}
}

// A pageReading has a spec if the page runs, and no error if it has no doubt either.
type pageReading struct {
	spec *Spec
	err  error
	took time.Duration
}

func someRequests() (requests []Request) {
	for i := range 12 {
		requests = append(requests, Request{Seed: 1, Index: i * i / 3})
	}
	if *withLargest {
		requests = append(requests, Request{Share: 1})
	}
	return requests
}

// exercise validates samples and some generated inputs. It is a fault of ours if one of those is invalid.
func exercise(t *testing.T, id string, s *Spec, samples []string) error {
	for _, sample := range samples {
		if _, err := s.Read([]byte(sample)); err != nil {
			return fmt.Errorf("%s: a sample: %w", id, err)
		}
	}
	for _, r := range someRequests() {
		start := time.Now()
		in, err := s.Generate(r)
		if err != nil {
			return fmt.Errorf("generating: %w", err)
		}
		if took := time.Since(start); in.Shortfall != nil || took > 3*time.Second {
			t.Logf("largest: %s: %v, in %v", id, in.Shortfall, took.Round(time.Millisecond))
		}
		if _, err := s.Read(in.Text); err != nil {
			t.Errorf("%s: generated the invalid %.100q: %v", id, in.Text, err)
			return err
		}
	}
	return nil
}

func readPage(t *testing.T, p corpus.Problem, content string) (r pageReading) {
	start := time.Now()
	s, err := Options{Waive: true}.Parse(p.ID, content)
	r.took = time.Since(start)
	if err != nil {
		r.err = err
		return r
	}
	var samples []string
	for _, sample := range p.Samples {
		samples = append(samples, sample.Input)
	}
	if r.err = exercise(t, p.ID, s, samples); r.err != nil {
		return r
	}
	r.spec = s
	if len(s.Waived) > 0 {
		r.err = &UnreadError{Unread: s.Waived}
	}
	return r
}

// A siteReport is what became of a site's pages.
type siteReport struct {
	source, copied, heldOut share
	both, differing         int
	took                    []time.Duration // to read each source
}

func (report *siteReport) add(t *testing.T, p corpus.Problem) {
	source := readPage(t, p, p.Source)
	report.source.add(source)
	report.took = append(report.took, source.took)
	if source.took > 50*time.Millisecond && !p.HeldOut {
		t.Logf("slow: %s took %v", p.ID, source.took.Round(time.Millisecond))
	}
	if p.HeldOut {
		report.heldOut.add(source)
	}
	explain(t, p, "source", p.Source, source)
	if source.spec != nil {
		checkReadsBack(t, p.ID, source.spec)
	}
	if p.Copied == "" {
		return
	}
	copied := readPage(t, p, p.Copied)
	report.copied.add(copied)
	if source.err == nil {
		explain(t, p, "copied", p.Copied, copied)
	}
	if source.err != nil || copied.err != nil {
		return
	}
	report.both++
	if source.spec.String() != copied.spec.String() {
		report.differing++
		if !p.HeldOut {
			t.Logf("forms differ: %s:\n%v\n%v", p.ID, source.spec, copied.spec)
		}
	}
}

// explain says nothing of the held-out pages, which stand in for unseen text.
func explain(t *testing.T, p corpus.Problem, form, content string, r pageReading) {
	if p.HeldOut || *onlySite == "" {
		return
	}
	causes := []string{fmt.Sprint(r.err)}
	if refusal, ok := errors.AsType[*UnreadError](r.err); ok {
		causes = refusal.Causes()
	}
	if r.err != nil {
		t.Logf("%s: %s", form, strings.Join(causes, "\n"))
	}
	if *printInto == "" {
		return
	}
	path := filepath.Join(*printInto, p.ID+"."+form)
	err := os.WriteFile(path+".txt", []byte(content), 0o644)
	if r.err == nil {
		err = errors.Join(err, os.WriteFile(path+".spec", []byte(r.spec.String()), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func checkReadsBack(t *testing.T, id string, s *Spec) {
	t.Helper()
	again, err := Parse("printed", s.String())
	if err != nil {
		t.Errorf("%s does not read back: %v\n%v", id, err, s)
	} else if !strings.HasPrefix(s.String(), again.String()) { // What is not understood follows as comments.
		t.Errorf("%s reads back as another spec:\n%v\n%v", id, s, again)
	}
}

// least has the percentages of each site's pages that must run and be read, in any sample of them.
var least = map[string]share{
	"atcoder-en": {100, 98, 85}, "atcoder-ja": {100, 97, 80}, "codeforces": {100, 93, 70},
	"codeforces-recent": {100, 93, 82}, "cses": {100, 90, 72}, "icpc": {100, 75, 35},
}

// TestSites reads whole pages. A page runs if its samples and generated inputs are valid.
// Without -site it takes every fourth page, to be quick.
func TestSites(t *testing.T) {
	for _, site := range corpus.Sites {
		if *onlySite != "" && *onlySite != site {
			continue
		}
		var report siteReport
		for i, p := range corpus.Load(t, site) {
			if (*onlySite != "" || i%4 == 0) && strings.HasPrefix(p.ID, *onlyID) {
				report.add(t, p)
			}
		}
		t.Logf("%s: source %v; copied %v; held out %v; the forms differ on %d of %d",
			site, report.source, report.copied, report.heldOut, report.differing, report.both)
		if slices.Sort(report.took); len(report.took) > 0 {
			t.Logf("%s: reading takes %v, and at most %v", site, report.took[len(report.took)/2], slices.Max(report.took))
		}
		got, want := report.source, least[site]
		if *onlyID == "" && (100*got.run < want.run*got.pages || 100*got.understood < want.understood*got.pages) {
			t.Errorf("%s: %v", site, got)
		}
	}
}

func TestPastesRun(t *testing.T) {
	var pastes share
	for _, p := range corpus.Load(t, "pastes") {
		pastes.add(readPage(t, p, p.Copied))
	}
	if t.Log(pastes); pastes.run < 120 {
		t.Fail()
	}
}
