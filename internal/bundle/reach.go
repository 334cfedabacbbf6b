package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// probed are methods that the standard library looks for through interfaces that it does not export, by the package that does.
var probed = map[string][]string{
	"errors":        {"Unwrap", "Is", "As"},
	"compress/lzw":  {"Flush"},
	"context":       {"AfterFunc", "String"},
	"crypto/cipher": {"NewCBCDecrypter", "NewCBCEncrypter", "NewCTR", "NewGCM"},
	"crypto/x509":   {"Equal"},
	"database/sql":  {"Compose", "Decompose"},
	"encoding/json": {"IsZero"},
	"flag":          {"IsBoolFlag"},
	"image":         {"Peek", "Flush", "Opaque"},
	"io/fs":         {"Timeout"},
	"net":           {"Temporary", "CloseWrite"},
	"net/http":      {"CancelRequest", "CloseIdleConnections", "EnableFullDuplex", "FlushError", "SetReadDeadline", "SetWriteDeadline"},
}

// reach keeps main, what runs before it, and all that those use. A method is kept if it is
// called, or if its type is kept and some interface, or reflection, could ask for it.
func (p *program) reach() {
	asked := map[string]bool{"Error": true}
	for path, names := range probed {
		for _, name := range names {
			asked[name] = asked[name] || p.listed[path] != nil
		}
	}
	reflects, embedded := false, map[types.Object]bool{}
	var queue []*unit
	keep := func(u *unit) {
		if u != nil && !u.kept {
			u.kept, queue = true, append(queue, u)
		}
	}
	keep(p.unitOf[p.main().types.Scope().Lookup("main")])
	for _, u := range p.units {
		if u.isInit() || slices.ContainsFunc(u.values(), u.file.pkg.hasEffect) {
			keep(u)
		}
	}
	standard := p.standardMethods()
	for len(queue) > 0 {
		for ; len(queue) > 0; queue = queue[1:] {
			u := queue[0]
			for _, object := range u.uses {
				keep(p.unitOf[object])
				reflects = reflects || callsByName(object)
			}
			for n := range ast.Preorder(u.node) {
				switch n := n.(type) {
				case *ast.InterfaceType:
					for method := range u.file.pkg.info.TypeOf(n).(*types.Interface).Methods() {
						asked[method.Name()] = true
					}
				case *ast.Ident:
					if field, ok := u.file.pkg.info.Defs[n].(*types.Var); ok && field.Embedded() {
						embedded[declared(field.Type())] = true
					}
				}
			}
		}
		for _, u := range p.units {
			method, owner := u.method()
			if method == nil || u.kept || !p.unitOf[owner.Obj()].kept {
				continue
			}
			// Even with the wrong signature, a method may hide a promoted one, which dropping it would bring out.
			hides := embeds(owner) || embedded[owner.Obj()]
			if asked[method.Name()] || reflects && method.Exported() || slices.ContainsFunc(standard[method.Name()], func(wanted *types.Signature) bool {
				return wanted == nil || owner.TypeParams() != nil || hides || types.Identical(wanted, method.Signature())
			}) {
				keep(u)
			}
		}
	}
}

// method returns the method that u declares, if it does, and its receiver's type.
func (u *unit) method() (*types.Func, *types.Named) {
	if function, ok := u.node.(*ast.FuncDecl); !ok || function.Recv == nil {
		return nil, nil
	}
	method := u.defines[0].(*types.Func)
	return method, declared(method.Signature().Recv().Type()).Type().(*types.Named)
}

// declared returns the declaration of the type that t is or points to, or nil if that has no name.
func declared(t types.Type) types.Object {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		return named.Origin().Obj()
	}
	return nil
}

func embeds(t *types.Named) bool {
	s, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(s.Fields()), (*types.Var).Embedded)
}

func callsByName(object types.Object) bool {
	if object.Pkg() == nil {
		return false
	}
	path := object.Pkg().Path()
	return path == "reflect" && strings.Contains(object.Name(), "Method") || path == "text/template" || path == "html/template" || path == "net/rpc"
}

// standardMethods returns the signatures in the standard library's interfaces, by name; nil stands for any.
func (p *program) standardMethods() map[string][]*types.Signature {
	methods := map[string][]*types.Signature{}
	for _, k := range p.standard {
		for _, name := range k.Scope().Names() {
			t := k.Scope().Lookup(name).Type()
			wanted, ok := t.Underlying().(*types.Interface)
			if !ok {
				continue
			}
			for method := range wanted.Methods() {
				signature := method.Signature()
				if named, ok := t.(*types.Named); ok && named.TypeParams() != nil {
					signature = nil
				}
				methods[method.Name()] = append(methods[method.Name()], signature)
			}
		}
	}
	return methods
}

// hasEffect reports whether evaluating x might do anything but give a value: call, wait or panic.
func (k *pkg) hasEffect(x ast.Expr) (effect bool) {
	ast.Inspect(x, func(n ast.Node) bool {
		if x, ok := n.(ast.Expr); ok && (k.info.Types[x].Value != nil || k.info.Types[x].IsType()) {
			return false
		}
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.CallExpr:
			effect = effect || !k.isHarmless(n)
		case *ast.UnaryExpr:
			effect = effect || n.Op == token.ARROW
		case *ast.BinaryExpr:
			effect = effect || !slices.Contains([]token.Token{token.ADD, token.SUB, token.MUL, token.AND, token.OR, token.XOR}, n.Op)
		case *ast.SelectorExpr:
			effect = effect || k.info.Selections[n] != nil && k.info.Selections[n].Kind() != types.MethodExpr
		case *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr, *ast.TypeAssertExpr:
			effect = true
		}
		return !effect
	})
	return effect
}

func (k *pkg) isHarmless(call *ast.CallExpr) bool {
	if k.info.Types[call.Fun].IsType() { // Of conversions, only a slice's to an array can panic.
		_, fromSlice := k.info.TypeOf(call.Args[0]).Underlying().(*types.Slice)
		return !fromSlice
	}
	switch callee := typeutil.Callee(k.info, call).(type) {
	case *types.Builtin:
		constant := !slices.ContainsFunc(call.Args[min(1, len(call.Args)):], func(arg ast.Expr) bool { return k.info.Types[arg].Value == nil })
		return slices.Contains([]string{"len", "cap", "new", "min", "max"}, callee.Name()) || callee.Name() == "make" && constant
	case *types.Func:
		return callee.FullName() == "errors.New"
	}
	return false
}
