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
	names    map[types.Object]string // of top-level objects, and of hoisted loop variables
	imports  map[*types.Package]string
	members  map[member]string             // of unexported fields and methods
	embedded map[types.Object]types.Object // the type that names an embedded field
	written  map[string]bool               // every identifier, which a fresh name avoids
}

// A member is an unexported name of fields and methods. Each package has its own, even if they are spelt alike.
type member struct {
	pkg  *types.Package
	name string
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
// Types come first, since their names show in output, and the user's before the library's.
func (p *program) name() {
	p.naming = naming{map[types.Object]string{}, map[*types.Package]string{}, map[member]string{}, map[types.Object]types.Object{}, map[string]bool{}}
	kept := p.kept()
	taken, users := map[string]bool{"main": true, "init": true}, map[types.Object][]*unit{}
	for _, u := range kept {
		for id := range u.identifiers() {
			p.written[id.Name] = true
			if field, ok := u.file.pkg.info.Defs[id].(*types.Var); ok && field.Embedded() {
				p.embedded[field] = u.file.pkg.info.Uses[id]
			}
		}
		for _, object := range u.uses {
			if users[object] = append(users[object], u); object.Parent() == types.Universe {
				taken[object.Name()] = true
			}
		}
	}
	clashing := p.nameMembers(kept)
	var objects []types.Object
	for _, k := range slices.Backward(p.packages) {
		for _, u := range kept {
			if method, _ := u.method(); method == nil && u.file.pkg == k {
				objects = append(objects, u.defines...)
			}
		}
	}
	rank := func(object types.Object) int {
		if _, isType := object.(*types.TypeName); isType {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(objects, func(a, b types.Object) int { return rank(a) - rank(b) })
	for _, object := range objects {
		name := object.Name()
		if name == "_" || object.Pkg() == p.main().types && (name == "main" || name == "init") {
			continue
		}
		captured := slices.ContainsFunc(users[object], func(u *unit) bool { return u.file.pkg.types != object.Pkg() && u.locals[name] })
		if taken[name] || captured || clashing[object] {
			name = p.fresh(object.Pkg().Name(), name)
		}
		p.names[object], taken[name] = name, true
	}
	p.nameImports(kept, taken)
	for _, u := range kept {
		for _, l := range u.loops {
			for _, v := range l.typed() {
				p.names[v] = p.fresh("shared", v.Name())
			}
		}
	}
}

func (p *program) isImported(object types.Object) bool {
	return object.Pkg() != nil && p.byTypes[object.Pkg()] == nil && isTopLevel(object)
}

func (p *program) nameImports(kept []*unit, taken map[string]bool) {
	captured := map[*types.Package]bool{}
	for _, u := range kept {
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

// nameMembers renames the unexported members that would become one in a single package. That matters for
// methods, which interfaces ask for, and for fields that are promoted abroad or belong to unnamed types.
// Other fields keep their names, which %+v prints. It returns the embedded types that must be renamed.
func (p *program) nameMembers(kept []*unit) (clashing map[types.Object]bool) {
	owners, exposed, unnamed := map[string]map[*types.Package]bool{}, map[member]bool{}, map[member]bool{}
	abroad := map[*types.Var]bool{}
	var promote func(t types.Type, into *types.Package)
	promote = func(t types.Type, into *types.Package) {
		if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
			t = pointer.Elem()
		}
		if s, ok := t.Underlying().(*types.Struct); ok {
			for field := range s.Fields() {
				if field = field.Origin(); field.Pkg() != into && !abroad[field] {
					if abroad[field], exposed[member{field.Pkg(), field.Name()}] = true, true; field.Embedded() {
						promote(field.Type(), into)
					}
				}
			}
		}
	}
	for _, u := range kept {
		k := u.file.pkg
		for id := range u.identifiers() {
			object := k.info.Defs[id]
			if object == nil || !isMember(object) {
				continue
			}
			if owners[id.Name] == nil {
				owners[id.Name] = map[*types.Package]bool{}
			}
			if owners[id.Name][k.types] = true; !isField(object) {
				exposed[member{k.types, id.Name}] = true
			} else if object.(*types.Var).Embedded() {
				promote(object.Type(), k.types)
			}
		}
		defined := map[ast.Node]bool{}
		for n := range ast.Preorder(u.node) {
			if spec, ok := n.(*ast.TypeSpec); ok && !spec.Assign.IsValid() {
				defined[spec.Type] = true
				promote(k.info.TypeOf(spec.Type), k.types) // Another package's fields would meet this type's methods.
			} else if s, ok := n.(*ast.StructType); ok && !defined[s] {
				for field := range k.info.TypeOf(s).(*types.Struct).Fields() {
					unnamed[member{k.types, field.Name()}] = true
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(owners)) {
		for _, k := range p.packages[:len(p.packages)-1] {
			m := member{k.types, name}
			twin := slices.ContainsFunc(p.packages, func(other *pkg) bool { return other != k && unnamed[member{other.types, name}] })
			if owners[name][k.types] && len(owners[name]) > 1 && !token.IsExported(name) && name != "_" && (exposed[m] || unnamed[m] && twin) {
				p.members[m] = p.fresh(k.types.Name(), name)
			}
		}
	}
	clashing = map[types.Object]bool{}
	for field, t := range p.embedded {
		clashing[t] = clashing[t] || p.members[member{field.Pkg(), field.Name()}] != "" && abroad[field.(*types.Var)]
	}
	return clashing
}

// spelling returns how an identifier that stands for object is written in the bundle.
func (p *program) spelling(object types.Object) string {
	object = origin(object)
	switch t := p.embedded[object]; {
	case t != nil:
		return cmp.Or(p.names[t], t.Name())
	case isMember(object):
		return cmp.Or(p.members[member{object.Pkg(), object.Name()}], object.Name())
	case p.isImported(object):
		return p.imports[object.Pkg()] + "." + object.Name()
	}
	return cmp.Or(p.names[object], object.Name())
}
