// Package catalog is the index of the problems that Sente solves.
package catalog

import (
	"fmt"
	"strings"

	"github.com/sente/sente/internal/catalog/abc032d"
	"github.com/sente/sente/internal/catalog/abc035b"
	"github.com/sente/sente/internal/catalog/abc036b"
	"github.com/sente/sente/internal/catalog/abc037b"
	"github.com/sente/sente/internal/catalog/abc038b"
	"github.com/sente/sente/internal/catalog/abc039b"
	"github.com/sente/sente/internal/catalog/abc067d"
	"github.com/sente/sente/internal/catalog/agc015b"
	"github.com/sente/sente/internal/catalog/cookieclicker"
	"github.com/sente/sente/internal/catalog/deceitfulwar"
	"github.com/sente/sente/internal/catalog/dpd"
	"github.com/sente/sente/internal/catalog/dpe"
	"github.com/sente/sente/internal/catalog/dpk"
	"github.com/sente/sente/internal/catalog/magictrick"
	"github.com/sente/sente/internal/catalog/minesweeper"
	"github.com/sente/sente/internal/catalog/nim"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
)

// All returns the problems in the order in which they are listed.
func All() []problem.Problem {
	return []problem.Problem{
		magictrick.Problem,
		cookieclicker.Problem,
		minesweeper.Problem,
		deceitfulwar.Problem,
		abc067d.Problem,
		nim.Problem,
		dpd.Problem,
		dpe.Problem,
		abc032d.Problem,
		abc035b.Problem,
		abc036b.Problem,
		abc037b.Problem,
		abc038b.Problem,
		abc039b.Problem,
		agc015b.Problem,
		dpk.Problem,
	}
}

// Find returns the problem with this ID, in which case, "-" and "_" do not matter.
// The error for an unknown one suggests what was meant.
func Find(id string) (problem.Problem, error) {
	plain := strings.NewReplacer("-", "", "_", "", " ", "")
	key := plain.Replace(strings.ToLower(id))
	var ids, containing []string
	for _, p := range All() {
		known := plain.Replace(p.ID)
		if known == key {
			return p, nil
		}
		if ids = append(ids, p.ID); len(key) > 1 && strings.Contains(known, key) {
			containing = append(containing, p.ID)
		}
	}
	if nearest, edits := text.Nearest(strings.ToLower(id), ids); containing == nil && edits <= max(1, len(nearest)/3) {
		containing = []string{nearest}
	}
	if containing == nil {
		return problem.Problem{}, fmt.Errorf("no problem is called %q; `sente list` shows them all", id)
	}
	return problem.Problem{}, fmt.Errorf("no problem is called %q; did you mean %s?", id, strings.Join(containing, " or "))
}
