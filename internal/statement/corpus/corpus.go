// Package corpus loads the outside collection of whole statements, for tests.
package corpus

import (
	"encoding/json"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/sente/sente/internal/shareddata"
)

// Sites names the collection's files.
var Sites = []string{"atcoder-en", "atcoder-ja", "codeforces", "codeforces-recent", "cses", "icpc"}

// A Problem is one statement, and the truth about its samples and limits.
type Problem struct {
	ID        string
	Source    string // Markdown with LaTeX
	Copied    string // what a browser's copy gave; empty for most
	Samples   []Sample
	Seconds   float64
	Megabytes int
	// HeldOut marks the fifth of the problems that stand in for unseen text: count them, but do not read them.
	HeldOut bool `json:"-"`
}

// A Sample is an example test.
type Sample struct{ Input, Output string }

// Load returns the problems of one of the [Sites]. It skips the test if SENTE_DATA is not set.
func Load(tb testing.TB, site string) []Problem {
	tb.Helper()
	var problems []Problem
	for line := range strings.Lines(shareddata.Read(tb, shareddata.Path(tb, "statements/"+site+".jsonl"))) {
		var p Problem
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			tb.Fatalf("%s: line %d: %v", site, len(problems)+1, err)
		}
		p.HeldOut = crc32.ChecksumIEEE([]byte(p.ID))%5 == 0
		problems = append(problems, p)
	}
	return problems
}
