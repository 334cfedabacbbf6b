package program

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
)

// dataExtensions are those of the files that a command may name as its input or output. They are no scripts.
var dataExtensions = strings.Fields(".in .inp .out .ans .txt .dat .log")

// Command returns the program that a command line starts, as if it were typed in dir. No shell reads the line.
// A source, if there is one, replaces {source} or else comes last.
//
// The words that name scripts become absolute. Any other stays as it is, since it may be no path at all,
// or be meant for the folder of the run.
func Command(line, source, dir string) (*Program, error) {
	words, err := Words(line)
	if err != nil {
		return nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	p := &Program{Name: cmp.Or(source, line), template: slices.Clone(words)}
	if p.template[0], err = locateTyped(words[0], dir); err != nil {
		return nil, err
	}
	if source != "" {
		if source, err = filepath.Abs(source); err != nil {
			return nil, err
		}
		p.addSource(source)
	}
	for i, word := range words {
		path := resolve(dir, word)
		if files.Exists(path) {
			p.Sources = append(p.Sources, path)
		}
		if i > 0 && looksLikeScript(word) && isRegular(path) {
			p.template[i] = path
			p.scripts = append(p.scripts, path)
		}
	}
	// An interpreter in a folder of its own, as in venv/bin/python, works only there.
	tool := p.template[0]
	isOwn := filepath.Dir(tool) == dir || p.scripts == nil && hasFolder(words[0]) && !filepath.IsAbs(words[0])
	if isOwn {
		p.scripts = append(p.scripts, tool)
	}
	slices.Sort(p.scripts)
	p.scripts = slices.Compact(p.scripts)
	return p, nil
}

func (p *Program) addSource(path string) {
	p.Sources = []string{path}
	p.values.sources = []string{path}
	if isRegular(path) {
		p.scripts = []string{path}
	}
	if !namesSource(p.template) {
		p.template = append(p.template, "{source}")
	}
}

func namesSource(template []string) bool {
	return slices.ContainsFunc(template, func(word string) bool { return strings.Contains(word, "{source}") })
}

// looksLikeScript passes over a bare word, as in `cargo run`, which a file's name may equal by chance.
func looksLikeScript(word string) bool {
	extension := strings.ToLower(filepath.Ext(word))
	return (extension != "" || hasFolder(word)) && !slices.Contains(dataExtensions, extension)
}

func hasFolder(word string) bool { return filepath.Base(word) != word }

// locateTyped finds the first word of a command as a shell in dir would: on Windows, in that folder too.
func locateTyped(tool, dir string) (string, error) {
	here, notHere := exec.LookPath(resolve(dir, tool))
	switch {
	case strings.Contains(tool, "{"):
		return tool, nil
	case notHere == nil && (hasFolder(tool) || runtime.GOOS == "windows"):
		return here, nil
	case hasFolder(tool):
		return "", missingTool(tool, "")
	}
	path, err := locate(tool, "")
	if err != nil && notHere == nil {
		return "", fmt.Errorf("%s is not on your PATH; write ./%[1]s for the one in this folder", tool)
	}
	return path, err
}
