// Package spec reads the description of an input, as a contest statement gives it.
// One parsed spec validates, generates, enumerates and shrinks inputs.
//
// The text passes through rendered.go and notation.go to plain ASCII, and lexer.go to tokens.
// Its layout goes through layout.go and series.go, and its rules through sentences.go, which
// uses formulas.go and the table in predicates.go. compile.go checks the resulting model.go.
package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

// The limits of a spec.
const (
	MaxSize      = 64 << 10
	maxLine      = 1000
	maxVariables = 100
	maxForms     = 64
)

// A Spec describes the valid inputs of a problem. It is safe for concurrent use.
type Spec struct {
	Warnings []string
	top      *scope
	cases    *variable // the block of cases, if an input holds many
	rank     int       // the most indices that a value has, a string's own included
}

func (s source) String() string {
	if s.line == 0 {
		return s.file
	}
	return fmt.Sprintf("%s: line %d", s.file, s.line)
}

func (s source) errorf(format string, args ...any) error {
	return fmt.Errorf("%v: `%s`: %s", s, text.Clip(s.text, 100), fmt.Sprintf(format, args...))
}

// A line is a source with its notation normalised.
type line struct {
	source
	plain string
}

// A section is the lines of the whole input's layout, or of a block's.
type section struct {
	source
	name   string
	oneOf  bool
	lines  []line
	holder *variable
}

// A builder gathers the model while a spec is parsed.
type builder struct {
	top       *scope
	variables []*variable
	sections  []*section
	pending   []*rule
	reals     map[*variable]source

	line     source // the one being parsed
	cause    string // the best guess at why it cannot be
	keywords bool   // a layout line may start with a fixed word
}

func (b *builder) explain(format string, args ...any) {
	b.cause = cmp.Or(b.cause, fmt.Sprintf(format, args...))
}

func (b *builder) lookup(name string, rank int) *variable {
	for _, v := range b.variables {
		if v.name == name && len(v.dims) == rank {
			return v
		}
	}
	return nil
}

// takeBlock reports whether a section describes v.
func (b *builder) takeBlock(v *variable) bool {
	name := strings.ToLower(v.name)
	for _, s := range b.sections[1:] {
		if s.holder == nil && (s.name == name || s.name == "case" && (name == "test" || name == "testcase")) {
			s.holder = v
			return true
		}
	}
	return false
}

// scopeOf returns the innermost scope that the expressions mention.
func (b *builder) scopeOf(exprs ...*expr) *scope {
	inner := b.top
	for _, x := range exprs {
		for _, part := range mentions(x) {
			if part.v.scope.depth() > inner.depth() {
				inner = part.v.scope
			}
		}
	}
	return inner
}

// mentions returns the elements and sums in x, but not what is inside a sum.
func mentions(x *expr) (parts []*expr) {
	if x == nil {
		return nil
	}
	if x.v != nil {
		parts = append(parts, x)
	}
	for _, arg := range x.args {
		if x.op != opSum {
			parts = append(parts, mentions(arg)...)
		}
	}
	return parts
}

// Parse reads a spec; name is for messages. Each of the further rules tightens it, as a --set flag does.
func Parse(name, content string, further ...string) (*Spec, error) {
	if len(content) > MaxSize {
		return nil, fmt.Errorf("%s: a spec may have at most %d KB", name, MaxSize>>10)
	}
	var sources []source
	for i, text := range strings.Split(content, "\n") {
		if sources = append(sources, source{name, i + 1, text}); len(text) > maxLine {
			return nil, sources[i].errorf("a line may have at most %d bytes", maxLine)
		}
	}
	b := &builder{top: new(scope), sections: []*section{{}}, reals: map[*variable]source{}}
	rules, err := b.sort(unstack(sources))
	if err != nil {
		return nil, err
	}
	if b.sections[0].lines == nil {
		return nil, fmt.Errorf("%s: the input's layout is missing; paste the statement's Input block, then its Constraints", name)
	}
	if err := b.layOutSections(); err != nil {
		return nil, err
	}
	s := &Spec{top: b.top, Warnings: flattenedPowers(rules)}
	for _, text := range further {
		if len(text) > maxLine {
			return nil, fmt.Errorf("--set: a rule may have at most %d bytes", maxLine)
		}
		rules = append(rules, line{source{"--set", 0, text}, normalise(text)})
	}
	for _, l := range rules {
		if err := b.constraint(l); err != nil {
			return nil, err
		}
	}
	return s, b.compile(s)
}

var (
	heading     = regexp.MustCompile("(?i)^(?:```.*|(?:the )?input is given .*format.*|(input|inputs|入力|constraints?|制約):?)$")
	blockHeader = regexp.MustCompile(`(?i)^(?:([a-z]+) *:( *one of:?)?|(?:here, )?(?:each|every) (?:test )?(case|query)\b.*?( one of .*)?\b(?:format|form)s?\b.*)$`)
)

// sort puts the layout's lines into their sections and returns the rules. It goes by
// what a line looks like, so that blank lines and the order of the two parts do not matter.
func (b *builder) sort(sources []source) (rules []line, err error) {
	current := b.sections[0]
	for _, s := range sources {
		s.text = strings.TrimSpace(strings.ReplaceAll(s.text, "\u00a0", " "))
		l := line{s, normalise(s.text)}
		header := blockHeader.FindStringSubmatch(l.plain)
		switch {
		case l.plain == "" || strings.HasPrefix(text.FoldString(s.text), "#") || heading.MatchString(l.plain):
		case header != nil:
			current = &section{source: s, name: strings.ToLower(header[1] + header[3]), oneOf: header[2]+header[4] != ""}
			b.sections = append(b.sections, current)
		case isRule(l.plain) || current == nil:
			if rules = append(rules, l); current != nil && current.lines != nil {
				current = nil
			}
		default:
			current.lines = append(current.lines, l)
		}
	}
	for _, s := range b.sections[1:] {
		if len(s.lines) == 0 || s.oneOf && len(s.lines) > maxForms {
			return nil, s.errorf("a block needs its layout on the next lines, in at most %d forms", maxForms)
		}
	}
	return rules, nil
}

func isRule(plain string) bool {
	tokens := lex(plain)
	return slices.ContainsFunc(tokens, func(t token) bool {
		return t.is(relations) || len(tokens) > 2 && t.sub == "" && english[t.text] && t.text != "sum" && t.text != "mod" && t.text != "an" && t.text != "to" && t.text != "from" && t.text != "by"
	})
}

func (b *builder) layOutSections() error {
	if err := b.layOut(b.top, b.sections[0].lines); err != nil {
		return err
	}
	for _, s := range b.sections[1:] {
		if s.holder == nil {
			return s.errorf("nothing before this block uses it; list it in the layout, as in `%s_1`, `:`, `%[1]s_T`", s.name)
		}
		forms := [][]line{s.lines}
		if b.keywords = s.oneOf; s.oneOf {
			forms = slices.Collect(slices.Chunk(s.lines, 1))
		}
		for _, form := range forms {
			if err := b.layOut(s.holder.inner, form); err != nil {
				return err
			}
		}
	}
	return nil
}

var flattenedPower = regexp.MustCompile(`[<=*] *-?10([3-9]|1[0-8])\b`)

// flattenedPowers warns of bounds such as 105, where copying has probably lost an exponent's height.
func flattenedPowers(rules []line) (warnings []string) {
	for _, l := range rules {
		if m := flattenedPower.FindStringSubmatch(l.plain); m != nil {
			warnings = append(warnings, l.errorf("10%s is taken as it stands; if it was a power, write 10^%[1]s", m[1]).Error())
		}
	}
	return warnings
}
