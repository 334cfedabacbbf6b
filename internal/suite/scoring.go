package suite

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// outcomeOf gives the outcome of a case by its name.
type outcomeOf func(name string) Outcome

// flawless is the best outcome, where a validator may give any score.
func flawless(string) Outcome { return Outcome{Accepted: true, Score: new(math.Inf(1))} }

// legacyScore is the legacy format's default grader. Where the validator gives the scores, only a range tells the most.
func (g *group) legacyScore(byValidator bool) func(map[string]Outcome) (points, most float64) {
	return func(outcomes map[string]Outcome) (points, most float64) {
		scored := byValidator
		for _, outcome := range outcomes {
			scored = scored || outcome.Score != nil
		}
		best := func(string) Outcome { return Outcome{Accepted: true} }
		if scored {
			best = flawless
		}
		points, _ = g.grade(func(name string) Outcome { return outcomes[name] })
		most, _ = g.grade(best)
		return points, most
	}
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
	if score = aggregate(mode, scores); math.IsInf(score, 1) && len(g.config.Range) == 2 {
		if top, err := strconv.ParseFloat(g.config.Range[1], 64); err == nil {
			score = top
		}
	}
	return score, all || flag("always_accept") || some && flag("accept_if_any_accepted")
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
	secret := g.find("secret")
	if secret == nil {
		return 0, 0
	}
	return secret.points(g, func(name string) Outcome { return outcomes[name] }), secret.points(g, flawless)
}

// rule returns the most that g can score, which may be infinite, and how its parts add up.
func (g *group) rule() (most float64, mode string) {
	most, mode = math.Inf(1), "pass-fail"
	if g.name == "secret" {
		most, mode = 100, "sum"
	}
	if given := cmp.Or(g.config.MaxScore, g.config.Draft.MaxScore); given != nil {
		most = float64(*given)
	}
	return most, cmp.Or(g.config.Aggregation, g.config.Draft.Aggregation, mode)
}

// scoredGroups returns the groups that g's score is made of, or nil if it is made of cases.
func (g *group) scoredGroups() (groups []*group) {
	for _, m := range g.members {
		if m.group != nil && m.group.marked {
			groups = append(groups, m.group)
		}
	}
	return groups
}

// share returns the most that one of g's cases can score.
func (g *group) share() float64 {
	most, mode := g.rule()
	if mode == "sum" {
		return most / float64(len(g.cases()))
	}
	return most
}

// setMaxScores bounds the cases whose own scores count.
func (g *group) setMaxScores(cases []Case) {
	_, mode := g.rule()
	switch below := g.scoredGroups(); {
	case g.name == "":
		if secret := g.find("secret"); secret != nil {
			secret.setMaxScores(cases)
		}
	case mode == "pass-fail":
	case below != nil:
		for _, group := range below {
			group.setMaxScores(cases)
		}
	default:
		share := g.share()
		for i, c := range cases {
			if strings.HasPrefix(c.Name, g.name+"/") {
				cases[i].MaxScore = &share
			}
		}
	}
}

// bounded makes an unbounded maximum worth nothing, since then only the validator's own scores count.
func bounded(most float64) float64 {
	if math.IsInf(most, 0) {
		return 0
	}
	return most
}

func (g *group) points(root *group, of outcomeOf) float64 {
	most, mode := g.rule()
	for _, name := range slices.Concat(g.config.RequirePass, g.config.Draft.RequirePass) {
		if required := cmp.Or(root.find(name), root.find("secret/"+name)); required != nil && !required.passes(of) {
			return 0
		}
	}
	if mode == "pass-fail" {
		if g.passes(of) {
			return bounded(most)
		}
		return 0
	}
	var scores []float64
	for _, below := range g.scoredGroups() {
		scores = append(scores, below.points(root, of))
	}
	if scores != nil {
		if total := aggregate(mode, scores); !math.IsInf(total, 1) {
			return total
		}
		return most
	}
	share := g.share()
	for _, name := range g.cases() {
		switch outcome := of(name); {
		case !outcome.Accepted:
			scores = append(scores, 0)
		case outcome.Score != nil:
			scores = append(scores, min(*outcome.Score, share))
		case outcome.Multiplier != nil:
			scores = append(scores, bounded(share)**outcome.Multiplier)
		default:
			scores = append(scores, bounded(share))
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
