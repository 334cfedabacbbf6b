package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// programs returns the names that the solution and any brute force have in the trial's folder.
func (t trial) programs() []string {
	extension := filepath.Ext(t.path)
	if t.brute == "" {
		return []string{"main" + extension}
	}
	return []string{"main" + extension, "brute" + extension}
}

// pasted returns the files of a folder into which the task's page was pasted.
func (t task) pasted() map[string][]byte {
	return map[string][]byte{"input.spec": []byte(t.Source), "sente.toml": nil}
}

// posted returns the files that Competitive Companion's post of the task would give.
func (t task) posted() map[string][]byte {
	const settings = "# %[1]s https://atcoder.jp/tasks/%[1]s\ntime-limit = \"%gs\"\nmemory-limit = \"%gMB\"\n"
	contents := map[string][]byte{"sente.toml": fmt.Appendf(nil, settings, t.ID, t.Seconds, t.Megabytes)}
	for i, sample := range t.Samples {
		contents[fmt.Sprintf("test/sample-%d.in", i+1)] = []byte(sample.Input)
		contents[fmt.Sprintf("test/sample-%d.out", i+1)] = []byte(sample.Output)
	}
	return contents
}

// furnish makes dir hold the trial's programs and the problem's files, and nothing from an earlier search.
func furnish(dir string, t trial, contents map[string][]byte) error {
	if *include != "" {
		contents["sente.toml"] = fmt.Appendf(contents["sente.toml"], "include = [%q]\n", *include)
	}
	sources := []string{t.path, t.brute}
	for i, name := range t.programs() {
		source, err := os.ReadFile(sources[i])
		if err != nil {
			return err
		}
		contents[name] = source
	}
	if err := os.MkdirAll(filepath.Join(dir, "test"), 0o700); err != nil {
		return err
	}
	if err := removeLeftovers(dir); err != nil {
		return err
	}
	for name, content := range contents {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// removeLeftovers removes the finds, which a search would try first, and the files that may no longer apply.
func removeLeftovers(dir string) error {
	for _, pattern := range []string{"test/*", "possible-*", "input.spec", "brute.*"} {
		names, err := fs.Glob(os.DirFS(dir), pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}
