package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sente/sente/internal/files"
)

// TestDir returns the folder for new tests of the problem in dir.
func TestDir(dir string) string {
	if files.IsDir(dir, "tests") && !files.IsDir(dir, "test") {
		return filepath.Join(dir, "tests")
	}
	return filepath.Join(dir, "test")
}

// SaveTest adds a test to the problem in dir, whole or not at all, and returns the path of its input.
// Its name is prefix-N, for the first N that is free or holds this very test. A nil answer is none.
func SaveTest(dir, prefix string, input, answer []byte) (string, error) {
	const most = 10000
	for n := 1; n <= most; n++ {
		stem := filepath.Join(TestDir(dir), fmt.Sprint(prefix, "-", n))
		if holdsAnother(stem, input, answer) {
			continue
		}
		err := saveAt(stem, input, answer)
		if err == nil {
			return stem + ".in", nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
	return "", fmt.Errorf("%s has %d tests called %s-N already", TestDir(dir), most, prefix)
}

// holdsAnother reports whether the files at stem are some other test's, or what is left of one.
func holdsAnother(stem string, input, answer []byte) bool {
	switch {
	case answer != nil && files.Exists(stem+".ans"):
		return true
	case files.IsTaken(stem + ".in"):
		return !files.Holds(stem+".in", input)
	case answer != nil: // The same answer alone may be from a run that is saving the same test.
		return files.IsTaken(stem+".out") && !files.Holds(stem+".out", answer)
	}
	return files.Exists(stem+".out") || files.Exists(stem+".ans")
}

// saveAt writes the answer first, since it is the input that makes a test.
func saveAt(stem string, input, answer []byte) error {
	if answer == nil || files.Holds(stem+".out", answer) {
		return files.Ensure(stem+".in", input)
	}
	if err := files.Ensure(stem+".out", answer); err != nil {
		return err
	}
	err := files.Ensure(stem+".in", input)
	if err != nil {
		_ = os.Remove(stem + ".out") // Alone, it is no test.
	}
	return err
}
