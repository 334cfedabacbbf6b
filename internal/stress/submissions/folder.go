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

// furnish makes dir hold the trial's programs and the page, and nothing that an earlier search found.
func furnish(dir string, t trial, page string) error {
	contents := map[string][]byte{"input.spec": []byte(page), "sente.toml": nil}
	if *include != "" {
		contents["sente.toml"] = fmt.Appendf(nil, "include = [%q]\n", *include)
	}
	sources := []string{t.path, t.brute}
	for i, name := range t.programs() {
		source, err := os.ReadFile(sources[i])
		if err != nil {
			return err
		}
		contents[name] = source
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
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

// removeLeftovers removes the saved finds, which a search would try first, and a brute force that may no longer apply.
func removeLeftovers(dir string) error {
	for _, pattern := range []string{"test/stress-*", "brute.*"} {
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
