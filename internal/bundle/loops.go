package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"
)

// Before Go 1.22, all rounds of a loop shared its variables. Where a closure or a pointer could
// tell, the bundle declares them ahead of the loop, which means the same in every version.

// A loop is a for statement with the variables that it declares.
type loop struct {
	stmt      ast.Stmt
	label     *ast.Ident // nil if it has none
	variables []types.Object
}

// sharingLoops returns the loops in u whose meaning depends on the old rule.
func (u *unit) sharingLoops() (loops []loop) {
	info := u.file.pkg.info
	if language := info.FileVersions[u.file.syntax]; language == "" || version.Compare(language, "go1.22") >= 0 {
		return nil
	}
	labels := map[ast.Stmt]*ast.Ident{}
	for n := range ast.Preorder(u.node) {
		var names []ast.Expr
		switch n := n.(type) {
		case *ast.LabeledStmt:
			labels[n.Stmt] = n.Label
		case *ast.RangeStmt:
			names = []ast.Expr{n.Key, n.Value}
		case *ast.ForStmt:
			if start, ok := n.Init.(*ast.AssignStmt); ok {
				names = start.Lhs
			}
		}
		var variables []types.Object
		for _, name := range names {
			if id, ok := name.(*ast.Ident); ok && id.Name != "_" && info.Defs[id] != nil {
				variables = append(variables, info.Defs[id])
			}
		}
		if variables != nil && holdsOnTo(info, n, variables) {
			loops = append(loops, loop{n.(ast.Stmt), labels[n.(ast.Stmt)], variables})
		}
	}
	return loops
}

// holdsOnTo reports whether a closure or a pointer made within n may refer to one of the variables.
func holdsOnTo(info *types.Info, n ast.Node, variables []types.Object) bool {
	for n := range ast.Preorder(n) {
		var held ast.Node
		switch n := n.(type) {
		case *ast.FuncLit:
			held = n
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				held = storage(info, n.X)
			}
		case *ast.SliceExpr:
			if mayBeArray(info.TypeOf(n.X)) {
				held = storage(info, n.X)
			}
		case *ast.SelectorExpr:
			if s := info.Selections[n]; s != nil && s.Kind() == types.MethodVal && isPointer(s.Obj().(*types.Func).Signature().Recv().Type()) && !isPointer(s.Recv()) {
				held = storage(info, n.X)
			}
		}
		if held == nil {
			continue
		}
		for inner := range ast.Preorder(held) {
			if id, ok := inner.(*ast.Ident); ok && slices.Contains(variables, info.Uses[id]) {
				return true
			}
		}
	}
	return false
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

func mayBeArray(t types.Type) bool {
	_, isArray := t.Underlying().(*types.Array)
	return isArray || types.IsInterface(t) // a type parameter
}

// storage returns the variable that x is part of, or nil.
func storage(info *types.Info, x ast.Expr) ast.Node {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return x
	case *ast.SelectorExpr:
		if s := info.Selections[x]; s != nil && !s.Indirect() {
			return storage(info, x.X)
		}
	case *ast.IndexExpr:
		if mayBeArray(info.TypeOf(x.X)) {
			return storage(info, x.X)
		}
	}
	return nil
}

// share stands in for a declaration ahead of a range loop, where the variable's type may have no name.
const share = `// %[1]s stores value in the one variable that cell holds, and points to it.
func %[1]s[T interface{}](cell *interface{}, value T) *T {
	if *cell == nil {
		*cell = new(T)
	}
	variable := (*cell).(*T)
	*variable = value
	return variable
}`

// hoist puts a loop into a block that starts with its variables.
func (w *writer) hoist(f *file, l loop) {
	start, keyword := l.stmt.Pos(), "\nfor "
	if l.label != nil {
		start, keyword = l.label.Pos(), "\n"+l.label.Name+":"+keyword
	}
	opening, closing := "{ // Before Go 1.22, all rounds shared these.\n", "}\n}"
	switch stmt := l.stmt.(type) {
	case *ast.ForStmt:
		w.edits[f] = append(w.edits[f], edit{start, stmt.Init.Pos(), opening}, edit{stmt.Init.End(), stmt.Init.End(), keyword})
	case *ast.RangeStmt:
		w.extras[fmt.Sprintf(share, w.helpers.share)] = true
		var names, pointers []string
		for i, v := range l.variables {
			names = append(names, v.Name())
			pointers = append(pointers, fmt.Sprintf("%s(&%s[%d], %s)", w.helpers.share, w.helpers.cells, i, v.Name()))
			w.pointers[v] = true
		}
		opening += fmt.Sprintf("var %s [%d]interface{}", w.helpers.cells, len(names))
		body := fmt.Sprintf("{\n%s := %s\n{", strings.Join(names, ", "), strings.Join(pointers, ", "))
		w.edits[f] = append(w.edits[f], edit{start, stmt.Key.Pos(), opening + keyword}, edit{stmt.Body.Lbrace, stmt.Body.Lbrace + 1, body})
		closing += "\n}"
	}
	w.edits[f] = append(w.edits[f], edit{l.stmt.End() - 1, l.stmt.End(), closing})
}
