package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"go/build"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/text"
)

// A variant is a way to pick a package's files by their build constraints.
type variant int

const (
	native    variant = iota
	pure              // with the tags that turn assembly off
	elsewhere         // and for a processor that nobody writes it for
)

// A choice picks each package's variant. The zero value takes the first one that has no assembly.
type choice struct {
	first  variant // those before it are not tried
	native string  // the folder of a package that stays native
}

// maxSource is the size limit of one source file.
const maxSource = 16 << 20

func (v variant) context() *build.Context {
	system := build.Default
	system.CgoEnabled = true // so that cgo is refused by name, and not missed
	system.OpenFile = func(path string) (io.ReadCloser, error) {
		content, err := readSource(path)
		return io.NopCloser(bytes.NewReader(content)), err
	}
	if v >= pure {
		system.BuildTags = []string{"purego", "noasm"}
	}
	if v == elsewhere {
		system.GOARCH, system.ToolTags = "mips64le", nil
	}
	return &system
}

// goFiles returns the source files of the package in dir.
func (p *program) goFiles(dir string) (paths []string, err error) {
	found, err := p.choice.first.context().ImportDir(dir, 0)
	if _, none := errors.AsType[*build.NoGoError](err); none {
		return nil, fmt.Errorf("%s has no Go files; only Go can be bundled", dir)
	} else if err != nil {
		return nil, &CompileError{err.Error()}
	}
	for v := p.choice.first + 1; v <= elsewhere && len(found.SFiles) > 0 && dir != p.choice.native; v++ {
		if twin, err := v.context().ImportDir(dir, 0); err == nil && len(twin.SFiles) == 0 {
			found, p.twins = twin, append(p.twins, dir)
		}
	}
	for _, name := range slices.Sorted(slices.Values(slices.Concat(found.GoFiles, found.CgoFiles))) {
		if path := filepath.Join(dir, name); !role.IsBundle(path) {
			paths = append(paths, path)
		}
	}
	if paths == nil {
		return nil, fmt.Errorf("%s holds only a bundle", dir)
	}
	return paths, nil
}

// readSource returns a file as plain UTF-8 with "\n" line ends. The parser drops "\r" from comments
// and raw strings, which would shift their ends. To Go, one that stands alone is no line end.
func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := text.ReadAll(path, file, maxSource)
	if bytes.IndexByte(content, 0) >= 0 { // UTF-16
		content = text.DecodeBytes(content)
	}
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\r\n"), []byte("\n")), err
}
