package workspace

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/starter"
	"github.com/sente/sente/internal/text"
)

// maxTemplate is the size limit of the user's template.
const maxTemplate = 1 << 20

// programs are the starters for one folder.
type programs struct {
	*starter.Starters
	tree
	helperExtension string
	unknown         error // why they do not read the problem's own input, if there was something to tell it from
}

// asks reports whether the user has asked for a helper.
func (f Folder) asks(part starter.Part) bool {
	return map[starter.Part]bool{
		starter.Checker: f.Checker, starter.Interactor: f.Interactor,
		starter.Generator: f.Generator, starter.Filter: f.Filter,
	}[part]
}

// AsksForHelper reports whether a starter is wanted for a checker, an interactor, a generator or a filter.
func (f Folder) AsksForHelper() bool { return f.Checker || f.Interactor || f.Generator || f.Filter }

// solutionFile returns the name that the solution has in dir, or is to have.
func (f Folder) solutionFile(dir string) string {
	if present := cmp.Or(role.Principal(dir), f.Solution); present != "" && f.Language == "" {
		return present
	}
	language := cmp.Or(f.Language, f.Settings.Lang)
	if own := f.Settings.Template; own != "" && language == "" {
		return "main" + filepath.Ext(own)
	}
	return "main" + cmp.Or(starter.Extensions[language], ".go")
}

func (f Folder) starters(dir string) *starter.Starters {
	p := f.Input
	p.Loop = f.Loop
	p.Numbered = f.Numbered || isNumbered([]Sample{{Output: readText(filepath.Join(TestDir(dir), "sample-1.out"))}})
	p.Echoes = !f.known && !p.Talks && p.Spec == nil && p.Samples == nil
	p.Talks = p.Talks || f.Interactor
	if top, err := root(dir, f.Here); err == nil {
		p.StaleLibrary = isStale(top)
	}
	logged := withLoggedFlags(p, dir)
	s := starter.New(logged)
	addsFlags := logged.Loop != p.Loop || logged.Numbered != p.Numbered
	if addsFlags && s.Unknown != nil { // A page may have overruled them since.
		return starter.New(p)
	}
	return s
}

// programs returns the solution, the brute force, the helpers that are asked for, and those that are there untouched.
func (f Folder) programs(dir string) (programs, error) {
	starters, main := f.starters(dir), f.solutionFile(dir)
	extension := starter.LanguageOf(main)
	all := programs{starters, tree{}, ".py", starters.Unknown}
	if extension != "" {
		all.helperExtension = extension
		all.tree[main] = starters.Source(starter.Main, extension)
		all.tree["brute"+extension] = starters.Source(starter.Brute, extension)
	}
	if own := f.Settings.Template; own != "" && filepath.Ext(own) == filepath.Ext(main) {
		template, err := text.ReadFile(own, maxTemplate)
		if err != nil {
			return all, fmt.Errorf("the template: %w", err)
		}
		var unknown error
		all.tree[main], unknown = starters.Fill(template, extension)
		all.unknown = cmp.Or(all.unknown, unknown)
	}
	for _, part := range starter.Helpers {
		name := string(part) + all.helperExtension
		if f.asks(part) || all.IsKnown() && IsStarter(filepath.Join(dir, name)) {
			all.tree[name] = starters.Source(part, all.helperExtension)
		}
	}
	return all, nil
}

func (p programs) has(name string) bool { return p.tree[name] != nil }

// explain tells what the starters that were written lack.
func (p programs) explain(changes *Changes) {
	if p.unknown != nil && slices.ContainsFunc(changes.Written, p.has) {
		changes.note("the starters do not read this problem's input, since %v", p.unknown)
	}
}

// renew replaces a starter that nobody has touched with one that reads the input.
func (p programs) renew(path string, source []byte) (changed bool, err error) {
	if !p.IsKnown() || !IsStarter(path) || readText(path) == string(source) {
		return false, nil
	}
	return true, files.Replace(path, source)
}
