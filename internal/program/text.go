package program

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
)

// OwnText returns the sources that the user wrote for p, without the libraries that they draw on.
func (p *Program) OwnText() string {
	paths := slices.Concat(p.own, p.scripts)
	slices.Sort(paths)
	return textOf(slices.Compact(paths))
}

// Text is OwnText with the modules that a script may import from beside it.
func (p *Program) Text() string {
	if len(p.scripts) == 0 {
		return p.OwnText()
	}
	return p.OwnText() + textOf(p.Sources)
}

// textOf gives only clues to what a program does, so what is long, unreadable or no text is left out.
func textOf(paths []string) string {
	const mostFiles, mostBytes = 16, 256 << 10
	var all strings.Builder
	for _, path := range paths[:min(len(paths), mostFiles)] {
		if !isRegular(path) {
			continue
		}
		file, err := os.Open(path)
		if err != nil {
			continue
		}
		content, _ := io.ReadAll(io.LimitReader(file, mostBytes))
		_ = file.Close() // It was only read.
		if bytes.IndexByte(content, 0) < 0 {
			all.Write(content)
		}
	}
	return all.String()
}
