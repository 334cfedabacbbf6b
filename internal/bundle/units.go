package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
)

// A unit is a declaration that is kept or dropped whole: a function, a method,
// one spec of a group, or a whole group of constants that count by iota.
type unit struct {
	file    *file
	decl    ast.Decl
	node    ast.Node // decl, or its spec
	defines []types.Object
	uses    []types.Object
	locals  map[string]bool
	loops   []loop // those that share their variables
	kept    bool
}

func (p *program) cut() {
	p.unitOf = map[types.Object]*unit{}
	for _, k := range p.packages {
		for _, f := range k.files {
			for _, decl := range f.syntax.Decls {
				group, _ := decl.(*ast.GenDecl)
				switch {
				case group == nil || group.Tok == token.CONST && dependsOnPlace(group, k.info):
					p.add(f, decl, decl)
				case group.Tok != token.IMPORT:
					for _, spec := range group.Specs {
						p.add(f, decl, spec)
					}
				}
			}
		}
	}
}

func dependsOnPlace(constants *ast.GenDecl, info *types.Info) bool {
	for n := range ast.Preorder(constants) {
		if spec, ok := n.(*ast.ValueSpec); ok && spec.Values == nil {
			return true
		} else if id, ok := n.(*ast.Ident); ok && info.Uses[id] == types.Universe.Lookup("iota") {
			return true
		}
	}
	return false
}

func (p *program) add(f *file, decl ast.Decl, node ast.Node) {
	u := &unit{file: f, decl: decl, node: node, locals: map[string]bool{}}
	info := f.pkg.info
	for id := range u.identifiers() {
		if used := info.Uses[id]; used != nil {
			info.Uses[id] = p.forwarded(used)
			u.uses = append(u.uses, origin(info.Uses[id]))
		}
		function, _ := node.(*ast.FuncDecl)
		switch object, defined := info.Defs[id]; {
		case function != nil && id == function.Name || object != nil && isTopLevel(object):
			u.defines, p.unitOf[object] = append(u.defines, object), u
		case defined && (object == nil || !isMember(object)) || isTypeParameter(info.Uses[id]):
			u.locals[id.Name] = true
		}
	}
	u.loops = u.sharingLoops()
	p.units = append(p.units, u)
}

// forwarded looks through an alias such as "type Edge = graph.Edge". With a name each,
// the two would make different fields when embedded.
func (p *program) forwarded(object types.Object) types.Object {
	alias, ok := object.Type().(*types.Alias)
	if !ok || alias.Obj() != object || alias.TypeParams() != nil {
		return object
	}
	target, ok := alias.Rhs().(interface {
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	})
	if !ok || target.TypeArgs() != nil || target.Obj().Name() != object.Name() || p.byTypes[target.Obj().Pkg()] == nil {
		return object
	}
	return p.forwarded(target.Obj())
}

func (u *unit) identifiers() iter.Seq[*ast.Ident] {
	return func(yield func(*ast.Ident) bool) {
		for n := range ast.Preorder(u.node) {
			if id, ok := n.(*ast.Ident); ok && !yield(id) {
				return
			}
		}
	}
}

// origin returns the generic declaration of a field or a method that has been instantiated.
func origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	}
	return object
}

func isTopLevel(object types.Object) bool {
	return object.Pkg() != nil && object.Parent() == object.Pkg().Scope()
}

func isTypeParameter(object types.Object) bool {
	name, ok := object.(*types.TypeName)
	if ok {
		_, ok = name.Type().(*types.TypeParam)
	}
	return ok
}

func isField(object types.Object) bool {
	v, ok := object.(*types.Var)
	return ok && v.IsField()
}

func isMember(object types.Object) bool {
	f, ok := object.(*types.Func)
	return ok && f.Signature().Recv() != nil || isField(object)
}

func (u *unit) isInit() bool {
	function, ok := u.node.(*ast.FuncDecl)
	return ok && function.Recv == nil && function.Name.Name == "init"
}

// values returns the initialisers, if u declares variables.
func (u *unit) values() []ast.Expr {
	if spec, ok := u.node.(*ast.ValueSpec); ok && u.decl.(*ast.GenDecl).Tok == token.VAR {
		return spec.Values
	}
	return nil
}
