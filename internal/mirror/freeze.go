package mirror

import (
	"os"
	"path/filepath"
)

// largestScript is the size up to which a script is frozen. A larger file is a tool that nobody edits.
const largestScript = 16 << 20

// ScriptFolder makes a folder below root for the scripts in a real one to run from. They find their
// imports beside them, as these were when the mirror first looked, whatever is saved meanwhile.
func (m *Mirror) ScriptFolder(root, original string) (*Folder, error) {
	return m.Folder(root, View{Real: original, Tests: m.looksAround})
}

// Freeze returns the path of the folder's copy of a file of the real folder, or the real path if it can have none.
func (f *Folder) Freeze(name string) (string, error) {
	original, frozen := filepath.Join(f.view.Real, name), filepath.Join(f.Dir, name)
	if info, err := os.Lstat(frozen); err == nil && info.Mode().IsRegular() {
		return frozen, nil
	}
	content, mode, ok := readSmall(original, largestScript)
	if !ok {
		return original, nil
	}
	_ = os.Remove(frozen) // There may be no link.
	return frozen, write(frozen, content, mode)
}
