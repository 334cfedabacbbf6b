package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// A member is an unexported name of fields and methods. Each package has its own, even if they are spelt alike.
type member struct {
	pkg  *types.Package
	name string
}

func memberOf(object types.Object) member { return member{object.Pkg(), object.Name()} }

// A meeting is a set of fields and methods among which Go tells apart, or picks, by name.
type meeting []types.Object

// meetings returns, for each type that the bundle declares, all that a selector on it could pick.
// It also returns what decides whether types match: all methods that share their name with
// an interface's, and the fields of all struct types that have no name.
func (p *program) meetings() (selectable []meeting, methods, fields meeting) {
	asked := map[string]bool{}
	for _, u := range p.reached {
		if method, _ := u.method(); method != nil {
			methods = append(methods, method)
		}
		info, named := u.file.pkg.info, map[ast.Node]bool{}
		for n := range ast.Preorder(u.node) {
			switch n := n.(type) {
			case *ast.TypeSpec:
				named[n.Type] = !n.Assign.IsValid()
				selectable = append(selectable, p.selectable(info.TypeOf(n.Name), map[types.Type]bool{}))
			case *ast.StructType:
				if s := info.TypeOf(n).(*types.Struct); !named[n] {
					selectable = append(selectable, p.selectable(s, map[types.Type]bool{}))
					for field := range s.Fields() {
						fields = append(fields, field)
					}
				}
			case *ast.InterfaceType:
				for method := range info.TypeOf(n).(*types.Interface).Methods() {
					methods, asked[method.Name()] = append(methods, method), true
				}
			}
		}
	}
	return selectable, slices.DeleteFunc(methods, func(method types.Object) bool { return !asked[method.Name()] }), fields
}

// selectable returns the fields and kept methods of t and of all that it embeds, at any depth.
func (p *program) selectable(t types.Type, seen map[types.Type]bool) (all meeting) {
	if name := declared(t); name != nil {
		t = name.Type()
	}
	if seen[t] {
		return nil
	}
	seen[t] = true
	if named, ok := t.(*types.Named); ok {
		for method := range named.Methods() {
			if u := p.unitOf[method]; u == nil || u.kept {
				all = append(all, method)
			}
		}
	}
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	switch t := t.Underlying().(type) {
	case *types.Interface:
		for method := range t.Methods() {
			all = append(all, method)
		}
	case *types.Struct:
		for field := range t.Fields() {
			if all = append(all, field.Origin()); field.Embedded() {
				all = append(all, p.selectable(field.Type(), seen)...)
			}
		}
	}
	return all
}

// nameMembers renames the unexported members of different packages that meet, and so would become one.
// The others keep their names, which %+v prints.
func (p *program) nameMembers() {
	selectable, methods, fields := p.meetings()
	p.met = selectable
	for _, m := range append(selectable, methods, fields) {
		p.separate(m)
	}
}

// separate leaves each unexported name in m to one package, the nearest to main.
func (p *program) separate(m meeting) {
	owners := map[string][]*types.Package{}
	for _, object := range m {
		if name := object.Name(); !token.IsExported(name) && name != "_" {
			owners[name] = append(owners[name], object.Pkg())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(owners)) {
		taken := false
		for _, k := range slices.Backward(p.packages) {
			if own := (member{k.types, name}); slices.Contains(owners[name], k.types) && p.members[own] == "" {
				if taken {
					p.members[own] = p.fresh(k.types.Name(), name)
				}
				taken = true
			}
		}
	}
}
