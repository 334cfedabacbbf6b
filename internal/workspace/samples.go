package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/text"
)

// A storedTest is one that a folder has.
type storedTest struct {
	stem  string // its path, without the extension
	input string // its words
}

func storedTests(dir string) (tests []storedTest) {
	names, _ := fs.Glob(os.DirFS(TestDir(dir)), "*.in") // The pattern is well formed.
	for _, name := range names {
		path := filepath.Join(TestDir(dir), name)
		tests = append(tests, storedTest{strings.TrimSuffix(path, ".in"), words(readText(path))})
	}
	return tests
}

func (t storedTest) answerPath() string {
	if files.Exists(t.stem+".ans") && !files.Exists(t.stem+".out") {
		return t.stem + ".ans"
	}
	return t.stem + ".out"
}

func (t storedTest) hasInputOf(s Sample) bool { return t.input == words(s.Input) }

// is reports whether the test has the sample's input, and no other answer.
func (t storedTest) is(s Sample) bool {
	return t.hasInputOf(s) && (!files.Exists(t.answerPath()) || words(readText(t.answerPath())) == words(s.Output))
}

// sampleNumber returns the N of a test called sample-N, or 0.
func (t storedTest) sampleNumber() int {
	digits, isSample := strings.CutPrefix(filepath.Base(t.stem), "sample-")
	n, err := strconv.Atoi(digits)
	if !isSample || err != nil {
		return 0
	}
	return n
}

// mergeSamples makes the folder's tests hold each sample, and contradict none.
// A placeholder is only for a folder with no tests.
func (f Folder) mergeSamples(dir string, changes *Changes) error {
	if entries, _ := os.ReadDir(TestDir(dir)); !f.known && f.Samples == nil && len(entries) > 0 {
		return nil
	}
	stored, samples := storedTests(dir), f.samples()
	for _, test := range stored {
		if err := f.correct(test, changes); err != nil {
			return err
		}
	}
	withdrawn := f.withdrawn(stored)
	for _, sample := range samples {
		if slices.ContainsFunc(stored, func(t storedTest) bool { return t.hasInputOf(sample) }) {
			continue
		}
		var err error
		// One with a higher number may be the user's own.
		if len(withdrawn) > 0 && withdrawn[0].sampleNumber() <= len(samples) {
			err = replaceSample(withdrawn[0], sample, changes)
			withdrawn = withdrawn[1:]
		} else {
			err = f.addSample(dir, sample, changes)
		}
		if err != nil {
			return err
		}
	}
	for _, test := range withdrawn {
		changes.note("%s.in is not among the problem's samples; delete it unless it is yours", test.stem)
	}
	return nil
}

// correct gives a test the answer of the sample that has its input.
func (f Folder) correct(test storedTest, changes *Changes) error {
	// An empty answer is more likely one that was not copied.
	isSilent := func(s Sample) bool { return !test.hasInputOf(s) || words(s.Output) == "" }
	samples := slices.DeleteFunc(slices.Clone(f.samples()), isSilent)
	isRight := files.Exists(test.answerPath()) && slices.ContainsFunc(samples, test.is)
	if len(samples) == 0 || isRight || f.Interactor {
		return nil
	}
	changes.wroteTest(test.answerPath())
	return changes.revise(test.answerPath(), samples[0].Output, "the sample with its input has another answer")
}

// withdrawn returns the stored samples that a post does not have, by their numbers. A page may be only a part,
// so it withdraws none.
func (f Folder) withdrawn(stored []storedTest) (tests []storedTest) {
	samples := f.samples()
	if !f.posted || len(samples) == 0 {
		return nil
	}
	for _, test := range stored {
		if test.sampleNumber() > 0 && !slices.ContainsFunc(samples, test.hasInputOf) {
			tests = append(tests, test)
		}
	}
	slices.SortFunc(tests, func(a, b storedTest) int { return a.sampleNumber() - b.sampleNumber() })
	return tests
}

func replaceSample(test storedTest, sample Sample, changes *Changes) error {
	const why = "the sample has changed"
	changes.wroteTest(test.stem + ".in")
	if err := changes.revise(test.stem+".in", sample.Input, why); err != nil {
		return err
	}
	changes.wroteTest(test.answerPath())
	return changes.revise(test.answerPath(), sample.Output, why)
}

func (f Folder) addSample(dir string, sample Sample, changes *Changes) error {
	answer := []byte(sample.Output)
	if f.Interactor {
		answer = nil
	}
	saved, err := SaveTest(dir, "sample", []byte(sample.Input), answer)
	if err != nil {
		return err
	}
	changes.wroteTest(saved)
	if answer != nil {
		changes.wroteTest(strings.TrimSuffix(saved, ".in") + ".out")
	}
	return nil
}

// otherProblemAt returns the title of the problem in dir, if neither that nor any sample is the pasted page's.
// The clipboard may still hold the last problem, whose samples would give false verdicts here.
func (f Folder) otherProblemAt(dir string) string {
	if !f.pasted || f.Title == "" || len(f.Samples) == 0 {
		return ""
	}
	title, address := headingOf(readText(filepath.Join(dir, settings.FileName)))
	page, err := statement.Parse(readText(filepath.Join(dir, SpecFile)))
	isOurs := address != "" || err == nil && page.Title == title // and no remark of the user's
	if !isOurs || title == f.Title || len(storedTests(dir)) == 0 || f.HasSampleIn(dir) {
		return ""
	}
	return title
}

// contradicts reports whether a stored page gives one of the samples another answer.
func (f Folder) contradicts(stored string) bool {
	page, err := statement.Parse(stored)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(page.Samples, func(old statement.Sample) bool {
		sameInput := func(s Sample) bool { return words(s.Input) == words(old.Input) }
		same := func(s Sample) bool { return sameInput(s) && words(s.Output) == words(old.Output) }
		return slices.ContainsFunc(f.Samples, sameInput) && !slices.ContainsFunc(f.Samples, same)
	})
}

// removePlaceholder removes the sample that a folder was made with for want of a real one, if nobody has touched it.
func removePlaceholder(dir string, isOutdated func(Sample) bool) error {
	stem := filepath.Join(TestDir(dir), "sample-1")
	first := Sample{readText(stem + ".in"), readText(stem + ".out")}
	hasAnswer := files.Exists(stem + ".out") // Beside an interactor it has none.
	isSame := func(s Sample) bool { return s == first || !hasAnswer && s.Input == first.Input }
	if !slices.ContainsFunc(placeholders, isSame) || !isOutdated(first) || !(Folder{}).isAt(dir) {
		return nil
	}
	if hasAnswer {
		return errors.Join(os.Remove(stem+".in"), os.Remove(stem+".out"))
	}
	return os.Remove(stem + ".in")
}

func readText(path string) string {
	content, _ := text.ReadFile(path, maxSource) // What cannot be read is like nothing that we wrote.
	return string(content)
}

func words(s string) string { return strings.Join(strings.Fields(s), " ") }
