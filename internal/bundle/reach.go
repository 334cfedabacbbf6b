package bundle

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// probed are methods that the standard library looks for through interfaces that it does not export, by the package that does.
var probed = map[string][]string{
	"errors":        {"Unwrap", "Is", "As"},
	"compress/lzw":  {"Flush"},
	"context":       {"AfterFunc"},
	"crypto/cipher": {"NewCBCDecrypter", "NewCBCEncrypter", "NewCTR", "NewGCM"},
	"crypto/x509":   {"Equal"},
	"database/sql":  {"Compose", "Decompose"},
	"encoding/json": {"IsZero"},
	"flag":          {"IsBoolFlag"},
	"image":         {"Peek", "Flush", "Opaque"},
	"io/fs":         {"Timeout"},
	"net":           {"Temporary", "CloseWrite"},
	"net/url":       {"Temporary", "Timeout"},
	"net/http":      {"CancelRequest", "CloseIdleConnections", "EnableFullDuplex", "FlushError", "SetReadDeadline", "SetWriteDeadline"},
}

// demand is what, besides calls, may ask for a method.
type demand struct {
	wanted     map[string][]*types.Signature // by the standard library
	asked      map[string]bool               // the names of methods that some interface has
	isEmbedded map[types.Object]bool         // by some struct
	reflects   bool                          // methods may be called by name
}

// reach keeps main, what runs before it, and all that those use. A method is kept if it is
// called, or if its type is kept and some interface, or reflection, could ask for it.
func (p *program) reach() {
	p.demand = demand{wanted: p.standardMethods(), asked: map[string]bool{}, isEmbedded: map[types.Object]bool{}}
	p.asked["Error"], p.asked["String"] = true, true // A panic prints with them, whatever is imported.
	for path, names := range probed {
		for _, name := range names {
			p.asked[name] = p.asked[name] || p.listed[path] != nil
		}
	}
	p.keep(p.unitOf[p.main().types.Scope().Lookup("main")])
	for _, u := range p.units {
		if u.isInit() || slices.ContainsFunc(u.values(), u.file.pkg.hasEffect) {
			p.keep(u)
		}
	}
	for grew := true; grew; {
		grew = false
		for _, u := range p.units {
			if method, owner := u.method(); method != nil && !u.kept && p.unitOf[owner.Obj()].kept && p.mayAskFor(method, owner) {
				p.keep(u)
				grew = true
			}
		}
	}
	p.reached = slices.DeleteFunc(slices.Clone(p.units), func(u *unit) bool { return !u.kept })
}

// keep marks u and all that it uses.
func (p *program) keep(u *unit) {
	if u == nil || u.kept {
		return
	}
	u.kept = true
	for _, object := range u.uses {
		p.keep(p.unitOf[object])
		p.reflects = p.reflects || callsByName(object)
	}
	info := u.file.pkg.info
	for n := range ast.Preorder(u.node) {
		switch n := n.(type) {
		case *ast.InterfaceType:
			for method := range info.TypeOf(n).(*types.Interface).Methods() {
				p.asked[method.Name()] = true
			}
		case *ast.Ident:
			if field, ok := info.Defs[n].(*types.Var); ok && field.Embedded() {
				p.isEmbedded[declared(field.Type())] = true
			}
		}
	}
}

func (p *program) mayAskFor(method *types.Func, owner *types.Named) bool {
	if p.asked[method.Name()] || p.reflects && method.Exported() {
		return true
	}
	// Even with the wrong signature, a method may hide a promoted one, which dropping it would bring out.
	hides := embeds(owner) || p.isEmbedded[owner.Obj()]
	return slices.ContainsFunc(p.wanted[method.Name()], func(wanted *types.Signature) bool {
		return wanted == nil || owner.TypeParams() != nil || hides || types.Identical(wanted, method.Signature())
	})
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
