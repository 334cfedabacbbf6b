// Package cpp merges a C or C++ source and the user's own headers into one file.
//
// The judge's macros are unknown, so every conditional stays in the text. A header is written again
// wherever it may not have been seen yet, and its guard then decides, as it did among the files.
package cpp

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/role"
)

const (
	// MaxSize is the size limit of a file, and of all that is read for a bundle.
	MaxSize = 16 << 20
	// MaxDepth is how deep headers may nest. It is GCC's limit.
	MaxDepth = 200
)

// acl is the folder of ac-library's headers.
const acl = "atcoder"

// Options are the choices in a bundle.
type Options struct {
	// Dirs hold the user's headers. SystemDirs are the compiler's, and are searched for ac-library alone.
	Dirs, SystemDirs []string
	// Libraries are the folders of headers that the judge has, such as "atcoder". They stay included.
	Libraries []string
	// NoComments drops the user's comments too. Those of ac-library always go.
	NoComments bool
	// SourceURL, if set, is the public address of Sente's source, which the first line cites.
	SourceURL string
}

// A Bundle is one source file.
type Bundle struct {
	Source []byte
	// Provided are the user's folders with headers that stay included, since the judge has them.
	Provided []string
	Notes    []string
}

// Make bundles the source at path. An include that cannot be found stays as it is.
func Make(path string, options Options) (*Bundle, error) {
	b := &bundler{Options: options, home: filepath.Dir(resolved(path)), read: map[string]*file{}, known: newKnowledge()}
	b.out.WriteString(role.BundleHeading(options.SourceURL) + "\n")
	if err := b.write(path, 0); err != nil {
		return nil, err
	}
	b.made.Source = b.out.Bytes()
	return &b.made, nil
}

type bundler struct {
	Options
	home  string // the source's folder
	read  map[string]*file
	known *knowledge
	size  int // of the lines so far, written or not
	out   bytes.Buffer
	made  Bundle
}

func (b *bundler) write(path string, depth int) error {
	f, err := b.open(path)
	if err != nil || f.guard != "" && b.known.certain[f.guard] {
		return err
	}
	keepsComments := !b.NoComments && !isACL(filepath.Dir(path))
	for _, l := range f.lines {
		if b.size += len(l.text) + 1; b.size > MaxSize {
			return fmt.Errorf("%s:%d: the headers come to more than %d MB", path, l.number, MaxSize>>20)
		}
		if header := b.included(path, l); header != "" {
			if depth == MaxDepth {
				return fmt.Errorf("%s:%d: headers nest more than %d deep; is a guard missing?", path, l.number, MaxDepth)
			}
			if err := b.write(header, depth+1); err != nil {
				return err
			}
			continue
		}
		l = b.answerHasInclude(path, l)
		b.known.follow(f, l)
		repeatsHeading := l.text == role.BundleMarker || l.text == role.BundleHeading(b.SourceURL)
		if keepsComments && !repeatsHeading {
			b.out.WriteString(l.text + "\n")
		} else if !l.isBlank() {
			b.out.WriteString(l.bare + "\n")
		}
	}
	return nil
}

// included returns the header that takes the place of a line of the file at path, or "".
func (b *bundler) included(path string, l line) string {
	if l.directive != "include" || b.known.isDead() {
		return ""
	}
	if macro := macroName.FindString(l.operand); macro != "" && macro != "__FILE__" {
		b.note("%s:%d: the header that %s names is not inlined", path, l.number, macro)
	}
	return b.find(filepath.Dir(path), l.operand)
}

func isACL(dir string) bool {
	return filepath.Base(dir) == acl && files.Exists(dir, "internal_math.hpp")
}

// open returns the same file for every path that leads to it.
func (b *bundler) open(path string) (*file, error) {
	key := resolved(path)
	if f := b.read[key]; f != nil {
		return f, nil
	}
	id, err := filepath.Rel(b.home, key)
	if err != nil { // It is on another drive.
		id = key
	}
	f, err := readFile(path, id)
	b.read[key] = f
	return f, err
}

func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return path
}

var headerName = regexp.MustCompile(`^(?:"([^"]+)"|<([^>]+)>)`)

// find returns the header that a file in dir means by "name" or <name>, or "" if that is not one to inline.
func (b *bundler) find(dir, operand string) string {
	m := headerName.FindStringSubmatch(operand)
	if m == nil {
		return ""
	}
	name, dirs := m[1]+m[2], b.Dirs
	folder, _, _ := strings.Cut(name, "/")
	// Where the compiler lacks GCC's bits/stdc++.h, people keep a copy among their own headers.
	judgeHasIt := slices.Contains(b.Libraries, folder) || name == "bits/stdc++.h"
	if m[1] != "" {
		dirs = append([]string{dir}, dirs...)
	}
	if folder == acl && !judgeHasIt {
		dirs = slices.Concat(dirs, b.SystemDirs)
	}
	for _, root := range dirs {
		path := name
		if !filepath.IsAbs(name) {
			path = resolved(root) + string(filepath.Separator) + name // Cleaned, link/.. would be another place.
		}
		if !files.IsFile(path) {
			continue
		}
		if !judgeHasIt {
			folder, base := filepath.Split(path)
			return filepath.Join(resolved(folder), base)
		}
		if root = resolved(root); !slices.Contains(b.made.Provided, root) {
			b.made.Provided = append(b.made.Provided, root)
		}
		break
	}
	return ""
}

var hasInclude = regexp.MustCompile(`\b__has_include\s*\(\s*("[^"]+"|<[^>]+>)\s*\)`)

// answerHasInclude puts 1 for each __has_include of a header that is inlined, which the judge would not find.
func (b *bundler) answerHasInclude(path string, l line) line {
	if !slices.Contains([]string{"if", "elif", "define"}, l.directive) {
		return l
	}
	answered := hasInclude.ReplaceAllStringFunc(l.bare, func(call string) string {
		operand := hasInclude.FindStringSubmatch(call)[1]
		header := b.find(filepath.Dir(path), operand)
		if header == "" {
			return call
		}
		if !isACL(filepath.Dir(header)) && !b.known.isDead() {
			b.note("%s:%d: %s is true here, and so in the bundle; code for you alone belongs under #ifdef %s",
				path, l.number, call, localMacro)
		}
		return "1"
	})
	if answered == l.bare {
		return l
	}
	return newLine(l.number, answered, answered)
}

func (b *bundler) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(b.made.Notes, note) {
		b.made.Notes = append(b.made.Notes, note)
	}
}
