package cli

import (
	"os"
	"path/filepath"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/workspace"
)

// emptiedPage tells the user if the output goes to the very file that is to be read, which the shell has then
// emptied. It returns the path of a copy to read instead, or "".
func (a *app) emptiedPage(path string) string {
	output, err := os.Stdout.Stat()
	if err != nil {
		return ""
	}
	input, err := os.Stat(path)
	if err != nil || !input.Mode().IsRegular() || input.Size() > 0 || !os.SameFile(input, output) {
		return ""
	}
	const emptied = "the output goes to %s, so the shell emptied that file before it could be read;\n"
	pasted := filepath.Join(filepath.Dir(path), workspace.PageCopy)
	if filepath.Base(path) != workspace.SpecFile || !files.IsFile(pasted) {
		a.Log.Note(emptied+"if it held a page or a spec, that is lost: paste it again, and send the output to another file", path)
		return ""
	}
	a.Log.Note(emptied+"the page is read from %s, as it was pasted: any later edits are lost", path, pasted)
	return pasted
}
