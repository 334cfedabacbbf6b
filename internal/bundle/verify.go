package bundle

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// verify type-checks the bundle, and returns what in it needs a newer Go than the judge has.
func (p *program) verify(source []byte, judge string) (tooNew []string, err error) {
	syntax, err := parser.ParseFile(p.fset, "bundle", source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	// Only the faults that go away in the newest Go are a matter of version.
	if _, tooNew = p.typeCheck("main", judge, []*ast.File{syntax}, nil); tooNew != nil {
		if _, faults := p.typeCheck("main", "", []*ast.File{syntax}, nil); faults != nil {
			return nil, fmt.Errorf("this program cannot be bundled, which is Sente's fault: %s", faults[0])
		}
	}
	if judge == "" {
		return nil, nil
	}
	added := p.addedSince(judge)
	for _, u := range p.reached {
		for _, object := range u.uses {
			if object.Pkg() == nil {
				continue
			}
			name := object.Pkg().Path() + "." + object.Name()
			if method, ok := object.(*types.Func); ok {
				name = strings.NewReplacer("(", "", ")", "", "*", "").Replace(method.FullName())
			}
			if since := added[name]; since != "" && !isField(object) {
				tooNew = append(tooNew, name+" requires "+since)
			}
		}
	}
	slices.Sort(tooNew)
	return slices.Compact(tooNew), nil
}

// addedSince reads the lists of new names that come with Go, for the releases after the given one.
func (p *program) addedSince(release string) map[string]string {
	added := map[string]string{}
	known := p.listed["runtime"]
	if known == nil {
		return added
	}
	entry := regexp.MustCompile(`(?m)^pkg (\S+), (?:(?:func|var|const) (\w+)|type (\w+)(?:\[.*?\])? (?:struct|interface|func\(.*|\S+) #|method \(\*?(\w+)\S*\) (\w+))(.*)`)
	lists, _ := fs.Glob(os.DirFS(filepath.Join(known.Dir, "..", "..", "api")), "go1.*.txt")
	for _, list := range lists {
		since := strings.TrimSuffix(list, ".txt")
		if version.Compare(since, release) <= 0 {
			continue
		}
		content, _ := os.ReadFile(filepath.Join(known.Dir, "..", "..", "api", list)) // Without it there is no warning.
		for _, m := range entry.FindAllStringSubmatch(string(content), -1) {
			if !strings.Contains(m[0], "//deprecated") {
				added[strings.TrimSuffix(m[1]+"."+m[2]+m[3]+m[4]+"."+m[5], ".")] = since
			}
		}
	}
	return added
}
