package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"sync"

	"golang.org/x/tools/go/types/typeutil"
)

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
			effect = effect || k.mayPanic(n)
		case *ast.SelectorExpr:
			effect = effect || k.info.Selections[n] != nil && k.info.Selections[n].Kind() != types.MethodExpr
		case *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr, *ast.TypeAssertExpr:
			effect = true
		}
		return !effect
	})
	return effect
}

func (k *pkg) mayPanic(x *ast.BinaryExpr) bool {
	switch x.Op {
	case token.QUO, token.REM, token.SHL, token.SHR: // The compiler rejects a constant that would.
		return k.info.Types[x.Y].Value == nil
	case token.EQL, token.NEQ: // An interface may hold what cannot be compared.
		return slices.ContainsFunc([]ast.Expr{x.X, x.Y}, func(side ast.Expr) bool {
			_, basic := k.info.TypeOf(side).Underlying().(*types.Basic)
			return !basic
		})
	}
	return false
}

// harmless are standard functions that only give a value, whatever their arguments.
var harmless = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(errors\.New|math\.\w+|math/big\.NewInt|bufio\.New(Reader|Writer|Scanner)|` +
		`(strings|bytes)\.(Fields|Split|Join|Count|ReplaceAll|ToLower|ToUpper|NewReader|Trim(Space|Left|Right|Prefix|Suffix)?))$`)
})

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
		return harmless().MatchString(callee.FullName())
	}
	return false
}
