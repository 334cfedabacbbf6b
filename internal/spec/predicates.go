package spec

import (
	"slices"
	"strings"
)

// A phrase is a row of the grammar. Its example, if it has one, is suggested for a line that is not understood.
type phrase struct {
	pattern, example string
	act              func(*clause, *match)
}

func nothing(*clause, *match) {}

// predicates are what a sentence can say about its subject. The first that fits is taken.
func predicates() []phrase {
	bound := func(sign string) func(*clause, *match) {
		return func(c *clause, m *match) { c.each(func(x *expr) *cond { return relate(x, sign, m.exprs[0]) }) }
	}
	sign := func(sign string) func(*clause, *match) {
		return func(c *clause, _ *match) { c.each(func(x *expr) *cond { return relate(x, sign, constant(zero)) }) }
	}
	remainder := func(x, divisor *expr, rest num) *cond {
		return compare(binary(opMod, x, divisor), equals, constant(rest))
	}
	parity := func(rest num) func(*clause, *match) {
		return func(c *clause, _ *match) {
			c.each(func(x *expr) *cond { return remainder(x, constant(integer(2)), rest) })
		}
	}
	power := func(k int) func(*clause, *match) {
		return func(c *clause, _ *match) {
			c.each(func(x *expr) *cond { return compare(x, isPower, constant(integer(k))) })
		}
	}
	order := func(sign string) func(*clause, *match) {
		return func(c *clause, _ *match) { c.sorted(sign) }
	}
	trait := func(t traits) func(*clause, *match) { return func(c *clause, _ *match) { c.graph(t) } }
	between := func(c *clause, m *match) {
		c.each(func(x *expr) *cond {
			return combine(allOf, compare(m.exprs[0], atMost, x), compare(x, atMost, m.exprs[1]))
		})
	}
	alphabet := func(c *clause, m *match) { c.consistOf(m.words) }
	decimals := func(c *clause, m *match) { c.decimals(m.exprs[0]) }
	end := func(first bool) func(*clause, *match) {
		return func(c *clause, m *match) {
			c.each(func(x *expr) *cond { return &cond{relation: oneOf, a: c.character(x, first), words: m.words} })
		}
	}
	const lacks = "does|do? not? contain|contains|have|has? no|neither|any? "
	return slices.Concat([]phrase{
		{"non -? empty", "", func(c *clause, _ *match) { c.length(atMost, constant(one)) }},
		{"nonempty", "", func(c *clause, _ *match) { c.length(atMost, constant(one)) }},
		{"string|strings|sequence|sequences of {chars} $", "", alphabet},
		{"binary string|strings", "", func(c *clause, _ *match) { c.consistOf([]string{"0", "1"}) }},
		{"digit sequence|string", "", func(c *clause, _ *match) { c.consistOf(strings.Split(allDigits, "")) }},
		{"string|strings", "", func(c *clause, _ *match) { c.declareText() }},
		{"consist|consists|contain|contains of? exactly? {e} " + letter + " $", "", func(c *clause, m *match) { c.length(equals, m.exprs[0]) }},
		{"{e} " + letter + " long", "", func(c *clause, m *match) { c.length(equals, m.exprs[0]) }},
		{"consist|consists|consisting|composed|made only? up? of only? {chars} only?", "S consists of a-z", alphabet},
		{"contain|contains|containing only {chars}", "", alphabet},
		{"contain|contains|containing exactly {e} {char}", "S contains exactly one P", func(c *clause, m *match) { c.tally(m, false) }},
		{"contain|contains|containing at least {e} {char}", "", func(c *clause, m *match) { c.tally(m, true) }},
		{"start|starts|starting|begin|begins|beginning with {char}", "S starts with U", end(true)},
		{"end|ends|ending with {char}", "", end(false)},
		{"equal|same length|lengths", "", func(c *clause, _ *match) { c.lengths = true; c.pairwise("=") }},
		{"length - {e} string|strings", "", func(c *clause, m *match) { c.length(equals, m.exprs[0]) }},
		{"of {e} " + letter, "", func(c *clause, m *match) { c.length(equals, m.exprs[0]) }},
		{"of? length|lengths of|is?", "S has length between 1 and 100", func(c *clause, _ *match) { c.declareText(); c.lengths = true }},

		{"integer|integers|integral|number|numbers|inclusive", "All values are integers", nothing},
		{"at? most? {e} decimals", "X has 5 decimals", decimals},
		{"at? most? {e} decimal places|digits", "", decimals},
		{"at? most? {e} digits|places after the decimal point?", "", decimals},
		{"real|decimal number|numbers?", "", func(c *clause, _ *match) { c.declareReal() }},
		{"between {e} and {e} ,? both? inclusive?", "N is between 1 and 100", between},
		{"from {e} to|through {e}", "", between},
		{"one of [ {e} , {e} ]", "", between},
		{"one of {range} $", "", between},
		{"at most {e}", "The sum of A_i is at most 10^6", bound("<=")},
		{"no|not more|greater|larger than {e}", "", bound("<=")},
		{"does|do not exceed {e}", "", bound("<=")},
		{"less|smaller than or equal to {e}", "", bound("<=")},
		{"less|smaller than {e}", "", bound("<")},
		{"at least {e}", "", bound(">=")},
		{"no|not less|smaller than {e}", "", bound(">=")},
		{"greater|larger|more than or equal to {e}", "", bound(">=")},
		{"greater|larger|more than {e}", "", bound(">")},
		{"not equal? to? {e} $", "", bound("!=")},
		{"equal|equals to? {e}", "", bound("=")},
		{"non -? negative", "", sign(">=")},
		{"nonnegative", "", sign(">=")},
		{"non -? zero", "", sign("!=")},
		{"positive", "", sign(">")},
		{"satisfying|satisfies|satisfy|such that? {cond}", "", func(c *clause, m *match) { c.require(m.cond) }},
		{"even", "N is even", parity(zero)},
		{"odd", "N is odd", parity(one)},
		{"multiple|multiples|divisible of|by {e}", "X is a multiple of 50", func(c *clause, m *match) {
			c.each(func(x *expr) *cond { return remainder(x, m.exprs[0], zero) })
		}},
		{"not a? multiple|multiples|divisible of|by {e}", "", func(c *clause, m *match) {
			c.each(func(x *expr) *cond { return compare(binary(opMod, x, m.exprs[0]), differs, constant(zero)) })
		}},
		{"prime|primes", "P is prime", func(c *clause, _ *match) { c.each(func(x *expr) *cond { return &cond{relation: isPrime, a: x} }) }},
		{"perfect? square|squares", "X is a perfect square", power(2)},
		{"perfect? cube|cubes", "", power(3)},
		{"fourth power|powers", "", power(4)},
		{"coprime", "A and B are coprime", func(c *clause, _ *match) { c.coprime() }},

		{"distinct|different|unique from? each? other?", "A_i are distinct", func(c *clause, _ *match) { c.distinct() }},
		{"permutation|permutations of {range}", "A is a permutation of 1..N", func(c *clause, m *match) { between(c, m); c.permutation(m) }},
		{"strictly increasing|ascending", "", order("<")},
		{"strictly decreasing|descending", "", order(">")},
		{"sorted? in? non -? increasing order?", "", order(">=")},
		{"sorted? in? non -? decreasing order?", "", order("<=")},
		{"sorted in? ascending? order?", "A is sorted", order("<=")},

		{"tree", "(a_i, b_i) is a tree", trait(isTree)},
		{"forest", "", trait(acyclic)},
		{"weakly? connected", "The given graph is simple and connected", trait(connected)},
		{"simple", "", trait(simple)},
		{"directed acyclic", "", trait(directedAcyclic)},
		{"DAG", "", trait(directedAcyclic)},
		{"not necessarily simple|connected", "", nothing},
		{"directed graph", "", trait(0)},
		{"undirected|graph", "", trait(0)},
	}, denials(lacks), []phrase{
		{"one of the? following? " + letter + " :? {chars} $", "", func(c *clause, m *match) { c.oneOf(m.words) }},
		{"one? of? either? {words} ,? respectively? $", "S_i is AC or WA", func(c *clause, m *match) { c.oneOf(m.words) }},
		{"{char} and {char} , respectively $", "", func(c *clause, _ *match) {
			c.failed, c.respective = c.failed || !c.respective && len(c.terms) != 2, true
			c.oneOf([]string{c.tokens[c.at-5].text, c.tokens[c.at-3].text})
		}},
		{"( {terms} ) is", "", func(c *clause, m *match) { // A = (A_1, ..., A_N) only names the array.
			c.failed = c.failed || len(c.terms) != 1 || len(m.terms) != 1 || !c.terms[0].parts[0].equal(m.terms[0].parts[0])
		}},
		{"exactly? {e}", "", func(c *clause, m *match) {
			c.failed = !m.exprs[0].has(opRef) && m.exprs[0].op != opConst
			bound("=")(c, m)
		}},
		{"{chars} $", "c is a lowercase English letter", func(c *clause, m *match) { c.oneOf(m.words) }},
	})
}

// denials are the phrases for what a graph lacks, after the given opening.
func denials(opening string) (rows []phrase) {
	const loops, repeats = " self? -? loop|loops ", " multiple|multi|parallel|duplicate|double -? edge|edges "
	for _, row := range []struct {
		pattern string
		traits
	}{
		{loops + "or|nor|and no?" + repeats, simple}, {repeats + "or|nor|and no?" + loops, simple},
		{loops, loopless}, {repeats, singleEdges}, {" directed cycle|cycles ", directedAcyclic}, {" cycle|cycles ", acyclic},
	} {
		rows = append(rows, phrase{opening + row.pattern + "in? the? given? graph?", "", func(c *clause, _ *match) {
			c.failed = !c.denies()
			c.isGraph = c.isGraph || c.terms == nil
			c.graph(row.traits)
		}})
	}
	return rows
}

// idioms are whole sentences that name no variable.
func idioms() []phrase {
	const (
		places = "town|towns|city|cities|vertex|vertices|room|rooms|island|islands|node|nodes|station|stations"
		links  = "road|roads|edge|edges|bridge|bridges|passage|passages|highway|highways|railway|railways"
		means  = "by|using|via|through|along|traversing|following|the|some|number|of|one|or|more|" + links + "*"
	)
	graph := func(t traits) func(*clause, *match) {
		return func(c *clause, _ *match) { c.isGraph = true; c.graph(t) }
	}
	points := func(c *clause, _ *match) { c.distinctPoints() }
	return append(denials("there is|are no|neither"), []phrase{
		{"no two " + links + " connect the same pair of " + places, "", graph(singleEdges)},
		{"there is at most one " + links + " between any|each|every two? pair? of? " + places, "", graph(singleEdges)},
		{"any|every|each " + places + " can be reached from any|every other? " + places + " " + means, "", graph(connected)},
		{"any|every|each " + places + " is reachable from any|every other? " + places + " " + means, "", graph(connected)},
		{"one|you|it can|is possible? to? travel|get between any|every two? pair? of? " + places + " " + means, "", graph(connected)},
		{"the given? graph may not? be simple|connected|disconnected|and|or*", "", nothing},
		{"all|the the? given? points|coordinates|positions are pairwise|all* distinct|different", "", points},
		{"no two given? points|cities|towns are|have|share at? the same position|coordinates|location", "", points},
		{"no pair appears more than once as {terms}", "", func(c *clause, m *match) { c.terms = m.terms; c.distinct() }},
		{"there is exactly {e} {char} among|in {terms}", "", func(c *clause, m *match) { c.terms = m.terms; c.tally(m, false) }},
		{"there is at least {e} {char} among|in {terms}", "", func(c *clause, m *match) { c.terms = m.terms; c.tally(m, true) }},
	}...)
}
