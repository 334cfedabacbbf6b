package suite

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// outcomeOf gives the outcome of a case by its name.
type outcomeOf func(name string) Outcome

// withBest scores the outcomes, and a run in which everything is accepted.
func withBest(outcomes map[string]Outcome, score func(outcomeOf) float64) (points, most float64) {
	points = score(func(name string) Outcome { return outcomes[name] })
	return points, max(points, score(func(string) Outcome { return Outcome{Accepted: true} }))
}

// legacyScore is the legacy format's default grader.
func (g *group) legacyScore(outcomes map[string]Outcome) (points, most float64) {
	return withBest(outcomes, func(of outcomeOf) float64 {
		score, _ := g.grade(of)
		return score
	})
}

func (g *group) grade(of outcomeOf) (score float64, accepted bool) {
	flag := func(name string) bool { return slices.Contains(g.config.GraderFlags, name) }
	var scores []float64
	all, some := true, false
	for _, m := range g.members {
		if m.name == "sample" && flag("ignore_sample") {
			continue
		}
		switch outcome := of(m.name); {
		case m.group != nil:
			score, accepted = m.group.grade(of)
		case !outcome.Accepted:
			score, accepted = float64(g.config.RejectScore), false
		case outcome.Score != nil:
			score, accepted = *outcome.Score, true
		default:
			score, accepted = float64(g.config.AcceptScore), true
		}
		scores, all, some = append(scores, score), all && accepted, some || accepted
		if !accepted && g.config.OnReject != "continue" {
			break
		}
	}
	mode := "sum"
	for _, name := range g.config.GraderFlags {
		if slices.Contains([]string{"sum", "avg", "min", "max"}, name) {
			mode = name
		}
	}
	return aggregate(mode, scores), all || flag("always_accept") || some && flag("accept_if_any_accepted")
}

func aggregate(mode string, scores []float64) (total float64) {
	for _, score := range scores {
		total += score
	}
	switch {
	case len(scores) == 0:
	case mode == "min":
		return slices.Min(scores)
	case mode == "max":
		return slices.Max(scores)
	case mode == "avg":
		return total / float64(len(scores))
	}
	return total
}

// modernScore follows version 2025-09, in which only the secret data has points.
func (g *group) modernScore(outcomes map[string]Outcome) (points, most float64) {
	return withBest(outcomes, func(of outcomeOf) float64 {
		if secret := g.find("secret"); secret != nil {
			return secret.points(g, of, 100, "sum")
		}
		return 0
	})
}

// points scores g; most and mode are the defaults for what its file does not say.
func (g *group) points(root *group, of outcomeOf, most float64, mode string) float64 {
	if given := cmp.Or(g.config.MaxScore, g.config.Draft.MaxScore); given != nil {
		most = float64(*given)
	}
	mode = cmp.Or(g.config.Aggregation, g.config.Draft.Aggregation, mode)
	for _, name := range slices.Concat(g.config.RequirePass, g.config.Draft.RequirePass) {
		if required := cmp.Or(root.find(name), root.find("secret/"+name)); required != nil && !required.passes(of) {
			return 0
		}
	}
	if math.IsInf(most, 0) { // Only the validator's own scores count.
		most = 0
	}
	if mode == "pass-fail" {
		if g.passes(of) {
			return most
		}
		return 0
	}
	var scores []float64
	for _, m := range g.members {
		if m.group != nil && m.group.marked {
			scores = append(scores, m.group.points(root, of, 0, "pass-fail"))
		}
	}
	if scores != nil {
		return aggregate(mode, scores)
	}
	cases := g.cases()
	if mode == "sum" {
		most /= float64(len(cases))
	}
	for _, name := range cases {
		switch outcome := of(name); {
		case !outcome.Accepted:
			scores = append(scores, 0)
		case outcome.Score != nil:
			scores = append(scores, *outcome.Score)
		case outcome.Multiplier != nil:
			scores = append(scores, most**outcome.Multiplier)
		default:
			scores = append(scores, most)
		}
	}
	return aggregate(mode, scores)
}

func (g *group) find(name string) *group {
	for _, m := range g.members {
		switch {
		case m.group == nil:
		case m.name == name:
			return m.group
		case strings.HasPrefix(name, m.name+"/"):
			return m.group.find(name)
		}
	}
	return nil
}

// cases returns the names of all the cases in and below g.
func (g *group) cases() (names []string) {
	for _, m := range g.members {
		if m.group == nil {
			names = append(names, m.name)
		} else {
			names = append(names, m.group.cases()...)
		}
	}
	return names
}

func (g *group) passes(of outcomeOf) bool {
	return !slices.ContainsFunc(g.cases(), func(name string) bool { return !of(name).Accepted })
}
