package scratch

import (
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// TempVariable is the variable that names the temporary folder.
const TempVariable = "TMP"

// isOwn is true because each user has a temporary folder of their own.
func isOwn(fs.FileInfo) bool { return true }

func createNameless(dir string) (*os.File, error) {
	return os.OpenFile(randomName(dir), os.O_RDWR|os.O_CREATE|os.O_EXCL|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o600)
}
