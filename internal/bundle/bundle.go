// Package bundle merges a Go main package and all that it imports, outside the standard
// library, into one file that means the same. Where it cannot keep the meaning, it refuses.
//
//   - files.go and load.go find and type-check the packages, and units.go cuts them into declarations.
//   - reach.go and effects.go pick those that are needed; refuse.go looks for any that one file cannot hold.
//   - names.go and members.go give each a name that clashes with nothing; hiding.go mends what that brings out.
//   - order.go keeps the order of initialisation, and loops.go and header.go the rules of older Go versions.
//   - write.go edits and joins the text, and verify.go type-checks the result.
package bundle

import (
	"context"
	"slices"
	"strings"

	"github.com/sente/sente/internal/workspace"
)

// Options are the choices in a bundle.
type Options struct {
	// NoComments drops the user's comments too. The library's always go.
	NoComments bool
	// GoVersion, such as "go1.22", is the judge's; what needs a newer one is listed.
	GoVersion string
	// SourceURL, if set, is the public address of Sente's source, which the first line cites.
	SourceURL string
}

// A Bundle is one source file.
type Bundle struct {
	Source []byte
	TooNew []string
	// HoldsLibrary is whether some declaration of Sente's lib/ is in it.
	HoldsLibrary bool
}

// A CompileError is a fault in the user's source.
type CompileError struct{ Log string }

func (e *CompileError) Error() string { return e.Log }

// Make bundles the main package in the folder at path, or the one file at path.
func Make(ctx context.Context, path string, options Options) (*Bundle, error) {
	p, err := pureProgram(ctx, path)
	if err != nil {
		return nil, err
	}
	p.name()
	moved, err := p.initialisation()
	if err != nil {
		return nil, err
	}
	source, err := p.write(moved, options)
	if err != nil {
		return nil, err
	}
	tooNew, err := p.verify(source, options.GoVersion)
	return &Bundle{source, tooNew, slices.ContainsFunc(p.reached, isOfLibrary)}, err
}

func isOfLibrary(u *unit) bool { return strings.HasPrefix(u.file.pkg.path, workspace.Module+"/lib/") }
