package bundle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io"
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
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

// A program is a main package and the packages to be merged into it.
type program struct {
	ctx      context.Context
	dir      string
	fset     *token.FileSet
	listed   map[string]*packages.Package // by import path, the standard library too
	standard map[string]*types.Package
	packages []*pkg // imports first, and so main last
	byTypes  map[*types.Package]*pkg

	units  []*unit
	unitOf map[types.Object]*unit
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

// maxSource is the size limit of one source file.
const maxSource = 16 << 20

const listing = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule

func (p *program) main() *pkg { return p.packages[len(p.packages)-1] }

func (p *program) list(mode packages.LoadMode, patterns ...string) ([]*packages.Package, error) {
	return packages.Load(&packages.Config{Context: p.ctx, Dir: p.dir, Mode: mode, Fset: p.fset, BuildFlags: []string{"-buildvcs=false"}}, patterns...)
}

// load type-checks only the packages that are merged. The standard library comes from export data, which is far quicker.
func load(ctx context.Context, path string) (*program, error) {
	p := &program{ctx: ctx, dir: path, fset: token.NewFileSet(), listed: map[string]*packages.Package{}, standard: map[string]*types.Package{}, byTypes: map[*types.Package]*pkg{}}
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("%s: no such file or folder", path)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("cannot find go; install Go from https://go.dev/dl")
	}
	paths := []string{path}
	if !info.IsDir() {
		p.dir = filepath.Dir(path)
	} else if paths, err = goFiles(path); err != nil {
		return nil, err
	}
	root := &pkg{path: "main", language: languageOf(p.dir)}
	if err := p.gather(root, paths, nil); err != nil {
		return nil, err
	}
	if name := root.files[0].syntax.Name.Name; name != "main" {
		return nil, fmt.Errorf("%s is package %s; a submission must be package main", path, name)
	}
	return p, p.check()
}

// goFiles picks a package's files. If it has assembly, it picks those for the purego tag, or else for a processor that has none.
func goFiles(dir string) (paths []string, err error) {
	native := build.Default
	native.CgoEnabled = true // so that cgo is refused by name, and not missed
	native.OpenFile = func(path string) (io.ReadCloser, error) {
		content, err := readSource(path)
		return io.NopCloser(bytes.NewReader(content)), err
	}
	tagged := native
	tagged.BuildTags = []string{"purego", "noasm"}
	elsewhere := tagged
	elsewhere.GOARCH, elsewhere.ToolTags = "mips64le", nil
	for _, system := range []build.Context{native, tagged, elsewhere} {
		found, err := system.ImportDir(dir, 0)
		if _, none := errors.AsType[*build.NoGoError](err); none && paths != nil {
			break
		} else if none {
			return nil, fmt.Errorf("%s has no Go files; only Go can be bundled", dir)
		} else if err != nil {
			return nil, &CompileError{err.Error()}
		}
		if paths != nil && len(found.SFiles) > 0 {
			continue
		}
		paths = nil
		for _, name := range slices.Sorted(slices.Values(slices.Concat(found.GoFiles, found.CgoFiles))) {
			if path := filepath.Join(dir, name); !IsBundle(path) {
				paths = append(paths, path)
			}
		}
		if paths == nil {
			return nil, fmt.Errorf("%s holds only a bundle", dir)
		} else if len(found.SFiles) == 0 {
			break
		}
	}
	return paths, nil
}

// moduleOf returns the go.mod that governs dir, or nil. The go command reports one that is malformed.
func moduleOf(dir string) *modfile.File {
	path := files.Nearest(dir, "go.mod")
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	module, err := modfile.Parse(path, data, nil)
	if err != nil { // A dependency's may hold more than a main module's may.
		module, _ = modfile.ParseLax(path, data, nil)
	}
	return module
}

// languageOf returns the Go version of the module around dir, or "" outside any.
func languageOf(dir string) string {
	switch module := moduleOf(dir); {
	case module == nil:
		return ""
	case module.Go == nil:
		return "go1.16" // as the go command assumes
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
			paths, err := goFiles(found.Dir)
			if err != nil {
				return err
			}
			library := found.Module != nil && !found.Module.Main && found.Module.Replace == nil || strings.HasPrefix(path, workspace.Module+"/")
			if err := p.gather(&pkg{path: path, language: languageOf(found.Dir), library: library}, paths, append(importers, k.path)); err != nil {
				return err
			}
		}
	}
	p.packages = append(p.packages, k)
	return nil
}

// readSource returns a file as plain UTF-8 with "\n" line ends. The parser drops "\r" from comments
// and raw strings, which would shift their ends. To Go, one that stands alone is no line end.
func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := text.ReadAll(path, file, maxSource)
	if bytes.IndexByte(content, 0) >= 0 { // UTF-16
		content = text.DecodeBytes(content)
	}
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\r\n"), []byte("\n")), err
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
