package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/spec/fit"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/sift"
)

// Queries are the forms that the lines after one count may have.
type queries struct {
	after  int // how many phrases come up to that count
	forms  []*form
	belief belief
}

// A form is a kind of query, or several that have the same values. Its phrases point to it.
type form struct {
	tags     []string
	isListed bool // it is shown, as in "1 l r", and not told, as in "if t = 1, two integers follow"
	of       *queries
}

var ordinals = strings.Fields("first second third fourth fifth")

// tagHole reads what a kind of query starts with, or the ordinal of its number.
func tagHole(p *notation.Parser, m *notation.Match) bool {
	t := p.Next()
	if at := slices.Index(ordinals, t.Text); at >= 0 {
		t.Kind, t.Text = notation.Number, strconv.Itoa(at+1)
	}
	m.Texts = append(m.Texts, t.Text)
	return isTag(t)
}

func isTag(t token) bool {
	isDigit := t.Kind == notation.Number && len(t.Text) == 1
	return isDigit || t.Kind == notation.Quoted || t.Is("+", "?", "!")
}

// formHead reads the start of a form, and makes it the one that is being described.
func (s *scanner) formHead() bool {
	if tag, ok := s.listedTag(); ok {
		s.startForm(&form{tags: []string{tag}, isListed: true})
		s.sentence.isLayout = true
		s.add(&phrase{belief: stated})
		return true
	}
	start := s.At
	tags := s.condition()
	if tags == nil {
		return false
	}
	s.startForm(&form{tags: tags})
	s.inHead, s.listing, s.place = true, false, fit.SameLine
	s.startGloss()
	s.sentence.conditions = append(s.sentence.conditions, s.Tokens[start:s.At])
	return true
}

// listedTag reads the 1 of `"1 l r" — reverse the segment`, at the start of a paragraph or in a list of forms.
func (s *scanner) listedTag() (tag string, ok bool) {
	p := *s.Parser
	isFirst := p.At == 0 && s.sentence.startsLine
	isQuoted := accept(&p, "@quote")
	t := p.Next()
	isCommand := t.Kind == notation.Word && t.Sub == nil && s.startsSampleLine(t.Text)
	mayBeTag := isTag(t) || t.Is("-", "*") || isCommand
	isOperand := p.Ahead(1).IsRelation() || isAmong(p.Ahead(1), ofNumbers)
	hasNames := (isName(&p) || p.Peek().IsLetter()) && p.Peek().Spaced && !isOperand
	isAlone := p.Peek().IsPause() || p.Peek().Is(`"`, "”") || p.Done() && s.sentence.Block
	isInList := isQuoted || isAmong(s.Ahead(-1), "either or") && t.Kind != notation.Word
	startsForm := isFirst && (hasNames || isAlone) || isInList && hasNames
	if !mayBeTag || !startsForm {
		return "", false
	}
	s.At = p.At
	return t.Text, true
}

func (t *text) startsSampleLine(word string) bool {
	return slices.ContainsFunc(t.Samples, func(sample string) bool { return strings.Contains(sample, "\n"+word+" ") })
}

// condition reads "if t = 1 or t = 2", or "for a query of the first type", and returns the tags.
func (s *scanner) condition() (tags []string) {
	const (
		subject = "the? {word}* < {name} / it / type|operator|character|integer|number > " +
			"< = / is [ equal to ] / equals >"
		ofKind = "a|an|the? [ query|queries|operation|event ] is? of? the?"
	)
	if !isAmong(s.Peek(), "if when for in") || s.queriesAfter() < 0 {
		return nil
	}
	for _, pattern := range []string{
		"if|when " + subject + " {tag}",
		"if|for|in " + ofKind + " type {tag}",
		"if|for|in " + ofKind + " {tag} type",
	} {
		for m := grammar.Match(s.Parser, pattern); m != nil; m = grammar.Match(s.Parser, "or [ {name} = ] {tag}") {
			tags = append(tags, m.Texts[len(m.Texts)-1])
		}
		if tags != nil {
			break
		}
	}
	return tags
}

// queriesAfter returns how many phrases come up to the latest count of lines, or -1 if there is none.
func (t *text) queriesAfter() int {
	for i, ph := range slices.Backward(t.phrases) {
		if ph.isLines {
			return i + 1
		}
	}
	return -1
}

func (s *scanner) startForm(f *form) {
	after := s.queriesAfter()
	if after < 0 {
		after = len(s.phrases)
	}
	if n := len(s.queries); n == 0 || s.queries[n-1].after != after && s.queriesAfter() >= 0 {
		s.queries = append(s.queries, &queries{after: after, belief: stated})
	}
	f.of = s.queries[len(s.queries)-1]
	f.of.forms = append(f.of.forms, f)
	s.form, s.open = f, nil
}

// readStoryForms takes the forms that the story lists, if the Input section has none.
func (s *scanner) readStoryForms() {
	if slices.ContainsFunc(s.queries, s.areReal) {
		return
	}
	listed, phrases := &queries{after: max(s.queriesAfter(), 0), belief: belief{1, 0}}, len(s.phrases)
	if s.queriesAfter() < 0 {
		listed.after = phrases
	}
	s.queries = []*queries{listed}
	for _, each := range s.story {
		s.Parser, s.sentence = parserOf(each.Tokens), each
		if _, ok := s.listedTag(); ok {
			s.read(each)
		}
	}
	if !s.areReal(listed) {
		s.phrases = s.phrases[:phrases]
	}
	isOfForm := func(ph *phrase) bool { return ph.form != nil && ph.belief == stated }
	s.phrases = append(s.phrases[:phrases], sift.Keep(s.phrases[phrases:], isOfForm)...)
}

// areReal reports whether some forms have values of their own. "If t = 1, the cell is black" only explains.
func (t *text) areReal(q *queries) bool {
	isNew := func(m mention) bool {
		return !slices.ContainsFunc(t.phrases[min(q.after, len(t.phrases)):], func(ph *phrase) bool {
			return ph.form == nil && ph.belief == stated && ph.has(m)
		})
	}
	hasValues := slices.ContainsFunc(t.phrases, func(ph *phrase) bool {
		isOwn := ph.form != nil && ph.form.of == q && ph.belief != mentioned && ph.names != nil
		return isOwn && (ph.form.isListed || !ph.isMany && slices.ContainsFunc(ph.names, isNew))
	})
	return hasValues && (len(q.forms) > 1 || !q.forms[0].isListed)
}

// clueOf returns the clue for some queries. A tag that is described twice has the values of both.
func (t *text) clueOf(q *queries) *fit.Clue {
	clue := &fit.Clue{Kind: fit.Queries, Take: q.belief.take, Skip: q.belief.skip}
	for _, f := range q.forms {
		for _, tag := range f.tags {
			at := slices.IndexFunc(clue.Forms, func(known fit.Form) bool { return known.Tag == tag })
			if at < 0 {
				at = len(clue.Forms)
				clue.Forms = append(clue.Forms, fit.Form{Tag: tag})
			}
			if clue.Forms[at].Values == nil {
				clue.Forms[at].Values = t.valuesOf(f)
			}
		}
	}
	return clue
}

func (t *text) valuesOf(f *form) (clues []*fit.Clue) {
	for _, ph := range t.phrases {
		if ph.form != f || ph.belief == mentioned {
			continue
		}
		for _, it := range ph.items {
			clues = append(clues, &it.Clue)
		}
		if f.isListed { // Its further words only say what it does.
			break
		}
	}
	return clues
}
