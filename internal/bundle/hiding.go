package bundle

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// A struct that embeds a type called Error is no error: the field hides the method. Once the
// field has a new name, a method that no interface wants must take over the old one.

// hidingFields returns the renamed embedded fields that may hide a method which an interface could ask for.
func (p *program) hidingFields() map[*types.Var]bool {
	hiding := map[*types.Var]bool{}
	for _, m := range p.met {
		for _, field := range m {
			name := field.Name()
			// A renamed member takes its package's methods of that name along.
			renamed := p.embedded[field] != nil && p.spelling(field) != name && p.members[memberOf(field)] == ""
			if renamed && (p.asked[name] || p.wanted[name] != nil) && slices.ContainsFunc(m, func(other types.Object) bool { return !isField(other) && other.Id() == field.Id() }) {
				hiding[field.(*types.Var)] = true
			}
		}
	}
	return hiding
}

// hide declares the methods that stand in for such fields.
func (w *writer) hide() error {
	hiding := w.hidingFields()
	for _, u := range w.reached {
		spec, _ := u.node.(*ast.TypeSpec)
		for n := range ast.Preorder(u.node) {
			var t ast.Expr
			switch n := n.(type) {
			case *ast.TypeSpec:
				if !n.Assign.IsValid() {
					t = n.Type
				}
			case *ast.StructType:
				t = n
			}
			for _, field := range fieldsOf(u.file.pkg.info, t) {
				if !hiding[field.Origin()] {
					continue
				}
				if spec == nil || spec.Type != t || spec.Assign.IsValid() {
					return fmt.Errorf("%v: cannot be bundled: the field %s needs another name, but hides a method; declare this struct as a type at the top level", w.fset.Position(t.Pos()), field.Name())
				}
				receiver := w.spelling(u.defines[0])
				if count := spec.TypeParams.NumFields(); count > 0 {
					receiver += "[" + strings.Repeat("_,", count) + "]"
				}
				w.extras[fmt.Sprintf("// %[2]s hides a promoted method, as the field of that name did.\nfunc (*%[1]s) %[2]s(struct{ hidden struct{} }) {}", receiver, field.Name())] = true
			}
		}
	}
	return nil
}

// fieldsOf returns the fields of t, which may be nil or no struct.
func fieldsOf(info *types.Info, t ast.Expr) []*types.Var {
	if t == nil {
		return nil
	}
	if s, ok := info.TypeOf(t).Underlying().(*types.Struct); ok {
		return slices.Collect(s.Fields())
	}
	return nil
}
