package judge

import (
	"math"
	"strconv"

	"github.com/sente/sente/internal/suite"
)

// A Summary is the outcome of a whole suite.
type Summary struct {
	Verdict         Verdict
	Cases, Passed   int
	Score, MaxScore *float64 // nil if there are no points, or if the most is not known
}

// Summarize adds up the results of a suite's cases.
func Summarize(tests *suite.Suite, results []Result) Summary {
	s := Summary{Verdict: Overall(results), Cases: len(results)}
	outcomes := map[string]suite.Outcome{}
	total, scored := 0.0, false
	for _, r := range results {
		if r.Verdict == AC {
			s.Passed++
		}
		earns := r.Verdict == AC || r.Verdict == Unchecked && r.Partial
		outcomes[r.Name] = suite.Outcome{Accepted: earns, Score: r.Score, Multiplier: r.Multiplier}
		if r.Score != nil {
			total, scored = total+*r.Score, true
		}
	}
	switch {
	case tests.Score != nil:
		points, most := tests.Score(outcomes)
		s.Score = rounded(points)
		if !math.IsInf(most, 0) {
			s.MaxScore = rounded(most)
		}
	case scored && tests.Format != suite.Kattis: // There, only the package's rules give a score.
		s.Score = rounded(total)
	}
	return s
}

// rounded drops the error that adding up decimals leaves.
func rounded(points float64) *float64 {
	if points == math.Trunc(points) {
		return &points
	}
	const digits = 14 // one fewer than a float64 always keeps
	short, _ := strconv.ParseFloat(strconv.FormatFloat(points, 'g', digits, 64), 64)
	return &short
}

// Overall returns JE if any case is, else the first failure, else Unchecked if any case is, else AC.
func Overall(results []Result) Verdict {
	overall := AC
	for _, r := range results {
		switch {
		case r.Verdict == JE:
			return JE
		case r.Verdict != AC && !overall.Failed():
			overall = r.Verdict
		}
	}
	return overall
}
