package program

import (
	"path/filepath"
	"strings"
)

// A Python is an implementation of that language.
type Python int

// The implementations.
const (
	NoPython Python = iota
	CPython
	PyPy
)

// Python returns the implementation that runs p. Behind a launcher, such as uv, it is taken for CPython.
func (p *Program) Python() Python {
	tool := p.Argv(0)[0]
	if p.language != "python" && !isPython(tool) {
		return NoPython
	}
	target, _ := filepath.EvalSymlinks(tool) // In an environment of PyPy's, python3 is a link to it.
	if strings.Contains(strings.ToLower(filepath.Base(tool)+filepath.Base(target)), "pypy") {
		return PyPy
	}
	return CPython
}

// IsCpp reports whether p was built from C++.
func (p *Program) IsCpp() bool { return p.language == cpp.name }
