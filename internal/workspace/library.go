package workspace

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/sente/sente"
	"github.com/sente/sente/internal/files"
)

// Module is the module path under which solutions import the library.
const Module = "github.com/sente/sente"

// libraryDir is the folder of a workspace that holds its copy of the library.
const libraryDir = "sente-lib"

// goVersion is the oldest Go that the library works with.
const goVersion = "1.22"

// library returns the files of a module that holds lib/, without its tests. The caller must not change them.
var library = sync.OnceValue(func() tree {
	all := tree{"go.mod": []byte("module " + Module + "\n\ngo " + goVersion + "\n")}
	all["LICENSE"], _ = sente.Source.ReadFile("LICENSE") // Embedded files cannot fail to be read.
	content := sha256.New()
	_ = fs.WalkDir(sente.Source, "lib", func(name string, entry fs.DirEntry, _ error) error {
		if entry.Name() == "testdata" || entry.Name() == "libtest" {
			return fs.SkipDir
		}
		if !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			all[name], _ = sente.Source.ReadFile(name)
			content.Write(all[name])
		}
		return nil
	})
	all["VERSION"] = fmt.Appendf(nil, "%x\n", content.Sum(nil)[:6])
	return all
})

// isStale reports whether the workspace at top has a copy of the library from another version.
func isStale(top string) bool {
	stamp, _ := os.ReadFile(filepath.Join(top, libraryDir, "VERSION")) // A copy without one is not ours either.
	return hasCopy(top) && !bytes.Equal(bytes.TrimSpace(stamp), bytes.TrimSpace(library()["VERSION"]))
}

func hasCopy(top string) bool { return files.Exists(top, libraryDir, "go.mod") }

// staleNote says what a stale copy lacks, and how to get it.
func staleNote(top string) string {
	copied := filepath.Join(top, libraryDir)
	packages, _ := fs.ReadDir(sente.Source, "lib")
	var missing []string
	for _, p := range packages {
		if p.IsDir() && p.Name() != "internal" && !files.Exists(copied, "lib", p.Name()) {
			missing = append(missing, p.Name())
		}
	}
	note := copied + " is from another version of Sente"
	if missing != nil {
		note += ", and lacks " + strings.Join(missing, ", ")
	}
	return note + "; `sente new --update-lib` replaces it"
}

// AdviseOnLibrary returns the way out of the Go compiler's complaint about code
// in dir, if a stale copy of the library may be the cause. Otherwise it returns "".
func AdviseOnLibrary(dir, log string) string {
	goMod := files.Nearest(dir, "go.mod")
	if goMod == "" || !isStale(filepath.Dir(goMod)) {
		return ""
	}
	suspect := strings.Contains(log, Module+"/lib/")
	for _, m := range regexp.MustCompile(`(?:undefined: |undefined \(type \W*)(\w+)\.`).FindAllStringSubmatch(log, -1) {
		_, err := fs.Stat(sente.Source, path.Join("lib", m[1]))
		suspect = suspect || err == nil
	}
	if !suspect {
		return ""
	}
	return staleNote(filepath.Dir(goMod))
}

// UpdateLibrary replaces the copy of the library in the workspace around dir, or else in here. The old copy,
// which may have been edited, is kept under the name that it returns. That is "" if nothing had to change.
func UpdateLibrary(dir, here string) (old string, notes []string, err error) {
	top, err := root(dir, here)
	if err != nil {
		return "", nil, err
	}
	copied := filepath.Join(top, libraryDir)
	if !files.Exists(copied) {
		return "", nil, fmt.Errorf("%s has no %s to update", top, libraryDir)
	}
	if library().isAt(copied) {
		return "", nil, nil
	}
	fresh, err := library().stage(top)
	defer os.RemoveAll(fresh)
	if err != nil {
		return "", nil, err
	}
	old = copied + time.Now().Format(".until-20060102-150405.000")
	if err := os.Rename(copied, old); err != nil {
		return "", nil, err
	}
	if files.Exists(top, "vendor", "modules.txt") {
		notes = append(notes, "run `go mod vendor` to take the new copy in")
	}
	return old, notes, os.Rename(fresh, copied)
}
