package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// presence is how a constraint promises that a query's value is there when it comes.
const presence = "< when {kinds} is given / for|in {kinds} > , [ it is guaranteed that ] < " +
	"the? given? {e} < exists / is contained|present? > in {container} / " +
	"at least one {e} is written on {container} / " +
	"{container} has|contains [ at least one / a ball with the integer ] {e} [ written on it ] " +
	"> [ at that point|time ] $"

// container reads "S" or "the bag", which must be no value of the input, since it starts empty.
func container(p *notation.Parser, _ *match) bool {
	p.Accept("the")
	t := p.Next()
	return t.Kind == notation.Word && t.Sub == nil && p.Names.Nearest(t.Text, 0) == nil
}

// readOperations settles the unread constraints that promise a value to be there, if the story tells in plain words
// how each kind of query fills and empties a multiset.
func (s *story) readOperations(lines []notation.Line) {
	var promised []syntax.Claim
	var rest []syntax.Unread
	for _, unread := range s.tree.Unread {
		sentences := Sentences(notation.Lex(unread.Text))
		m := grammar.Match(NewParser(slices.Concat(sentences...), s.names), presence)
		if m == nil || !m.Exprs[0].IsBare() {
			rest = append(rest, unread)
			continue
		}
		inspects := syntax.Operation{Verb: syntax.Inspects, Value: m.Exprs[0], Container: syntax.Multiset}
		promised = append(promised, syntax.Claim{Source: unread.Source, Kinds: m.Texts, Statement: inspects})
	}
	startsEmpty := slices.ContainsFunc(lines, func(line notation.Line) bool {
		return hasAny(line.Tokens, "empty", "nothing")
	})
	changes := s.changes(lines, promised)
	if promised == nil || !startsEmpty || changes == nil {
		return
	}
	s.tree.Unread = rest
	for _, change := range changes {
		s.take(change.Source, change)
	}
	for _, promise := range promised {
		if isAbout(changes, promise.Kinds...) {
			s.tree.Remarks = append(s.tree.Remarks, promise.Source)
		} else {
			s.tree.Claims = append(s.tree.Claims, promise)
		}
	}
}

// isAbout reports whether one of the claims is about just these kinds of query.
func isAbout(claims []syntax.Claim, kinds ...string) bool {
	return slices.ContainsFunc(claims, func(c syntax.Claim) bool { return slices.Equal(c.Kinds, kinds) })
}

func hasAny(tokens []notation.Token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t notation.Token) bool { return t.Is(words...) })
}

var (
	addingWords   = []string{"add", "insert", "put", "write", "push"}
	removingWords = []string{"remove", "delete", "erase", "discard", "pop", "eat", "throw"}
	// hedgingWords make a change depend on something, or be more than one value's coming or going.
	hedgingWords = strings.Fields("if unless otherwise all every each copies times replace min after")
)

// changes returns what the kinds of query add and remove, or nil unless that is plain for all of them.
func (s *story) changes(lines []notation.Line, promised []syntax.Claim) (changes []syntax.Claim) {
	adds := false
	for _, kind := range s.names.Kinds {
		at := slices.IndexFunc(lines, func(line notation.Line) bool {
			form, _ := FormIn(line.Tokens)
			return form != nil && form[0].Text == kind
		})
		if at < 0 {
			return nil
		}
		form, says := FormIn(lines[at].Tokens)
		adding, removing := hasAny(says, addingWords...), hasAny(says, removingWords...)
		if !adding && !removing {
			continue
		}
		isPromised := isAbout(promised, kind)
		if len(form) != 2 || adding == removing || removing != isPromised || !hasAny(says, form[1].Text) ||
			hasAny(says, hedgingWords...) {
			return nil
		}
		o := syntax.Operation{Verb: syntax.Removes, Value: syntax.Name(form[1].Text), Container: syntax.Multiset}
		if adding {
			o.Verb, adds = syntax.Adds, true
		}
		changes = append(changes, syntax.Claim{Source: lines[at].Source, Kinds: []string{kind}, Statement: o})
	}
	if !adds {
		return nil
	}
	return changes
}

// FormIn splits a line of a story such as "`1 x y`: swap x and y" into a query's form and what is said of it.
// The form is nil if the line has none.
func FormIn(tokens []notation.Token) (form, says []notation.Token) {
	colon := slices.IndexFunc(tokens, func(t notation.Token) bool { return t.Is(":") })
	if colon < 1 {
		return nil, nil
	}
	form, says = tokens[:colon], tokens[colon+1:]
	isNumber := isDigit(form[0].Text)
	if !isNumber || slices.ContainsFunc(form[1:], func(t notation.Token) bool { return !t.IsLetter() }) {
		return nil, nil
	}
	return form, says
}
