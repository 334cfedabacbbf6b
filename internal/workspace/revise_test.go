package workspace

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/sente/sente/internal/settings"
)

func receive(t *testing.T, dir string, post Post) Changes {
	t.Helper()
	folder := post.Folder(Folder{Language: "python"})
	changes, err := folder.Create(folder.Place(dir))
	if err != nil {
		t.Error(err)
	}
	return changes
}

func contentsOf(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]string{}
	for _, entry := range entries {
		contents[entry.Name()] = readText(filepath.Join(dir, entry.Name()))
	}
	return contents
}

func TestChangedSamplesAreReplaced(t *testing.T) {
	dir := t.TempDir()
	tests := filepath.Join(dir, "a", "test")
	receive(t, dir, Post{Name: "A", Tests: []Sample{{"1", "a"}, {"2", "b"}, {"3", "c"}}})
	own := map[string]string{"mine.in": "2\n", "mine.ans": "b", "sample-9.in": "9", "sample-9.out": "z"}
	for name, content := range own {
		put(t, filepath.Join(tests, name), content)
	}

	changed := Post{Name: "A", Tests: []Sample{{"2", "B"}, {"3", "c\n"}, {"4", "d"}, {"5", "e"}}}
	notes := strings.Join(receive(t, dir, changed).Notes, "\n")
	want := maps.Clone(own)
	maps.Copy(want, map[string]string{
		"sample-1.in": "4", "sample-1.out": "d", "sample-1.in.~1~": "1", "sample-1.out.~1~": "a",
		"sample-2.in": "2", "sample-2.out": "B", "sample-2.out.~1~": "b",
		"sample-3.in": "3", "sample-3.out": "c", "sample-4.in": "5", "sample-4.out": "e",
		"mine.ans": "B", "mine.ans.~1~": "b",
	})
	for _, name := range []string{"sample-1.in.~1~", "sample-2.out.~1~", "mine.ans.~1~", "sample-9.in"} {
		if !strings.Contains(notes, name) {
			t.Errorf("no word of %s in:\n%s", name, notes)
		}
	}
	if again := receive(t, dir, changed); again.Written != nil {
		t.Errorf("the same post writes %q", again.Written)
	}
	if got := contentsOf(t, tests); !maps.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestChangedLimitsAreReplaced(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a", settings.FileName)
	const edited = "jobs = 2\n# A\n# time-limit = 9\n  time-limit=2 # slow\nmemory-limit = '1GB'\n\n[languages.cpp]\nflags = '-g'\n"
	put(t, path, edited)
	changes := receive(t, dir, Post{Name: "A", TimeLimit: 3000, MemoryLimit: 1024})
	if got := readText(path); got != strings.Replace(edited, "=2 #", `="3s" #`, 1) || readText(path+".~1~") != edited {
		t.Errorf("got\n%s", got)
	}
	if notes := strings.Join(changes.Notes, "\n"); !strings.Contains(notes, `time-limit is now "3s"`) {
		t.Errorf("the notes are:\n%s", notes)
	}
}

func TestOnePostAtOnceMakesOneFolder(t *testing.T) {
	for range 10 {
		dir := t.TempDir()
		var listeners sync.WaitGroup
		for range 16 { // They share no more than two processes would.
			listeners.Go(func() { receive(t, dir, Post{Name: "A", Tests: []Sample{{"1", "a"}}}) })
		}
		listeners.Wait()
		if made := contentsOf(t, dir); len(made) != 1 || len(contentsOf(t, filepath.Join(dir, "a", "test"))) != 2 {
			t.Fatalf("got %q", made)
		}
	}
}

func TestPostLeavesAnotherProblemAlone(t *testing.T) {
	dir := t.TempDir()
	late := Post{Name: "A", URL: "https://judge.example/2", Tests: []Sample{{"1", "b"}}}.Folder(Folder{Language: "python"})
	place := late.Place(dir)
	receive(t, dir, Post{Name: "A", URL: "https://judge.example/1", Tests: []Sample{{"1", "a"}}})
	if _, err := late.Create(place); err == nil || readText(filepath.Join(place, "test", "sample-1.out")) != "a" {
		t.Errorf("the other's sample is changed, or there is no error: %v", err)
	}
}

func FuzzSetValue(f *testing.F) {
	f.Add("a = '''\ntime-limit = 1\n'''\n\"time-limit\" = 2 # x\n")
	f.Fuzz(func(t *testing.T, stored string) {
		changed, ok := withValue(stored, "time-limit", `"3s"`)
		if keys, err := keysOf(changed); ok && (err != nil || keys["time-limit"] != "3s") {
			t.Errorf("got %q, %v", changed, err)
		}
	})
}
