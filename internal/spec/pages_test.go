package spec

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite what the pages of testdata are read as")

// An example is a page of a file in testdata, and what it is read as.
type example struct{ name, page, want string }

func examplesIn(tb testing.TB, path string) (all []example) {
	tb.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	for _, entry := range strings.Split(strings.ReplaceAll(string(content), "\r", ""), "=== ")[1:] {
		name, entry, _ := strings.Cut(entry, "\n")
		page, want, _ := strings.Cut(entry, "---\n")
		all = append(all, example{name, page, strings.TrimSpace(want)})
	}
	return all
}

func exampleFiles(tb testing.TB) []string {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || paths == nil {
		tb.Fatal("no examples: ", err)
	}
	return paths
}

// whole adds the headings that the examples leave out. Each ">>>" starts a sample.
func (e example) whole() string {
	parts := strings.Split(e.page, ">>>\n")
	page := parts[0]
	if !strings.Contains(page, "# Output") {
		page += "# Output\n\nPrint the answer.\n"
	}
	for _, sample := range parts[1:] {
		page += "\n# Sample Input\n\n```\n" + sample + "```\n\n# Sample Output\n\n```\n0\n```\n"
	}
	return page
}

// meaning returns a page's spec, with a line for each guess, or else its refusal.
func meaning(t *testing.T, page string) string {
	s, err := Options{Waive: true}.Parse("page", page)
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return "refused: " + cause
	}
	if err := exercise(t, "page", s, s.Page.Inputs()); err != nil {
		t.Error(err)
	}
	checkReadsBack(t, "page", s)
	printed := s.String()
	for _, u := range s.Waived {
		if !strings.Contains(printed, u.Text) {
			printed += "# doubt: " + u.Text + "\n"
		}
	}
	return strings.TrimSpace(printed)
}

func TestPages(t *testing.T) {
	for _, path := range exampleFiles(t) {
		var updated []string
		for _, e := range examplesIn(t, path) {
			t.Run(e.name, func(t *testing.T) {
				got := meaning(t, e.whole())
				updated = append(updated, "=== "+e.name+"\n"+e.page+"---\n"+got+"\n")
				if got != e.want && !*update {
					t.Errorf("got\n%s\nwant\n%s", got, e.want)
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, []byte(strings.Join(updated, "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestWeighingHasABudget(t *testing.T) {
	page := "# Input\n\n```\n$N$\n```\n\n# Constraints\n\n- $1 \\le N \\le 999$\n"
	for i := range 400 { // The sample breaks each.
		page += fmt.Sprintf("- $N \\ne %d - %d$\n", i+3, i)
	}
	_, err := Parse("page", example{page: page + ">>>\n3\n"}.whole())
	if err == nil || err.Error() != "page: it has too many rules to try them on the samples" {
		t.Errorf("got %.200v", err)
	}
}

// FuzzPage covers the readers of prose and of stories, the search for a layout, and the weighing of evidence.
func FuzzPage(f *testing.F) {
	for _, path := range exampleFiles(f) {
		for _, e := range examplesIn(f, path) {
			f.Add(e.whole())
		}
	}
	f.Fuzz(func(t *testing.T, page string) {
		s, err := Options{Waive: true}.Parse("page", page)
		if err != nil {
			return
		}
		for _, sample := range s.Page.Inputs() {
			if err := s.Validate([]byte(sample)); err != nil && !s.Page.Interactive {
				t.Errorf("it rejects its own sample: %v\n%v", err, s)
			}
		}
	})
}

// BenchmarkPage reads a page whose story and Input section grow tenfold.
func BenchmarkPage(b *testing.B) {
	e := examplesIn(b, "testdata/prose.txt")[0]
	const more = "The baker, who has $n$ loaves, is at most $k$ days late. It is guaranteed that $w_i \\ge 1$.\n\n"
	for _, size := range []struct {
		name  string
		times int
	}{{"1x", 20}, {"10x", 200}} {
		filler := strings.Repeat(more, size.times)
		page := example{page: filler + e.page + filler}.whole()
		b.Run(size.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := (Options{Waive: true}).Parse("page", page); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
