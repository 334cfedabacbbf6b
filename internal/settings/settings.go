// Package settings reads sente.toml.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/text"
)

// FileName is the name of a settings file.
const FileName = "sente.toml"

// Settings are what a sente.toml can hold, or the flags that stand in for one. A key has the name of its flag.
type Settings struct {
	Program     string    `toml:"program"`
	Tests       string    `toml:"tests"`
	Problem     string    `toml:"problem"`
	TimeLimit   TimeLimit `toml:"time-limit"`
	MemoryLimit Size      `toml:"memory-limit"`
	OutputLimit Size      `toml:"output-limit"`
	InputFile   BaseName  `toml:"input-file"`  // what the solution opens in place of standard input
	OutputFile  BaseName  `toml:"output-file"` // what it writes in place of standard output
	Tolerance   Tolerance `toml:"tolerance"`
	IgnoreCase  bool      `toml:"ignore-case"`
	Strict      bool      `toml:"strict"`
	Checker     string    `toml:"checker"`
	Interactor  string    `toml:"interactor"`
	Protocol    string    `toml:"protocol"`
	Jobs        int       `toml:"jobs"`

	Spec   string `toml:"spec"`
	Brute  string `toml:"brute"`
	Gen    string `toml:"gen"`
	Filter string `toml:"filter"`

	Lang           string  `toml:"lang"`
	Template       string  `toml:"template"`
	ContestFolders bool    `toml:"contest-folders"` // listen gives each contest a folder of its own
	Judge          string  `toml:"judge"`
	SourceURL      Address `toml:"source-url"` // where Sente's source is public, for submissions to cite

	Python    string              `toml:"python"`
	Include   []string            `toml:"include"` // folders of C and C++ headers
	Languages map[string]Language `toml:"languages"`

	Keys  []string `toml:"-"` // those that are set, be it to nothing
	Files []string `toml:"-"` // those that were read, outermost first
}

// Has reports whether a key is set, which tells "none" and "no" from silence.
func (s Settings) Has(key string) bool { return slices.Contains(s.Keys, key) }

// With returns s with the keys that flags has in place of its own.
func (s Settings) With(flags Settings) Settings {
	merged := reflect.ValueOf(&s).Elem()
	for field, value := range reflect.ValueOf(flags).Fields() {
		if flags.Has(field.Tag.Get("toml")) {
			merged.FieldByIndex(field.Index).Set(value)
		}
	}
	s.Keys = slices.Concat(s.Keys, flags.Keys)
	return s
}

// A Language changes the commands of a known language, or adds a new one.
type Language struct {
	Extensions []string `toml:"extensions"`
	Build      string   `toml:"build"`
	Flags      string   `toml:"flags"` // more words for the build command
	Run        string   `toml:"run"`
}

func (s *Settings) paths() []*string {
	paths := []*string{
		&s.Program, &s.Tests, &s.Checker, &s.Interactor, &s.Spec, &s.Brute, &s.Gen, &s.Filter, &s.Template,
	}
	for i := range s.Include {
		paths = append(paths, &s.Include[i])
	}
	return paths
}

// Load reads the settings files in dir and above it. For each key, the nearest file wins.
// Paths come back absolute: in a file they start from its folder, or with ~ from the home folder.
func Load(dir string) (s Settings, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return s, err
	}
	if parent := filepath.Dir(dir); parent != dir {
		if s, err = Load(parent); err != nil {
			return s, err
		}
	}
	path := filepath.Join(dir, FileName)
	data, err := text.ReadFile(path, 1<<20)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return s, misnamedIn(dir)
	} else if err != nil {
		return s, err
	}
	if err := s.parse(data); err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	for _, p := range s.paths() {
		if *p, err = absolute(dir, *p); err != nil {
			return s, fmt.Errorf("%s: %w", path, err)
		}
	}
	if isRelative(s.Python) {
		if s.Python, err = absolute(dir, s.Python); err != nil {
			return s, fmt.Errorf("%s: %w", path, err)
		}
	}
	for name, l := range s.Languages {
		l.Build, l.Run = anchor(dir, l.Build), anchor(dir, l.Run)
		s.Languages[name] = l
	}
	s.Files = append(s.Files, path)
	return s, nil
}

// misnamedIn returns an error if dir has settings under a name that would leave them unread.
func misnamedIn(dir string) error {
	for _, name := range []string{"Sente.toml", "SENTE.TOML", "sente.TOML", "sente.toml.txt", "Sente.toml.txt"} {
		if path := filepath.Join(dir, name); files.IsFile(path) {
			return fmt.Errorf("%s is not read under that name; rename it %s", path, FileName)
		}
	}
	return nil
}

// absolute resolves a path that a file in dir gives.
func absolute(dir, path string) (string, error) {
	if path == "" || filepath.IsAbs(path) {
		return path, nil
	}
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	if first != "~" {
		return filepath.Join(dir, path), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("cannot expand %s: %w", path, err)
	}
	return filepath.Join(home, rest), nil
}

// isRelative tells a relative path from a name on the PATH, an absolute path and a placeholder.
func isRelative(tool string) bool {
	return strings.Contains(filepath.ToSlash(tool), "/") && !filepath.IsAbs(tool) && tool[0] != '{'
}

// anchor puts dir, in quotes, before a command that starts with a relative path.
func anchor(dir, command string) string {
	command = strings.TrimSpace(command)
	tool, ends := command, " \t\r\n"
	if strings.IndexAny(command, `"'`) == 0 {
		tool, ends = command[1:], command[:1]
	}
	if end := strings.IndexAny(tool, ends); end >= 0 {
		tool = tool[:end]
	}
	if !isRelative(tool) {
		return command
	}
	return "'" + strings.ReplaceAll(dir+string(filepath.Separator), "'", `'"'"'`) + "'" + command
}
