package bundle

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// An edit replaces the source between two positions.
type edit struct {
	from, to token.Pos
	with     string
}

// A writer joins pieces of the packages' own text, with edits, so that their layout and comments survive.
type writer struct {
	*program
	bytes.Buffer
	options  Options
	edits    map[*file][]edit
	moved    map[*unit]bool
	extras   map[string]bool       // declarations of the bundle's own
	pointers map[types.Object]bool // the loop variables that are now reached through one
}

func (p *program) write(steps []step, options Options) ([]byte, error) {
	w := &writer{program: p, options: options, edits: map[*file][]edit{}, moved: map[*unit]bool{}, extras: map[string]bool{}, pointers: map[types.Object]bool{}}
	for _, s := range steps {
		w.moved[s.unit] = w.moved[s.unit] || s.initializer != nil
	}
	for _, u := range p.reached {
		if target := u.linkTarget(); target != "" {
			w.extras["//go:linkname "+w.spelling(u.defines[0])+" "+target] = true
		}
		for _, loop := range u.loops {
			w.hoist(u.file, loop)
		}
		w.rename(u)
	}
	if err := w.hide(); err != nil {
		return nil, err
	}
	w.header()
	for _, k := range slices.Backward(p.packages) {
		start := w.Len()
		if k != p.main() {
			fmt.Fprintf(w, "\n// From package %s.\n", k.types.Name())
		}
		heading := w.Len()
		for _, f := range k.files {
			w.file(f)
		}
		if len(bytes.TrimSpace(w.Bytes()[heading:])) == 0 {
			w.Truncate(start)
		}
	}
	w.steps(steps)
	for _, declaration := range slices.Sorted(maps.Keys(w.extras)) {
		w.WriteString("\n" + declaration + "\n")
	}
	source, err := format.Source(w.Bytes())
	if err != nil {
		return nil, fmt.Errorf("the bundle came out malformed, which is Sente's fault: %w", err)
	}
	return format.Source(source) // Removing lines can take two rounds to settle.
}

func (w *writer) rename(u *unit) {
	info, f := u.file.pkg.info, u.file
	ast.Inspect(u.node, func(n ast.Node) bool {
		id, _ := n.(*ast.Ident)
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if left, ok := selector.X.(*ast.Ident); ok {
				if _, qualified := info.Uses[left].(*types.PkgName); qualified {
					id = selector.Sel
				}
			}
		}
		if id == nil {
			return true
		}
		w.edits[f] = append(w.edits[f], edit{n.Pos(), n.End(), w.respell(info, id)})
		return false
	})
}

// respell returns what stands for id, and for its package's name before it.
func (w *writer) respell(info *types.Info, id *ast.Ident) string {
	switch used, defined := info.Uses[id], info.Defs[id]; {
	case w.pointers[used]:
		return "(*" + id.Name + ")"
	case used != nil && used.Pkg() == nil && isField(defined) && w.spelling(defined) != id.Name:
		// A built-in type is embedded, and cannot take the field's new name.
		w.extras[fmt.Sprintf("type %s = %s", w.spelling(defined), id.Name)] = true
		return w.spelling(defined)
	case used == nil && defined == nil: // the variable of a type switch
		return id.Name
	default:
		return w.spelling(cmp.Or(used, defined))
	}
}

func (w *writer) offset(pos token.Pos) int { return w.fset.File(pos).Offset(pos) }

func (w *writer) keepsComments(f *file) bool { return !f.pkg.library && !w.options.NoComments }

// wholeLines widens a range over its indentation and its newline, if nothing else is on those lines.
func (w *writer) wholeLines(f *file, from, to token.Pos) (edit, bool) {
	before, after := f.text[:w.offset(from)], f.text[w.offset(to):]
	left, right := bytes.TrimRight(before, " \t"), bytes.TrimLeft(after, " \t;")
	if bytes.HasSuffix(left, []byte("\n")) && bytes.HasPrefix(right, []byte("\n")) {
		return edit{from - token.Pos(len(before)-len(left)), to + token.Pos(len(after)-len(right)+1), ""}, true
	}
	return edit{from, to, ""}, false
}

// text returns the source between two positions, edited, and without the ranges in gaps.
func (w *writer) text(f *file, from, to token.Pos, gaps ...edit) string {
	edits := slices.Concat(gaps, slices.DeleteFunc(slices.Clone(w.edits[f]), func(e edit) bool { return e.from < from || e.to > to }))
	for c := range f.comments() {
		if c.Pos() < from || c.End() > to || w.keepsComments(f) && !isFileDirective(c.Text) {
			continue
		}
		gap, alone := w.wholeLines(f, c.Pos(), c.End())
		if !alone && strings.Contains(c.Text, "\n") {
			gap.with = "\n"
		} else if !alone {
			gap.with = " "
		}
		edits = append(edits, edit{max(gap.from, from), min(gap.to, to), gap.with})
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(int(a.from-b.from), int(b.to-a.to)) })
	var text strings.Builder
	for _, e := range edits {
		if e.from >= from {
			text.Write(f.text[w.offset(from):w.offset(e.from)])
			text.WriteString(e.with)
			from = min(e.to, to)
		}
	}
	text.Write(f.text[w.offset(from):w.offset(to)])
	return text.String()
}

// isFileDirective reports whether a comment would act on the bundle as a whole.
func isFileDirective(comment string) bool {
	return slices.ContainsFunc([]string{"//go:build", "// +build", "//go:debug", "//line ", "/*line ", "//go:generate", "//go:embed", "//go:linkname"}, func(prefix string) bool {
		return strings.HasPrefix(comment, prefix)
	})
}

// end returns where a node ends, with a comment that follows on its line.
func (w *writer) end(f *file, n ast.Node) token.Pos {
	rest := f.text[w.offset(n.End()):]
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	if bytes.HasPrefix(bytes.TrimLeft(line, " \t;"), []byte("//")) {
		return n.End() + token.Pos(len(line))
	}
	return n.End() + token.Pos(len(line)-len(bytes.TrimPrefix(line, []byte(";"))))
}

func (w *writer) file(f *file) {
	from := w.end(f, f.syntax.Name)
	for _, decl := range f.syntax.Decls {
		var gaps []edit
		stays, to := false, w.end(f, decl)
		for _, u := range w.units {
			switch {
			case u.decl != decl:
			case u.kept && !w.moved[u]:
				stays = true
			default:
				gap, _ := w.wholeLines(f, u.start(), w.end(f, u.node))
				gaps = append(gaps, gap)
			}
		}
		if stays {
			w.WriteString("\n" + strings.TrimLeft(w.text(f, from, to, gaps...), "\n \t;") + "\n")
		}
		from = to
	}
	if w.keepsComments(f) {
		w.WriteString(w.text(f, from, f.syntax.FileEnd))
	}
}

// start returns where u begins, with its own doc comment.
func (u *unit) start() token.Pos {
	var doc *ast.CommentGroup
	switch spec := u.node.(type) {
	case *ast.ValueSpec:
		doc = spec.Doc
	case *ast.TypeSpec:
		doc = spec.Doc
	}
	if doc != nil {
		return doc.Pos()
	}
	return u.node.Pos()
}

// runInit lets a variable's initialiser call an init function. Were that inlined, the compiler
// could miss one of its assignments, and give a later variable a copy of the old value.
const runInit = `//go:noinline
func %s(f func()) struct{} { f(); return struct{}{} }`

func (w *writer) steps(steps []step) {
	if steps != nil {
		w.WriteString("\n// The packages' variables, in the order in which they are initialised.\n\n")
	}
	for _, s := range steps {
		f := s.unit.file
		if s.initializer == nil {
			w.extras[fmt.Sprintf(runInit, w.helpers.runInit)] = true
			fmt.Fprintf(w, "var _ = %s(%s)\n", w.helpers.runInit, w.spelling(s.unit.defines[0]))
			continue
		}
		spec := s.unit.node.(*ast.ValueSpec)
		if doc := cmp.Or(spec.Doc, s.unit.decl.(*ast.GenDecl).Doc); doc != nil && w.keepsComments(f) {
			w.WriteString("\n" + w.text(f, doc.Pos(), doc.End()) + "\n")
		}
		var names []string
		for _, v := range s.initializer.Lhs {
			names = append(names, w.spelling(v))
		}
		w.WriteString("var " + strings.Join(names, ", ") + " ")
		if spec.Type != nil {
			w.WriteString(w.text(f, spec.Type.Pos(), spec.Type.End()))
		}
		value, to := s.initializer.Rhs, s.initializer.Rhs.End()
		if to == spec.End() {
			to = w.end(f, spec)
		}
		w.WriteString(" = " + w.text(f, value.Pos(), to) + "\n")
	}
}
