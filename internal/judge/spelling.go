package judge

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/program"
)

// A spelling is what a program's source says of the files that it opens, as the judge would compile it.
type spelling struct {
	named      NamedFiles // the first that are named like an input and an output
	strings    []string   // the runs of a path's characters that end a string
	opensFiles bool
}

var (
	// quotedFile matches a string such as "barn.in" or 'output.txt'.
	quotedFile = lazy.Regexp(`(?i)["'](?:\./)?([\w-]+\.(?:inp?|out|ans)|[\w-]*(?:in|input|out|output)\d*\.txt)["']`)
	quotedPath = lazy.Regexp(`["'}]([\pL\pN_./\\-]{1,200})["']`)
	opening    = lazy.Regexp(`open\([^0]|fstream|File|fs::`)
	// atHome matches a block that a judge does not compile.
	atHome   = lazy.Regexp(`(?ms)^\s*#\s*(ifndef\s+ONLINE_JUDGE|ifdef\s+\w*(LOCAL|DEBUG)).*?^\s*#\s*(else|endif)`)
	comment  = lazy.Regexp(`(?m)(//|^\s*# |^\s*#include).*$`)
	dataName = lazy.Regexp(`(?i)\.(inp?|input|txt|dat|data)$`)
	// written matches a name that is opened for writing.
	written    = lazy.Regexp(`["'][^"'\n]*["']\s*,\s*["'][wa][bt+]*["']|ofstream[^;]*;`)
	outputName = lazy.Regexp(`(?i)\.(out|ans)$|out(put)?\d*\.txt$`)
	// unseenRead matches the ways to read standard input that leave its offset as it was.
	unseenRead = lazy.Regexp(`/dev/stdin|/dev/fd/0|\bmmap\b`)
)

func lazySpelling(source string) func() spelling {
	return sync.OnceValue(func() spelling { return spellingIn(source) })
}

func (r *Room) spellingOf(p *program.Program) spelling {
	if known := r.spelling[p]; known != nil {
		return known()
	}
	return spellingIn(p.OwnText())
}

func spellingIn(source string) (s spelling) {
	source = comment().ReplaceAllString(source, "")
	source = atHome().ReplaceAllString(source, "")
	for _, m := range quotedFile().FindAllStringSubmatch(source, -1) {
		if outputName().MatchString(m[1]) {
			s.named.Output = cmp.Or(s.named.Output, m[1])
		} else {
			s.named.Input = cmp.Or(s.named.Input, m[1])
		}
	}
	s.opensFiles = opening().MatchString(source)
	if unseenRead().MatchString(source) {
		return s
	}
	const mostStrings = 200
	for _, m := range quotedPath().FindAllStringSubmatch(written().ReplaceAllString(source, " "), mostStrings) {
		s.strings = append(s.strings, m[1])
	}
	return s
}

// inputIn returns the first file that the source names and that is there, from dir, or "".
// A name may be spelt in two parts, as in TASK ".inp", or only by an input's extension.
func (s spelling) inputIn(dir string) string {
	endings := slices.DeleteFunc(slices.Clone(s.strings), func(text string) bool { return filepath.Ext(text) != text })
	for _, stem := range s.strings {
		for _, ending := range append(endings, "") {
			name, path := stem+ending, stem+ending
			if !filepath.IsAbs(path) {
				path = filepath.Join(dir, name)
			}
			if dataName().MatchString(name) && !outputName().MatchString(name) && files.IsFile(path) {
				return name
			}
		}
	}
	entries, _ := os.ReadDir(dir) // A program could not have opened one either.
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		if slices.Contains(endings, extension) && strings.HasPrefix(strings.ToLower(extension), ".in") {
			return entry.Name()
		}
	}
	return ""
}

// Unread explains a run of p that read the named file in place of its input, and gives the way out.
func Unread(p *program.Program, name string) (why, way string) {
	why = fmt.Sprintf("%s did not read its input: it opens %s", p.Name, name)
	if filepath.Base(name) != name {
		return why, "make it read standard input"
	}
	return why, fmt.Sprintf("move that file away or, if the problem asks for it, add --input-file %s", name)
}

// Spells reports whether p's source has a file's name as a string.
func Spells(p *program.Program, name string) bool {
	return slices.Contains(spellingIn(p.OwnText()).strings, name)
}
