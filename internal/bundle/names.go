package bundle

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// naming is the name of everything in the bundle whose name may have changed.
type naming struct {
	names    map[types.Object]string // of top-level objects and embedded types
	imports  map[*types.Package]string
	members  map[member]string             // of unexported fields and methods
	embedded map[types.Object]types.Object // the type that names an embedded field
	written  map[string]bool               // every identifier, which a fresh name avoids
	met      []meeting                     // for each type, all that a selector on it could pick
	helpers  struct{ runInit, share, cells string }
}

// fresh returns an unused name that is exported if name is.
func (n *naming) fresh(prefix, name string) string {
	first, size := utf8.DecodeRuneInString(name)
	base := strings.ToLower(prefix) + string(unicode.ToUpper(first)) + name[size:]
	if first, size := utf8.DecodeRuneInString(base); token.IsExported(name) {
		base = string(unicode.ToUpper(first)) + base[size:]
	}
	if token.IsExported(base) != token.IsExported(name) { // The prefix's script has no capitals.
		base = name + "_"
	}
	candidate := base
	for i := 2; n.written[candidate] || types.Universe.Lookup(candidate) != nil; i++ {
		candidate = base + strconv.Itoa(i)
	}
	n.written[candidate] = true
	return candidate
}

// name lets each thing keep its name unless that would clash, or be captured by a local name where it is used.
func (p *program) name() {
	p.naming = naming{
		names: map[types.Object]string{}, imports: map[*types.Package]string{}, members: map[member]string{},
		embedded: map[types.Object]types.Object{}, written: map[string]bool{},
	}
	taken, captured := p.survey()
	p.nameMembers()
	for field, t := range p.embedded { // An embedded field can only be renamed along with its type.
		if name := p.members[memberOf(field)]; name != "" && t.Pkg() != nil {
			p.names[t] = name
		}
	}
	for _, object := range p.claimants() {
		name := object.Name()
		if taken[name] || captured[object] {
			name = p.fresh(object.Pkg().Name(), name)
		}
		p.names[object], taken[name] = name, true
	}
	p.nameImports(taken)
	p.helpers.runInit, p.helpers.share, p.helpers.cells = p.fresh("run", "init"), p.fresh("shared", "variable"), p.fresh("shared", "cells")
}

// survey notes every identifier and embedded field. It returns the names that no declaration
// may have, and the objects that a local name would hide once their package's name is gone.
func (p *program) survey() (taken map[string]bool, captured map[types.Object]bool) {
	taken, captured = map[string]bool{"main": true, "init": true}, map[types.Object]bool{}
	for _, u := range p.reached {
		k := u.file.pkg
		for id := range u.identifiers() {
			p.written[id.Name] = true
			if field, ok := k.info.Defs[id].(*types.Var); ok && field.Embedded() {
				p.embedded[field] = k.info.Uses[id]
			}
		}
		if u.loops != nil { // The code that shares their variables needs these.
			taken["new"], taken["nil"] = true, true
		}
		for _, object := range u.uses {
			if object.Parent() == types.Universe {
				taken[object.Name()] = true
			} else if object.Pkg() != k.types && u.locals[object.Name()] {
				captured[object] = true
			}
		}
	}
	return taken, captured
}

// claimants returns the top-level objects that have no name yet, in the order in which they get their pick:
// types before the rest, since their names show in output, and the user's before the library's.
func (p *program) claimants() []types.Object {
	var typeNames, rest []types.Object
	for _, k := range slices.Backward(p.packages) {
		for _, u := range p.reached {
			if method, _ := u.method(); method != nil || u.file.pkg != k {
				continue
			}
			for _, object := range u.defines {
				_, isType := object.(*types.TypeName)
				switch name := object.Name(); {
				case name == "_" || p.names[object] != "" || k == p.main() && (name == "main" || name == "init"):
				case isType:
					typeNames = append(typeNames, object)
				default:
					rest = append(rest, object)
				}
			}
		}
	}
	return append(typeNames, rest...)
}

func (p *program) isImported(object types.Object) bool {
	return object.Pkg() != nil && p.byTypes[object.Pkg()] == nil && isTopLevel(object)
}

func (p *program) nameImports(taken map[string]bool) {
	captured := map[*types.Package]bool{}
	for _, u := range p.reached {
		for _, object := range u.uses {
			// Where the file has imported it under this very name, no local name can have been in the way.
			if k := object.Pkg(); p.isImported(object) {
				p.imports[k] = ""
				captured[k] = captured[k] || u.locals[k.Name()] && slices.ContainsFunc(u.file.syntax.Imports, func(spec *ast.ImportSpec) bool {
					return importPath(spec) == k.Path() && spec.Name != nil && spec.Name.Name != k.Name()
				})
			}
		}
	}
	for _, k := range slices.SortedFunc(maps.Keys(p.imports), func(a, b *types.Package) int { return strings.Compare(a.Path(), b.Path()) }) {
		name := k.Name()
		if taken[name] || captured[k] {
			name = p.fresh("std", name)
		}
		p.imports[k], taken[name] = name, true
	}
}

// spelling returns how an identifier that stands for object is written in the bundle.
func (p *program) spelling(object types.Object) string {
	object = origin(object)
	switch t := p.embedded[object]; {
	case t != nil:
		return cmp.Or(p.members[memberOf(object)], p.names[t], t.Name())
	case isMember(object):
		return cmp.Or(p.members[memberOf(object)], object.Name())
	case p.isImported(object):
		return p.imports[object.Pkg()] + "." + object.Name()
	}
	return cmp.Or(p.names[object], object.Name())
}
