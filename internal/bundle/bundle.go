// Package bundle merges a Go main package and all that it imports, outside the standard
// library, into one file that means the same. Where it cannot keep the meaning, it refuses.
//
// load.go finds and type-checks the packages, units.go cuts them into declarations, reach.go
// picks those that are needed, names.go gives each a name that clashes with nothing,
// order.go keeps the order of initialisation, and write.go edits and joins their text.
package bundle

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"io"
	"os"
)

// Marker starts every bundle, so that one is never taken for a user's own file.
const Marker = "// Bundled by Sente."

// Options are the choices in a bundle.
type Options struct {
	// NoComments drops the user's comments too. The library's always go.
	NoComments bool
	// GoVersion, such as "go1.22", is the judge's; what needs a newer one is listed.
	GoVersion string
}

// A Bundle is one source file.
type Bundle struct {
	Source []byte
	TooNew []string
}

// A CompileError is a fault in the user's source.
type CompileError struct{ Log string }

func (e *CompileError) Error() string { return e.Log }

// Make bundles the main package in the folder at path, or the one file at path.
func Make(ctx context.Context, path string, options Options) (*Bundle, error) {
	p, err := load(ctx, path)
	if err != nil {
		return nil, err
	}
	p.cut()
	p.reach()
	if err := p.refuse(); err != nil {
		return nil, err
	}
	p.name()
	moved, err := p.initialisation()
	if err != nil {
		return nil, err
	}
	source, err := p.write(moved, options)
	if err != nil {
		return nil, err
	}
	tooNew, err := p.verify(source, options.GoVersion)
	return &Bundle{source, tooNew}, err
}

// IsBundle reports whether the file at path is a bundle.
func IsBundle(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head := make([]byte, len(Marker))
	_, err = io.ReadFull(file, head)
	return err == nil && string(head) == Marker
}

// refuse names the first reachable declaration that one file cannot hold.
func (p *program) refuse() error {
	var shared, own *unit // loops whose variable outlives a round, before Go 1.22 and since
	for _, u := range p.kept() {
		reason := ""
		switch function, _ := u.node.(*ast.FuncDecl); {
		case u.directive("//go:embed"):
			reason = "go:embed needs a second file; put the data in a string"
		case u.directive("//go:linkname"):
			reason = "go:linkname ties it to a package path"
		case function != nil && function.Body == nil:
			reason = function.Name.Name + " is written in assembly and has no pure Go twin, for the purego tag or for other processors"
		case !u.keepsLoopVariable():
		case u.file.sharesLoopVariables():
			shared = u
		default:
			own = u
		}
		if reason != "" {
			return fmt.Errorf("%v: cannot be bundled: %s", p.fset.Position(u.node.Pos()), reason)
		}
	}
	if p.oldLoops = shared; shared != nil && own != nil {
		return p.mixedLoops()
	}
	return nil
}

func (p *program) mixedLoops() error {
	return fmt.Errorf("%v: cannot be bundled: a loop here relies on the rules before Go 1.22, and other code needs the newer ones; raise the go line in its go.mod",
		p.fset.Position(p.oldLoops.node.Pos()))
}

func (f *file) sharesLoopVariables() bool {
	language := f.pkg.info.FileVersions[f.syntax]
	return language != "" && version.Compare(language, "go1.22") < 0
}

// keepsLoopVariable reports whether a closure or a pointer may hold on to a loop's variable.
func (u *unit) keepsLoopVariable() (keeps bool) {
	info, variables := u.file.pkg.info, map[types.Object]bool{}
	declare := func(names ...ast.Expr) {
		for _, name := range names {
			if id, ok := name.(*ast.Ident); ok && info.Defs[id] != nil {
				variables[info.Defs[id]] = true
			}
		}
	}
	holds := func(n ast.Node) {
		for inner := range ast.Preorder(n) {
			if id, ok := inner.(*ast.Ident); ok && variables[info.Uses[id]] {
				keeps = true
			}
		}
	}
	for n := range ast.Preorder(u.node) {
		switch n := n.(type) {
		case *ast.RangeStmt:
			declare(n.Key, n.Value)
		case *ast.ForStmt:
			if start, ok := n.Init.(*ast.AssignStmt); ok {
				declare(start.Lhs...)
			}
		case *ast.FuncLit: // Its own loops are declared only after this.
			holds(n)
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				holds(storage(info, n.X))
			}
		case *ast.SliceExpr:
			if _, isArray := info.TypeOf(n.X).Underlying().(*types.Array); isArray {
				holds(storage(info, n.X))
			}
		case *ast.SelectorExpr:
			if s := info.Selections[n]; s != nil && s.Kind() == types.MethodVal && !s.Indirect() && isPointer(s.Obj().(*types.Func).Signature().Recv().Type()) && !isPointer(s.Recv()) {
				holds(storage(info, n.X))
			}
		}
	}
	return keeps
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

// storage returns the variable that x is part of, or an empty node.
func storage(info *types.Info, x ast.Expr) ast.Node {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return x
	case *ast.SelectorExpr:
		if s := info.Selections[x]; s != nil && !s.Indirect() {
			return storage(info, x.X)
		}
	case *ast.IndexExpr:
		if _, isArray := info.TypeOf(x.X).Underlying().(*types.Array); isArray {
			return storage(info, x.X)
		}
	}
	return &ast.BadExpr{}
}
