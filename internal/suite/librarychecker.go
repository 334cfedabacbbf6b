package suite

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/text"
)

// openLibraryChecker opens a Library Checker problem, with its time limit and its checker.
func (q Query) openLibraryChecker(dir string) (*Suite, error) {
	s, err := q.openTree(dir, deepest)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "info.toml")
	data, err := text.ReadFile(path, maxConfig)
	if err != nil {
		return nil, err
	}
	var info struct {
		TimeLimit float64 `toml:"timelimit"`
	}
	if err := toml.Unmarshal(data, &info); err != nil {
		line := 1
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = bad.Position()
		}
		return nil, fmt.Errorf("%s: line %d: %w", path, line, err)
	}
	s.Format, s.TimeLimit = LibraryChecker, seconds(info.TimeLimit)
	s.Keep(func(c Case) bool { return !strings.HasPrefix(c.Name, "gen/") })
	s.Notes = slices.DeleteFunc(s.Notes, func(note string) bool { return strings.Contains(note, "no layout") })
	for _, name := range []string{"checker", "checker.exe", "checker.cpp"} {
		if files.IsFile(dir, name) && !s.Custom {
			s.Custom, s.Validators = true, []string{filepath.Join(dir, name)}
		}
	}
	return s, nil
}
