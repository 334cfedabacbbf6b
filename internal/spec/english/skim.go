package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// A skimmer takes what it can from a page's sentence that no phrase fits whole: the clauses that are understood,
// each formula wherever it stands, and cues. The other words must be of a form that holds no rule, or else they
// leave a doubt.
type skimmer struct {
	*reader
	sentence notation.Line
	kinds    []string
	guard    *syntax.Cond // of the condition that is being read under

	claims []syntax.Claim
	worded []int // which of those came from more than a formula
	cues   []syntax.Cue
	shown  []syntax.Cue       // the characters and the numbers that it shows, which account for no words
	doubt  []notation.Token   // the first words that may hold a rule
	others [][]notation.Token // the later ones

	condition *syntax.Cond // under which alone the first apply, if that is understood
}

// skim adds what it finds in a sentence, and reports whether nothing is left in doubt.
func (r *reader) skim(sentence notation.Line, kinds []string) bool {
	s := &skimmer{reader: r, sentence: sentence, kinds: kinds}
	tokens := Plainly(sentence.Tokens)
	if sentence.Role == notation.Gloss {
		r.noteNouns(sentence)
	}
	if isBesideThePoint(tokens) {
		tokens = nil
	}
	start := assuranceAt(tokens)
	s.read(reworded(tokens[:start], framings), sentence.Role)
	s.read(reworded(tokens[start:], framings), notation.Rule)
	isOfReach := slices.ContainsFunc(s.cues, func(cue syntax.Cue) bool { return cue.Topic == syntax.Reach })
	if isOfReach && len(sift.Keep(tokens, func(t notation.Token) bool { return t.Is("using") })) > 1 {
		s.leaveDoubt(tokens) // It is said of two sets of edges, and only one is the input's.
	}

	isQualified := has(tokens, qualifier) || slices.ContainsFunc(tokens, isForeign)
	for i, claim := range s.claims {
		claim.Source = sentence.Source
		claim.Assumed = claim.Assumed || s.doubt != nil && (isQualified || slices.Contains(s.worded, i))
		r.Claims = append(r.Claims, claim)
	}
	for _, cue := range s.cues {
		if s.doubt != nil && cue.Topic != syntax.Spelling {
			cue.Needed, cue.Assumed = false, true
		}
		r.Cues = append(r.Cues, cue)
	}
	r.Cues = append(r.Cues, s.shown...)
	if s.doubt != nil {
		r.Unread = append(r.Unread, s.unread())
	} else if s.claims == nil && s.cues == nil {
		r.Remarks = append(r.Remarks, sentence.Source)
	}
	return s.doubt == nil
}

// assuranceAt returns where the clause starts that promises something of the input, or else the end.
func assuranceAt(tokens []notation.Token) int {
	m := find(tokens, assurance)
	if m == nil || has(tokens, "not guaranteed") {
		return len(tokens)
	}
	m = find(tokens, ",|;|and|but it is also? guaranteed")
	if m == nil || has(tokens[:m.Start], "< if|when|for|in|since / "+assurance+" >") {
		return 0
	}
	return m.Start + 1
}

// qualifier is a word that may limit where a formula holds.
const qualifier = "if|when|whenever|unless|except|otherwise|or|for|not|no|exists|exist|some|such|least|either"

// found returns how many claims and cues there are so far.
func (s *skimmer) found() int { return len(s.claims) + len(s.cues) }

func (s *skimmer) leaveDoubt(tokens []notation.Token) {
	if s.doubt == nil {
		s.doubt = tokens
	} else {
		s.others = append(s.others, tokens)
	}
}

// maxJoined is the most clauses that are tried as one, which keeps the time linear in a sentence's length.
const maxJoined = 8

// read takes the longest runs of clauses that are understood, and judges the words between them.
func (s *skimmer) read(tokens []notation.Token, role notation.Role) {
	tokens = withoutJoints(tokens)
	if len(tokens) == 0 || mayBeOneRule(tokens) && (s.understands(tokens) || s.readTotals(tokens)) {
		return
	}
	if at := conditionAt(tokens); at >= 0 {
		s.read(tokens[:at], role)
		s.readConditional(tokens[at:], role)
		return
	}
	words, asides := withoutAsides(tokens)
	if asides != nil && len(words) > 0 && parse(words, s.names, s.kindsFor(words)).understood {
		s.judge(tokens, role)
		return
	}
	s.readClauses(tokens, role)
}

func (s *skimmer) readClauses(tokens []notation.Token, role notation.Role) {
	cuts := cutsOf(tokens)
	last := len(cuts) - 1
	// An item of a list is a joint and one word.
	isListItem := func(clause int) bool { return cuts[clause+1]-cuts[clause] == 2 }

	left := 0 // where the words that are not understood start
	for i := 0; i < last; i++ {
		if isStrongJoint(tokens[cuts[i]:]) {
			s.judge(tokens[left:cuts[i]], role)
			left = cuts[i]
		}
		if tokens[cuts[i]].IsPause() && role == notation.Prose {
			role = notation.Gloss
		}
		for j := min(i+maxJoined, last); j > i; j-- {
			run := withoutJoints(tokens[cuts[i]:cuts[j]])
			isWhole := j-i == last // That has been tried.
			followsWord := left < cuts[i] && tokens[cuts[i]-1].Kind != notation.Symbol
			continuesList := followsWord && isWorded(run) && !isWord(run[0])
			endsInList := j < last && (isListItem(j) || j > i+1 && isListItem(j-1))
			if isWhole || continuesList || endsInList || !mayBeOneRule(run) || !s.understands(run) {
				continue
			}
			s.judge(tokens[left:cuts[i]], role)
			left, i = cuts[j], j-1
			break
		}
	}
	s.judge(tokens[left:], role)
}

func mayBeOneRule(tokens []notation.Token) bool {
	return !isFreedom(tokens) && !hasTwoConditions(tokens)
}

// hasTwoConditions reports whether some words are like "x <= n for d = 1, x <= m for d = 2", whose comma the
// grammar would take for a part of the first condition.
func hasTwoConditions(tokens []notation.Token) bool {
	const condition = "for|if {name} ="
	m := find(tokens, condition)
	return m != nil && has(tokens[m.Start+1:], condition)
}

// readConditional reads a sentence with "if". Most only say what a value stands for: "a_i is 1 if the lamp is lit".
func (s *skimmer) readConditional(tokens []notation.Token, role notation.Role) {
	tokens = withoutJoints(tokens)
	s.noteTexts(tokens)
	p := NewParser(tokens, s.names)
	m := grammar.Match(p, "if|when {cond}")
	outer := s.guard
	if m != nil {
		s.guard = syntax.Join(syntax.And, outer, m.Conds[0])
	}
	words, asides := withoutAsides(tokens[p.At:])
	for _, aside := range asides {
		claims := len(s.claims)
		if slices.ContainsFunc(aside, isOrderSign) {
			s.read(aside, notation.Rule)
		}
		for i := claims; i < len(s.claims) && m == nil; i++ {
			s.claims[i].Assumed = true
		}
	}
	s.guard = outer
	if role == notation.Rule && !explainsOnly(words) || restrictsUnderCondition(words) {
		if s.doubt == nil && m != nil && !has(words, "otherwise|else|if") {
			s.condition = m.Conds[0]
		}
		s.leaveDoubt(tokens)
	}
}

// judge takes the formulas and the cues out of words that are not understood, and doubts what is left.
func (s *skimmer) judge(tokens []notation.Token, role notation.Role) {
	tokens = withoutJoints(tokens)
	if len(tokens) == 0 || isFreedom(tokens) {
		return
	}
	words, asides := withoutAsides(tokens)
	if slices.ContainsFunc(asides, func(aside []notation.Token) bool { return len(aside) == 1 }) {
		role = notation.Gloss // "Each square is free (`.`) or a wall (`#`)."
		s.noteTexts(tokens)
	}
	found, doubt := s.found(), s.doubt
	if asides == nil || !s.understands(words) {
		s.judgeWords(words, role)
	}
	isRead := s.found() > found && len(s.doubt) == len(doubt)
	for _, aside := range asides {
		claims, wordsDoubt := len(s.claims), s.doubt
		switch {
		case notation.HasRelation(aside):
			s.read(aside, notation.Rule)
		case isRead && !has(aside, "except|unless|but|only"): // It says the same once more.
			s.noteTexts(aside)
		default:
			s.read(aside, notation.Gloss)
		}
		isAsideRead := len(s.doubt) == len(wordsDoubt)
		if doubt == nil && isAsideRead && tokens[len(tokens)-1].Is(")") && restates(s.claims[claims:]) {
			s.doubt, s.others = nil, nil
		}
	}
}

// restates reports whether claims look like the formal side of some words, and not like a value's plain bounds.
func restates(claims []syntax.Claim) bool {
	isBound := func(claim syntax.Claim) bool {
		holds, ok := claim.Statement.(syntax.Holds)
		if !ok || holds.Cond.Relation > syntax.AtMost {
			return false
		}
		return holds.Cond.A.Name != holds.Cond.B.Name || holds.Cond.A.Op != syntax.OpName
	}
	return len(claims) > 0 && !slices.ContainsFunc(claims, isBound)
}

func (s *skimmer) judgeWords(words []notation.Token, role notation.Role) {
	if len(words) == 0 || s.readTotals(words) {
		return
	}
	s.noteTexts(words)
	isGloss := role == notation.Gloss || role == notation.Prose && isExplanation(words) || explainsOnly(words)
	found := s.found()
	left := s.withoutFormulas(words, isGloss)
	if isGloss {
		left = withoutCounted(left, s.isOfSingles())
	}
	left = s.withoutCues(left, words, isGloss)
	switch {
	case isGloss && !s.glossRestricts(left):
	case !isGloss && s.arePlain(left, s.found() > found):
	default:
		s.leaveDoubt(words)
	}
}

// withoutFormulas takes each comparison that is understood out of some words. In a gloss, an equation only defines.
func (s *skimmer) withoutFormulas(words []notation.Token, isGloss bool) (left []notation.Token) {
	endsFormula := func(t notation.Token) bool { return isWord(t) || t.IsPause() || isForeign(t) }
	for len(words) > 0 {
		end := slices.IndexFunc(words, endsFormula)
		if end < 0 {
			end = len(words)
		}
		formula := withoutJoints(words[:end])
		isEquation := !slices.ContainsFunc(formula, restrains)
		switch {
		case !notation.HasRelation(formula):
			end = max(end, 1)
			left = append(left, words[:end]...)
		case starts(words[end:], explaining): // "a_i > 0 means a deposit"
		case isEquation && (isGloss || has(left, qualifier)):
			if !isGloss {
				left = append(left, formula...)
			}
		case !s.understands(formula):
			s.readLinks(formula)
			left = append(left, formula...)
		}
		words = words[end:]
	}
	return left
}

// readLinks takes the links of a chain that are understood, such as the 1 <= k of 1 <= k <= f(n).
func (s *skimmer) readLinks(chain []notation.Token) {
	ends := []int{-1}
	for i := 0; i < len(chain); i++ {
		if isOrderSign(chain[i]) {
			ends = append(ends, i)
		}
		i += max(notation.Closing(chain[i:]), 0)
	}
	ends = append(ends, len(chain))
	if len(ends) <= 3 || len(ends) > maxJoined { // One link is the whole chain, which is not understood.
		return
	}
	for i := 2; i < len(ends); i++ {
		s.understands(chain[ends[i-2]+1 : ends[i]])
	}
}

// unread returns the sentence as a doubt, with what an input must have to be able to break it.
func (s *skimmer) unread() syntax.Unread {
	u := *explain(s.sentence, parse(s.doubt, s.names, s.kinds), s.doubt)
	u.Kinds = s.kinds
	if s.condition != nil && s.others == nil && s.kinds == nil {
		u.Safe = []syntax.Claim{{Source: s.sentence.Source, Statement: syntax.Holds{Cond: notation.Negate(s.condition)}}}
	}
	var all []string
	for _, words := range append(s.others, s.doubt) {
		about := s.namesIn(words)
		if about == nil && s.sentence.Role == notation.Gloss {
			about = s.sentence.About
		}
		if about == nil || !s.standsAlone(words) {
			return u
		}
		all = append(all, about...)
	}
	u.About = all
	return u
}

// namesIn returns the values of the input that some words name.
func (r *reader) namesIn(tokens []notation.Token) (named []string) {
	marked := slices.ContainsFunc(tokens, func(t notation.Token) bool { return t.Formula > 0 })
	for _, t := range tokens {
		for _, name := range []string{t.FullName(), t.Text} {
			d := r.names.Nearest(name, 0)
			if t.Kind == notation.Word && d != nil && !d.IsBlock && (t.Formula > 0 || !marked && !isWord(t)) {
				named = append(named, name)
				break
			}
		}
	}
	slices.Sort(named)
	return slices.Compact(named)
}
