package bundle

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"path"
	"strings"
)

var errAssembly = errors.New("written in assembly and has no pure Go twin, for the purego tag or for other processors")

// pureProgram returns what the program at path reaches, with its files picked so that none of that is assembly.
func pureProgram(ctx context.Context, path string) (*program, error) {
	try := func(c choice) (*program, error) {
		p := &program{ctx: ctx, choice: c}
		if err := p.load(path); err != nil {
			return p, err
		}
		p.cut()
		p.reach()
		return p, p.refuse()
	}
	p, err := try(choice{})
	if _, failed := errors.AsType[*CompileError](err); failed {
		// What was taken for a twin may be only the part of a package that all processors share.
		for _, dir := range p.twins {
			if other, fault := try(choice{native: dir}); fault == nil || errors.Is(fault, errAssembly) {
				p, err = other, fault
				break
			}
		}
	}
	if errors.Is(err, errAssembly) {
		// The twin may be in a package that has no assembly itself, but imports some.
		for _, v := range []variant{pure, elsewhere} {
			if other, fault := try(choice{first: v}); fault == nil {
				return other, nil
			}
		}
	}
	return p, err
}

// refuse names the first reachable declaration that one file cannot hold.
func (p *program) refuse() error {
	for _, u := range p.reached {
		var reason error
		function, _ := u.node.(*ast.FuncDecl)
		bodiless, target := function != nil && function.Body == nil, u.linkTarget()
		switch {
		case u.embedsFile():
			reason = errors.New("go:embed needs a second file; put the data in a string")
		case target != "" && (!bodiless || p.isMerged(target)):
			reason = errors.New("go:linkname ties it to a package path")
		case bodiless && target == "":
			reason = fmt.Errorf("%s is %w", function.Name.Name, errAssembly)
		default:
			continue
		}
		return fmt.Errorf("%v: cannot be bundled: %w", p.fset.Position(u.node.Pos()), reason)
	}
	return nil
}

// isMerged reports whether a linker's symbol, such as "m/a.f", belongs to a package in the bundle.
func (p *program) isMerged(symbol string) bool {
	dir, rest := path.Split(symbol)
	name, _, _ := strings.Cut(rest, ".")
	return p.find(dir+name) != nil
}

// linkTarget returns the symbol that a go:linkname, anywhere in u's file, makes u stand for, or "".
func (u *unit) linkTarget() string {
	for c := range u.file.comments() {
		if !strings.HasPrefix(c.Text, "//go:linkname ") {
			continue
		}
		for _, object := range u.defines {
			if words := strings.Fields(c.Text); len(words) == 3 && words[1] == object.Name() && isTopLevel(object) {
				return words[2]
			}
		}
	}
	return ""
}

// embedsFile reports whether a go:embed stands between u and the declaration before it.
func (u *unit) embedsFile() bool {
	after := u.file.syntax.Name.End()
	note := func(n ast.Node) {
		if n.End() <= u.node.Pos() {
			after = max(after, n.End())
		}
	}
	for _, decl := range u.file.syntax.Decls {
		note(decl)
	}
	if group, ok := u.decl.(*ast.GenDecl); ok {
		for _, spec := range group.Specs {
			note(spec)
		}
	}
	for c := range u.file.comments() {
		if c.Pos() > after && c.Pos() < u.node.Pos() && strings.Fields(c.Text)[0] == "//go:embed" {
			return true
		}
	}
	return false
}
