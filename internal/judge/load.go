package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// A role says what a file is to its case. Only an input gets the last newline that it lacks.
type role bool

const asInput, asAnswer role = true, false

// open returns the case's files, clean. They stay valid until they are passed to release.
func (j *Judge) open(r *Runner, c suite.Case) (files checker.Files, err error) {
	files = checker.Files{
		Output: r.stdout, Scratch: r.scratch, Args: c.ValidatorArgs, Sample: c.Sample,
		Place: checker.Place{Dir: j.Room.here}, Shelter: checker.Place{Dir: r.work.Dir, Shield: j.Room.shield},
	}
	if files.Input, err = r.load(c.Input, r.input, asInput); err != nil || !c.Answer.Exists() {
		return files, err
	}
	if c.Answer.Parts == nil && j.Interactor == nil && checker.InProcess(j.Checker) {
		files.Answer = memoryFile{bytes.NewReader(c.Answer.Text)}
		return files, nil
	}
	answer, err := r.load(c.Answer, r.answer, asAnswer)
	if err != nil {
		r.release(files)
		return files, err
	}
	files.Answer = answer
	return files, nil
}

// A memoryFile spares writing an answer that no other program will read.
type memoryFile struct{ *bytes.Reader }

func (memoryFile) Name() string { return "" }

func (r *Runner) release(files checker.Files) {
	answer, _ := files.Answer.(*os.File)
	for _, file := range []*os.File{files.Input, answer} {
		if file != nil && file != r.input && file != r.answer {
			_ = file.Close() // It was only read.
		}
	}
}

// load returns f joined and decoded. That is spare, unless f is a file that needs no change.
func (r *Runner) load(f suite.File, spare *os.File, as role) (*os.File, error) {
	if f.Parts == nil {
		return spare, fill(spare, f.Text, as)
	}
	var parts []io.Reader
	for _, path := range f.Parts {
		path, err := filepath.Abs(path) // A checker may open it from another folder.
		if err != nil {
			return nil, err
		}
		file, size, err := openRegular(path)
		if err != nil {
			return nil, err
		}
		if len(f.Parts) == 1 && text.IsPlain(file) && (as == asAnswer || !lacksNewline(file, size)) {
			return file, nil
		}
		defer file.Close()
		parts = append(parts, file)
	}
	size, err := overwrite(spare, text.Decode(io.MultiReader(parts...)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Parts[0], err)
	}
	if as == asInput && lacksNewline(spare, size) {
		_, err = spare.WriteString("\n")
	}
	return spare, err
}

// fill makes content, which is clean, all that file holds.
func fill(file *os.File, content []byte, as role) error {
	size := int64(len(content))
	if as == asInput && lacksNewline(bytes.NewReader(content), size) {
		content = append(content[:size:size], '\n')
	}
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	// Truncating costs more than all the rest, even when it changes nothing.
	if end, err := file.Seek(0, io.SeekEnd); err != nil || end == int64(len(content)) {
		return err
	}
	return file.Truncate(int64(len(content)))
}

// lacksNewline reports whether a text ends in the middle of a line. Binary data has no lines.
func lacksNewline(file io.ReaderAt, size int64) bool {
	end := make([]byte, min(size, 256))
	n, _ := file.ReadAt(end, size-int64(len(end))) // The run reports a file that cannot be read.
	return n > 0 && end[n-1] != '\n' && bytes.IndexByte(end[:n], 0) < 0
}

// openToRead does not wait for the writer of a named pipe,
// and spares os.Open's four calls to find out that a file is none.
func openToRead(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

func openRegular(path string) (file *os.File, size int64, err error) {
	if file, err = openToRead(path); err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", path)
	}
	if err != nil {
		_ = file.Close() // It was not read.
		return nil, 0, err
	}
	return file, info.Size(), nil
}

func overwrite(file *os.File, content io.Reader) (size int64, err error) {
	if err := empty(file); err != nil {
		return 0, err
	}
	return io.Copy(file, content)
}

func empty(file *os.File) error {
	if size, err := file.Seek(0, io.SeekEnd); err != nil || size == 0 {
		return err
	}
	_, err := file.Seek(0, io.SeekStart)
	return errors.Join(err, file.Truncate(0))
}

// copyTo writes a new file with what content has left to read.
func copyTo(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o700)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
