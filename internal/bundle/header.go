package bundle

import (
	"fmt"
	"go/ast"
	"go/types"
	"go/version"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/role"
)

// header writes all that comes before the first declaration.
func (w *writer) header() {
	w.WriteString(role.BundleHeading(w.options.SourceURL) + "\n\n")
	settings := w.impliedSettings()
	var comments []string
	for _, f := range w.main().files {
		for c := range f.comments() {
			switch setting, isSetting := strings.CutPrefix(c.Text, "//go:debug "); {
			case c.Pos() > f.syntax.Package:
			case isSetting:
				key, value, _ := strings.Cut(strings.TrimSpace(setting), "=")
				settings[key] = value
			case w.keepsComments(f) && !isFileDirective(c.Text):
				comments = append(comments, c.Text)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		fmt.Fprintf(w, "//go:debug %s=%s\n\n", key, settings[key])
	}
	w.WriteString(strings.Join(append(comments, "package main\n"), "\n"))
	if names := w.importNames(); len(names) > 0 {
		w.WriteString("\nimport (\n")
		for _, path := range slices.Sorted(maps.Keys(names)) {
			fmt.Fprintf(w, "%s %q\n", names[path], path)
		}
		w.WriteString(")\n")
	}
}

// impliedSettings returns the GODEBUG settings that the program gets from its go.mod, which the judge never sees.
func (w *writer) impliedSettings() map[string]string {
	settings, module := map[string]string{}, moduleOf(w.dir)
	if module == nil {
		return settings
	}
	// A judge from before a change has the old behaviour anyway, and rejects the setting.
	changed := func(release string, object types.Object) bool {
		return version.Compare(w.main().language, release) < 0 && (w.options.GoVersion == "" || version.Compare(w.options.GoVersion, release) >= 0) &&
			slices.ContainsFunc(w.reached, func(u *unit) bool { return slices.Contains(u.uses, object) })
	}
	if changed("go1.21", types.Universe.Lookup("recover")) {
		settings["panicnil"] = "1"
	}
	if rand := w.standard["math/rand"]; rand != nil && changed("go1.24", rand.Scope().Lookup("Seed")) {
		settings["randseednop"] = "0"
	}
	for _, setting := range module.Godebug {
		settings[setting.Key] = setting.Value
	}
	return settings
}

// registers are the standard packages whose mere import changes what others do.
var registers = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(image/(png|gif|jpeg)|crypto/(md5|sha\d+)|expvar|net/http/pprof|time/tzdata)$`)
})

// importNames returns what stands before each import path: nothing, a name, or "_".
func (w *writer) importNames() map[string]string {
	forEffect := func(spec *ast.ImportSpec) bool {
		path := importPath(spec)
		return registers().MatchString(path) || spec.Name != nil && spec.Name.Name == "_" && path != "embed" && path != "unsafe"
	}
	names := map[string]string{}
	for _, k := range w.packages {
		for _, f := range k.files {
			for _, spec := range f.syntax.Imports {
				if w.standard[importPath(spec)] != nil && forEffect(spec) {
					names[importPath(spec)] = "_"
				}
			}
		}
	}
	if slices.ContainsFunc(w.reached, func(u *unit) bool { return u.linkTarget() != "" }) {
		names["unsafe"] = "_" // go:linkname demands it.
	}
	for k, name := range w.imports {
		if names[k.Path()] = name; name == k.Name() {
			names[k.Path()] = ""
		}
	}
	return names
}
