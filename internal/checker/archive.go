package checker

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

//go:embed python2.py
var python2Shim string

// Build returns the outside checker at path. The archive's .py validators are Python 2:
// they run under python2 where that works, and otherwise through a shim under Python 3.
func Build(ctx context.Context, builder program.Builder, path string, protocol Protocol) (o Outside, err error) {
	o.Protocol = protocol
	if protocol != Archive {
		o.Program, err = builder.Build(ctx, path)
		return o, err
	}
	source, _ := os.ReadFile(path) // A folder has none, and Build reports what is missing.
	o.StatusFile = regexp.MustCompile(`status: *(IN)?VALID|argv\[4\]`).Match(source)
	if filepath.Ext(path) != ".py" || source == nil {
		o.Program, err = builder.Build(ctx, path)
		return o, err
	}
	if o.Program, err = program.Command("python2 -B", path, "."); err == nil && works(ctx, o.Program) {
		return o, nil
	}
	if o.Program, err = builder.PythonScript(ctx, python2Shim); err != nil {
		return o, fmt.Errorf("%s needs Python 2 or 3: %w", path, err)
	}
	o.Program.Name, o.Prefix = path, []string{path}
	return o, nil
}

// works tells a real interpreter from a version manager's stub.
func works(ctx context.Context, python *program.Program) bool {
	argv := []string{python.Argv(0)[0], "-c", "xrange"}
	result, _, err := process.Capture(ctx, process.Command{Argv: argv, Limits: process.Limits{Wall: time.Minute}})
	return err == nil && result.OK()
}

// archiveReport reads the decision of one of the archive's validators. Known is false if its status is none.
func (o Outside) archiveReport(f Files, result process.Result, log string) (report Report, known bool, err error) {
	report.Message = log
	if strings.Contains(log, "\nImportError") || strings.Contains(log, "\nModuleNotFoundError") {
		return report, true, errors.New("needs a Python module that you must install")
	}
	if result.Code == 1 {
		report.Status = Wrong
	}
	if status := readFeedback(f, "status"); o.StatusFile && strings.Contains(status, "INVALID") {
		report.Status, report.Message = Wrong, status
	}
	return report, result.Code == 0 || result.Code == 1, nil
}

// reviewSample looks again at a rejection that speaks of the input. A validator that rejects the
// statement's own output in the same words objects to the sample itself, which may break the limits.
func (o Outside) reviewSample(ctx context.Context, f Files, rejection Report) (Report, error) {
	if !regexp.MustCompile(`(?i)input|generator`).MatchString(rejection.Message) {
		return rejection, nil
	}
	official, err := o.runOnAnswer(ctx, f)
	if err != nil || official.Status != Wrong || official.Message != rejection.Message {
		return rejection, err
	}
	same, err := Tokens{}.Check(ctx, f)
	if err != nil || same.Status == Accepted {
		return same, err
	}
	return Report{
		Status:  Unchecked,
		Message: "the output differs from the sample's, and the validator rejects both:\n" + rejection.Message,
	}, nil
}
