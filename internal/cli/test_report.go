package cli

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// detailedFailures is how many failures are shown in full; later ones get their message alone.
const detailedFailures = 3

// A testReport prints results as they come, and the summary.
type testReport struct {
	*app
	options   *testOptions
	tests     *suite.Suite
	meter     *meter
	nameWidth int
	results   []judge.Result
	failures  int
	savedIn   string // the folder of the transcripts
}

type testJSON struct {
	Verdict  judge.Verdict `json:"verdict"`
	Score    *float64      `json:"score"`
	MaxScore *float64      `json:"max_score,omitempty"`
	Message  string        `json:"message,omitempty"`
	Cases    []caseJSON    `json:"cases"`
}

type caseJSON struct {
	Name     string        `json:"name"`
	Verdict  judge.Verdict `json:"verdict"`
	CPU      int64         `json:"cpu_ms"`
	Wall     int64         `json:"wall_ms"`
	MemoryKB int64         `json:"memory_kb"`
	Message  string        `json:"message"`
}

func (r *testReport) start() {
	for _, c := range r.tests.Cases {
		r.nameWidth = max(r.nameWidth, lipgloss.Width(text.Escape(c.Name)))
	}
	r.meter = r.newMeter()
	r.showProgress()
}

func (r *testReport) showProgress() {
	done, all := len(r.results), len(r.tests.Cases)
	r.meter.set(float64(done)/float64(all), fmt.Sprintf("%d of %d", done, all))
}

func (r *testReport) add(result judge.Result) error {
	if result.Transcript != "" {
		if err := r.saveTranscript(result); err != nil {
			return err
		}
	}
	if !r.options.json {
		r.meter.aside(func() { r.printCase(result) })
	}
	result.Input, result.Stdout, result.Stderr, result.Transcript = judge.Clip{}, judge.Clip{}, judge.Clip{}, ""
	r.results = append(r.results, result)
	r.showProgress()
	return r.out.err
}

func (r *testReport) saveTranscript(result judge.Result) error {
	cache, err := program.CacheDir()
	if err != nil {
		return err
	}
	r.savedIn = filepath.Join(cache, "transcripts")
	if err := os.MkdirAll(r.savedIn, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.savedIn, strings.ReplaceAll(result.Name, "/", "-")+".txt"), []byte(result.Transcript), 0o600)
}

func (r *testReport) printCase(result judge.Result) {
	out, name := r.out, text.Escape(result.Name)
	gauge := func(share float64, figure, limit string) string {
		t := plain
		if share > 0.75 {
			t = warning
		}
		return out.paint(t, figure) + out.paint(faint, " / "+limit)
	}
	used, limits := result.Used, result.Limits
	out.line(out.verdict(result.Verdict), " ", name, strings.Repeat(" ", r.nameWidth-lipgloss.Width(name)),
		gauge(float64(used.CPU)/float64(limits.CPU), fmt.Sprintf("%7d ms", used.CPU.Milliseconds()), fmt.Sprintf("%g s", limits.CPU.Seconds())),
		gauge(float64(used.Memory)/float64(limits.Memory), fmt.Sprintf("%8.1f MB", megabytes(used.Memory)), fmt.Sprintf("%g MB", megabytes(limits.Memory))))

	if result.Verdict == judge.AC && r.options.only == "" {
		if strings.HasPrefix(result.Message, checker.LayoutNote) {
			out.field("note", result.Message)
		}
		return
	}
	out.cause(result)
	if result.Verdict.Failed() {
		r.failures++
	}
	if r.failures <= detailedFailures {
		out.evidence(result, r.options.only != "")
	}
}

func megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }

// stopped reports a run that could not begin.
func (r *testReport) stopped(verdict judge.Verdict, cause error) error {
	summary := testJSON{Verdict: verdict, Message: cause.Error(), Cases: []caseJSON{}}
	switch {
	case r.options.json:
		if err := printJSON(r.out, summary); err != nil {
			return err
		}
	case verdict == judge.CE:
		r.out.compileError(cause)
	default:
		r.out.line(r.out.verdict(verdict), " nothing could be judged")
	}
	if verdict == judge.JE {
		return exit{statusBroken, cause}
	}
	return exit{status: statusWrong}
}

func (r *testReport) finish() error {
	summary := testJSON{Verdict: judge.Overall(r.results)}
	outcomes, counts := map[string]suite.Outcome{}, map[judge.Verdict]int{}
	for _, result := range r.results {
		counts[result.Verdict]++
		outcomes[result.Name] = suite.Outcome{Accepted: result.Verdict == judge.AC, Score: result.Score, Multiplier: result.Multiplier}
		if result.Score != nil && r.tests.Format != suite.Kattis {
			summary.Score = new(*cmp.Or(summary.Score, new(0.0)) + *result.Score)
		}
		message := result.Message
		if result.Hint != "" {
			message += " (" + result.Hint + ")"
		}
		used := result.Used
		summary.Cases = append(summary.Cases, caseJSON{result.Name, result.Verdict, used.CPU.Milliseconds(), used.Wall.Milliseconds(), used.Memory >> 10, message})
	}
	if r.tests.Score != nil {
		points, most := r.tests.Score(outcomes)
		if summary.Score = new(math.Round(points*1e9) / 1e9); !math.IsInf(most, 0) {
			summary.MaxScore = new(math.Round(most*1e9) / 1e9)
		}
	}
	if r.savedIn != "" {
		r.log.note("the transcripts are in %s", r.savedIn)
	}
	if n := counts[judge.Unchecked]; n > 0 {
		r.log.note("%s had no answer file, and went unchecked", text.Count(n, "case"))
	}
	if !r.options.json {
		r.printSummary(summary, counts[judge.AC])
	} else if err := printJSON(r.out, summary); err != nil {
		return err
	}
	switch {
	case summary.Verdict == judge.JE:
		return exit{status: statusBroken}
	case summary.Verdict.Failed():
		return exit{status: statusWrong}
	}
	return nil
}

func (r *testReport) printSummary(summary testJSON, passed int) {
	line := fmt.Sprintf("%d of %s passed", passed, text.Count(len(r.results), "case"))
	if summary.Score != nil {
		line += fmt.Sprintf("; score %.9g", *summary.Score)
	}
	if summary.MaxScore != nil {
		line += fmt.Sprintf(" of %.9g", *summary.MaxScore)
	}
	if r.failures > detailedFailures {
		line += "; --case NAME shows any case in full"
	}
	r.out.line()
	r.out.line(r.out.verdict(summary.Verdict), " ", line)
}
