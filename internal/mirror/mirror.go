// Package mirror makes private folders that look like the user's own, for programs to run in. Small files
// are copies, so that a write stays private and a later save is not seen; all else is a link.
//
// A mirror costs the same however much the real folder holds. What it leaves out at first, which is most
// of a crowded folder and all of the folders above, is shown once a program turns out to need it.
package mirror

import (
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/sente/sente/internal/lazy"
)

// A Mirror makes folders that all show one version of each copied file. It is safe for concurrent use.
type Mirror struct {
	shielded    bool
	tests       map[string]bool // by path
	words       map[string]bool // of the clues
	looksAround bool

	mu        sync.Mutex
	snapshots map[string]*snapshot
}

// Options say what a mirror is for.
type Options struct {
	// Clues is text that may name what programs open: their sources, commands and search paths.
	Clues string
	// Tests are the absolute paths of files that a folder leaves out unless it is asked for them.
	Tests []string
	// Shielded says that runs cannot write through a link, so that fewer copies are needed.
	Shielded bool
}

// wayUp matches how programs spell the folder above, or their own.
var wayUp = lazy.Regexp(`(?m)(^|["'` + "`" + `=:\s])\.\.([/\\"':\s]|$)|pardir|dirname|__file__|getcwd|\.cwd\(`)

// New returns a mirror that has not looked at any folder yet.
func New(o Options) *Mirror {
	m := &Mirror{
		shielded: o.Shielded, looksAround: wayUp().MatchString(o.Clues),
		tests: map[string]bool{}, words: map[string]bool{}, snapshots: map[string]*snapshot{},
	}
	for _, path := range o.Tests {
		m.tests[path] = true
	}
	for word := range strings.FieldsFuncSeq(o.Clues, isPunctuation) {
		m.words[word] = true
	}
	return m
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }

// isNamed reports whether the clues have every word of a file's name, its extension aside.
func (m *Mirror) isNamed(name string) bool {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	for word := range strings.FieldsFuncSeq(stem, isPunctuation) {
		if !m.words[word] {
			return false
		}
	}
	return stem != ""
}

// snapshotOf returns dir as it was when it was first asked for.
func (m *Mirror) snapshotOf(dir string, reach reach) *snapshot {
	m.mu.Lock()
	defer m.mu.Unlock()
	key := dir + "\x00" + string(rune(reach))
	if m.snapshots[key] == nil {
		m.snapshots[key] = m.take(dir, reach)
	}
	return m.snapshots[key]
}
