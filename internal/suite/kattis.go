package suite

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/lazy"
)

// A group is a folder of a package's data.
type group struct {
	name    string // below data/; "" for that folder itself
	config  groupConfig
	marked  bool // it has a settings file
	members []member
}

// A member of a group is a case or a group.
type member struct {
	name  string
	group *group // nil for a case
}

// A kattisPackage is what holds for all of a package's groups and programs.
type kattisPackage struct {
	dir       string
	flags     []string // for every call of a validator
	constants constants
}

// legalName matches the names that count in a package. The format ignores all others.
var legalName = lazy.Regexp(`^[a-zA-Z0-9_][a-zA-Z0-9_.-]*$`)

func (Query) openKattis(dir string) (*Suite, error) {
	var config problemConfig
	if _, err := readYAML(filepath.Join(dir, "problem.yaml"), nil, &config); err != nil {
		return nil, err
	}
	legacy := config.Version == "" || strings.HasPrefix(config.Version, "legacy")
	if !legacy && !slices.Contains([]string{"2025-09", "2023-07-draft", "2023-07"}, config.Version) {
		return nil, fmt.Errorf("%s: format version %q is not supported; legacy, 2023-07-draft and 2025-09 are",
			dir, config.Version)
	}
	kind := slices.Concat(config.Type, config.Validation)
	for _, unsupported := range []string{"multi-pass", "submit-answer"} {
		if slices.Contains(kind, unsupported) {
			return nil, fmt.Errorf("%s: %s problems are not supported", dir, unsupported)
		}
	}
	s := &Suite{Format: Kattis, Interactive: slices.Contains(kind, "interactive")}
	s.kattis = &kattisPackage{dir, slices.Concat(config.ValidatorFlags, config.ArchiveFlags), config.Constants}
	if legacy && (config.ArchiveFlags != nil || strings.Join(config.Author, " ") == "Google") {
		if s.Format = Archive; s.Interactive {
			return nil, fmt.Errorf("%s: the interactive problems of Google's archive are not supported, "+
				"since they come without test data", dir)
		}
	}
	s.findValidators(dir, legacy, slices.Contains(kind, "custom"))

	root := &group{config: groupConfig{inherited: inherited{OnReject: "break", AcceptScore: 1}}}
	if err := s.readGroup(root, filepath.Join(dir, "data")); err != nil {
		return nil, err
	}
	if slices.Contains(kind, "scoring") {
		if legacy {
			s.Score = root.legacyScore(slices.Contains(kind, "score"))
		} else {
			s.Score = root.modernScore
			root.setMaxScores(s.Cases)
		}
	}
	if static := filepath.Join(dir, "static_validator"); files.IsDir(static) {
		s.note("%s is not run, since no test group asks for it", static)
	}
	s.Dirs = append(s.Dirs, dir)
	if s.Format == Archive {
		return s, s.readStatement(filepath.Join(dir, "problem_statement"), config.ArchiveFlags)
	}
	return s, s.setLimits(dir, config, legacy)
}

func (s *Suite) findValidators(dir string, legacy, custom bool) {
	if one := filepath.Join(dir, "output_validator"); files.IsDir(one) && (custom || !legacy) {
		s.Validators = entries(one)
		if s.Format != Archive {
			s.Validators = []string{one}
		}
	} else if custom || !legacy {
		s.Validators = entries(filepath.Join(dir, "output_validators"))
	}
	s.Custom = custom || s.Interactive || s.Validators != nil
	for i, path := range s.Validators {
		// The archive's validators are single files, whose extension tells the version of Python.
		if inside := entries(path); s.Format == Archive && len(inside) == 1 {
			s.Validators[i] = inside[0]
		}
	}
}

// entries returns the paths of what is in dir, if it is a folder, apart from illegal names and notes.
func entries(dir string) (paths []string) {
	found, _ := os.ReadDir(dir)
	for _, entry := range found {
		name := entry.Name()
		isNote := slices.Contains([]string{".md", ".txt", ".h", ".pyc"}, filepath.Ext(name))
		if legalName().MatchString(name) && name != "__pycache__" && !isNote {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// readGroup adds the cases in dir and below it, in the format's lexicographic order.
func (s *Suite) readGroup(g *group, dir string) error {
	if err := s.configure(g, dir); err != nil {
		return err
	}
	l, err := list(dir)
	if err != nil {
		return err
	}
	s.Dirs = append(s.Dirs, dir)
	s.dropIllegalNames(&l, dir)
	cases, rest := pair(l.files)
	s.passOver(Query{}, l, rest, false)

	byName := map[string]Case{}
	for _, c := range cases {
		byName[c.Name] = c
	}
	names := slices.AppendSeq(slices.Clone(l.folders), maps.Keys(byName))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if c, ok := byName[name]; ok {
			err = s.addCase(g, dir, c)
		}
		if err == nil && slices.Contains(l.folders, name) {
			err = s.addGroup(g, dir, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// configure reads the settings of the group in dir, and refuses those that cannot be followed.
func (s *Suite) configure(g *group, dir string) error {
	if strings.Count(g.name, "/") > deepest {
		return fmt.Errorf("%s: test groups are nested more than %d deep", dir, deepest)
	}
	for _, name := range []string{"testdata.yaml", "test_group.yaml"} {
		found, err := readYAML(filepath.Join(dir, name), s.kattis.constants, &g.config)
		if err != nil {
			return err
		}
		g.marked = g.marked || found
	}
	chosen := g.config.Validator.Name
	switch {
	case g.config.Grading == "custom":
		return fmt.Errorf("%s: custom graders are not supported", dir)
	case g.config.Static != "":
		return fmt.Errorf("%s: static_validation_score is not supported, since the static_validator cannot be run", dir)
	case chosen != "" && len(s.Validators) > 1:
		return fmt.Errorf("%s: output_validator_flags chooses %s among several validators, which is not supported",
			dir, chosen)
	}
	return nil
}

func (s *Suite) dropIllegalNames(l *listing, dir string) {
	var dropped []string
	for name, file := range l.files {
		if !legalName().MatchString(name) {
			dropped = append(dropped, file.Parts...)
			delete(l.files, name)
		}
	}
	l.folders = slices.DeleteFunc(l.folders, func(name string) bool {
		if !legalName().MatchString(name) {
			dropped = append(dropped, filepath.Join(dir, name))
		}
		return !legalName().MatchString(name)
	})
	slices.Sort(dropped)
	s.noteAbout(dropped, "is ignored, as the Kattis format says of such a name",
		"are ignored, as the Kattis format says of such names")
}

func (s *Suite) addCase(g *group, dir string, c Case) error {
	own := groupConfig{inherited: g.config.inherited}
	if _, err := readYAML(filepath.Join(dir, c.Name+".yaml"), nil, &own); err != nil {
		return err
	}
	c.Name = path.Join(g.name, c.Name)
	c.Args = own.Args
	c.ValidatorArgs = slices.Concat(s.kattis.flags, own.Validator.Flags, own.ValidatorArgs)
	c.Sample = g.name == "sample"
	s.Cases = append(s.Cases, c)
	g.members = append(g.members, member{name: c.Name})
	return nil
}

// addGroup reads the folder with this name in dir, which is g's.
func (s *Suite) addGroup(g *group, dir, name string) error {
	dir = filepath.Join(dir, name)
	if g.name == "" && name != "sample" && name != "secret" {
		if !strings.Contains(name, "valid_") { // Those are tests of the validators.
			s.note("%s is passed over: the Kattis format judges only sample and secret", dir)
		}
		return nil
	}
	if strings.HasSuffix(name, ".files") {
		return fmt.Errorf("%s: cases with files of their own are not supported", dir)
	}
	below := &group{name: path.Join(g.name, name), config: groupConfig{inherited: g.config.inherited}}
	g.members = append(g.members, member{below.name, below})
	return s.readGroup(below, dir)
}
