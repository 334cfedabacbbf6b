package workspace

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/shell"
	"github.com/sente/sente/internal/starter"
	"github.com/sente/sente/internal/text"
)

// SpecFile is the name of a problem's spec in its folder.
const SpecFile = "input.spec"

// maxSource is the size limit of a file in a problem's folder that is read here.
const maxSource = 16 << 20

// A Folder is what to put in a problem's folder. Every field may be empty.
type Folder struct {
	Language string            // go, cpp, python or rust; if empty, that of a solution that is there, or else of Settings
	Settings settings.Settings // those that hold around the folder
	Here     string            // the folder that becomes the workspace, if there is none and the problem lies in it

	Loop     bool // the solution loops over cases
	Numbered bool // it does so too, and prints "Case #x:"

	Checker, Interactor, Generator, Filter bool // a starter for that program is written

	Input    starter.Problem // what is known of the input, and of how the solution gets it
	Solution string          // the source in the folder, if that is not called main or solution

	Title, URL string
	Contest    string
	Problem    string // its ID in the catalogue
	Spec       string
	Samples    []Sample

	TimeLimit             time.Duration
	MemoryMB              int64
	Tolerance             float64
	InputFile, OutputFile string

	IgnoreCase, SeveralAnswers, AsksForWitness, Interactive bool

	known  bool // it is a real problem, and so gets no sample to paste over
	pasted bool // it comes from a statement, which completes a folder that is there
	posted bool // it comes from the browser, and so has the problem's present limits and all its samples
}

// A Sample is an input with its output.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// Changes are what [Folder.Create] did, and what else there is to tell.
type Changes struct {
	Written []string
	Notes   []string
}

func (c *Changes) note(format string, args ...any) {
	c.Notes = append(c.Notes, fmt.Sprintf(format, args...))
}

// wroteTest records a file in the folder of tests.
func (c *Changes) wroteTest(path string) {
	c.Written = append(c.Written, filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)))
}

// revise replaces a file, and says why, and where its earlier text is.
func (c *Changes) revise(path, content, why string) error {
	kept, err := files.Revise(path, []byte(content))
	if kept != "" && err == nil {
		c.note("%s is replaced: %s. The earlier text is in %s", path, why, filepath.Base(kept))
	}
	return err
}

// Validate returns an error for a language that there is no template for.
func (f Folder) Validate() error {
	if language := cmp.Or(f.Language, f.Settings.Lang); language != "" && starter.Extensions[language] == "" {
		return fmt.Errorf("unknown language %q; the languages are go, cpp, python and rust", language)
	}
	return nil
}

// Create makes dir, whole or not at all. If it is there, what is missing is added. Only what Create itself
// wrote to be replaced is, and what the problem now contradicts, whose earlier text is kept beside it.
func (f Folder) Create(dir string) (Changes, error) {
	var changes Changes
	if files.IsFile(dir) {
		return changes, fmt.Errorf("%s is a file, not a folder", dir)
	}
	if other := f.otherProblemAt(dir); other != "" {
		return changes, fmt.Errorf("%s holds %q, and the page is of another problem, %q", dir, other, f.Title)
	}
	starters, err := f.programs(dir)
	if err != nil {
		return changes, err
	}
	f.known = f.known || starters.IsKnown()
	all := f.contents(dir, starters)
	if starters.helperExtension == ".go" {
		if changes.Notes, err = prepare(dir, f.Here); err != nil {
			return changes, err
		}
	}
	isNew := !files.Exists(dir)
	if err := all.write(filepath.Clean(dir)); err != nil {
		return changes, err
	}
	switch {
	case f.posted && !f.isAt(dir):
		return changes, fmt.Errorf("another problem has just taken %s; send this one again", dir)
	case isNew:
		delete(all, starterLog)
		changes.Written = slices.Sorted(maps.Keys(all))
	default:
		if err := f.complete(dir, all, starters, &changes); err != nil {
			return changes, err
		}
	}
	if f.pasted && slices.Contains(changes.Written, SpecFile) {
		if err := files.Replace(filepath.Join(dir, PageCopy), all[SpecFile]); err != nil {
			return changes, err
		}
	}
	starters.explain(&changes)
	f.advise(dir, &changes)
	return changes, os.MkdirAll(TestDir(dir), 0o777)
}

// advise tells what the problem needs that Sente cannot supply.
func (f Folder) advise(dir string, changes *Changes) {
	stored, _ := settings.Load(dir) // Whatever uses the settings reports a fault in them.
	switch {
	case f.Interactive && stored.Interactor == "":
		changes.note("the problem is interactive, so its dialogue is not saved as a test; "+
			"`sente new %s --interactor` writes a starter for its other side", shell.Quote(dir))
	case f.SeveralAnswers && !f.Interactive && stored.Checker == "":
		changes.note("several answers may be right, so an output that differs from a sample's cannot be judged; "+
			"`sente new %s --checker` writes a starter for a checker", shell.Quote(dir))
	case f.AsksForWitness && !f.Interactive && stored.Checker == "":
		changes.note("the page seems to ask for an example; if several are right, "+
			"`sente new %s --checker` writes a starter for a checker", shell.Quote(dir))
	}
	if f.pasted && len(f.Samples) == 0 && !f.Interactive {
		changes.note("no samples were found in the text; `sente add` saves one")
	}
}

// contents returns the files of a new folder.
func (f Folder) contents(dir string, starters programs) tree {
	data := f.templateData(starters.helperExtension)
	all := tree{settings.FileName: render("sente.toml", data), SpecFile: render(SpecFile, data)}
	maps.Copy(all, starters.tree)
	all[starterLog] = starters.log(dir)
	for i, sample := range f.samples() {
		stem := filepath.Join("test", fmt.Sprint("sample-", i+1))
		all[stem+".in"] = []byte(sample.Input)
		if !f.Interactor {
			all[stem+".out"] = []byte(sample.Output)
		}
	}
	return all
}

func (f Folder) samples() []Sample {
	switch {
	case f.Interactive:
		return nil
	case f.known || f.Samples != nil:
		return f.Samples
	case f.Numbered:
		return []Sample{numberedPlaceholder}
	case f.Loop:
		return []Sample{loopPlaceholder}
	}
	return []Sample{plainPlaceholder}
}

// complete adds to a folder that is there already.
func (f Folder) complete(dir string, all tree, starters programs, changes *Changes) error {
	isOutdated := func(placeholder Sample) bool {
		hasSamples := f.pasted && (len(f.Samples) > 0 || f.Interactive)
		return hasSamples && !slices.Contains(f.samples(), placeholder) || starters.Contradicts(placeholder.Input)
	}
	if err := removePlaceholder(dir, isOutdated); err != nil {
		return err
	}
	if log := filepath.Join(dir, starterLog); !files.Holds(log, all[starterLog]) {
		if err := files.Replace(log, all[starterLog]); err != nil {
			return err
		}
	}
	delete(all, starterLog)
	// A sample's two files belong together, so they are not added one by one.
	maps.DeleteFunc(all, func(name string, _ []byte) bool { return filepath.Dir(name) == "test" })
	var kept []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		path := filepath.Join(dir, name)
		err := files.Create(path, all[name])
		changed := err == nil
		switch exists := errors.Is(err, fs.ErrExist); {
		case exists && starters.has(name):
			changed, err = starters.renew(path, all[name])
		case exists:
			changed, err = f.amend(path, all[name], changes)
		}
		if err != nil {
			return err
		}
		if changed {
			changes.Written = append(changes.Written, name)
		} else {
			kept = append(kept, name)
		}
	}
	if kept != nil && !f.pasted && !f.AsksForHelper() {
		changes.note("what %s already has is left as it is: %s", dir, strings.Join(kept, " "))
	}
	return f.mergeSamples(dir, changes)
}

// amend brings what is new to a file that is there, if that loses nothing of the user's.
func (f Folder) amend(path string, content []byte, changes *Changes) (changed bool, err error) {
	switch name := filepath.Base(path); {
	case name == settings.FileName && f.pasted && readText(path) == string(render(name, templateData{})):
		return readText(path) != string(content), files.Replace(path, content)
	case name == settings.FileName && (f.pasted || f.posted || f.Checker || f.Interactor):
		return f.mergeSettings(path, content, changes)
	case name == SpecFile && f.pasted:
		old, err := text.ReadFile(path, maxSource)
		if err != nil || bytes.Equal(old, content) {
			return false, err
		}
		if f.contradicts(string(old)) {
			return true, changes.revise(path, string(content), "the page now gives a sample another answer")
		}
		if len(bytes.TrimSpace(old)) > 0 && !bytes.Equal(old, render(SpecFile, templateData{})) {
			changes.note("%s has been edited, so it is left as it is; delete it to take the statement", path)
			return false, nil
		}
		return true, files.Replace(path, content)
	}
	return false, nil
}
