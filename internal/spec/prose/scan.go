package prose

import (
	"slices"

	"github.com/sente/sente/internal/spec/fit"
	"github.com/sente/sente/internal/spec/notation"
)

// A text is a page, with the phrases that may declare its values.
type text struct {
	Page
	story, input, constraints []*sentence

	phrases []*phrase
	queries []*queries
}

// A piece is some words of a sentence about the layout, which may hold rules.
type piece struct {
	tokens []token
	role   notation.Role
	about  *phrase // nil for the words before any
	place  int     // how many phrases there were by its end
	form   *form
}

// A scanner goes through the sentences once. Each has a head, which says which lines it is about, and then phrases,
// each with a tail of other words.
type scanner struct {
	*text
	*notation.Parser
	sentence *sentence

	place   fit.Place // of the next phrase
	inHead  bool
	each    bool    // the head has had "each", or "the i-th"
	listing bool    // only names and commas have come since the latest noun or name
	latest  *phrase // of values, in this sentence
	open    *phrase // the latest that later names may belong to
	form    *form   // that is being described
}

// maxPhrases bounds the time that a long text takes. A spec may have no more names than this.
const maxPhrases = 100

func scan(page Page) *text {
	t := &text{
		Page: page, story: sentencesOf(page.Story), input: sentencesOf(page.Input),
		constraints: sentencesOf(page.Constraints),
	}
	s := &scanner{text: t}
	for _, each := range t.input {
		s.read(each)
	}
	s.readStoryForms()
	return t
}

// ofLayout are the words that show a sentence to be about what the lines hold, unless it starts as a rule does.
const (
	ofLayout = "< line|lines|follow|follows|followed / " +
		"input|case|cases|test|tests|them|which|query|description|row|one|first|second|third " +
		"file|data? will? @holds / " +
		"described|characterized|represented|specified|denoted by|with|as / is|are given / input is / " +
		"it @holds {word}? integer|integers / begins|starts|begin|start with / " +
		"the first|second|third|last integer|number|value is? {name} / there is|are {math} {word} >"
	ofRule = "< it is also? guaranteed / you may|can assume / note|no|let|additional|additionally|all / " +
		"the? total? sum|length|number / that is / in other words / for example >"
	leadsOn = "then|next|finally|first|after|afterwards|lastly"
)

func (s *scanner) read(each *sentence) {
	tokens := each.Tokens
	each.isLayout = each.Block || !starts(tokens, ofRule) && (has(tokens, ofLayout) || starts(tokens, leadsOn))
	s.Parser, s.sentence = parserOf(tokens), each
	s.inHead, s.each, s.listing, s.latest = true, false, false, nil
	s.place = max(s.place, fit.NextOrSame)
	if each.startsLine {
		s.form = nil
	}
	if each.Block {
		s.place = fit.OwnLine
	}
	s.startGloss()
	for !s.Done() {
		if len(s.phrases) >= maxPhrases || !s.part() {
			s.word()
		}
	}
	each.place, each.form = len(s.phrases), s.form
}

// part reads anything that is more than a plain word.
func (s *scanner) part() bool {
	return s.formHead() || s.bracket() || s.headWords() || s.nounPhrase() || s.formula()
}

// before returns the token before a place in the sentence, if there is one.
func (s *scanner) before(at int) token { return s.Ahead(at - 1 - s.At) }

func (s *scanner) startGloss() {
	about := s.latest
	if s.inHead {
		about = nil
	}
	s.sentence.pieces = append(s.sentence.pieces, piece{role: notation.Gloss, about: about, form: s.form})
}

// keep adds words to the present piece.
func (s *scanner) keep(tokens ...token) {
	p := &s.sentence.pieces[len(s.sentence.pieces)-1]
	p.tokens = append(p.tokens, tokens...)
	p.place = len(s.phrases)
}

// keepRule makes a piece of a bracket or a formula. The piece around it goes on after it.
func (s *scanner) keepRule(tokens []token) {
	rule := piece{tokens: tokens, role: notation.Rule, about: s.latest, place: len(s.phrases), form: s.form}
	s.sentence.pieces = slices.Insert(s.sentence.pieces, len(s.sentence.pieces)-1, rule)
}

// fillers are the words of a head that hold no rule.
const fillers = `the a an of in on for and , : input inputs file data this that these those them they it its their such
	which will be by you to single one only multiple several many some standard problem here below next following
	subsequent remaining last final itself themselves as after before also additional more further each every separate
	set specifically respective corresponding exactly contains contain containing has have having consists consist
	consisting with gives give holds hold is are given there provides includes comes come characterized represented
	specified denoted present written then follow follows followed finally first afterwards lastly second third
	fourth fifth sixth seventh eighth description descriptions described test tests case cases begin begins start
	starts another other rest remainder same from at - — we get can order format again once now`

// word passes a word that is part of no phrase.
func (s *scanner) word() {
	t := s.Next()
	leadsToNames := t.IsPause() || t.Is("each", "is", "are")
	switch {
	case s.listing && t.Is(",", "and", "(", ")", notation.Dots):
	case s.listing && leadsToNames && s.latest.names == nil:
	case s.inHead && isAmong(t, fillers):
		s.listing = false
		s.each = s.each || t.Is("each", "every")
		if s.each && t.Is("them", "which", "these", "those", "one") {
			s.place = fit.EachLine
		}
	default:
		s.listing = false
		s.keep(t)
	}
}

// resumes is where the tail of a phrase ends, and a new head starts.
const resumes = "< ,|;|and ,? and? then|finally? [ in|on ] the? @next {math}? line|lines|one|row / " +
	"[ ,|; ] [ and? it|they|this|which is|are ] followed / ,|;|and and? then|finally / " +
	",|; and? each one|line? [ of them|which ] @holds >"

// headWords reads the words that say where the next value stands.
func (s *scanner) headWords() bool {
	if !s.inHead && sees(s.Parser, resumes) {
		s.inHead, s.each, s.listing, s.place = true, false, false, fit.NextOrSame
		s.startGloss()
	}
	switch {
	case !s.inHead:
		start := s.At
		isOrdinal := accept(s.Parser, "@th")
		s.keep(s.Tokens[start:s.At]...)
		return isOrdinal
	case accept(s.Parser, "< @th / line number? {name} >"):
		s.each, s.place = true, fit.EachLine
	case accept(s.Parser, "< same|this|that line / rest|remainder of the line >"):
		s.place = fit.SameLine
	case accept(s.Parser, "followed [ on the same line ] by"):
		s.place = fit.SameOrNext
	case accept(s.Parser, "each|every of? the? input? < @cases / test >"):
		s.each, s.place = false, max(s.place, fit.OwnLine)
	case sees(s.Parser, "< line|lines / row @holds >"):
		isSingle := isAmong(s.Ahead(-1), "first second third fourth fifth sixth last final") && s.Peek().Is("lines")
		s.place = fit.OwnLine
		if s.each || s.Peek().Is("lines") && !isSingle {
			s.place = fit.EachLine
		} else {
			s.open = nil
		}
		s.At++
	default:
		return false
	}
	return true
}

// bracket reads a round bracket that holds more than names.
func (s *scanner) bracket() bool {
	if !s.Peek().Is("(") {
		return false
	}
	end := notation.Closing(rest(s.Parser))
	if end < 0 {
		end = len(rest(s.Parser))
	}
	inside := rest(s.Parser)[1:end]
	isWord := func(t token) bool { return t.Formula == 0 && t.Kind == notation.Word && !t.IsLetter() }
	switch {
	case notation.HasRelation(inside):
		s.namesIn(inside)
		s.keepRule(inside)
	case s.listing && slices.ContainsFunc(inside, isWord): // It does not end the list.
		s.keep(rest(s.Parser)[:min(end+1, len(rest(s.Parser)))]...)
	default:
		return false
	}
	s.At += end + 1
	return true
}

// formula reads a name, or a comparison that may declare some.
func (s *scanner) formula() bool {
	if end := s.endOfComparison(); end > s.At {
		comparison := s.Tokens[s.At:end]
		wasListing := s.listing || s.inHead && s.sentence.isLayout
		s.namesIn(comparison)
		if wasListing {
			s.keepRule(comparison)
		} else {
			s.keep(comparison...)
		}
		s.At = end
		return true
	}
	if !isName(s.Parser) {
		return false
	}
	start := s.At
	if m := mentionIn(s.Parser, s.text); !s.name(m, start) {
		s.listing = false
		s.keep(s.Tokens[start:s.At]...)
	}
	return true
}

// endOfComparison returns where the formula that comes next ends, if it compares something; and otherwise 0.
func (s *scanner) endOfComparison() int {
	p, first := *s.Parser, s.Peek()
	if isName(&p) && p.Ahead(1).Is(",") && p.Ahead(2).Kind == notation.Number { // "an integer n, 1 <= n"
		return 0
	}
	for depth := 0; !p.Done(); p.At++ {
		t := p.Peek()
		isMath := t.Formula == first.Formula &&
			(t.Formula > 0 || isName(&p) || t.Kind == notation.Number || t.Kind == notation.Symbol && !t.IsPause())
		isBracket := depth == 0 && comparesInBracket(&p)
		if !isMath || isBracket || depth == 0 && t.Is(")", ";") || p.At == s.At && t.Is(",") {
			break
		}
		if t.Is("(") {
			depth++
		} else if t.Is(")") {
			depth--
		}
	}
	for p.At > s.At && p.Ahead(-1).Is(",") {
		p.At--
	}
	if !notation.HasRelation(s.Tokens[s.At:p.At]) {
		return 0
	}
	return p.At
}
