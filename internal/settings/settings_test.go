package settings

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/sente/sente/internal/files"
)

func TestErrorsNameTheLine(t *testing.T) {
	for content, want := range map[string]string{
		"\ntime-limit = 'soon'":       `line 2: "soon" is not a time such as 2s or 500ms`,
		"\n\nmemory-limit = -5":       `line 3: "-5" is not a size such as 256MB or 1GB`,
		"strict = 'yes'":              `line 1: the value has the wrong type: strict = 'yes'`,
		"[languages.c]\nbiuld = 'cc'": `line 2: unknown key "languages.c.biuld"; did you mean "build"?`,
		"time-limit = 2000":           `line 1: 2000 has no unit, and so would be seconds; write "2000ms" or "2000s"`,
		"judge = “atcoder”":           `line 1: it has the character “ (U+201C), which TOML does not allow; type the line again`,
		"jobs\u3000= 2":               `line 1: it has a wide or invisible space (U+3000), which TOML does not allow; type the line again`,
		"source-url = 'a.b'":          `line 1: "a.b" is not a public address such as https://example.com/sente`,
	} {
		if err := new(Settings).parse([]byte(content)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("time-limit = '1.5 sec'\nmemory-limit = '1GiB'\ntolerance = 1e-9")
	f.Fuzz(func(t *testing.T, content string) {
		var s, again Settings
		if s.parse([]byte(content)) != nil {
			return
		}
		// The command that shows a failure again gives the flags by their own text.
		_ = again.TimeLimit.Set(s.TimeLimit.String())
		_ = again.MemoryLimit.Set(s.MemoryLimit.String())
		_ = again.Tolerance.Set(s.Tolerance.String())
		if again.TimeLimit != s.TimeLimit || again.MemoryLimit != s.MemoryLimit || again.Tolerance != s.Tolerance {
			t.Errorf("%+v became %+v", s, again)
		}
	})
}

func TestFlagsWinEvenIfEmpty(t *testing.T) {
	var stored Settings
	if err := stored.parse([]byte("checker = 'a.py'\nstrict = true\njobs = 3\nsource-url = ''")); err != nil {
		t.Fatal(err)
	}
	s := stored.With(Settings{Brute: "b.py", Keys: []string{"checker", "strict", "brute"}})
	if s.Checker != "" || s.Strict || s.Jobs != 3 || s.Brute != "b.py" || !s.Has("source-url") || s.Has("gen") {
		t.Errorf("got %+v", s)
	}
}

func TestPathsStartFromTheirFileOrFromHome(t *testing.T) {
	home, outer := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	inner := filepath.Join(outer, "a")
	for dir, content := range map[string]string{
		outer: "include = ['~/acl', 'lib', '~x']\n[languages.cpp]\nflags = '-Wall'",
		inner: "checker = 'check.py'\n[languages.cpp]\nrun = 'go'",
	} {
		if err := files.Create(filepath.Join(dir, FileName), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Load(inner)
	want := []string{filepath.Join(home, "acl"), filepath.Join(outer, "lib"), filepath.Join(outer, "~x")}
	if err != nil || !slices.Equal(s.Include, want) || s.Checker != filepath.Join(inner, "check.py") {
		t.Errorf("got %+v, %v", s, err)
	}
	if cpp := s.Languages["cpp"]; cpp.Flags != "-Wall" || cpp.Run != "go" {
		t.Errorf("the two files give %+v", cpp)
	}
}
