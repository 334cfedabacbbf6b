package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

const (
	occurs = "occur|occurs|appear|appears|exist|exists / is|are contained"
	there  = "there always? < is|are / exist|exists > "
	within = "in|among [ one of ] @determiners @noun? "
)

func countVerbs() []phrase {
	return []phrase{
		{"@has each|every of? @numbers {times}", occurrencesInSubject},
		{"@has {tally} occurrence|occurrences of each of {range}", occurrencesInSubject},
		{"@has {range} {times} each", occurrencesInSubject},
		{"@has each|all of {chars} {times}", eachCharacter},
		{"does|do not contain|have any|a|an?", func(c *clause, _ *match) bool {
			q := readThing(c.Parser)
			return q != nil && c.countWithin(never(), q)
		}},
		{"@lacks duplicates|duplicate|repeated @element?", together},
		{"@has {char} {times}", func(c *clause, m *match) bool { return c.countWithin(tallyOf(m, 1), among(m.Texts[0])) }},
		{"@has both? {char} [ and {char} ] {stop}", containsEach},
		{"@has", contains},
		{"contain|contains {e} $", containsNumber},
	}
}

// contains reads the rest of "contains at least one a and one b".
func contains(c *clause, _ *match) bool {
	unsaid := syntax.Exactly
	item := func() bool {
		t, ok := readTally(c.Parser, unsaid)
		if !ok {
			return false
		}
		q := readThing(c.Parser)
		if q == nil || c.Peek().Is("is", "exactly", "at") {
			return false
		}
		unsaid = t.Tally
		return c.countWithin(t, q)
	}
	if !item() {
		return false
	}
	for c.attempt(func() bool { return c.accept("< , and? / and >") && item() }) {
		continue
	}
	return true
}

// containsNumber is for "A contains 100" and "A contains K".
func containsNumber(c *clause, m *match) bool {
	x := m.Exprs[0]
	isScalar := x.Op == syntax.OpNumber || x.IsBare() && c.Names.Of(x) != nil && !c.Names.IsWhole(x) && !c.isString(x)
	isOther := func(t notation.Term) bool { return !c.IsWhole(t) || c.isString(t.Parts[0]) }
	return isScalar && !slices.ContainsFunc(c.subject.terms, isOther) &&
		c.countWithin(atLeastOnce(), (&notation.Set{Values: m.Exprs}).Holds)
}

// countWithin counts the elements, or the characters, of each value of the subject.
func (c *clause) countWithin(t tally, q quality) bool {
	for _, term := range c.subject.terms {
		x := term.Parts[0]
		d := c.Names.Of(x)
		if len(term.Parts) > 1 || d == nil && x.Op != syntax.OpGrid {
			return false
		}
		if term.Over != nil && c.isString(x) && !t.isNone() && !hasAny(c.Tokens, "each", "every", "all") {
			each, ok := c.chooseEach(x)
			if !ok {
				return false
			}
			if !each {
				return len(c.subject.terms) == 1 && c.countTogether(term, t, q)
			}
		}
		var guard *syntax.Cond
		isRow := term.Over != nil && !c.isString(x)
		element := c.innermost(x, d != nil && len(x.Args) == len(d.Extents) && !isRow)
		if term.Over != nil {
			_, guard = c.Each(term)
		}
		if element == nil {
			return false
		}
		over := c.Names.Indices(element.Args[len(x.Args):]...)
		if isRow {
			over = []string{term.Over.Index}
		}
		if over == nil { // "Each cell has one #" would be about no more than that cell.
			return false
		}
		c.say(t.count(over, q(element)), guard)
	}
	return c.subject.terms != nil && c.subject.some == nil && !c.subject.characters
}

// countIn is for "there is one x in S". The elements of an array are counted together, but strings with a free
// index only if the word "among" or "one of" says so.
func (c *clause) countIn(t tally, q quality) bool {
	pooled := c.Peek().Is("among") || c.Ahead(1).Is("one")
	eachOne := c.Ahead(1).Is("each", "every")
	if c.Done() && c.previous.characters { // "Each character of S is + or -, and there is at most one +."
		return c.about(subject{terms: c.previous.terms}) && c.countWithin(t, q)
	}
	if c.accept("in|on @grid") {
		return c.aboutExpr(&syntax.Expr{Op: syntax.OpGrid}) && c.countWithin(t, q)
	}
	if c.accept("in|on each|every row [ of @grid ] {stop}") {
		return rowsOf(&syntax.Expr{Op: syntax.OpGrid})(c, nil) && c.countWithin(t, q)
	}
	if c.accept("in|on each|every column [ of @grid ] {stop}") {
		return c.countInColumns(&syntax.Expr{Op: syntax.OpGrid}, t, q)
	}
	m := grammar.Match(c.Parser, within+"{terms}")
	if m == nil || !c.about(subject{terms: m.Lists[0]}) || len(m.Lists[0]) > 1 && !eachOne {
		return false
	}
	term := m.Lists[0][0]
	x := term.Parts[0]
	running := c.running(x)
	if eachOne || running == nil {
		return c.countWithin(t, q)
	}
	if !pooled && term.Over == nil && (c.isString(x) || !isWholeElement(x, c.Names)) {
		each, ok := c.chooseEach(x)
		if !ok || each {
			return ok && c.countWithin(t, q)
		}
	}
	return c.countTogether(term, t, q)
}

// chooseEach returns whether a count is about each x, and not about all together.
func (c *clause) chooseEach(x *syntax.Expr) (each, ok bool) {
	reading, ok := c.Choose(2, "it may be about each %v or about all together; write \"each\" or \"among\"", x)
	return reading == 0, ok
}

// countTogether counts the elements, or the characters, of all the values of a term as one.
func (c *clause) countTogether(term notation.Term, t tally, q quality) bool {
	if term.Over != nil && c.Covers(term) {
		term.Over = nil
	}
	element := c.innermost(term.Parts[0], false)
	term.Parts = []*syntax.Expr{element}
	return element != nil && c.countAmong([]notation.Term{term}, t, q)
}

func countIdioms() []phrase {
	const each = "each|every < integer|number|value / of > "
	return []phrase{
		{each + "@numbers < " + occurs + " > {times} " + within + "{term}", occurrences},
		{each + "@numbers < " + occurs + " > " + within + "{term} {times}", occurrences},
		{each + "@numbers < " + occurs + " > " + within + "{term} {stop}", occurrences},
		{each + "< " + occurs + " > {times} " + within + "{term}", occurrences},
		{each + "< " + occurs + " > " + within + "{term} {times}", occurrences},
		{"each of {chars} < " + occurs + " > {times}", eachCharacterIn},
		{"{chars} each < " + occurs + " > {times}", eachCharacterIn},
		{"{chars} < " + occurs + " > {times} each", eachCharacterIn},
		{"{char} < " + occurs + " > {times}", func(c *clause, m *match) bool {
			return c.countIn(tallyOf(m, 1), among(m.Texts[0]))
		}},
		{"{e} < " + occurs + " > " + within + "{term} {times}", valueOccurs},
		{"{e} < " + occurs + " > {times} " + within + "{term}", valueOccurs},
		{"{term} != {term} {stop}", differsFromSeries},
		{"each|every row and each|every? column [ of @grid ] @has", eachRowAndColumn},
		{"each|every column [ of @grid ] @has", columns(&syntax.Expr{Op: syntax.OpGrid})},
		{"each|every column of {term} @has", columns(nil)},
		{"no value|number|integer < " + occurs + " > more than {times} " + within + "{term}", atMostSoOften},
		{"the number of [ occurrences of ]", numberOf},
		{there, thereIs},
		{"{has-for} {formula} holds? for {tally} @indexNoun? {indices} {stop}", forSoMany},
		{"{has-for} {formula} holds? for < some / at least one > @indexNoun? < {cond} / {indices} >", forSome},
	}
}

// numberOf reads the rest of "the number of As in S is at most K".
func numberOf(c *clause, _ *match) bool {
	q := readThing(c.Parser)
	place := c.At
	if q == nil || !c.accept("< "+within+"{terms} / in @grid > is") {
		return false
	}
	m := grammar.Match(c.Parser, "{tally} {stop}")
	end := c.At
	c.At = place
	found := m != nil && c.countIn(tallyOf(m, 0), q)
	c.At = end
	return found
}

// thereIs reads the rest of "there is at least one i such that …", "… query 2" or "… x in S".
func thereIs(c *clause, _ *match) bool {
	t, said := readTally(c.Parser, syntax.Exactly)
	if !said {
		t = atLeastOnce()
	}
	count := func(over []string, conds ...*syntax.Cond) bool {
		such := syntax.Join(syntax.And, conds...)
		return over != nil && c.isClearlyCounted(over, such) && c.say(t.count(over, such), nil)
	}
	if m := grammar.Match(c.Parser, "@indexNoun? {indices} @suchThat {formula}"); m != nil {
		return count(m.Texts, m.Conds...)
	}
	if m := grammar.Match(c.Parser, "@indexNoun? {cond} @suchThat {formula}"); m != nil {
		return count(c.running(m.Conds[0].Sides()...), m.Conds...)
	}
	if m := grammar.Match(c.Parser, "< {kinds} / @query / @cases > [ @suchThat {formula} ] {stop}"); m != nil {
		return c.countInstances(t, m)
	}
	return said && c.thingsIn(t)
}

// isClearlyCounted refuses the two readings of "there is an i such that … for all j",
// and of "there are i and j such that A_i = A_j", which i = j would always meet.
func (c *clause) isClearlyCounted(over []string, such *syntax.Cond) bool {
	start := c.At
	m := grammar.Match(c.Parser, "for all|any|every|each @indexNoun? < {cond} / {indices} >")
	isEach := m != nil && c.Tokens[start+1].Is("each", "every")
	c.At = start
	if m != nil {
		letters := slices.Concat(m.Texts, c.Names.Indices(syntax.Join(syntax.And, m.Conds...).Sides()...))
		others := slices.DeleteFunc(slices.Clone(letters), func(l string) bool { return slices.Contains(over, l) })
		if len(others) > 0 && (!isEach || len(others) < len(letters)) {
			c.Refuse("it is unclear whether one %s serves for every %s; if not, start with \"For each %[2]s,\"",
				over[0], others[0])
			return false
		}
	}
	if len(over) != 2 || such.Relation != syntax.Equal {
		return true
	}
	if syntax.Same(such.A.With(over[1], syntax.Name(over[0])), such.B.With(over[1], syntax.Name(over[0]))) {
		c.Refuse("it is unclear whether %s and %s may be equal; add `%[1]s != %[2]s`", over[0], over[1])
		return false
	}
	return true
}

// thingsIn reads the rest of "exactly one S and at least one G in the grid".
func (c *clause) thingsIn(first tally) bool {
	tallies, things := []tally{first}, []quality{readThing(c.Parser)}
	for c.accept("< , and? / and >") {
		t, ok := readTally(c.Parser, tallies[len(tallies)-1].Tally)
		if !ok {
			return false
		}
		tallies, things = append(tallies, t), append(things, readThing(c.Parser))
	}
	place := c.At
	for i, q := range things {
		c.At = place
		if q == nil || !c.countIn(tallies[i], q) {
			return false
		}
	}
	return true
}

// forSoMany is for "C_{i,j} is S for exactly one pair (i, j)".
func forSoMany(c *clause, m *match) bool {
	return m.Texts[0] != "" && c.say(tallyOf(m, 0).count(m.Texts[1:], m.Conds[0]), nil)
}

func forSome(c *clause, m *match) bool {
	over := m.Texts
	if over == nil {
		over = c.Names.Indices(m.Conds[1].Sides()...)
	}
	return over != nil && c.say(atLeastOnce().count(over, syntax.Join(syntax.And, m.Conds...)), nil)
}

// differsFromSeries is for "(P_1, ..., P_N) != (1, ..., N)".
func differsFromSeries(c *clause, m *match) bool {
	a, b := m.Lists[0][0], m.Lists[1][0]
	isArray := c.Covers(a) && a.Bracketed && len(a.Parts) == 1 && isElement(a.Parts[0])
	if !isArray || b.Over == nil || c.Covers(b) || len(b.Parts) > 1 {
		return false
	}
	such := notation.Relate(a.Parts[0], "!=", b.Parts[0])
	return c.Spans(*b.Over, a.Parts[0], 0) &&
		c.say(atLeastOnce().count([]string{a.Over.Index}, such), nil)
}

// containsEach is for "contains both a and b".
func containsEach(c *clause, m *match) bool {
	return !slices.ContainsFunc(m.Texts, func(character string) bool {
		return !c.countWithin(atLeastOnce(), among(character))
	}) && !c.Peek().Is("or")
}

// columns reads the rest of "each column contains exactly one #".
func columns(matrix *syntax.Expr) func(*clause, *match) bool {
	return func(c *clause, m *match) bool {
		x := c.matrix(matrix, m)
		t, ok := readTally(c.Parser, syntax.Exactly)
		q := readThing(c.Parser)
		return x != nil && ok && q != nil && c.countInColumns(x, t, q)
	}
}

// eachRowAndColumn reads the rest of "each row and each column contains exactly one #".
func eachRowAndColumn(c *clause, m *match) bool {
	grid := &syntax.Expr{Op: syntax.OpGrid}
	t, ok := readTally(c.Parser, syntax.Exactly)
	q := readThing(c.Parser)
	return ok && q != nil && rowsOf(grid)(c, m) && c.countWithin(t, q) && c.countInColumns(grid, t, q)
}

func (c *clause) countInColumns(matrix *syntax.Expr, t tally, q quality) bool {
	cell := c.Element(matrix, 2)
	return c.say(t.count([]string{cell.Args[0].Name}, q(cell)), nil)
}
