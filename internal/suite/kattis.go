package suite

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/text"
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

func openPackage(dir string) (*Suite, error) {
	var config problemConfig
	if _, err := readYAML(filepath.Join(dir, "problem.yaml"), &config); err != nil {
		return nil, err
	}
	legacy := config.Version == "" || strings.HasPrefix(config.Version, "legacy")
	if !legacy && !slices.Contains([]string{"2025-09", "2023-07-draft", "2023-07"}, config.Version) {
		return nil, fmt.Errorf("%s: format version %q is not supported; legacy, 2023-07-draft and 2025-09 are", dir, config.Version)
	}
	kind := slices.Concat(config.Type, config.Validation)
	for _, unsupported := range []string{"multi-pass", "submit-answer"} {
		if slices.Contains(kind, unsupported) {
			return nil, fmt.Errorf("%s: %s problems are not supported", dir, unsupported)
		}
	}
	s := &Suite{Format: Kattis, Interactive: slices.Contains(kind, "interactive")}
	if legacy && (config.ArchiveFlags != nil || strings.Join(config.Author, " ") == "Google") {
		if s.Format = Archive; s.Interactive {
			return nil, fmt.Errorf("%s: the interactive problems of Google's archive are not supported, since they come without test data", dir)
		}
	}
	s.findValidators(dir, legacy, slices.Contains(kind, "custom"))

	root := &group{config: groupConfig{inherited: inherited{OnReject: "break", AcceptScore: 1}}}
	if err := s.readGroup(root, filepath.Join(dir, "data"), slices.Concat(config.ValidatorFlags, config.ArchiveFlags)); err != nil {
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
	if include := filepath.Join(dir, "include"); entries(include) != nil {
		s.Notes = append(s.Notes, include+" is not supported: its files are not added to the solution, so copy those that it needs")
	}
	s.Dirs = append(s.Dirs, dir)
	if s.Format == Archive {
		return s, s.readStatement(filepath.Join(dir, "problem_statement"), config.ArchiveFlags)
	}
	s.setLimits(dir, config, legacy)
	return s, nil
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

// entries returns the paths of what is in dir, if it is a folder, apart from hidden files and notes.
func entries(dir string) (paths []string) {
	found, _ := os.ReadDir(dir)
	for _, entry := range found {
		if name := entry.Name(); name[0] != '.' && name != "__pycache__" && !slices.Contains([]string{".md", ".txt", ".h", ".pyc"}, filepath.Ext(name)) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// readGroup adds the cases in dir and below it, in the format's lexicographic order.
func (s *Suite) readGroup(g *group, dir string, flags []string) error {
	if strings.Count(g.name, "/") > deepest {
		return fmt.Errorf("%s: test groups are nested more than %d deep", dir, deepest)
	}
	for _, name := range []string{"testdata.yaml", "test_group.yaml"} {
		found, err := readYAML(filepath.Join(dir, name), &g.config)
		if g.marked = g.marked || found; err != nil {
			return err
		}
	}
	if g.config.Grading == "custom" {
		return fmt.Errorf("%s: custom graders are not supported", dir)
	}
	l, err := list(dir)
	if err != nil {
		return err
	}
	s.Dirs = append(s.Dirs, dir)
	cases, _ := l.pairs()
	byName := map[string]Case{}
	for _, c := range cases {
		byName[c.Name] = c
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(l.folders), maps.Keys(byName))))) {
		full := path.Join(g.name, name)
		if c, ok := byName[name]; ok {
			own := groupConfig{inherited: g.config.inherited}
			if _, err := readYAML(filepath.Join(dir, name+".yaml"), &own); err != nil {
				return err
			}
			c.Name, c.Args, c.ValidatorArgs = full, own.Args, slices.Concat(flags, own.ValidatorFlags, own.ValidatorArgs)
			s.Cases, g.members = append(s.Cases, c), append(g.members, member{name: full})
		}
		switch {
		case !slices.Contains(l.folders, name) || g.name == "" && name != "sample" && name != "secret":
		case strings.HasSuffix(name, ".files"):
			return fmt.Errorf("%s: cases with files of their own are not supported", filepath.Join(dir, name))
		default:
			below := &group{name: full, config: groupConfig{inherited: g.config.inherited}}
			if err := s.readGroup(below, filepath.Join(dir, name), flags); err != nil {
				return err
			}
			g.members = append(g.members, member{full, below})
		}
	}
	return nil
}

func (s *Suite) setLimits(dir string, config problemConfig, legacy bool) {
	limits := config.Limits
	s.MemoryLimit, s.OutputLimit = int64(cmp.Or(max(limits.Memory, 0), 2048))<<20, int64(cmp.Or(max(limits.Output, 0), 8))<<20
	recorded, _ := text.ReadFile(filepath.Join(dir, ".timelimit"), maxConfig) // where some tools note it
	noted, _ := strconv.ParseFloat(strings.TrimSpace(string(recorded)), 64)
	if s.TimeLimit = cmp.Or(seconds(limits.Time), seconds(noted)); s.TimeLimit > 0 {
		return
	}
	multiplier := cmp.Or(limits.Multipliers.Accepted, 2)
	if legacy {
		multiplier = cmp.Or(limits.Multiplier, 5)
	}
	s.Timing = &Timing{entries(filepath.Join(dir, "submissions", "accepted")), slices.Clone(s.Cases), multiplier, cmp.Or(seconds(limits.Resolution), time.Second)}
}
