package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/fastio"
)

// An input is a file or standard input, with a name for messages.
type input struct {
	io.ReadCloser
	name string
}

// open opens path, for which "" and "-" mean standard input.
func (a *app) open(path string) (input, error) {
	if path == "" || path == "-" {
		if file, ok := a.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
			a.log.note("reading from the terminal; end the input with Ctrl-D")
		}
		return input{io.NopCloser(a.stdin), "stdin"}, nil
	}
	if files.IsDir(path) {
		return input{}, fmt.Errorf("%s is a folder, not a file", path)
	}
	file, err := os.Open(path)
	return input{file, path}, err
}

// tokens reads the input as text that may have been pasted.
func (in input) tokens() *fastio.Reader { return fastio.NewReader(text.Fold(in)) }

// blame puts the input's name before an error about its content.
func (in input) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %s", in.name, text.EndOf("input", err))
}

// optional returns args[i], or "" if there are fewer.
func optional(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}

// readAll returns the name and the cleaned content of a file or of standard input.
func (a *app) readAll(path string, clean func(io.Reader) io.Reader, limit int64) (name string, content []byte, err error) {
	in, err := a.open(path)
	if err != nil {
		return "", nil, err
	}
	defer in.Close()
	content, err = text.ReadAll(in.name, clean(in), limit)
	return in.name, content, err
}
