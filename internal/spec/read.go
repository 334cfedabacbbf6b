package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/text"
)

// MaxInput is the size limit of an input.
const MaxInput = 256 << 20

// An Input is a valid input of a spec.
type Input struct {
	Text  []byte
	Cases int // how many cases it holds; 1 if the spec has none
	top   *frame
}

// A Violation says where an input breaks its spec.
type Violation struct {
	Line  int // of the input
	Cause string
	rule  source
}

func (v *Violation) Error() string { return fmt.Sprintf("line %d: %s", v.Line, v.Cause) }

func violation(line int, rule source, format string, args ...any) *Violation {
	return &Violation{line, fmt.Sprintf("%s, which breaks `%s` (%v)", fmt.Sprintf(format, args...), text.Clip(rule.text, 100), rule), rule}
}

// Read validates an input; an error is a [*Violation]. Line breaks must be where the
// layout has them, but blank lines and the amount of space do not count.
func (s *Spec) Read(data []byte) (*Input, error) {
	top := newFrame(s.top, nil)
	r := &reader{env: newEnv(top), rest: string(data), line: 1, fresh: true}
	bad := r.form(top)
	if r.skipBlankLines(); bad == nil && r.rest != "" {
		bad = r.fail("expected the end of the input, found %s", r.upcoming())
	}
	// A count that is out of bounds explains a short input better than its end does.
	if broken := check(top, bad == nil); broken != nil && (bad == nil || broken.Line <= bad.Line) {
		return nil, broken
	} else if bad != nil {
		return nil, bad
	}
	return s.input(top), nil
}

// input writes a valid frame out.
func (s *Spec) input(top *frame) *Input {
	in := &Input{Cases: 1, top: top}
	if s.cases != nil {
		in.Cases = len(top.array(s.cases).cells)
	}
	w := writer{env: newEnv(top), fresh: true}
	w.nodes(top.scope.forms[0])
	in.Text = append([]byte{}, w.text...)
	return in
}

type reader struct {
	*env
	rest     string
	line     int
	fresh    bool      // nothing has been read on this line
	previous *variable // the last value read on it
	steps    int
}

func (r *reader) fail(format string, args ...any) *Violation {
	return &Violation{Line: r.line, Cause: fmt.Sprintf(format, args...)}
}

func (r *reader) skipSpaces() {
	for r.rest != "" && (r.rest[0] == ' ' || r.rest[0] == '\t') {
		r.rest = r.rest[1:]
	}
}

func (r *reader) skipBlankLines() {
	for r.skipSpaces(); strings.HasPrefix(r.rest, "\n"); r.skipSpaces() {
		r.rest, r.line = r.rest[1:], r.line+1
	}
}

func (r *reader) peek() string {
	for i := range len(r.rest) {
		if c := r.rest[i]; c == ' ' || c == '\t' || c == '\n' {
			return r.rest[:i]
		}
	}
	return r.rest
}

func (r *reader) upcoming() string {
	switch token := r.peek(); {
	case token != "":
		return strconv.Quote(text.Clip(token, 30))
	case r.rest == "":
		return "the end of the input"
	case r.rest[0] != '\n':
		return "a space"
	}
	return "the end of the line"
}

// form reads one instance of a scope. Of several forms it takes the first that fits the line.
func (r *reader) form(f *frame) (bad *Violation) {
	outer, start := *r.env, *r
	defer func() { r.frame, r.indices = outer.frame, outer.indices }()
	r.frame = f
	var starts []string
	for i, form := range f.scope.forms {
		f.form = i
		clear(f.arrays)
		failure := r.nodes(form)
		if failure == nil || len(f.scope.forms) == 1 {
			return failure
		}
		*r = start
		if r.skipBlankLines(); form[0].literal == "" || form[0].literal == r.peek() {
			bad = failure
		}
		starts = append(starts, form[0].literal)
	}
	clear(f.arrays)
	return cmp.Or(bad, r.fail("expected a %s that starts with %s, found %s", f.scope.owner.name, strings.Join(starts, " or "), r.upcoming()))
}

func (r *reader) nodes(nodes []*node) *Violation {
	for _, n := range nodes {
		var bad *Violation
		switch {
		case n.body != nil:
			for i, last := r.eval(n.from).int64(), r.eval(n.to).int64(); i <= last && bad == nil; i++ {
				if r.steps++; r.steps > 2*maxValues {
					return r.fail("an input may have at most %s values", text.Grouped(maxValues))
				}
				r.bind(n.slot, i)
				bad = r.nodes(n.body)
			}
		case n.ref != nil:
			bad = r.value(n.ref)
		case n.literal == "\n":
			if r.skipSpaces(); !r.fresh && r.peek() != "" {
				return r.fail("expected the end of the line, found %s", r.upcoming())
			}
			if strings.HasPrefix(r.rest, "\n") {
				r.rest, r.line = r.rest[1:], r.line+1
			}
			r.fresh, r.previous = true, nil
		default:
			if r.advance(); r.peek() != n.literal {
				return r.fail("expected %s, found %s", n.literal, r.upcoming())
			}
			r.rest = r.rest[len(n.literal):]
		}
		if bad != nil {
			return bad
		}
	}
	return nil
}

// advance moves to the next token of the line.
func (r *reader) advance() {
	if r.fresh {
		r.skipBlankLines()
	}
	r.skipSpaces()
	r.fresh = false
}

func (r *reader) value(ref *expr) *Violation {
	v, at := ref.v, r.place(ref)
	if v.kind == block {
		inner := newFrame(v.inner, r.frame)
		r.frame.put(v, at, cell{frame: inner, line: r.line})
		return r.form(inner)
	}
	if r.previous != nil && r.previous != v && r.peek() != "" {
		return r.fail("expected a space before %s, found %s", v.label(at), r.upcoming())
	}
	if v.alphabet != "" && r.mayBeEmpty(v, at) {
		r.skipSpaces()
	} else if !v.glued || r.previous != v {
		if r.advance(); r.peek() == "" {
			return r.fail("expected %s, found %s", v.label(at), r.upcoming())
		}
	}
	var token string
	if !v.glued {
		token = r.peek()
	} else if token = r.rest[:min(1, len(r.rest))]; strings.TrimSpace(token) == "" {
		return r.fail("expected %s, found %s", v.label(at), r.upcoming())
	}
	r.rest, r.fresh, r.previous = r.rest[len(token):], false, v

	c, bad := r.parse(v, at, token)
	if c.line = r.line; bad == nil && r.frame.put(v, at, c) == nil {
		return r.fail("the layout gives %s out of order", v.label(at))
	}
	return bad
}

// mayBeEmpty reports whether the line has no more on it, and the rules allow an empty string.
func (r *reader) mayBeEmpty(v *variable, at place) bool {
	if rest := strings.TrimLeft(r.rest, " \t"); rest != "" && rest[0] != '\n' {
		return false
	}
	r.begin(v)
	defer r.begin(nil)
	return r.allowed(v, &at).has(zero)
}

func (r *reader) parse(v *variable, at place, token string) (cell, *Violation) {
	if v.kind == numeric {
		n, ok := parseScaled(token, v.places)
		switch {
		case ok:
			return cell{n: n}, nil
		case v.places > 0:
			return cell{}, r.fail("%s must be a number with at most %d decimals, found %q", v.label(at), v.places, text.Clip(token, 30))
		}
		return cell{}, r.fail("%s must be a plain integer, found %q", v.label(at), text.Clip(token, 30))
	}
	if v.words != nil && !slices.Contains(v.words, token) {
		return cell{}, violation(r.line, v.declared, "%s is %q", v.label(at), text.Clip(token, 30))
	}
	if rest := strings.TrimLeft(token, v.alphabet); v.alphabet != "" && rest != "" {
		return cell{}, violation(r.line, v.declared, "character %d of %s is %.1q", len(token)-len(rest)+1, v.label(at), rest)
	}
	return textCell(token), nil
}

type writer struct {
	*env
	text     []byte
	fresh    bool
	previous *variable
}

func (w *writer) nodes(nodes []*node) {
	for _, n := range nodes {
		switch {
		case n.body != nil:
			for i, last := w.eval(n.from).int64(), w.eval(n.to).int64(); i <= last; i++ {
				w.bind(n.slot, i)
				w.nodes(n.body)
			}
		case n.literal == "\n":
			w.text, w.fresh, w.previous = append(w.text, '\n'), true, nil
		case n.ref == nil:
			w.separate(nil)
			w.text = append(w.text, n.literal...)
		case n.ref.v.kind == block:
			outer, saved := w.frame, w.indices
			w.frame = w.cell(n.ref).frame
			w.nodes(w.frame.scope.forms[w.frame.form])
			w.frame, w.indices = outer, saved
		default:
			w.separate(n.ref.v)
			w.text = n.ref.v.appendValue(w.text, w.cell(n.ref))
		}
	}
}

func (w *writer) separate(v *variable) {
	if !w.fresh && (v == nil || !v.glued || w.previous != v) {
		w.text = append(w.text, ' ')
	}
	w.fresh, w.previous = false, v
}
