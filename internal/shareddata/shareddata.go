// Package shareddata finds the outside test data, which is not part of the project.
package shareddata

import (
	"os"
	"path/filepath"
	"testing"
)

// Glob returns the paths below $SENTE_DATA that match pattern. It skips the test
// if the variable is unset, and fails it if nothing matches.
func Glob(tb testing.TB, pattern string) []string {
	tb.Helper()
	root := os.Getenv("SENTE_DATA")
	if root == "" {
		tb.Skip("SENTE_DATA is not set")
	}
	paths, err := filepath.Glob(filepath.Join(root, filepath.FromSlash(pattern)))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("SENTE_DATA (%s) has no %s", root, pattern)
	}
	return paths
}

// Path is [Glob] for one file or folder.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	return Glob(tb, name)[0]
}

// Read returns the text of the file at path, or fails the test.
func Read(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}
