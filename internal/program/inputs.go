package program

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/sente/sente/internal/process"
)

// siblings stands in for a compiler's list: every source of the language in the folder.
func siblings(_ context.Context, j job, _ []string, _ string) []string {
	return append(sourcesIn(j.dir, j.language), j.dir)
}

func sourcesIn(dir string, l *language) (files []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && slices.Contains(l.extensions, filepath.Ext(name)) && name[0] != '.' && !strings.HasSuffix(name, "_test.go") {
			files = append(files, filepath.Join(dir, name))
		}
	}
	return files
}

// ruleFile, in a build's folder, is where the compiler lists what it reads.
const ruleFile = "program.d"

// listedInputs reads the make rule that the compiler wrote. If a build script kept it from
// writing one, the missing rule stands for the unknown inputs; its path is new for each build.
func listedInputs(_ context.Context, j job, _ []string, dir string) (files []string) {
	rule := filepath.Join(dir, ruleFile)
	if !exists(rule) {
		return []string{rule}
	}
	for _, path := range prerequisites(readText(rule)) {
		files = append(files, resolve(j.dir, path))
	}
	return files
}

func isMissingRule(path string) bool { return filepath.Base(path) == ruleFile && !exists(path) }

func resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// gnuInputs leaves out the compiler's own headers, which are many and change only with it.
func gnuInputs(ctx context.Context, j job, argv []string, dir string) []string {
	files := slices.DeleteFunc(listedInputs(ctx, j, argv, dir), isSystemHeader)
	files = withSoughtHeaders(append(files, j.files...), includeDirs(j, argv))
	if j.folder { // With several sources, the rule covers only the last.
		files = append(files, filesBelow(j.dir)...)
	}
	return files
}

func isSystemHeader(path string) bool {
	return strings.HasPrefix(path, "/usr/include/") || strings.HasPrefix(path, "/usr/lib/") || strings.Contains(path, ".sdk/")
}

// includeDirs returns the folders that the user has added to the search for headers.
func includeDirs(j job, argv []string) (dirs []string) {
	for _, name := range []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"} {
		dirs = append(dirs, filepath.SplitList(os.Getenv(name))...)
	}
	for i, word := range argv {
		for _, flag := range []string{"-I", "-iquote", "-isystem"} {
			if dir, ok := strings.CutPrefix(word, flag); ok && dir != "" {
				dirs = append(dirs, dir)
			} else if i > 0 && argv[i-1] == flag {
				dirs = append(dirs, word)
			}
		}
	}
	for i := range dirs {
		dirs[i] = resolve(j.dir, dirs[i])
	}
	return dirs
}

// withSoughtHeaders adds each place where files look for a header. The compiler lists
// only those that it found, but one that appears later changes the program too.
func withSoughtHeaders(files, dirs []string) []string {
	include := regexp.MustCompile(`(?:#\s*include|__has_include\s*\()\s*(["<])([^">\n\x00]+)[">]`)
	seen := map[string]bool{}
	for _, path := range files {
		seen[path] = true
	}
	for i := 0; i < len(files); i++ {
		if !isFile(files[i]) {
			continue
		}
		for _, m := range include.FindAllStringSubmatch(readText(files[i]), -1) {
			places := dirs
			if m[1] == `"` {
				places = append([]string{filepath.Dir(files[i])}, dirs...)
			}
			for _, dir := range places {
				if path := resolve(dir, m[2]); !seen[path] && !isSystemHeader(path) {
					seen[path], files = true, append(files, path)
				}
			}
		}
	}
	return files
}

// blamed returns the files that a compiler's messages point into.
func blamed(dir, log string) (files []string) {
	for _, m := range regexp.MustCompile(`(\S+\.\w+):\d`).FindAllStringSubmatch(log, 100) {
		files = append(files, resolve(dir, m[1]))
	}
	return files
}

func filesBelow(dir string) (files []string) {
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return nil // What cannot be read cannot be an input.
	})
	return files
}

// prerequisites returns the files after the colon of a make rule.
func prerequisites(rule string) []string {
	rule, _, _ = strings.Cut(strings.NewReplacer("\\\r\n", " ", "\\\n", " ").Replace(rule), "\n")
	_, rule, _ = strings.Cut(rule, ": ")
	files := strings.FieldsFunc(strings.NewReplacer(`\ `, "\x00", `\#`, "#", "$$", "$").Replace(rule), func(r rune) bool { return r == ' ' || r == '\r' })
	for i := range files {
		files[i] = strings.ReplaceAll(files[i], "\x00", " ")
	}
	return files
}

// goInputs asks the go command for the packages that can change: those outside the standard library and the module cache.
func goInputs(ctx context.Context, j job, argv []string, _ string) []string {
	const format = `{{if and (not .Standard) (or (not .Module) .Module.Main .Module.Replace (not .Module.Version))}}{{$dir := .Dir}}{{$dir}}
{{range .GoFiles}}{{$dir}}/{{.}}
{{end}}{{range .IgnoredGoFiles}}{{$dir}}/{{.}}
{{end}}{{range .CgoFiles}}{{$dir}}/{{.}}
{{end}}{{range .CFiles}}{{$dir}}/{{.}}
{{end}}{{range .HFiles}}{{$dir}}/{{.}}
{{end}}{{range .SFiles}}{{$dir}}/{{.}}
{{end}}{{range .EmbedFiles}}{{$dir}}/{{.}}
{{end}}{{with .Module}}{{.GoMod}}{{end}}{{end}}`
	list := []string{argv[0], "list", "-buildvcs=false", "-deps", "-f", format}
	for i, word := range argv {
		if strings.HasPrefix(word, "-tags=") || word == "-tags" || i > 0 && argv[i-1] == "-tags" {
			list = append(list, word)
		}
	}
	if j.folder && nearest(j.dir, "go.mod") != "" {
		list = append(list, ".")
	} else {
		list = append(list, j.files...)
	}
	// If this fails, the sources themselves still count.
	_, log, _ := process.Capture(ctx, process.Command{Argv: list, Dir: j.dir, Limits: process.Limits{Wall: time.Minute}})
	files := append(strings.Split(log, "\n"), nearest(j.dir, "go.mod"), nearest(j.dir, "go.work"))
	for i := range files {
		files[i] = filepath.Clean(files[i])
	}
	return slices.DeleteFunc(files, func(path string) bool { return !filepath.IsAbs(path) })
}

// nearest returns the path of the file with this name in dir or the closest folder above, or "".
func nearest(dir, name string) string {
	for ; !exists(filepath.Join(dir, name)); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
	return filepath.Join(dir, name)
}
