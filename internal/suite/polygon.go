package suite

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/text"
)

// maxPolygon is the size limit of problem.xml, which has a line for each test.
const maxPolygon = 16 << 20

// polygonProblem is problem.xml.
type polygonProblem struct {
	Judging struct {
		InputFile  string           `xml:"input-file,attr"`
		OutputFile string           `xml:"output-file,attr"`
		Runs       int              `xml:"run-count,attr"`
		Sets       []polygonTestSet `xml:"testset"`
	} `xml:"judging"`
	Checker    *polygonProgram `xml:"assets>checker"`
	Interactor *polygonProgram `xml:"assets>interactor"`
}

type polygonProgram struct {
	Source polygonFile `xml:"source"`
	Copy   polygonFile `xml:"copy"`
}

type polygonFile struct {
	Path string `xml:"path,attr"`
}

type polygonTestSet struct {
	Name        string  `xml:"name,attr"`
	TimeLimit   float64 `xml:"time-limit"`   // ms
	MemoryLimit int64   `xml:"memory-limit"` // bytes
	Count       int     `xml:"test-count"`
	Inputs      string  `xml:"input-path-pattern"`
	Answers     string  `xml:"answer-path-pattern"`
	Tests       []struct {
		Group  string  `xml:"group,attr"`
		Points float64 `xml:"points,attr"`
	} `xml:"tests>test"`
	Groups []polygonGroup `xml:"groups>group"`
}

type polygonGroup struct {
	Name   string  `xml:"name,attr"`
	Points float64 `xml:"points,attr"`
	Policy string  `xml:"points-policy,attr"`
	Needs  []struct {
		Group string `xml:"group,attr"`
	} `xml:"dependencies>dependency"`
}

var pathPattern = lazy.Regexp(`^[^%]*%0?\d?d[^%]*$`)

// parsePolygon returns the problem, and the test set that is judged.
func parsePolygon(data []byte) (p polygonProblem, set polygonTestSet, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	// All that we read is ASCII, whatever encoding the file declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	if err := decoder.Decode(&p); errors.Is(err, io.EOF) {
		return p, set, errors.New("it holds no XML")
	} else if err != nil {
		line, _ := decoder.InputPos()
		return p, set, fmt.Errorf("line %d: %w", line, err)
	}
	sets := p.Judging.Sets
	if len(sets) == 0 {
		return p, set, errors.New("it has no testset, so it is not Polygon's")
	}
	set = sets[max(0, slices.IndexFunc(sets, func(set polygonTestSet) bool { return set.Name == "tests" }))]
	set.Inputs = cmp.Or(strings.TrimSpace(set.Inputs), "tests/%02d")
	set.Answers = cmp.Or(strings.TrimSpace(set.Answers), set.Inputs+".a")
	set.Count = max(set.Count, len(set.Tests))
	for _, pattern := range []string{set.Inputs, set.Answers} {
		if !pathPattern().MatchString(pattern) || !filepath.IsLocal(pattern) {
			return p, set, fmt.Errorf("%q is not a pattern such as tests/%%02d", pattern)
		}
	}
	switch {
	case set.Count > maxZipEntries:
		return p, set, fmt.Errorf("it has %d tests, and the limit is %d", set.Count, maxZipEntries)
	case p.Judging.Runs > 1:
		return p, set, errors.New("problems with a run-count above 1 are not supported")
	}
	return p, set, nil
}

func (Query) openPolygon(dir string) (*Suite, error) {
	config := filepath.Join(dir, "problem.xml")
	data, err := text.ReadFile(config, maxPolygon)
	if err != nil {
		return nil, err
	}
	p, set, err := parsePolygon(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", config, err)
	}
	s := &Suite{
		Format:      Polygon,
		Dirs:        []string{dir, filepath.Join(dir, path.Dir(set.Inputs))},
		TimeLimit:   seconds(set.TimeLimit / 1000),
		MemoryLimit: max(set.MemoryLimit, 0),
		InputFile:   unlessStream(p.Judging.InputFile, "stdin"),
		OutputFile:  unlessStream(p.Judging.OutputFile, "stdout"),
		Custom:      p.Checker != nil,
		Interactive: p.Interactor != nil,
		Interactor:  p.Interactor.find(dir, "interactor.cpp"),
		Headers:     filepath.Join(dir, "files"),
	}
	if checker := p.Checker.find(dir, "check.cpp"); checker != "" {
		s.Validators = []string{checker}
	}
	for _, other := range p.Judging.Sets {
		if other.Name != set.Name {
			s.note("only the test set %q is judged, and not %q", set.Name, other.Name)
		}
	}
	s.addPolygonCases(dir, set)
	return s, nil
}

func unlessStream(name, stream string) string {
	if name == stream {
		return ""
	}
	return name
}

// find returns the path of the program's source in the package at dir, or "".
func (p *polygonProgram) find(dir, usualName string) string {
	if p == nil {
		return ""
	}
	for _, file := range []polygonFile{p.Source, p.Copy, {"files/" + usualName}, {usualName}} {
		if filepath.IsLocal(file.Path) && files.IsFile(dir, file.Path) {
			return filepath.Join(dir, file.Path)
		}
	}
	return ""
}

func (set polygonTestSet) caseName(number int) string {
	return path.Base(fmt.Sprintf(set.Inputs, number))
}

// addPolygonCases adds the tests that are there: a standard package leaves the generated ones to doall.sh.
func (s *Suite) addPolygonCases(dir string, set polygonTestSet) {
	file := func(pattern string, number int) File {
		if path := filepath.Join(dir, fmt.Sprintf(pattern, number)); files.IsFile(path) {
			return File{Parts: []string{path}}
		}
		return File{}
	}
	var missing []string
	for number := 1; ; number++ {
		c := Case{Name: set.caseName(number), Input: file(set.Inputs, number), Answer: file(set.Answers, number)}
		if !c.Input.Exists() && number > set.Count {
			break
		}
		if c.Input.Exists() {
			s.Cases = append(s.Cases, c)
		} else {
			missing = append(missing, fmt.Sprintf(set.Inputs, number))
		}
	}
	s.Incomplete = missing != nil
	const cure = "; run the package's doall.sh, or download the full package"
	s.noteAbout(missing, "is missing"+cure, "are missing"+cure)
	if _, most := set.score(nil); most > 0 && missing == nil {
		s.Score = set.score
	}

	l, _ := list(s.Dirs[1]) // Without it, all are missing.
	judged := s.Files()
	var rest []string
	for name, file := range l.files {
		if !slices.Contains(judged, file.Parts[0]) && !documentName().MatchString(name) {
			rest = append(rest, filepath.Join(s.Dirs[1], name))
		}
	}
	slices.Sort(rest)
	s.noteAbout(rest, "is no test of problem.xml's, and is passed over",
		"are no tests of problem.xml's, and are passed over")
}

// score adds up the points of the groups, of which one may need others to have passed.
func (set polygonTestSet) score(outcomes map[string]Outcome) (points, most float64) {
	earned, worth, failed := map[string]float64{}, map[string]float64{}, map[string]bool{}
	for i, test := range set.Tests {
		outcome := outcomes[set.caseName(i+1)]
		worth[test.Group] += test.Points
		failed[test.Group] = failed[test.Group] || !outcome.Accepted
		if outcome.Score != nil {
			earned[test.Group] += *outcome.Score
		} else if outcome.Accepted {
			earned[test.Group] += test.Points
		}
	}
	for _, group := range set.Groups {
		if group.Policy == "complete-group" {
			worth[group.Name] = cmp.Or(group.Points, worth[group.Name])
			earned[group.Name] = cmp.Or(earned[group.Name], worth[group.Name])
			if failed[group.Name] {
				earned[group.Name] = 0
			}
		}
		for _, needed := range group.Needs {
			if failed[needed.Group] {
				earned[group.Name], failed[group.Name] = 0, true
			}
		}
	}
	for name := range worth {
		points, most = points+earned[name], most+worth[name]
	}
	if points > most { // The checker has a scale of its own.
		most = math.Inf(1)
	}
	return points, most
}
