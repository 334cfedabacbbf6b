package mirror

import (
	"os"
	"path/filepath"
)

// largestOwned is the size up to which a file that a run writes to is worth a copy.
const largestOwned = 64 << 20

// Own puts a copy of a real file in the place of the link that leads to it, and reports whether there was one.
func (f *Folder) Own(original string) (bool, error) {
	content, mode, ok := readSmall(original, largestOwned)
	if !ok {
		return false, nil
	}
	if err := f.unlinkFolder(filepath.Dir(original)); err != nil {
		return false, err
	}
	target := f.place(original)
	if !isLink(target) {
		return false, nil
	}
	if err := os.Remove(target); err != nil {
		return false, err
	}
	return true, f.addCopy(target, entry{mode: mode, content: content})
}

// unlinkFolder turns each link on the way to a real folder into a folder of links.
func (f *Folder) unlinkFolder(original string) error {
	if parent := filepath.Dir(original); parent != original {
		if err := f.unlinkFolder(parent); err != nil {
			return err
		}
	}
	dir := f.place(original)
	if !isLink(dir) {
		return nil
	}
	if err := os.Remove(dir); err != nil {
		return err
	}
	err := os.Mkdir(dir, 0o700)
	for _, e := range list(original, -1) {
		if err == nil {
			err = f.linker.link(filepath.Join(original, e.Name()), filepath.Join(dir, e.Name()))
		}
	}
	return err
}
