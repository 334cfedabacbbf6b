package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// A cueRow is a phrase that hints at a rule, wherever in a clause it stands.
type cueRow struct {
	pattern string
	with    string // what else the clause must have, if anything
	company string // the other words that the rule accounts for
	cue     syntax.Cue
}

const (
	denial = "no|not|none|never|without|neither|nor|cannot"
	// ofGraphs may stand in any sentence about a graph.
	ofGraphs = "share endpoints no not without neither nor between two pair same undirected directed weighted " +
		"rooted root valid correct other itself connect connects connecting joins network structure direct " +
		"directly way "
	ofWalks = ofGraphs + "reach reached reachable travel traveling travelling go get move moving path route possible " +
		"exists using use along via through more some several indirect another starting always different distinct"
	ofRepeats = "no not none never two pairwise same more than once twice most at appear appears occur occurs " +
		"mentioned other different distinct does ordered unordered equal share lie located position positions place " +
		"places location locations"
	ofOrders = "order ordered sorted strictly from to smallest largest numbered increasing"
	ofBounds = "does do not no than equal at range long between belongs belong value absolute bounded"

	upTo = "< at most / up to / no|not more|greater|larger|longer than / not exceed|exceeding / " +
		"less than or equal to / bounded by / maximum|maximal {word}? {word}? is|of >"
)

func edges(traits syntax.Traits) syntax.Cue { return syntax.Cue{Topic: syntax.Edges, Traits: traits} }

func hint(topic syntax.Topic) syntax.Cue {
	return syntax.Cue{Topic: topic, Assumed: true, IsHint: true}
}

var cueRows = []cueRow{
	{"< @loops / to|with itself|themselves >", denial, ofGraphs, edges(syntax.Loopless)},
	{"< multiple|multi|parallel|duplicate|repeated -? @link / multiedges|multiedge >",
		denial, ofGraphs, edges(syntax.SingleEdges)},
	{"< at most / no more than > one direct? {word}", "between|connects|connected|connecting|from",
		ofGraphs + "different distinct",
		syntax.Cue{Topic: syntax.Edges, Traits: syntax.SingleEdges, OfRows: true, Assumed: true}},
	{"< connects|connect|connecting|between|joins two distinct|different / from a {word} to another / " +
		"endpoints of each|every {word} are distinct|different >", "", ofGraphs, edges(syntax.Loopless)},
	{"< bidirectional|undirected|directed|unidirectional / one|two - way >", "", ofGraphs, edges(0)},
	{"cycle|cycles", denial, ofGraphs, edges(syntax.Acyclic)},
	{"acyclic|DAG", "", ofGraphs, edges(syntax.Acyclic)},
	{"simple", "graph|network", ofGraphs, edges(syntax.Simple)},
	{"bipartite", "", ofGraphs, edges(syntax.Bipartite)},
	{"forest", "", ofGraphs, edges(syntax.Forest)},
	{"tree|trees|parent|parents|ancestor|ancestors|boss", "", ofGraphs, edges(syntax.Tree)},
	{"strongly connected", "", ofGraphs, edges(syntax.Directed | syntax.StronglyConnected)},
	{"{asQuality} connected {notBy}", "", ofGraphs, edges(syntax.Connected)},
	{"< reach|reached|reachable|travel|path|route / get|go|move from|between|to / connects all >",
		"any|every|each|all|there|possible", ofWalks, syntax.Cue{Topic: syntax.Reach, Assumed: true}},

	{"permutation|permutations", "", "valid to from length size", syntax.Cue{Topic: syntax.Permuted}},
	{"exactly once", "", "appear appears occur occurs", syntax.Cue{Topic: syntax.Permuted, Assumed: true}},
	{"< distinct|different|unique / at most once / only once >", "", ofRepeats, syntax.Cue{Topic: syntax.Unrepeated}},
	{"< {notAfterThan} twice|duplicate|duplicates|repeat|repeats|repeated|repetitions|coincide|identical / " +
		"more than once / two {word}* the? same|equal >", denial, ofRepeats, syntax.Cue{Topic: syntax.Unrepeated}},

	{"< nondecreasing / non-decreasing / smallest|lowest to largest|highest|greatest >",
		"", ofOrders, syntax.Cue{Topic: syntax.Ascending}},
	{"< nonincreasing / non-increasing / largest|highest|greatest to smallest|lowest >",
		"", ofOrders, syntax.Cue{Topic: syntax.Descending}},
	{"increasing|ascending", "", ofOrders, syntax.Cue{Topic: syntax.Ascending, Strict: true, Assumed: true}},
	{"decreasing|descending", "", ofOrders, syntax.Cue{Topic: syntax.Descending, Strict: true, Assumed: true}},
	{"sorted|chronological|chronologically", "", ofOrders, syntax.Cue{Topic: syntax.Ascending, Assumed: true}},
	{"< youngest to oldest / worst to best / order they happened|occurred >", "", "", hint(syntax.Ascending)},
	{"< oldest to youngest / best to worst >", "", "", hint(syntax.Descending)},
	{"< shuffled / order in which >", "", "", hint(syntax.Permuted)},
	{"of the|a set", "elements", "", hint(syntax.Unrepeated)},
	{"balanced|regular|correct|valid bracket|brackets|parenthesis|parentheses",
		"", "", syntax.Cue{Topic: syntax.Balanced}},
	{"< empty|blank line|lines|string / line {word}* is empty|blank >",
		"before|preceded|between|separated|front|after|followed|first",
		"before preceded between separated front after followed first test case cases",
		syntax.Cue{Topic: syntax.EmptyLine}},

	{"[ " + upTo + " ] {amount} < decimals / decimal? digits|places after the decimal point? / " +
		"decimal places|digits >", "", "",
		syntax.Cue{Topic: syntax.Decimals}},
	{upTo + " {amount}", "absolute|modulus|magnitude", ofBounds, syntax.Cue{Topic: syntax.Magnitude}},
	{upTo + " {amount} {endOfBound}", "", ofBounds, syntax.Cue{Topic: syntax.AtMostSo}},
	{"less|smaller|fewer than {amount} {endOfBound}", "", ofBounds, syntax.Cue{Topic: syntax.AtMostSo, Strict: true}},
	{"< at least / no|not less|smaller|fewer than > {amount} {endOfBound}",
		"", ofBounds, syntax.Cue{Topic: syntax.AtLeastSo}},
	{"numbered|indexed|labeled|labelled < from? {constant} to|through / {constant} , [ 2|1 , ] ... ,? > {amount}",
		"", "",
		syntax.Cue{Topic: syntax.Numbering}},
	{"< from {constant} to|through {amount} / between {constant} and|... {amount} / \\[ {constant} , {amount} \\] >",
		"", ofBounds,
		syntax.Cue{Topic: syntax.AtMostSo}},
	{"is|are|be|being either? {number} [ , {number} ]* ,? or {number} {endOfBound}",
		"", "", syntax.Cue{Topic: syntax.OneValue}},
	{"real", "", "", syntax.Cue{Topic: syntax.Decimals}},
	{"< length|size [ of the? {word}? {name}? is ] of|is? exactly? {amount} / {amount} vertical? columns / " +
		"{amount} {word}? {word}? characters|letters|digits|symbols|bits|character|letter / " +
		"{amount} - digit|character|letter / {amount} zeros|zeroes >", "", "exactly",
		syntax.Cue{Topic: syntax.Length}},
	{"same|equal length|lengths", "", "", syntax.Cue{Topic: syntax.Length}},
	{"positive|natural|nonempty", "", "", syntax.Cue{Topic: syntax.AtLeastSo, Amount: syntax.Int(1)}},
	{"nonnegative", "", "", syntax.Cue{Topic: syntax.AtLeastSo, Amount: syntax.Int(0)}},
}

// blank stands in the place of the words that a cue has taken.
var blank = notation.Token{Kind: notation.Symbol, Text: "·"}

// asQuality reads nothing, and fits where an adjective is said of a whole: not in "the connected components".
func asQuality(p *notation.Parser, _ *match) bool {
	return p.Ahead(-1).Is("is", "are", "a", "an", "and", ",", "weighted", blank.Text)
}

// cuesIn returns the cues of a clause, and its other words.
func cuesIn(clause []notation.Token, names *syntax.Names) (cues []syntax.Cue, left []notation.Token) {
	left = slices.Clone(clause)
	company := ""
	p := notation.NewParser(left, names)
	for _, row := range cueRows {
		for p.At = 0; row.with == "" || has(clause, row.with); {
			m := grammar.Find(p, row.pattern)
			if m == nil {
				break
			}
			cues = append(cues, row.cuesOf(m, clause, left[p.At:])...)
			company += " " + row.company
			for i := m.Start; i < p.At; i++ {
				left[i] = blank
			}
		}
	}
	accounted := wordSet(company)
	isAccounted := func(t notation.Token) bool { return isWord(t) && accounted[strings.ToLower(t.Text)] }
	return cues, slices.DeleteFunc(left, isAccounted)
}

// cuesOf returns the cues for a match, given the words after it.
func (row cueRow) cuesOf(m *match, clause, after []notation.Token) []syntax.Cue {
	const (
		ordered = "point|points|cell|cells|square|squares|coordinates|ordered|segments|ranges|intervals"
		tuples  = "< pair|pairs|point|points|cell|cells|square|squares|segment|segments|interval|intervals|" +
			"coordinates|triples|location|locations|position|positions|range|ranges / ( {name} , {name} ) >"
		nearby = 8 // tokens after a number, among which its unit may stand
	)
	cue := row.cue
	hasUnit := has(after[:min(len(after), nearby)], "characters|letters|digits|symbols") && !has(clause, "decimal")
	cue.OfLength = hasUnit || has(clause, "length|lengths|long|nonempty")
	switch {
	case cue.Topic == syntax.Unrepeated && has(clause, "< @link / connect|connects|connecting|connected >"):
		cue = edges(syntax.SingleEdges)
		cue.OfRows = has(clause, "between|pair")
	case cue.Topic == syntax.Unrepeated:
		cue.Strict = !has(clause, ordered)
		cue.OfRows = has(clause, tuples)
	case cue.Topic == syntax.OneValue:
		cue.Options = m.Exprs
	case cue.Topic == syntax.Numbering:
		cue.Options, cue.Amount = m.Exprs[:1], m.Exprs[1]
	case len(m.Exprs) == 1:
		cue.Amount = m.Exprs[0]
	case len(m.Exprs) == 2:
		lower := cue
		lower.Topic, lower.Amount = syntax.AtLeastSo, m.Exprs[0]
		cue.Amount = m.Exprs[1]
		return []syntax.Cue{lower, cue}
	}
	return []syntax.Cue{cue}
}
