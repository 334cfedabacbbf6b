// Package workspace makes problem folders and the Go module around them.
package workspace

import (
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/sente/sente/internal/files"
)

// root returns the workspace for a problem in dir: the nearest folder with a go.mod, or else
// here, unless dir lies outside that.
func root(dir, here string) (string, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if found := files.Nearest(absolute, "go.mod"); found != "" {
		return filepath.Dir(found), nil
	}
	if here, err = filepath.Abs(here); err != nil {
		return "", err
	}
	if below, _ := filepath.Rel(here, absolute); !filepath.IsLocal(below) {
		return filepath.Dir(absolute), nil
	}
	return here, nil
}

// prepare lets Go code in dir import the library, and returns what it has to tell.
func prepare(dir, here string) (notes []string, err error) {
	top, err := root(dir, here)
	if err != nil {
		return nil, err
	}
	absolute, _ := filepath.Abs(dir) // It has just worked for root.
	below, _ := filepath.Rel(top, absolute)
	first, _, _ := strings.Cut(filepath.ToSlash(below), "/")
	if first == libraryDir || filepath.Base(top) == libraryDir {
		return nil, fmt.Errorf("%s is for the copy of the library; choose another folder", libraryDir)
	}
	if notes, err = addLibrary(top); err != nil {
		return notes, err
	}
	joined, err := joinWork(top)
	notes = append(notes, joined...)
	if below != "." && module.CheckImportPath(filepath.ToSlash(below)) != nil {
		notes = append(notes, fmt.Sprintf("Go cannot use %q as a package path, "+
			"so go build and go vet need the file's name there; Sente does not mind", below))
	}
	return notes, err
}

// addLibrary makes top a module that has the library, unless it is one.
func addLibrary(top string) (notes []string, err error) {
	path := filepath.Join(top, "go.mod")
	data, err := os.ReadFile(path)
	note := fmt.Sprintf("added the library to %s: a copy in %s, and require and replace lines for it", path, libraryDir)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte("module contests\n\ngo " + goVersion + "\n")
		note = fmt.Sprintf("%s is now a workspace: it has a go.mod, and a copy of the library in %s", top, libraryDir)
	} else if err != nil {
		return nil, err
	}
	mod, err := modfile.Parse(path, data, nil)
	if err != nil {
		return nil, err
	}
	ours := slices.ContainsFunc(mod.Replace, func(r *modfile.Replace) bool {
		return r.Old.Path == Module && r.New.Path == "./"+libraryDir
	})
	required := slices.ContainsFunc(mod.Require, func(r *modfile.Require) bool { return r.Mod.Path == Module })
	if !ours && (required || mod.Module != nil && mod.Module.Mod.Path == Module) {
		return nil, nil // The module has the library some other way.
	}
	if err := library().write(filepath.Join(top, libraryDir)); err != nil {
		return nil, err
	}
	if isStale(top) {
		notes = append(notes, staleNote(top))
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
		note += "; raised its go line to " + goVersion +
			", which the library needs, and in which each round of a loop has its own variables"
		err = mod.AddGoStmt(goVersion)
	}
	err = errors.Join(err, mod.AddRequire(Module, "v0.0.0"), mod.AddReplace(Module, "", "./"+libraryDir, ""))
	if err != nil {
		return nil, err
	}
	return append(notes, note), files.Replace(path, modfile.Format(mod.Syntax))
}

func isTooOld(line *modfile.Go) bool {
	return line == nil || version.Compare("go"+line.Version, "go"+goVersion) < 0
}
