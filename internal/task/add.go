package task

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

const (
	// addedPrefix starts the names of the tests that the user adds.
	addedPrefix = "custom"
	// addTime is the CPU time that the brute force gets for such a test.
	addTime = 20 * time.Second
	// recheckTime is what it gets to show that a piped answer was cut short.
	recheckTime = 5 * time.Second
)

const noAnswer = "it has no answer, so the output for it is not compared with one"

// An Addition is a test that the user wants saved.
type Addition struct {
	Input, Answer []byte // The answer is nil if it is not known.
	// Piped says that the answer is a program's output, which nothing shows to be whole.
	Piped bool
	// Replaces is the name of the test that it is saved in place of, or "".
	Replaces string
}

// TestText returns what was typed with a last line break, or nil if it is blank.
func TestText(typed []byte) []byte {
	if len(bytes.TrimSpace(typed)) == 0 {
		return nil
	}
	return append(bytes.TrimSuffix(typed, []byte("\n")), '\n')
}

// Add saves a test and returns the path of its input. Without an answer, the brute force gives one.
// A test with the same input gets the answer in place of its own, which is kept beside it.
func (t *Task) Add(ctx context.Context, a Addition) (string, error) {
	if a.Replaces != "" {
		return t.replace(ctx, a)
	}
	holdsContest := t.query().HoldsContest()
	if holdsContest && t.Program == "" {
		t.Program = t.newestSource()
		t.note("this folder holds several problems, so the test is for %s, which was saved last; --for names another", t.Program)
	}
	tests, _ := t.findTests() // A test can be added to none.
	defer tests.Close()
	if holdsContest && tests.Owner == "" { // It has no test of its own yet.
		tests.Owner = strings.ToLower(strings.TrimSuffix(filepath.Base(t.Program), filepath.Ext(t.Program)))
	}
	var same suite.Case
	isSame := func(c suite.Case) bool { return c.Path() != "" && !c.IsScratch() && holds(c.Input, a.Input) }
	if at := slices.IndexFunc(tests.Cases, isSame); at >= 0 {
		same = tests.Cases[at]
	}
	hasBrute := !holdsContest || t.Flags.Brute != "" // One that lies there may be any problem's.
	if hasBrute && (a.Piped || a.Answer == nil && !same.Answer.Exists()) {
		if err := t.askBrute(ctx, tests, &a); err != nil {
			return "", err
		}
	}
	if same.Answer.Exists() {
		if a.Answer == nil || holds(same.Answer, a.Answer) {
			t.note("it is there already, and keeps its answer")
			return same.Path(), nil
		}
		return same.Path(), t.reviseAnswer(same, a.Answer)
	}

	saved, err := t.saveTest(tests, addedPrefix, a.Input, a.Answer)
	if err != nil {
		return "", err
	}
	if a.Answer == nil {
		t.note(noAnswer)
	}
	if t.settings.Tests != "" && !files.Same(t.settings.Tests, filepath.Dir(saved)) {
		t.note("%s names other tests; run this one with `sente test --tests %s`", settings.FileName, saved)
	}
	return saved, nil
}

// newestSource returns the problem's source, among those of a whole contest, that was saved last.
func (t *Task) newestSource() (newest string) {
	for _, path := range t.query().ProblemSources() {
		if files.Modified(path).After(files.Modified(newest)) {
			newest = path
		}
	}
	return newest
}

// askBrute gives an addition the brute force's answer, if it has none. It returns an error if the brute
// force fails on the input, and the addition has no more than what that printed before.
func (t *Task) askBrute(ctx context.Context, tests *suite.Suite, a *Addition) error {
	oracle, err := t.oracle(ctx, tests)
	if err != nil || oracle.Brute == nil {
		if a.Answer != nil { // It came from elsewhere.
			return context.Cause(ctx)
		}
		return err
	}
	brute := oracle.Brute
	if a.Answer == nil {
		defer oracle.CheckedBrute.Stop()
		checked, _ := oracle.CheckedBrute.Wait(ctx) // An interruption ends the run below as well.
		brute = cmp.Or(checked, brute)
	}
	j, err := t.newRunning(brute, tests.Loose(t.Here))
	if err != nil {
		return err
	}
	defer t.closeJudge(j)
	runner, err := j.NewRunner()
	if err != nil {
		return err
	}
	defer runner.Close()
	limits := process.Limits{CPU: addTime, Wall: 3 * addTime, Memory: max(j.Memory, judge.DefaultMemory), Output: j.Output}
	if a.Answer != nil {
		limits.CPU, limits.Wall = recheckTime, 3*recheckTime
	}
	run, err := runner.Execute(ctx, brute, nil, a.Input, limits)
	printed := text.DecodeBytes(run.Stdout)
	switch {
	case err != nil:
		return err
	case run.ReadInstead != "":
		why, _ := judge.Unread(brute, run.ReadInstead)
		return &judge.BrokenError{Err: fmt.Errorf("nothing is saved, since %s", why)}
	case run.Used.Exceeded != process.None && a.Answer == nil:
		t.note("the brute force %s %s", brute.Name, run.Ending())
	case run.OK() && a.Answer != nil && isCutShort(a.Answer, printed):
		return &judge.BrokenError{Err: fmt.Errorf("nothing is saved, since the answer is only the start of what %s prints", brute.Name)}
	case !run.OK() && bytes.HasPrefix(printed, bytes.TrimSpace(a.Answer)):
		return &judge.BrokenError{Err: fmt.Errorf("nothing is saved, since the brute force %s %s on this input\n%s",
			brute.Name, run.Ending(), run.LastWords())}
	case a.Answer == nil && oracle.ShiftsIntoSign(a.Input):
		t.note("the brute force %s may work out `1 << 31` here, which overflows, so its answer is not taken", brute.Name)
	case a.Answer == nil && len(bytes.TrimSpace(printed)) > 0:
		a.Answer = printed
		t.note("its answer is that of %s", brute.Name)
	}
	return nil
}

// isCutShort reports whether an answer's words are the first of a longer output's.
func isCutShort(answer, output []byte) bool {
	some, all := bytes.Fields(answer), bytes.Fields(output)
	return len(some) < len(all) && slices.EqualFunc(some, all[:len(some)], bytes.Equal)
}
