package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/text"
)

// A stressReport shows a search's progress and its end.
type stressReport struct {
	*app
	options *stressOptions
	search  *stress.Search
	command *cobra.Command
	dir     string // the solution's
	meter   *meter
	began   time.Time
}

type stressJSON struct {
	Found     bool          `json:"found"`
	Verdict   judge.Verdict `json:"verdict"`
	Input     string        `json:"input"`
	Expected  string        `json:"expected"`
	Actual    string        `json:"actual"`
	Seed      uint64        `json:"seed"`
	Cases     int           `json:"cases"`
	Seconds   float64       `json:"seconds"`
	Skipped   int           `json:"skipped"`
	Discarded int           `json:"discarded"`
	Message   string        `json:"message,omitempty"`
	Saved     string        `json:"saved,omitempty"`
}

func (r *stressReport) compileError(failed *program.CompileError) error {
	if r.options.json {
		return cmp.Or[error](printJSON(r.out, stressJSON{Verdict: judge.CE, Seed: r.options.seed, Message: failed.Error()}), exit{status: statusWrong})
	}
	r.out.compileError(failed)
	return exit{status: statusWrong}
}

// compares reports whether anything can call an output wrong.
func (r *stressReport) compares() bool {
	o := r.options
	return o.Brute != "" || o.Problem != "" || o.Checker != "" || o.Interactor != ""
}

func (r *stressReport) start() {
	if !r.compares() && !r.options.max {
		r.log.note("there is no brute force, so only crashes and limits can be found; --brute PROGRAM adds one")
	}
	r.began, r.meter = time.Now(), r.newMeter()
	if r.meter == nil {
		return
	}
	r.search.Progress = func(o stress.Outcome) {
		share, label := -1.0, text.Count(o.Cases, "case")+" passed"
		switch s := r.search; {
		case o.Shrinking:
			label = "shrinking; now " + text.Count(len(o.Failure.Input), "byte")
		case s.List != nil:
			share = float64(o.Inputs) / float64(len(s.List))
		case s.Time > 0:
			share = float64(time.Since(r.began)) / float64(s.Time)
		case s.Cases > 0:
			share = float64(o.Cases) / float64(s.Cases)
		}
		r.meter.set(share, label)
	}
}

func (r *stressReport) finish(o stress.Outcome) error {
	summary := stressJSON{Verdict: judge.AC, Seed: r.options.seed, Cases: o.Cases, Seconds: time.Since(r.began).Round(time.Millisecond).Seconds(), Skipped: o.Skipped, Discarded: o.Discarded}
	var status error
	switch f := o.Failure; {
	case f != nil:
		summary.Found, summary.Verdict, summary.Message = true, f.Result.Verdict, f.Result.Message
		summary.Input, summary.Expected, summary.Actual = string(f.Input), string(f.Expected), string(f.Actual)
		var err error
		if summary.Saved, err = r.save(f); err != nil {
			r.log.note("the input could not be saved: %v", err)
		}
		if status = (exit{status: statusWrong}); r.search.Generator != nil {
			summary.Seed += uint64(f.Index)
		}
	case o.Inputs == 0:
		return exit{statusBroken, fmt.Errorf("nothing was tried: %d inputs were too slow for the brute force, and the filter discarded %d; tighten the bounds with --set", o.Skipped, o.Discarded)}
	}
	if o.Skipped > 0 {
		r.log.note("%s skipped as too large for the brute force; --set can keep them small", text.Count(o.Skipped, "input"))
	}
	if o.Discarded > 0 {
		r.log.note("the filter discarded %s", text.Count(o.Discarded, "input"))
	}
	if r.options.json {
		return cmp.Or(printJSON(r.out, summary), status)
	}
	r.printTimings(o.Timings)
	if o.Failure != nil {
		r.printFailure(o, summary)
	} else {
		r.printCoverage(o, summary)
	}
	return status
}

// save adds the failure to the tests beside the solution, under the first name that is free or holds it already.
func (r *stressReport) save(f *stress.Failure) (string, error) {
	dir := filepath.Join(r.dir, "test")
	if other := filepath.Join(r.dir, "tests"); files.IsDir(other) && !files.IsDir(dir) {
		dir = other
	}
	for n := 1; ; n++ {
		stem := filepath.Join(dir, fmt.Sprint("stress-", n))
		if !files.IsFile(stem+".in") && files.IsFile(stem+".out") {
			continue
		}
		err := files.Ensure(stem+".in", f.Input)
		if err == nil && f.Expected != nil {
			err = files.Ensure(stem+".out", f.Expected)
		}
		if err == nil {
			return stem + ".in", nil
		} else if !errors.Is(err, fs.ErrExist) || n == 1e4 {
			return "", err
		}
	}
}

func (r *stressReport) printTimings(timings []stress.Timing) {
	if timings == nil {
		return
	}
	table := problem.Table{Header: []string{"size", "bytes", "ms", "MB", ""}}
	for _, t := range timings {
		note := strings.Repeat("█", int(min(1, float64(t.Used.CPU)/float64(r.search.Judge.Time))*30))
		if t.Verdict.Failed() {
			note += " " + string(t.Verdict)
		}
		table.Rows = append(table.Rows, []string{fmt.Sprintf("%g%%", 100*t.Share), text.Grouped(t.Bytes), text.Grouped(t.Used.CPU.Milliseconds()), text.Grouped(t.Used.Memory >> 20), note})
	}
	r.out.table("", table)
	r.out.line()
}

func (r *stressReport) printFailure(o stress.Outcome, summary stressJSON) {
	f := o.Failure
	story := fmt.Sprintf("found after %s, in %.1f s", text.Count(o.Cases, "case"), summary.Seconds)
	if len(f.Input) < f.Original {
		story += fmt.Sprintf("; shrunk from %s to %s bytes", text.Grouped(f.Original), text.Grouped(len(f.Input)))
	}
	if f.Unfinished {
		story += "; a smaller input may exist"
	}
	r.out.line(r.out.verdict(summary.Verdict), " ", story)
	shown := func(s string) string { return clipLines(firstLines(text.Clip(s, 1<<16), 2*shownLines), r.out.width-16) }
	r.out.field("input", shown(summary.Input))
	if f.Expected != nil {
		r.out.field("expected", shown(summary.Expected))
	}
	if f.Result.Transcript != "" {
		r.out.field("talk", clipLines(lastLines(f.Result.Transcript, shownLines), r.out.width-16))
	} else {
		r.out.field("output", shown(summary.Actual))
	}
	r.out.cause(f.Result)
	r.out.stderr(f.Result, false)
	if summary.Saved != "" {
		r.out.field("saved as", summary.Saved)
		r.out.field("again", r.reproduction(summary.Saved))
	}
}

// reproduction returns the test command that shows the failure, with the flags that bear on it.
func (r *stressReport) reproduction(saved string) string {
	words := []string{"sente", "test"}
	if args := r.command.Flags().Args(); len(args) > 0 {
		words = append(words, shellQuote(args[0]))
	}
	words = append(words, "--tests", shellQuote(saved))
	test := r.testCommand().Flags()
	r.command.Flags().Visit(func(f *pflag.Flag) {
		switch {
		case test.Lookup(f.Name) == nil || f.Name == "json" || f.Name == "jobs":
		case f.Value.Type() == "bool":
			words = append(words, strings.TrimSuffix("--"+f.Name+"="+f.Value.String(), "=true"))
		default:
			words = append(words, "--"+f.Name, shellQuote(f.Value.String()))
		}
	})
	return strings.Join(words, " ")
}

func shellQuote(word string) string {
	if word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./_-+:", r)
	}) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func (r *stressReport) printCoverage(o stress.Outcome, summary stressJSON) {
	found := "no failure"
	if !r.compares() {
		found = "no crash, and no limit passed,"
	}
	covered := text.Count(o.Cases, "case")
	switch {
	case r.options.from != "":
		covered = r.options.from
	case o.Complete:
		covered = "all " + covered
	}
	r.out.line(r.out.verdict(judge.AC), " ", text.Escape(fmt.Sprintf("%s in %s: %s of up to %s, in %.1f s, from seed %d",
		found, covered, text.Count(o.Inputs, "input"), text.Count(o.Largest, "byte"), summary.Seconds, summary.Seed)))
}
