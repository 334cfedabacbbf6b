package scratch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func setTemp(t *testing.T) string {
	t.Helper()
	temp := t.TempDir()
	t.Setenv(TempVariable, temp)
	return temp
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newDir(t *testing.T) *Dir {
	t.Helper()
	d, err := New()
	must(t, err)
	t.Cleanup(d.Close)
	return d
}

func wantEntries(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("%s has %q, want %q", dir, got, want)
	}
}

func TestNothingIsLeft(t *testing.T) {
	temp := setTemp(t)
	d := newDir(t)
	wantEntries(t, d.Path)
	must(t, os.MkdirAll(filepath.Join(d.Path, "locked", "inner"), 0o700))
	must(t, os.Chmod(filepath.Join(d.Path, "locked"), 0))
	d.Close()
	file, err := File()
	must(t, err)
	must(t, file.Close())
	must(t, Full(temp))
	wantEntries(t, temp)
}

func TestSweepTakesOnlyAbandonedFolders(t *testing.T) {
	temp := setTemp(t)
	live, abandoned := newDir(t), newDir(t)
	<-live.swept
	must(t, abandoned.lock.Close())
	must(t, os.MkdirAll(filepath.Join(temp, "sente-1", privateName), 0o700))
	must(t, os.MkdirAll(filepath.Join(temp, "sente-notes", privateName), 0o700))
	must(t, os.WriteFile(filepath.Join(temp, "sente-notes", lockName), nil, 0o600))
	sweep(temp)
	wantEntries(t, temp, filepath.Base(filepath.Dir(live.Path)), "sente-1", "sente-notes")
}

func TestErrorsNameTheFolderAndTheWayOut(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	t.Setenv(TempVariable, missing)
	_, newErr := New()
	_, fileErr := File()
	for _, err := range []error{newErr, fileErr, Full(missing)} {
		message := fmt.Sprint(err)
		if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(message, missing) || !strings.Contains(message, TempVariable) {
			t.Errorf("got %v", err)
		}
	}
}
