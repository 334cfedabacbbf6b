package checker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/text"
)

// A Protocol is the way an outside checker is called and answers.
type Protocol string

// The protocols.
const (
	Testlib Protocol = "testlib"
	Kattis  Protocol = "kattis"
	Archive Protocol = "codejam" // Google's coding-competitions archive
)

// ParseProtocol returns the protocol with this name; "" is testlib.
func ParseProtocol(name string) (Protocol, error) {
	if p := cmp.Or(Protocol(name), Testlib); p == Testlib || p == Kattis || p == Archive {
		return p, nil
	}
	return "", fmt.Errorf("unknown protocol %q; the protocols are testlib, kattis and codejam", name)
}

// Outside is a checker or an interactor that is a program.
type Outside struct {
	Program  *program.Program
	Protocol Protocol
	// Prefix comes before the files among the arguments.
	Prefix []string
	// StatusFile marks the archive's validators that write their decision to a fourth path.
	StatusFile bool
}

// Limits returns what a checker may use.
func (o Outside) Limits() process.Limits {
	limits := process.Limits{Wall: time.Minute, Memory: 4 << 30, Output: 1 << 30}
	if o.Protocol == Archive { // Some of those take minutes.
		limits.Wall = 10 * time.Minute
	}
	return limits
}

// Check runs the checker.
func (o Outside) Check(ctx context.Context, f Files) (Report, error) {
	argv, err := o.Argv(f, f.Output.Name())
	if err != nil {
		return Report{}, err
	}
	command := process.Command{Argv: argv, Limits: o.Limits()}
	if o.Protocol == Kattis {
		if command.Stdin, err = os.Open(f.Output.Name()); err != nil {
			return Report{}, err
		}
		defer command.Stdin.Close()
	}
	result, log, err := process.Capture(ctx, command)
	if err != nil && ctx.Err() == nil {
		return Report{Status: Broken, Message: err.Error()}, nil
	}
	report := o.Interpret(f, result, log)
	if f.Answer == nil && report.Status != Accepted {
		// The rejection may only be of the empty answer that it was given.
		report.Hint = "this case has no answer file, so the checker got an empty one"
	}
	return report, err
}

// Argv prepares the scratch folder and returns the command line. For a testlib
// interactor, output is the result file that it writes.
func (o Outside) Argv(f Files, output string) ([]string, error) {
	answer := os.DevNull
	if f.Answer != nil {
		answer = f.Answer.Name()
	}
	args := []string{f.Input.Name(), output, answer}
	if o.Protocol == Kattis || o.StatusFile {
		if err := errors.Join(os.RemoveAll(feedback(f, "")), os.Mkdir(feedback(f, ""), 0o700)); err != nil {
			return nil, err
		}
	}
	if o.Protocol == Kattis {
		args = slices.Concat([]string{f.Input.Name(), answer, feedback(f, "") + string(filepath.Separator)}, f.Args)
	} else if o.StatusFile {
		args = append(args, feedback(f, "status"))
	}
	return o.Program.Argv(o.Limits().Memory, slices.Concat(o.Prefix, args)...), nil
}

func feedback(f Files, name string) string { return filepath.Join(f.Scratch, "feedback", name) }

func readFeedback(f Files, name string) string {
	data, _ := text.ReadFile(feedback(f, name), 1<<16) // Each of these files is optional.
	return strings.TrimSpace(string(data))
}

// Interpret turns the way that the program ended, and what it said, into a report.
func (o Outside) Interpret(f Files, result process.Result, log string) Report {
	statuses := map[int]Status{0: Accepted, 1: Wrong}
	report := Report{Message: log}
	var err error
	switch o.Protocol {
	case Testlib:
		if statuses[2] = Wrong; result.Code == 7 {
			statuses[7] = Accepted
			words := append(strings.Fields(strings.TrimPrefix(log, "points")), "no points")
			if report.Score, err = points(words[0]); err == nil && *report.Score <= 0 {
				statuses[7] = Wrong
			}
		}
	case Kattis:
		statuses = map[int]Status{42: Accepted, 43: Wrong}
		report.Message = cmp.Or(readFeedback(f, "judgemessage.txt"), readFeedback(f, "teammessage.txt"), log)
		if result.Code == 42 {
			var other error
			report.Score, err = points(readFeedback(f, "score.txt"))
			report.Multiplier, other = points(readFeedback(f, "score_multiplier.txt"))
			if m := report.Multiplier; m != nil && (*m < 0 || *m > 1) {
				other = fmt.Errorf("gave the multiplier %g, which is not between 0 and 1", *m)
			}
			err = errors.Join(err, other)
		}
	case Archive:
		if status := readFeedback(f, "status"); o.StatusFile && strings.Contains(status, "INVALID") {
			statuses[0], report.Message = Wrong, status
		}
		if strings.Contains(log, "\nImportError") || strings.Contains(log, "\nModuleNotFoundError") {
			err = errors.New("needs a Python module that you must install")
		}
	}
	status, known := statuses[result.Code]
	if !known || result.Exceeded != process.None {
		err = errors.New(result.Ending())
		if result.Exceeded == process.None && result.Signal == "" {
			err = fmt.Errorf("%w, which is no verdict in the %s protocol", err, o.Protocol)
		}
	}
	if report.Status = status; err != nil {
		return Report{Status: Broken, Message: strings.TrimSpace(fmt.Sprintf("%s %v\n%s", o.Program.Name, err, report.Message))}
	}
	if status == Wrong && report.Message == "" {
		report.Message = "rejected by " + o.Program.Name
	}
	return report
}

// points reads a score, which may be absent.
func points(word string) (*float64, error) {
	if word == "" {
		return nil, nil
	}
	if value, ok := number(word); ok {
		return &value, nil
	}
	return nil, fmt.Errorf("gave the score %.30q, which is not a number", word)
}
