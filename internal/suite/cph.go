package suite

import (
	"bytes"
	"cmp"
	"crypto/md5"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/text"
)

// maxCPH is the size limit of a file of CPH's, which holds all of a problem's tests.
const maxCPH = 64 << 20

// cphProblem is what the editor extension Competitive Programming Helper stores for one source.
type cphProblem struct {
	Tests       []struct{ Input, Output string }
	TimeLimit   float64 // ms
	MemoryLimit float64 // MB
	Interactive bool
	URL         string
	Checker     string `json:"customCheckerPath"`
	// These two are as Competitive Companion sent them.
	Input, Output struct{ Type, FileName string }
}

// cphName matches the name of a store: the source's, and a hash of its path.
var cphName = lazy.Regexp(`^\.(.+)_([0-9a-zA-Z]+)\.prob$`)

// includeCPH adds the tests that CPH keeps for the solution in dir's .cph, if it keeps any.
func (s *Suite) includeCPH(q Query, dir string) error {
	path := findCPH(q.Solution, filepath.Join(dir, ".cph"))
	if path == "" {
		return nil
	}
	stored, err := openCPH(path)
	if err != nil {
		return err
	}
	if len(s.Cases) == 0 {
		s.include("", stored)
	} else {
		s.include("cph/", stored)
	}
	if stores, _ := os.ReadDir(filepath.Dir(path)); len(stores) > 1 && !roleName().MatchString(q.stem()) {
		s.Owner = q.stem()
	}
	s.TimeLimit, s.MemoryLimit = stored.TimeLimit, stored.MemoryLimit
	s.InputFile, s.OutputFile, s.Interactive = stored.InputFile, stored.OutputFile, stored.Interactive
	s.Checker, s.Posted = stored.Checker, stored.Posted
	return nil
}

// findCPH returns the store for a source's path or, since folders get moved, the newest for its name, or "".
func findCPH(source, dir string) (path string) {
	entries, _ := os.ReadDir(dir) // Most folders have none.
	absolute, _ := filepath.Abs(source)
	hash := fmt.Sprintf("%x", md5.Sum([]byte(absolute)))
	var newest time.Time
	for _, entry := range entries {
		m := cphName().FindStringSubmatch(entry.Name())
		if m == nil || fold(m[1]) != fold(filepath.Base(source)) {
			continue
		}
		if m[2] == hash {
			return filepath.Join(dir, entry.Name())
		}
		if info, err := entry.Info(); err == nil && info.ModTime().After(newest) {
			path, newest = filepath.Join(dir, entry.Name()), info.ModTime()
		}
	}
	return path
}

func openCPH(path string) (*Suite, error) {
	data, err := text.ReadFile(path, maxCPH)
	if err != nil {
		return nil, err
	}
	s, err := parseCPH(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.Dirs = []string{filepath.Dir(path)}
	if s.Checker != "" && !filepath.IsAbs(s.Checker) {
		s.Checker = filepath.Join(filepath.Dir(path), "..", s.Checker)
	}
	return s, nil
}

func parseCPH(data []byte) (*Suite, error) {
	var p cphProblem
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, placeJSONError(data, err)
	}
	s := &Suite{TimeLimit: seconds(p.TimeLimit / 1000), Interactive: p.Interactive}
	if p.MemoryLimit > 0 && p.MemoryLimit < 1<<30 {
		s.MemoryLimit = int64(p.MemoryLimit * (1 << 20))
	}
	if p.Input.Type == "file" {
		s.InputFile = p.Input.FileName
	}
	if p.Output.Type == "file" {
		s.OutputFile = p.Output.FileName
	}
	s.Checker, s.Posted = p.Checker, strings.HasPrefix(p.URL, "http")
	clean := func(s string) File { return File{Text: append([]byte{}, text.DecodeBytes([]byte(s))...)} }
	for i, test := range p.Tests {
		c := Case{Name: strconv.Itoa(i + 1), Input: clean(test.Input)}
		if test.Output != "" { // The box was left empty.
			c.Answer = clean(test.Output)
		}
		s.Cases = append(s.Cases, c)
	}
	return s, nil
}

// placeJSONError puts the line before an error in decoding data.
func placeJSONError(data []byte, err error) error {
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(bad.Offset), err)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(bad.Field, "the problem")
		return fmt.Errorf("line %d: %s cannot be a JSON %s", lineAt(bad.Offset), field, bad.Value)
	}
	return err
}
