// Package workspace makes problem folders, and the Go module around them.
package workspace

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/sente/sente"
	"github.com/sente/sente/internal/files"
)

// Module is the module path under which solutions import the library.
const Module = "github.com/sente/sente"

// libraryDir is the folder of a workspace that holds its copy of the library.
const libraryDir = "sente-lib"

// goVersion is the oldest Go that the library works with.
const goVersion = "1.22"

// library returns the files of a module that holds lib/, without its tests.
func library() map[string][]byte {
	all := map[string][]byte{"go.mod": []byte("module " + Module + "\n\ngo " + goVersion + "\n")}
	all["LICENSE"], _ = sente.Source.ReadFile("LICENSE") // Embedded files cannot fail to be read.
	paths, _ := fs.Glob(sente.Source, "lib/*/*.*")
	internal, _ := fs.Glob(sente.Source, "lib/internal/*/*.*")
	content := sha256.New()
	for _, path := range append(paths, internal...) {
		if !strings.HasSuffix(path, "_test.go") {
			all[path], _ = sente.Source.ReadFile(path)
			content.Write(all[path])
		}
	}
	all["VERSION"] = fmt.Appendf(nil, "%x\n", content.Sum(nil)[:6])
	return all
}

// writeTree makes a folder whole or not at all. If it is there already, it is left as it is.
func writeTree(dir string, tree map[string][]byte) error {
	if files.Exists(dir) {
		return nil
	}
	temporary := fmt.Sprintf("%s.%x", dir, rand.Uint64())
	defer os.RemoveAll(temporary)
	for path, data := range tree {
		if err := files.Create(filepath.Join(temporary, path), data); err != nil {
			return err
		}
	}
	if err := os.Rename(temporary, dir); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// root returns the workspace for a problem in dir: the nearest folder with a go.mod, or else
// the current one, unless dir lies outside that.
func root(dir string) (string, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if found := files.Nearest(absolute, "go.mod"); found != "" {
		return filepath.Dir(found), nil
	}
	here, err := os.Getwd()
	if below, _ := filepath.Rel(here, absolute); !filepath.IsLocal(below) {
		return filepath.Dir(absolute), nil
	}
	return here, err
}

// prepare lets Go code in dir import the library, and returns what it has to tell.
func prepare(dir string) (notes []string, err error) {
	top, err := root(dir)
	if err != nil {
		return nil, err
	}
	absolute, _ := filepath.Abs(dir) // It has just worked for root.
	below, _ := filepath.Rel(top, absolute)
	if first, _, _ := strings.Cut(filepath.ToSlash(below), "/"); first == libraryDir || filepath.Base(top) == libraryDir {
		return nil, fmt.Errorf("%s is for the copy of the library; choose another folder", libraryDir)
	}
	if notes, err = addLibrary(top); err != nil {
		return notes, err
	}
	joined, err := joinWork(top)
	if notes = append(notes, joined...); below != "." && module.CheckImportPath(filepath.ToSlash(below)) != nil {
		notes = append(notes, fmt.Sprintf("Go cannot use %q as a package path, so go build and go vet need the file's name there; Sente does not mind", below))
	}
	return notes, err
}

// addLibrary makes top a module that has the library, unless it is one.
func addLibrary(top string) (notes []string, err error) {
	path, copied, lib := filepath.Join(top, "go.mod"), filepath.Join(top, libraryDir), library()
	data, err := os.ReadFile(path)
	note := fmt.Sprintf("added the library to %s: a copy in %s, and require and replace lines for it", path, libraryDir)
	if errors.Is(err, fs.ErrNotExist) {
		data, note = []byte("module contests\n\ngo "+goVersion+"\n"), fmt.Sprintf("%s is now a workspace: it has a go.mod, and a copy of the library in %s", top, libraryDir)
	} else if err != nil {
		return nil, err
	}
	mod, err := modfile.Parse(path, data, nil)
	if err != nil {
		return nil, err
	}
	ours := slices.ContainsFunc(mod.Replace, func(r *modfile.Replace) bool { return r.Old.Path == Module && r.New.Path == "./"+libraryDir })
	required := slices.ContainsFunc(mod.Require, func(r *modfile.Require) bool { return r.Mod.Path == Module })
	if !ours && (required || mod.Module != nil && mod.Module.Mod.Path == Module) {
		return nil, nil // The module has the library some other way.
	}
	if err := writeTree(copied, lib); err != nil {
		return nil, err
	}
	if stamp, _ := os.ReadFile(filepath.Join(copied, "VERSION")); !bytes.Equal(bytes.TrimSpace(stamp), bytes.TrimSpace(lib["VERSION"])) {
		notes = append(notes, copied+" is from another version of Sente; `sente new --update-lib` replaces it")
	}
	if ours && required {
		return notes, nil
	} else if ours { // `go mod tidy` takes it out while nothing imports the library.
		note = fmt.Sprintf("added the library's require line to %s", path)
	}
	if files.Exists(top, "vendor", "modules.txt") {
		note += "; run `go mod vendor` to take it in"
	}
	if isTooOld(mod.Go) {
		note += "; raised its go line to " + goVersion + ", which the library needs, and in which each round of a loop has its own variables"
		err = mod.AddGoStmt(goVersion)
	}
	if err := errors.Join(err, mod.AddRequire(Module, "v0.0.0"), mod.AddReplace(Module, "", "./"+libraryDir, "")); err != nil {
		return nil, err
	}
	return append(notes, note), files.Replace(path, modfile.Format(mod.Syntax))
}

func isTooOld(line *modfile.Go) bool {
	return line == nil || version.Compare("go"+line.Version, "go"+goVersion) < 0
}

// UpdateLibrary replaces the copy of the library in the workspace around dir. The old copy,
// which may have been edited, is kept under the name that it returns.
func UpdateLibrary(dir string) (old string, err error) {
	top, err := root(dir)
	if err != nil {
		return "", err
	}
	copied := filepath.Join(top, libraryDir)
	if !files.Exists(copied) {
		return "", fmt.Errorf("%s has no %s to update", top, libraryDir)
	}
	old = copied + time.Now().Format(".until-20060102-150405.000")
	if err := os.Rename(copied, old); err != nil {
		return "", err
	}
	return old, writeTree(copied, library())
}
