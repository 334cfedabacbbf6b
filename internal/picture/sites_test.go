package picture

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/statement/corpus"
)

var (
	everyPage = flag.Bool("all", false, "draw the samples of every page, and not of every 16th")
	drawInto  = flag.String("draw", "", "write the picture of each page's longest sample into this `folder`")
)

// TestSites draws the samples of whole pages, and an input that is generated from each.
func TestSites(t *testing.T) {
	for _, site := range corpus.Sites {
		var run, drawn int
		kinds := map[string]int{}
		for i, p := range corpus.Load(t, site) {
			if !*everyPage && i%16 != 0 {
				continue
			}
			s, err := spec.Options{Waive: true}.Parse(p.ID, p.Source)
			if err != nil {
				continue
			}
			run++
			if longest := drawSamples(t, s, p); longest != nil {
				drawn++
				for _, kind := range slices.Compact(slices.Sorted(slices.Values(kindsOf(longest)))) {
					kinds[kind]++
				}
			}
			if in, err := s.Generate(spec.Request{Seed: 1, Index: i % 40}); err == nil {
				checkWellFormed(t, drawing(t, s, string(in.Text)).SVG())
			}
		}
		if t.Logf("%s: %d of %d are drawn: %v", site, drawn, run, kinds); 100*drawn < 98*run {
			t.Fail()
		}
	}
}

// drawSamples returns the picture of the longest, or nil unless all are drawn.
func drawSamples(t *testing.T, s *spec.Spec, p corpus.Problem) (longest *Picture) {
	size := -1
	for _, sample := range p.Samples {
		picture, err := Of(s, []byte(sample.Input))
		if err != nil {
			return nil
		}
		checkWellFormed(t, picture.SVG())
		if len(sample.Input) > size {
			longest, size = picture, len(sample.Input)
		}
	}
	if *drawInto != "" && longest != nil && !p.HeldOut {
		kinds := strings.Join(slices.Compact(slices.Sorted(slices.Values(kindsOf(longest)))), "+")
		name := fmt.Sprintf("%s.%s.svg", kinds, filepath.Base(p.ID))
		if err := os.WriteFile(filepath.Join(*drawInto, name), longest.SVG(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return longest
}
