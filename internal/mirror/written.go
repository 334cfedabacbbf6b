package mirror

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/sente/sente/internal/files"
)

// A Written is a file that runs have made or changed.
type Written struct {
	Real    string // the path that it stands for
	Content []byte
}

// Written returns all such files, in the folder or around it, apart from those with a reserved name.
func (f *Folder) Written() (all []Written, err error) {
	copies := map[string][]byte{}
	for _, c := range f.copies {
		copies[c.target] = c.content
	}
	err = filepath.WalkDir(f.root, func(path string, entry fs.DirEntry, err error) error {
		isReserved := filepath.Dir(path) == f.Dir && slices.Contains(f.view.Reserved, filepath.Base(path))
		if err != nil || !entry.Type().IsRegular() || isReserved {
			return err
		}
		content, err := os.ReadFile(path)
		original := f.Unmask(path)
		before, isCopy := copies[path]
		if isCopy && bytes.Equal(content, before) || files.Holds(original, content) {
			return err
		}
		all = append(all, Written{original, content})
		return err
	})
	return all, err
}
