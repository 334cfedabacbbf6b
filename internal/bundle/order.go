package bundle

import (
	"bytes"
	"go/ast"
	"go/types"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// Within a package, Go initialises the earliest variable that is ready, and runs init functions only
// after them all. So where order could show, every initialiser moves to the end of the file, in just
// the order in which the packages would have run them, with the libraries' init functions in between.

// A step is a variable's initialiser, or an init function.
type step struct {
	unit        *unit
	initializer *types.Initializer // nil for a function
}

// initialisation returns the steps that must move, or none if the declarations can stay where they are.
func (p *program) initialisation() ([]step, error) {
	steps, busy := map[*pkg][]step{}, 0
	for _, k := range p.packages {
		for _, initializer := range k.info.InitOrder {
			i := slices.IndexFunc(p.units, func(u *unit) bool { return slices.Contains(u.values(), initializer.Rhs) })
			if p.units[i].kept {
				steps[k] = append(steps[k], step{p.units[i], initializer})
			}
		}
		if k == p.main() {
			break
		}
		for _, u := range p.units {
			if u.file.pkg == k && u.isInit() {
				steps[k] = append(steps[k], step{unit: u})
			}
		}
		if slices.ContainsFunc(steps[k], step.runs) {
			busy++
		}
	}
	// Waiting for a library's variable, which comes later in the file, could let another of the user's go first.
	own := slices.DeleteFunc(slices.Clone(steps[p.main()]), func(s step) bool { return !s.runs() })
	if busy == 0 && (len(own) < 2 || !slices.ContainsFunc(own, func(s step) bool { return p.waitsForLibrary(s.unit, map[*unit]bool{}) })) {
		return nil, nil
	}
	order := p.packages
	if busy > 1 {
		var err error
		if order, err = p.linkOrder(); err != nil {
			return nil, err
		}
		order = p.importsFirst(order)
	}
	var all []step
	for _, k := range order {
		all = append(all, steps[k]...)
	}
	return all, nil
}

// runs reports whether the step does anything at run time. A literal made of constants is laid out by the linker.
func (s step) runs() bool {
	if s.initializer == nil {
		return true
	}
	info := s.unit.file.pkg.info
	var static func(x ast.Expr) bool
	static = func(x ast.Expr) bool {
		if pair, ok := x.(*ast.KeyValueExpr); ok {
			x = pair.Value
		}
		literal, ok := x.(*ast.CompositeLit)
		if !ok {
			return info.Types[x].Value != nil
		}
		_, isMap := info.TypeOf(x).Underlying().(*types.Map)
		return !isMap && !slices.ContainsFunc(literal.Elts, func(x ast.Expr) bool { return !static(x) })
	}
	return !static(s.initializer.Rhs)
}

func (p *program) waitsForLibrary(u *unit, seen map[*unit]bool) bool {
	seen[u] = true
	return slices.ContainsFunc(u.uses, func(object types.Object) bool {
		next := p.unitOf[object]
		_, isFunction := object.(*types.Func)
		_, isType := object.(*types.TypeName)
		return next != nil && !seen[next] && !isType && (!isFunction && next.file.pkg != p.main() || p.waitsForLibrary(next, seen))
	})
}

// importsFirst moves packages ahead of their importers. A Go twin may import what the assembly, which the linker saw, does not.
func (p *program) importsFirst(order []*pkg) (mended []*pkg) {
	var place func(k *pkg)
	place = func(k *pkg) {
		if k != nil && !slices.Contains(mended, k) {
			for _, each := range k.types.Imports() {
				place(p.byTypes[each])
			}
			mended = append(mended, k)
		}
	}
	for _, k := range order {
		place(k)
	}
	return mended
}

// linkOrder returns the packages in the linker's order: by import path, each as soon as its imports are
// done. It leaves out of account those that have nothing to initialise, which only their object code shows.
func (p *program) linkOrder() (order []*pkg, err error) {
	var paths []string
	for _, k := range p.packages[:len(p.packages)-1] {
		paths = append(paths, k.path)
	}
	roots, err := p.list(listing|packages.NeedExportFile, paths...)
	if err != nil {
		return nil, err
	}
	waiting := map[*packages.Package]bool{}
	for k := range packages.Postorder(roots) {
		if code, _ := os.ReadFile(k.ExportFile); bytes.Contains(code, []byte("..inittask")) {
			waiting[k] = true
		} else if merged := p.find(k.ID); merged != nil {
			order = append(order, merged)
		}
	}
	symbol := func(k *packages.Package) string {
		dir, last := path.Split(k.ID)
		return dir + strings.ReplaceAll(last, ".", "%2e") + "..inittask"
	}
	queue := slices.SortedFunc(maps.Keys(waiting), func(a, b *packages.Package) int { return strings.Compare(symbol(a), symbol(b)) })
	for range queue {
		next := queue[slices.IndexFunc(queue, func(k *packages.Package) bool {
			return waiting[k] && !slices.ContainsFunc(slices.Collect(maps.Values(k.Imports)), func(imported *packages.Package) bool { return waiting[imported] })
		})]
		if waiting[next] = false; p.find(next.ID) != nil {
			order = append(order, p.find(next.ID))
		}
	}
	return append(order, p.main()), nil
}
