// Package english turns the sentences of a statement into claims, by tables of phrases.
// A sentence is read whole, or is a remark of a known harmless form, or is reported as unread.
//
// A sentence is openings ("For each i,"), then clauses; a clause is a formula, an idiom, or a subject with
// predicates. The notation of the tables' patterns is that of [notation.Grammar].
package english

import (
	"fmt"
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// Read adds to tree the claims, remarks and unread sentences of some lines.
func Read(tree *syntax.Spec, names *syntax.Names, lines []notation.Line) {
	found := readLines(names, lines)
	// What "contains" means depends on whether its subject is a string, which a later line may tell.
	if Learn(names, found.Claims) {
		found = readLines(names, lines)
	}
	tree.Direction = max(tree.Direction, directionIn(lines))
	tree.Claims = append(tree.Claims, found.Claims...)
	tree.Remarks = append(tree.Remarks, found.Remarks...)
	tree.Unread = append(tree.Unread, found.Unread...)
	tree.Cues = append(tree.Cues, found.Cues...)
	tree.Ambiguous = append(tree.Ambiguous, found.Ambiguous...)
	tree.Notes = append(tree.Notes, found.Notes...)
}

// Learn marks the names that claims show to be strings, and reports whether any is new.
func Learn(names *syntax.Names, claims []syntax.Claim) (learnt bool) {
	mark := func(x *syntax.Expr) {
		if d := names.Of(x); d != nil && !d.IsString && !d.Joined {
			d.IsString, learnt = true, true
		}
	}
	var spelt, measured []*syntax.Expr
	for _, claim := range claims {
		if typed, ok := claim.Statement.(syntax.Typed); ok && typed.Type == syntax.String {
			mark(typed.Subject)
		}
		if alphabet, ok := claim.Statement.(syntax.Alphabet); ok {
			spelt = append(spelt, alphabet.Subject)
		}
		for _, x := range syntax.Exprs(claim.Statement) {
			if length := x.Find(func(part *syntax.Expr) bool { return part.Op == syntax.OpAbs }); length != nil {
				measured = append(measured, length.Args[0])
			}
		}
	}
	for _, x := range spelt {
		if d := names.Of(x); d != nil {
			d.IsSpelt = true
		}
		if slices.ContainsFunc(measured, func(y *syntax.Expr) bool { return y.Name == x.Name }) {
			mark(x)
		}
	}
	return learnt
}

// A reader goes through lines, and remembers a heading such as "For a query of the first kind:".
type reader struct {
	syntax.Spec
	names *syntax.Names

	lastUnread bool                // the sentence before was not understood
	inWords    bool                // it was read, and was more than a formula
	nouns      map[string][]string // the values that each word of a gloss stands beside

	heading notation.Line
	nested  bool     // its lines are deeper in a list
	awaited bool     // no line has come under it yet
	kinds   []string // of the heading; nil if none is open
}

func readLines(names *syntax.Names, lines []notation.Line) *syntax.Spec {
	r := &reader{names: names, nouns: map[string][]string{}}
	for _, line := range lines {
		if r.kinds != nil && !r.isUnderHeading(line) {
			r.closeHeading()
		}
		r.awaited = false
		r.line(line)
	}
	r.closeHeading()
	return &r.Spec
}

func (r *reader) closeHeading() {
	if r.awaited {
		r.Unread = append(r.Unread, syntax.Unread{Source: r.heading.Source, Cause: "no line below it is about that query"})
	}
	r.kinds, r.nested, r.awaited = nil, false, false
}

// isUnderHeading goes by a list's depth or, where copying has lost that, by whether the line is about the query.
func (r *reader) isUnderHeading(line notation.Line) bool {
	if line.Bullet > r.heading.Bullet || r.nested {
		r.nested = line.Bullet > r.heading.Bullet
		return r.nested
	}
	return notation.Contains(line.Tokens, func(t notation.Token) bool {
		d := r.names.Nearest(t.Text, 0)
		return t.Kind == notation.Word && d != nil && len(r.kinds) > 0 && slices.Contains(d.Kinds, r.kinds[0])
	})
}

func (r *reader) line(line notation.Line) {
	r.inWords = r.inWords && line.Role == notation.Prose
	for _, tokens := range Sentences(line.Tokens) {
		r.sentence(line, line.Part(tokens))
	}
}

func (r *reader) sentence(line, sentence notation.Line) {
	tokens, kinds := sentence.Tokens, r.kinds
	isPage := !line.Typed && line.File != syntax.FlagFile
	if line.Kinds != nil {
		kinds = line.Kinds
	}
	c := &clause{Parser: notation.NewParser(nil, r.names)}
	if line.Role == notation.Prose && line.Kinds == nil || line.About == nil && line.Role != notation.Gloss {
		c = parse(tokens, r.names, kinds)
	}
	restates := restatementAt(tokens) > 0
	// A restatement may also be the list below it, or the forms of a query.
	isListed := restatementAt(tokens) == len(tokens) || c.understood && slices.ContainsFunc(tokens, isQueryWord)
	if restates && r.lastUnread && (c.understood && c.claims != nil || isListed) {
		r.takeAsRestated(r.Unread[len(r.Unread)-1].Source)
		r.Unread = r.Unread[:len(r.Unread)-1]
	}
	found := len(r.Claims) + len(r.Cues)
	r.lastUnread = false
	switch {
	case c.isHeading:
		r.heading, r.kinds, r.awaited = line, c.kinds, true
		r.Remarks = append(r.Remarks, sentence.Source)
	case c.understood && c.claims != nil:
		claims := c.sourced(sentence.Source)
		for i := range claims { // After an array, "each number" may mean only its own.
			claims[i].Assumed = line.About != nil && starts(tokens, "each|every number|value|integer is {word} $")
		}
		r.Claims = append(r.Claims, claims...)
	case c.understood && c.claims == nil, restatementAt(tokens) == len(tokens):
		r.Remarks = append(r.Remarks, sentence.Source)
	case restates && r.inWords && !r.hasRule(tokens):
		r.takeAsRestated(sentence.Source)
	case isPage:
		r.lastUnread = !r.skim(sentence, kinds)
	case line.Typed && c.Refused() && r.takeEveryReading(sentence, c.Cause()):
	default:
		r.Unread = append(r.Unread, *explain(sentence, c, tokens))
		r.lastUnread = true
	}
	r.inWords = !r.lastUnread && len(r.Claims)+len(r.Cues) > found && !slices.ContainsFunc(tokens, isOrderSign)
}

// takeEveryReading makes a doubt of a sentence that was refused for the cause, and reports whether it could.
func (r *reader) takeEveryReading(sentence notation.Line, cause string) bool {
	claims := everyReading(sentence, r.names, r.kinds)
	if claims == nil {
		return false
	}
	r.Claims = append(r.Claims, claims...)
	r.Ambiguous = append(r.Ambiguous, syntax.Unread{Source: sentence.Source, Cause: cause})
	return true
}

func isOrderSign(t notation.Token) bool { return t.Is("<", "<=", ">", ">=") }

// hasRule reports whether a clause of a sentence that is not understood would be a rule by itself.
func (r *reader) hasRule(tokens []notation.Token) bool {
	start := restatementAt(tokens)
	for i := start; i <= len(tokens); i++ {
		if i < len(tokens) && !tokens[i].Is("and", ";", "but") {
			continue
		}
		if c := parse(tokens[start:i], r.names, r.kinds); c.understood && c.claims != nil {
			return true
		}
		start = i + 1
	}
	return false
}

// takeAsRestated makes a remark of a sentence that its author has also put in words that were read.
func (r *reader) takeAsRestated(sentence syntax.Source) {
	r.Remarks = append(r.Remarks, sentence)
	r.Notes = append(r.Notes, fmt.Sprintf("%v: `%s` is taken to say the same as the sentence beside it",
		sentence, text.Clip(sentence.Text, 100)))
}
