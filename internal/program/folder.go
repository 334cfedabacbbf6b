package program

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/role"
)

// folderJob makes a job of a folder: a Go or Cargo package, or a program as the Kattis format
// has them, with several sources or with build and run scripts, perhaps in one sub-folder.
func folderJob(languages []*language, name, dir string) (job, error) {
	j := job{name: name, dir: dir, folder: true}
	if isRegular(filepath.Join(dir, "build")) || isRegular(filepath.Join(dir, "run")) {
		j.language = scripted(dir)
		return j, nil
	}
	if role.IsCargoPackage(dir) { // Cargo knows which sources there are.
		j.language = languages[slices.IndexFunc(languages, func(l *language) bool { return l.name == "rust" })]
		return j, nil
	}
	var sources []string
	for _, l := range languages {
		sources = append(sources, sourcesIn(dir, l)...)
	}
	slices.Sort(sources)
	sources = role.OneProgram(slices.Compact(sources))
	for _, l := range languages {
		files := slices.DeleteFunc(sourcesIn(dir, l), func(path string) bool { return !slices.Contains(sources, path) })
		if j.language, j.files = l, files; len(files) > 1 && !l.manyFiles {
			j.files = entryPoints(files)
			if len(j.files) != 1 {
				return j, fmt.Errorf("%s has several %s files and none is clearly the main one; name the file", name, l.name)
			}
		}
		if len(files) > 0 {
			return j, nil
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return j, err
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() || e.Name()[0] == '.' })
	if len(entries) != 1 {
		return j, fmt.Errorf("%s holds no source file in a known language", name)
	}
	return folderJob(languages, filepath.Join(name, entries[0].Name()), filepath.Join(dir, entries[0].Name()))
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// entryPoints picks the files that are called main, or else those that look as if they start a program.
func entryPoints(files []string) []string {
	for _, starts := range []func(path string) bool{
		func(path string) bool {
			stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
			return strings.EqualFold(strings.Trim(stem, "_"), "main")
		},
		func(path string) bool {
			return regexp.MustCompile(`__main__|\b(void|fn) main\b|\bargv\b`).MatchString(readText(path))
		},
	} {
		found := slices.DeleteFunc(slices.Clone(files), func(path string) bool { return !starts(path) })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// scripted builds a copy of the folder, since a build script writes beside itself.
func scripted(dir string) *language {
	const script = `cd "$0/copy" && if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run`
	return &language{
		name: "scripts", install: "a POSIX shell",
		build: []string{"sh", "-c", script, "{dir}"},
		run:   []string{"{dir}/copy/run"},
		prepare: func(_ job, argv []string, values *placeholders) ([]string, error) {
			return argv, copyFolder(filepath.Join(values.dir, "copy"), dir)
		},
		inputs: func(context.Context, job, []string, string) []string { return filesBelow(dir) },
	}
}

// copyFolder follows links, which packages use to share headers.
func copyFolder(to, from string) error {
	for _, path := range filesBelow(from) {
		if err := copyFile(filepath.Join(to, strings.TrimPrefix(path, from)), path); err != nil {
			return err
		}
	}
	return nil
}
