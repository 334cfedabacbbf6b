package suite

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"github.com/sente/sente/internal/files"
)

// deepest is how many folders deep cases are looked for, which also ends a loop of links.
const deepest = 8

// A listing is a folder's files, with split ones joined, and its sub-folders.
type listing struct {
	files   map[string]File
	folders []string
}

func list(dir string) (listing, error) {
	entries, err := os.ReadDir(dir)
	l := listing{files: make(map[string]File, len(entries))}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		whole, isPart := strings.CutSuffix(strings.TrimRight(name, "0123456789"), ".part")
		switch {
		case name[0] == '.' || name == "__MACOSX" || strings.HasSuffix(name, "~"): // The last is a backup.
		case entry.IsDir() || !entry.Type().IsRegular() && files.IsDir(path):
			l.folders = append(l.folders, name)
		case strings.HasSuffix(name, ".out") && isCompiled(path):
		case isPart && name != whole+".part":
			if !files.IsFile(dir, whole) {
				parts := append(l.files[whole].Parts, path) //nolint:gocritic // It goes back into the map.
				slices.SortFunc(parts, natural.Compare)
				l.files[whole] = File{Parts: parts}
			}
		default:
			l.files[name] = File{Parts: []string{path}}
		}
	}
	return l, err
}

// isCompiled tells a compiler's a.out from an answer.
func isCompiled(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&0o111 == 0 {
		return false
	}
	return slices.ContainsFunc([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}, func(magic string) bool {
		return files.StartsWith(path, magic)
	})
}

// folderNamed returns the first sub-folder that has one of the names, in any letter case, or "".
func (l listing) folderNamed(names []string) string {
	for _, name := range names {
		for _, folder := range l.folders {
			if fold(folder) == name {
				return folder
			}
		}
	}
	return ""
}

// gather adds the files at any depth in dir, with a prefix before their names, and returns the folders.
func (l listing) gather(prefix, dir string) (dirs []string, err error) {
	if strings.Count(prefix, "/") > deepest {
		return nil, fmt.Errorf("%s: tests are nested more than %d deep", dir, deepest)
	}
	inside, err := list(dir)
	if err != nil {
		return nil, err
	}
	for name, file := range inside.files {
		l.files[prefix+name] = file
	}
	for _, folder := range inside.folders {
		below, err := l.gather(prefix+folder+"/", filepath.Join(dir, folder))
		if err != nil {
			return nil, err
		}
		dirs = append(dirs, below...)
	}
	return append(dirs, dir), nil
}
