package spec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

// A clause is what has been read of one sentence: its subject, and when it applies.
type clause struct {
	*parser
	terms []term
	guard *cond

	characters bool // the subject is each character of the terms
	lengths    bool // or their lengths
	isGraph    bool // or the graph
	everything bool // or all values
	respective bool // the terms are the first and the last character
	failed     bool
}

// constraint parses one line of rules.
func (b *builder) constraint(l line) error {
	b.line, b.cause = l.source, ""
	for _, sentence := range sentences(l.plain) {
		for _, part := range b.clauses(lex(sentence)) {
			if !part.parse() {
				return b.notUnderstood(l)
			}
		}
	}
	return nil
}

func (b *builder) notUnderstood(l line) error {
	var examples []string
	for _, row := range slices.Concat(predicates(), idioms()) {
		if row.example != "" {
			examples = append(examples, row.example)
		}
	}
	nearest, _ := text.Nearest(l.plain, append(examples, "1 <= A_i <= N", "A_1 < A_2 < ... < A_N", "sum of N <= 2*10^5"))
	cause := ""
	if b.cause != "" {
		cause = " (" + b.cause + ")"
	}
	return l.errorf("this rule is not understood%s; the nearest phrase is `%s`. Reword it, or waive it with # at the start of the line", cause, nearest)
}

var (
	fullStop    = regexp.MustCompile(`([^ .])\. +([A-Z(])`)
	restatement = regexp.MustCompile(`(?i)(?:[.,] +(?:that is|in other words|i\.e\.|which means)\b|,? +where .* (?:denotes|is the length)).*`)
)

// sentences splits a line at full stops, and drops one that only says the same again.
// A stop after a space is a character, as in "S consists of # and ."
func sentences(line string) (parts []string) {
	if at := restatement.FindStringIndex(line); at != nil && strings.Count(line[:at[0]], "(") == strings.Count(line[:at[0]], ")") {
		line = line[:at[0]]
	}
	line = fullStop.ReplaceAllStringFunc(line, func(s string) string {
		if strings.HasSuffix(s, "(") {
			return s[:strings.LastIndexByte(s, '.')] + " ("
		}
		return fullStop.ReplaceAllString(s, "$1\n$2")
	})
	for part := range strings.SplitSeq(line, "\n") {
		if n := len(part); n > 1 && part[n-1] == '.' && (part[n-2] != ' ' || strings.HasSuffix(part, ") .") || !endsInConjunction(part[:n-2])) {
			part = part[:n-1]
		}
		parts = append(parts, strings.TrimSuffix(part, "。"))
	}
	return parts
}

func endsInConjunction(s string) bool {
	return slices.Contains([]string{"and", "or", "is", "are", "of", "=", "with"}, s[strings.LastIndexByte(s, ' ')+1:]) || strings.HasSuffix(s, ",")
}

// remarks are what may stand in brackets and add no rule.
var remarks = []string{
	"both? inclusive $", "= {rest}", "that is {rest}", "i . e {rest}", "in other words {rest}", "it may {rest}",
	"added|fixed|updated|corrected|modified {rest}", "{e} : {e} {rest}", "{e} denotes|means|represents {rest}", "{e} is the length|smaller|larger {rest}",
}

// clauses takes the bracketed ranges and remarks out of a sentence. A range followed by a comma ends a clause.
func (b *builder) clauses(tokens []token) []*clause {
	c := &clause{parser: &parser{builder: b}}
	all := []*clause{c}
	for i := 0; i < len(tokens); i++ {
		end := i
		for depth := 0; end < len(tokens) && tokens[i].is("("); end++ {
			if depth += map[string]int{"(": 1, ")": -1}[tokens[end].text]; depth == 0 {
				break
			}
		}
		if end > i && end < len(tokens) {
			inside := &parser{builder: b, tokens: tokens[i+1 : end]}
			if slices.ContainsFunc(remarks, func(pattern string) bool { return inside.match(pattern) != nil }) ||
				i > 0 && tokens[i-1].is("simple") && inside.match("there is at most one edge {rest}") != nil {
				i = end
				continue
			}
			inside.match("for|if all|each|every?")
			guard := attempt(inside, inside.indexRange)
			if guard == nil {
				guard = inside.formula()
			}
			if guard != nil && inside.done() && len(c.tokens) > 0 && onlyIndices(guard) {
				c.guard, i = combine(allOf, c.guard, guard), end
				if i+2 < len(tokens) && tokens[i+1].is(",") && slices.ContainsFunc(c.tokens, func(t token) bool { return t.is(relations) }) {
					c, i = &clause{parser: &parser{builder: b}}, i+1
					all = append(all, c)
				}
				continue
			}
		}
		c.tokens = append(c.tokens, tokens[i])
	}
	b.cause = ""
	return all
}

// onlyIndices reports whether each comparison of c is about an index.
func onlyIndices(c *cond) bool {
	return !slices.ContainsFunc(c.leaves(), func(leaf *cond) bool { return !leaf.a.has(opIndex) && !leaf.b.has(opIndex) })
}

// openings come before a sentence and say when it applies.
var openings = []string{
	"it is guaranteed that", "note that", "in addition|particular ,?",
	"for all|each|every|any? {indices} ,", "for all|each|every|any? integer|integers? {cond} ,",
	"for all|each|every|any {terms} with|satisfying|such that? {cond} ,", "for all|each|every|any {e} ,",
	"for|in all|each|every test? case|cases|query|queries ,", "if|when {cond} ,? then?",
}

func (c *clause) parse() bool {
	for _, pattern := range openings {
		if m := c.match(pattern); m != nil {
			c.guard = combine(allOf, c.guard, m.cond)
		}
	}
	c.cause = ""
	start := c.at
	for _, row := range idioms() {
		if m := c.match(row.pattern + " $"); m != nil {
			row.act(c, m)
			return !c.failed
		}
	}
	if body := c.formula(); body != nil {
		for _, pattern := range []string{",? for all|each|every|any? {indices}", ",? for|if|when all|each|every|any? {cond}"} {
			if m := c.match(pattern); m != nil {
				c.guard = combine(allOf, c.guard, m.cond)
			}
		}
		if c.match("for all|each|every|any {terms}"); c.match("holds? $") != nil && hasOnlyBoundIndices(body) {
			c.require(body)
			return !c.failed
		}
	}
	c.at = start
	return c.subject() && c.predicates()
}

// hasOnlyBoundIndices tells "c = x", with the letter x, from a comparison with an index.
func hasOnlyBoundIndices(body *cond) bool {
	var bound, used slots
	for _, leaf := range body.leaves() {
		for _, side := range []*expr{leaf.a, leaf.b} {
			used |= side.free()
			side.find(func(x *expr) bool {
				if x.op == opRef {
					bound |= x.free()
				}
				return false
			})
		}
	}
	return used&^bound == 0
}

const (
	nouns  = "each|every|all|both|any|of|the|given|pair|pairs|string|strings|sequence|sequences|array|integer|integers|value|values|number|numbers|element|elements|in|coordinates|points|squares|cells|edges"
	verbs  = "is|are|consist|consists|contain|contains|has|have|does|do|starts|start|begins|begin|ends|end|form|forms|equals|equal|must|satisfies|satisfy|="
	letter = "character|characters|letter|letters"
)

// subject reads up to the verb.
func (c *clause) subject() bool {
	sum := func(lengths bool) func(*match) {
		return func(m *match) {
			total := constant(zero)
			for i, t := range m.terms {
				x := t.parts[0]
				if lengths {
					x = unary(opAbs, x)
				}
				if i == 0 {
					total = x
				} else {
					total = binary(opAdd, total, x)
				}
			}
			total = c.sumOf(total, c.match(overAllCases) != nil)
			c.terms, c.failed = []term{{parts: []*expr{total}}}, total == nil
		}
	}
	ends := func(first, last bool) func(*match) {
		return func(m *match) {
			c.terms, c.respective = nil, first && last
			for _, t := range m.terms {
				if first {
					c.terms = append(c.terms, single(c.character(t.parts[0], true)))
				}
				if last {
					c.terms = append(c.terms, single(c.character(t.parts[0], false)))
				}
			}
		}
	}
	for _, row := range []struct {
		pattern string
		act     func(*match)
	}{
		{"all|every|each of? the? input|given? value|values|number|numbers|input|inputs|coordinates? given? in|of|from? the? input?", func(*match) { c.everything = true }},
		{"the? input|given? values|coordinates|numbers in? the? input?", func(*match) { c.everything = true }},
		{"the? given|input|resulting? undirected|directed? graph G? given? in|as? the? input?", func(*match) { c.isGraph = true }},
		{"the? total length|lengths of " + nouns + "* {terms}", sum(true)},
		{"the? sum of the? length|lengths of " + nouns + "* {terms}", sum(true)},
		{"the? sum|total of " + nouns + "* {terms}", sum(false)},
		{"the? length|lengths of " + nouns + "* {terms}", func(*match) { c.lengths = true }},
		{"the? first and last " + letter + " of|in " + nouns + "* {terms}", ends(true, true)},
		{"the? first|initial " + letter + " of|in " + nouns + "* {terms}", ends(true, false)},
		{"the? last|final " + letter + " of|in " + nouns + "* {terms}", ends(false, true)},
		{"each|every|all|any? of? the? " + letter + " of|in " + nouns + "* {terms}", func(*match) { c.characters = true }},
		{nouns + "|" + letter + "* {terms}", func(*match) {}},
		{"the {e} coordinates|points|pairs|integers|strings {terms}", func(*match) {}},
		{"G|T", func(*match) { c.isGraph = true }},
	} {
		start := c.at
		if m := c.match(row.pattern); m != nil {
			c.terms = m.terms
			if row.act(m); c.peek().is(verbs) && !c.failed && (m.terms == nil || m.terms[0].parts[0].has(opRef)) {
				return true
			}
		}
		*c = clause{parser: c.parser, guard: c.guard}
		c.at = start
	}
	return false
}

// character returns the first or the last character of a string.
func (c *clause) character(ref *expr, first bool) *expr {
	if ref.op != opRef || ref.isCharacter() {
		c.failed = true
		return ref
	}
	at := constant(one)
	if !first {
		at = unary(opAbs, ref)
	}
	return &expr{op: opRef, v: ref.v, args: append(slices.Clone(ref.args), at)}
}

// predicates reads the rest of the sentence, a phrase at a time.
func (c *clause) predicates() bool {
	const fillers = "is|are|=|be|must|has|have|form|forms|a|an|the|all|both|each|either|and|,|pairwise|mutually|also|with|given|that|which"
	said, rows := false, predicates()
next:
	for !c.done() && !c.failed {
		for _, row := range rows {
			if m := c.match(row.pattern); m != nil {
				row.act(c, m)
				said = true
				continue next
			}
		}
		if !c.accept(fillers) {
			return false
		}
	}
	return said && !c.failed
}
