package checker

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// unbeatable is an answer that no output equals or beats.
var unbeatable = []byte(strings.Repeat("999999999999999999\n", 4))

// denial matches the ways to say that there is no solution, and affirmation has their opposites.
var (
	denial      = lazy.Regexp(`(?m)(^|\s)(No|NO|no|-1|IMPOSSIBLE|Impossible|impossible)\r?$`)
	affirmation = strings.NewReplacer("No", "Yes", "NO", "YES", "no", "yes", "-1", "1", "IM", "", "Imp", "P", "im", "")
)

// decoys returns answers that would make an output wrong, if a checker that has accepted it read them.
func decoys(output io.ReaderAt) [][]byte {
	const most = 1 << 20
	said, _ := io.ReadAll(io.NewSectionReader(output, 0, most)) // The checker has just read it.
	if !denial().Match(said) {
		return [][]byte{unbeatable}
	}
	return [][]byte{unbeatable, []byte(denial().ReplaceAllStringFunc(string(said), affirmation.Replace))}
}

// checkUnanswered judges a case that has no answer. The checker gets an empty one, and then others that would
// turn its decision round if it read them: only a decision that stands with all is about the output.
func (o Outside) checkUnanswered(ctx context.Context, f Files) (Report, error) {
	report, err := o.run(ctx, f, f.Output.Name())
	if err != nil {
		return report, err
	}
	if o.Protocol == Testlib && report.Graded && report.Status == Accepted {
		report.Status, report.Hint = Unchecked, "without an answer, full marks are not known"
		return report, nil
	}

	stands, err := o.stands(ctx, f, report.Status)
	if err != nil || stands {
		return report, err
	}
	return Report{
		Status:  Unchecked,
		Message: o.Program.Name + " reads the answer, and there is none",
		Hint:    "a brute force beside the solution gives answers to `sente stress` and `sente add`",
	}, nil
}

// stands reports whether a decision is the same with answers that speak against it.
func (o Outside) stands(ctx context.Context, f Files, decision Status) (bool, error) {
	if decision != Accepted {
		f.Answer = f.Output
		again, err := o.run(ctx, f, f.Output.Name())
		return again.Status == decision, err
	}
	file, err := os.Create(filepath.Join(f.Scratch, "decoy"))
	if err != nil {
		return false, err
	}
	defer file.Close()
	f.Answer = file
	for _, decoy := range decoys(f.Output) {
		if err := os.WriteFile(file.Name(), decoy, 0o600); err != nil {
			return false, err
		}
		if again, err := o.run(ctx, f, f.Output.Name()); err != nil || again.Status != decision {
			return false, err
		}
	}
	return true, nil
}
