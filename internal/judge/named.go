package judge

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sente/sente/internal/process"
)

// NamedFiles are what a solution opens in place of the standard streams. An empty name means the stream.
type NamedFiles struct{ Input, Output string }

// placeInput copies the input to its name in the working folder, if it has one.
func (r *Runner) placeInput(input *os.File) error {
	if r.named.Input == "" {
		return nil
	}
	return copyTo(filepath.Join(r.work.Dir, r.named.Input), io.NewSectionReader(input, 0, sizeOf(input)))
}

// takeOutput puts the named output file, if the run wrote one, in the place of what it printed.
func (r *Runner) takeOutput(used *process.Result, limits process.Limits) (found bool, err error) {
	if r.named.Output == "" {
		return false, nil
	}
	path := filepath.Join(r.work.Dir, r.named.Output)
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return false, nil
	}
	file, size, err := openRegular(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	if limits.Output > 0 && size > limits.Output {
		used.Exceeded, size = process.Output, limits.Output
	}
	_, err = overwrite(r.stdout, io.LimitReader(file, size))
	return true, err
}
