package bundle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/tools/go/packages"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/workspace"
)

// A program is a main package and the packages to be merged into it.
type program struct {
	ctx      context.Context
	choice   choice
	twins    []string // the folders of the packages whose assembly was passed over
	dir      string
	fset     *token.FileSet
	listed   map[string]*packages.Package // by import path, the standard library too
	standard map[string]*types.Package
	packages []*pkg // imports first, and so main last
	byTypes  map[*types.Package]*pkg

	units   []*unit
	reached []*unit // those that are kept
	unitOf  map[types.Object]*unit
	demand
	naming
}

type pkg struct {
	path     string
	language string // such as "go1.22"
	library  bool   // its comments are not the user's
	files    []*file
	types    *types.Package
	info     *types.Info
}

type file struct {
	pkg    *pkg
	syntax *ast.File
	text   []byte
}

func (f *file) comments() iter.Seq[*ast.Comment] {
	return func(yield func(*ast.Comment) bool) {
		for _, group := range f.syntax.Comments {
			for _, c := range group.List {
				if !yield(c) {
					return
				}
			}
		}
	}
}

const listing = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule

func (p *program) main() *pkg { return p.packages[len(p.packages)-1] }

func (p *program) list(mode packages.LoadMode, patterns ...string) ([]*packages.Package, error) {
	found, err := packages.Load(&packages.Config{Context: p.ctx, Dir: p.dir, Mode: mode, Fset: p.fset, BuildFlags: []string{"-buildvcs=false"}}, patterns...)
	if err != nil {
		if _, log, ok := strings.Cut(err.Error(), "stderr: "); ok { // The go command's own words say it all.
			err = errors.New(strings.TrimSpace(log))
		}
	}
	return found, err
}

// load type-checks only the packages that are merged. The standard library comes from export data, which is far quicker.
func (p *program) load(path string) error {
	p.dir, p.fset = path, token.NewFileSet()
	p.listed, p.standard, p.byTypes = map[string]*packages.Package{}, map[string]*types.Package{}, map[*types.Package]*pkg{}
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("%s: no such file or folder", path)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return errors.New("cannot find go; install Go from https://go.dev/dl")
	}
	paths := []string{path}
	switch {
	case info.IsDir():
		if paths, err = p.goFiles(path); err != nil {
			return err
		}
		paths = role.OneProgram(paths)
	case filepath.Ext(path) == ".go":
		p.dir = filepath.Dir(path)
	default:
		return fmt.Errorf("%s is not a .go file; only Go can be bundled", path)
	}
	root := &pkg{path: "main", language: languageOf(p.dir)}
	if err := p.gather(root, paths, nil); err != nil {
		return err
	}
	if name := root.files[0].syntax.Name.Name; name != "main" {
		return fmt.Errorf("%s is package %s; a submission must be package main", path, name)
	}
	return p.check()
}

// moduleOf returns the go.mod that governs dir, or nil. The go command reports one that is malformed.
func moduleOf(dir string) *modfile.File {
	path := files.Nearest(dir, "go.mod")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	module, _ := modfile.Parse(path, data, nil)
	return module
}

// assumedLanguage is what the go command takes a module with no go line to be.
const assumedLanguage = "1.16"

// languageOf returns the Go version of the module around dir, or "" outside any.
func languageOf(dir string) string {
	switch module := moduleOf(dir); {
	case module == nil:
		return ""
	case module.Go == nil:
		return "go" + assumedLanguage
	default:
		return "go" + module.Go.Version
	}
}

// gather parses a package, and adds it after all that it imports.
func (p *program) gather(k *pkg, paths, importers []string) error {
	var imports []*ast.ImportSpec
	var unlisted []string
	for _, path := range paths {
		content, err := readSource(path)
		if err != nil {
			return err
		}
		syntax, err := parser.ParseFile(p.fset, path, content, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return &CompileError{err.Error()}
		}
		k.files = append(k.files, &file{k, syntax, content})
		for _, spec := range syntax.Imports {
			switch path := importPath(spec); {
			case path == "C":
				return fmt.Errorf("%v: cannot be bundled: cgo needs a C compiler, which judges do not run", p.fset.Position(spec.Pos()))
			case module.CheckImportPath(path) != nil:
				return &CompileError{fmt.Sprintf("%v: %q is not an import path", p.fset.Position(spec.Pos()), path)}
			case p.listed[path] == nil:
				unlisted = append(unlisted, path)
			}
			imports = append(imports, spec)
		}
	}
	if unlisted != nil {
		found, err := p.list(listing, unlisted...)
		if err != nil {
			return err
		}
		for each := range packages.Postorder(found) {
			p.listed[each.ID] = each
		}
	}
	for _, spec := range imports {
		path := importPath(spec)
		switch found := p.listed[path]; {
		case slices.Contains(importers, path) || path == k.path:
			return &CompileError{fmt.Sprintf("%v: an import cycle leads through %s", p.fset.Position(spec.Pos()), path)}
		case found != nil && found.Dir == "" && len(found.Errors) > 0:
			return &CompileError{fmt.Sprintf("%v: %s", p.fset.Position(spec.Pos()), found.Errors[0].Msg)}
		case found == nil || found.Dir == "":
			return &CompileError{fmt.Sprintf("%v: cannot find %s", p.fset.Position(spec.Pos()), path)}
		case !isStandard(found) && p.find(path) == nil:
			paths, err := p.goFiles(found.Dir)
			if err != nil {
				return err
			}
			if err := p.gather(imported(found), paths, append(importers, k.path)); err != nil {
				return err
			}
		}
	}
	p.packages = append(p.packages, k)
	return nil
}

func imported(found *packages.Package) *pkg {
	k := &pkg{path: found.ID, library: strings.HasPrefix(found.ID, workspace.Module+"/")}
	if module := found.Module; module != nil {
		k.language = "go" + cmp.Or(module.GoVersion, assumedLanguage) // A vendored module has no go.mod to read.
		k.library = k.library || !module.Main && module.Replace == nil
	}
	return k
}

func isStandard(k *packages.Package) bool {
	return k.Module == nil && !strings.Contains(strings.Split(k.ID, "/")[0], ".")
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
	return path
}

func (p *program) find(path string) *pkg {
	if i := slices.IndexFunc(p.packages, func(k *pkg) bool { return k.path == path }); i >= 0 {
		return p.packages[i]
	}
	return nil
}

// Import serves the type checker.
func (p *program) Import(path string) (*types.Package, error) {
	if k := p.find(path); k != nil {
		return k.types, nil
	} else if found := p.standard[path]; found != nil {
		return found, nil
	}
	return nil, errors.New("it is not in the standard library")
}

func (p *program) check() error {
	// Indirect imports are loaded too, for the interfaces that they look for at run time.
	paths := []string{"unsafe"}
	for path, k := range p.listed {
		if isStandard(k) && !strings.Contains(path, "internal") && !strings.HasPrefix(path, "vendor/") {
			paths = append(paths, path)
		}
	}
	found, err := p.list(packages.NeedName|packages.NeedTypes, paths...)
	if err != nil {
		return err
	}
	for _, k := range found {
		p.standard[k.ID] = k.Types
	}
	for _, k := range p.packages {
		var syntax []*ast.File
		for _, f := range k.files {
			syntax = append(syntax, f.syntax)
		}
		k.info = &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
		}
		var faults []string
		if k.types, faults = p.typeCheck(k.path, k.language, syntax, k.info); faults != nil {
			return &CompileError{strings.Join(faults, "\n")}
		}
		p.byTypes[k.types] = k
	}
	if _, ok := p.main().types.Scope().Lookup("main").(*types.Func); !ok {
		return &CompileError{p.dir + ": there is no func main"}
	}
	return nil
}

func (p *program) typeCheck(path, language string, syntax []*ast.File, info *types.Info) (checked *types.Package, faults []string) {
	config := types.Config{Importer: p, GoVersion: language, Sizes: types.SizesFor("gc", runtime.GOARCH), Error: func(err error) { faults = append(faults, err.Error()) }}
	checked, _ = config.Check(path, p.fset, syntax, info) // Error has had every fault.
	return checked, faults
}
