package checker

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// decoy is an answer that no output equals or beats.
var decoy = []byte(strings.Repeat("999999999999999999\n", 4))

// checkUnanswered judges a case that has no answer. The checker gets an empty one, and then one that would
// turn its decision round if it read it: only a decision that stands with both is about the output.
func (o Outside) checkUnanswered(ctx context.Context, f Files) (Report, error) {
	report, err := o.run(ctx, f, f.Output.Name())
	if err != nil {
		return report, err
	}
	if o.Protocol == Testlib && report.Graded && report.Status == Accepted {
		report.Status, report.Hint = Unchecked, "without an answer, full marks are not known"
		return report, nil
	}

	f.Answer = f.Output
	if report.Status == Accepted {
		path := filepath.Join(f.Scratch, "decoy")
		if err := os.WriteFile(path, decoy, 0o600); err != nil {
			return report, err
		}
		file, err := os.Open(path)
		if err != nil {
			return report, err
		}
		defer file.Close()
		f.Answer = file
	}
	again, err := o.run(ctx, f, f.Output.Name())
	if err != nil || again.Status == report.Status {
		return report, err
	}
	return Report{
		Status:  Unchecked,
		Message: o.Program.Name + " reads the answer, and there is none",
		Hint:    "a brute force beside the solution gives answers to `sente stress` and `sente add`",
	}, nil
}
