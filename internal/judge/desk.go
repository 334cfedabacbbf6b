package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// A Desk is the scratch files of one worker. Outputs go to disk, so that memory
// stays bounded, and the files are reused, since making them costs as much as a tiny run.
type Desk struct {
	// Untraced makes runs quicker, and the memory figure of a small program less exact.
	Untraced bool

	dir                           string
	input, answer, stdout, stderr *os.File
	after, done                   chan struct{} // the next run's place in a queue, if it is in one
}

// NewDesk makes a desk in the temporary folder.
func NewDesk() (*Desk, error) {
	dir, err := os.MkdirTemp("", "sente-")
	if err != nil {
		return nil, err
	}
	d := &Desk{dir: dir}
	for name, file := range d.files() {
		if *file, err = os.Create(filepath.Join(dir, name)); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

func (d *Desk) files() map[string]**os.File {
	return map[string]**os.File{"input": &d.input, "answer": &d.answer, "output": &d.stdout, "stderr": &d.stderr}
}

// Close removes the desk.
func (d *Desk) Close() {
	for _, file := range d.files() {
		_ = (*file).Close() // Nothing in it is needed any more.
	}
	_ = os.RemoveAll(d.dir)
}

// open returns the case's files, clean, and the function that closes them.
func (d *Desk) open(c suite.Case) (files checker.Files, done func(), err error) {
	files = checker.Files{Output: d.stdout, Scratch: d.dir, Args: c.ValidatorArgs}
	done = func() {
		for _, file := range []*os.File{files.Input, files.Answer} {
			if file != nil && file != d.input && file != d.answer {
				_ = file.Close() // It was only read.
			}
		}
	}
	if files.Input, err = clean(c.Input, d.input); err == nil && c.Answer.Exists() {
		files.Answer, err = clean(c.Answer, d.answer)
	}
	if err != nil {
		done()
	}
	return files, done, err
}

// clean opens f where it is if it needs no change, and otherwise joins and decodes it into spare.
func clean(f suite.File, spare *os.File) (*os.File, error) {
	if f.Parts == nil {
		_, err := spare.WriteAt(f.Text, 0)
		return spare, errors.Join(err, spare.Truncate(int64(len(f.Text))))
	}
	var parts []io.Reader
	for _, path := range f.Parts {
		file, err := openToRead(path)
		if err != nil {
			return nil, err
		}
		if len(f.Parts) == 1 && text.IsPlain(file) {
			return file, nil
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a regular file", path)
		}
		parts = append(parts, file)
	}
	if err := empty(spare); err != nil {
		return nil, err
	}
	_, err := io.Copy(spare, text.Decode(io.MultiReader(parts...)))
	return spare, err
}

// openToRead does not wait for the writer of a named pipe, and spares os.Open's four calls to find out that a file is none.
func openToRead(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

func empty(file *os.File) error {
	if size, err := file.Seek(0, io.SeekEnd); err != nil || size == 0 {
		return err
	}
	_, err := file.Seek(0, io.SeekStart)
	return errors.Join(err, file.Truncate(0))
}

// run gives p a read-only handle of its own on the input, and the desk's files for its output.
func (d *Desk) run(ctx context.Context, p *program.Program, args []string, input string, limits process.Limits) (process.Result, error) {
	stdin, err := openToRead(input)
	if err != nil {
		return process.Result{}, err
	}
	defer stdin.Close()
	if err := errors.Join(empty(d.stdout), empty(d.stderr)); err != nil {
		return process.Result{}, err
	}
	return process.Run(ctx, process.Command{
		Argv: p.Argv(limits.Memory, args...), Stdin: stdin, Stdout: d.stdout, Stderr: d.stderr, Limits: limits, Untraced: p.Debug || d.Untraced,
		After: d.after, Done: d.done,
	})
}

// A Clip is the two ends of a text. If it is short, Head is all of it.
type Clip struct {
	Head, Tail string
	Size       int64
}

func clip(file *os.File, keep int64) (c Clip) {
	read := func(from, n int64) string {
		data, _ := io.ReadAll(io.NewSectionReader(file, from, n)) // A clip only illustrates.
		return string(data)
	}
	if info, err := file.Stat(); err == nil {
		c.Size = info.Size()
	}
	if c.Head = read(0, keep); c.Size > keep {
		c.Tail = read(c.Size-keep, keep)
	}
	return c
}
