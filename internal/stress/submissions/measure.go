package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/text"
)

// An ending is how a trial ended.
type ending string

const (
	failsSample    ending = "fails-sample"    // either program does, or does not compile; the trial does not count
	severalAnswers ending = "several-answers" // a difference from the fix would prove nothing; nor does this count
	refused        ending = "refused"         // the page was, or the samples
	broken         ending = "broken"          // the brute force was blamed, or no input could be tried
	missed         ending = "missed"
	exposed        ending = "exposed"
	possible       ending = "possible" // exposed, on an input that has doubts
)

// The exit statuses of sente.
const (
	statusFailed  = 1
	statusRefused = 2
)

type result struct {
	submission submission
	ending     ending
	cause      string
	report
}

// A report is what `stress --json` prints.
type report struct {
	Doubts                   []string
	Found, Possible          bool
	Verdict, Strategy, Shape string
	Input, Message           string
	Cases                    int
	Seconds                  float64
	FoundSeconds             *float64 `json:"found_seconds"`
}

// firstFailure returns the seconds to the first failure. An older sente tells only those of the whole search.
func (r report) firstFailure() float64 { return *cmp.Or(r.FoundSeconds, &r.Seconds) }

func (r result) String() string {
	switch r.ending {
	case exposed, possible:
		how := strings.TrimSuffix(r.Strategy+": "+r.Shape, ": ")
		return fmt.Sprintf("%-8s %-3s %6d cases %5.2f s  %s  %q  %q  %q",
			r.ending, r.Verdict, r.Cases, r.firstFailure(), how, text.Clip(r.Input, 100), text.Clip(r.Message, 300), r.Doubts)
	case missed:
		return fmt.Sprintf("%-8s %-3s %6d cases %5.2f s", r.ending, r.Verdict, r.Cases, r.Seconds)
	case refused, broken:
		return fmt.Sprintf("%-8s %q", r.ending, text.Clip(r.cause, 400))
	}
	return string(r.ending)
}

// measure runs one trial in a folder of its own.
func measure(t trial, task task) (result, error) {
	r := result{submission: t.submission}
	// A page that does not parse is left for the search to refuse.
	if page, err := statement.Parse(task.Source); err == nil && page.SeveralAnswers && t.verdict == wrongAnswer {
		r.ending = severalAnswers
		return r, nil
	}
	parent := *work
	if parent == "" {
		temporary, err := os.MkdirTemp("", "submissions-")
		if err != nil {
			return r, err
		}
		defer os.RemoveAll(temporary)
		parent = temporary
	}
	dir := filepath.Join(parent, t.name())
	contents := task.pasted()
	if *noPage {
		contents = task.posted()
	}
	if err := furnish(dir, t, contents); err != nil {
		return r, err
	}
	for _, program := range t.programs() {
		status, _, _, err := run(dir, "test", program)
		if err != nil || status == statusFailed {
			r.ending = failsSample
			return r, err
		}
	}
	err := r.search(dir)
	return r, err
}

func (r *result) search(dir string) error {
	args := []string{"stress", "--json"}
	if *budget > 0 {
		args = append(args, "--time", budget.String())
	}
	if *seed != 1 {
		args = append(args, "--seed", fmt.Sprint(*seed))
	}
	status, stdout, stderr, err := run(dir, args...)
	if err != nil {
		return err
	}
	if status >= statusRefused {
		r.ending = broken
		if status == statusRefused {
			r.ending = refused
		}
		r.cause = cmp.Or(stderr, string(stdout))
		return nil
	}
	if err := json.Unmarshal(stdout, &r.report); err != nil {
		return fmt.Errorf("%w: %s", err, stderr)
	}
	switch {
	case r.Possible:
		r.ending = possible
	case r.Found:
		r.ending = exposed
	default:
		r.ending = missed
	}
	return nil
}

func run(dir string, args ...string) (status int, stdout []byte, stderr string, err error) {
	var log bytes.Buffer
	cmd := exec.Command(*sente, args...)
	cmd.Dir = dir
	cmd.Stderr = &log
	stdout, err = cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		status, err = exit.ExitCode(), nil
	}
	return status, stdout, strings.TrimSpace(log.String()), err
}
