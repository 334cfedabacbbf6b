package checker

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/sente/sente/internal/process"
)

// The exit statuses of a Kattis validator.
const kattisAccepted, kattisWrong = 42, 43

// kattisReport reads the decision of a Kattis validator. Known is false if its status is none.
func kattisReport(f Files, result process.Result, log string) (report Report, known bool, err error) {
	report.Message = cmp.Or(readFeedback(f, "judgemessage.txt"), readFeedback(f, "teammessage.txt"), log)
	if result.Code != kattisAccepted {
		report.Status = Wrong
		return report, result.Code == kattisWrong, nil
	}
	report.Comment = report.Message
	if report.Score, err = points(readFeedback(f, "score.txt")); err != nil {
		return report, true, err
	}
	report.Multiplier, err = points(readFeedback(f, "score_multiplier.txt"))
	if m := report.Multiplier; m != nil && (*m < 0 || *m > 1) {
		err = fmt.Errorf("gave the multiplier %g, which is not between 0 and 1", *m)
	}
	return report, true, err
}

// KattisDefault is the Kattis format's default validator, which takes its flags from each case.
type KattisDefault struct {
	// Adjust applies the user's own settings on top of the flags.
	Adjust func(Tokens) Tokens
}

// Check compares the output with the answer under the case's flags.
func (k KattisDefault) Check(ctx context.Context, f Files) (Report, error) {
	t, err := KattisFlags(f.Args)
	if err != nil {
		return Report{Status: Broken, Message: err.Error()}, nil
	}
	return k.Adjust(t).Check(ctx, f)
}

// KattisFlags returns the comparison that the default validator's flags ask for.
func KattisFlags(flags []string) (Tokens, error) {
	t := Tokens{IgnoreCase: true, LooseIntegers: true}
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			t.IgnoreCase = false
		case "space_change_sensitive":
			t.Strict = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			bound, ok := number(strings.Join(flags[i:min(i+1, len(flags))], ""))
			if !ok || bound < 0 {
				return t, fmt.Errorf("the validator flag %s needs a number after it", flag)
			}
			if t.Numeric = true; flag != "float_relative_tolerance" {
				t.Absolute = bound
			}
			if flag != "float_absolute_tolerance" {
				t.Relative = bound
			}
		default:
			return t, fmt.Errorf("the default validator has no flag %q", flag)
		}
	}
	return t, nil
}
