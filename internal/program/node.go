package program

import (
	"context"
	"debug/pe"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
)

const nodeStackFlag = "--stack-size={stack}000"

func javascript() *language {
	return &language{
		name: "javascript", extensions: strings.Fields(".js .mjs .cjs"), install: "Node.js from https://nodejs.org",
		build:     strings.Fields("node --check {source}"),
		run:       []string{"node", nodeStackFlag, "--max-old-space-size={memory}", flagsWord, "{source}"},
		configure: configureNode, inputs: siblings,
	}
}

// configureNode gives Node a large stack on Windows, where only the executable's header can.
func configureNode(_ context.Context, b Builder, j *job) error {
	l := j.language
	if b.system() != "windows" || l.ownRun {
		return nil
	}
	node, err := locate(l.run[0], l.install)
	if err != nil {
		return err
	}
	l.run[0], err = withLargeStack(node)
	if !errors.Is(err, errNot64Bit) { // To go on after a fault of the cache would blame the solution for its recursion.
		return err
	}
	b.note("Node keeps its small stack, so deep recursion will fail: %v", err)
	l.run[0] = node
	l.run = slices.DeleteFunc(l.run, func(word string) bool { return word == nodeStackFlag })
	return nil
}

// withLargeStack returns a copy of a Windows program, in the cache, that reserves 1 GB for its stack.
func withLargeStack(path string) (string, error) {
	root, err := CacheDir()
	if err != nil {
		return "", err
	}
	s := slot(filepath.Join(root, "build", digest(path+files.Stamp(path))))
	if dir, _, ok := s.find(); ok {
		return filepath.Join(dir, filepath.Base(path)), nil
	}
	image, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if err := reserveStack(image, 1<<30); err != nil {
		return "", err
	}
	err = s.fill(func(dir string) ([]string, error) {
		nothing := []string{""} // is how find reads an empty list
		return nothing, files.Create(filepath.Join(dir, filepath.Base(path)), image)
	})
	dir, _, _ := s.find()
	return filepath.Join(dir, filepath.Base(path)), err
}

var errNot64Bit = errors.New("it is no 64-bit Windows program")

// reserveStack sets SizeOfStackReserve in the header of a 64-bit Windows program.
func reserveStack(image []byte, bytes uint64) error {
	const (
		signatureAt  = 0x3c // where the offset of the PE signature is
		magic        = 0x20b
		stackReserve = 72 // from the start of the optional header
	)
	if len(image) < signatureAt+4 {
		return errNot64Bit
	}
	at := uint64(binary.LittleEndian.Uint32(image[signatureAt:])) + 4 + uint64(binary.Size(pe.FileHeader{}))
	if uint64(len(image)) < at+stackReserve+8 || binary.LittleEndian.Uint16(image[at:]) != magic {
		return errNot64Bit
	}
	binary.LittleEndian.PutUint64(image[at+stackReserve:], bytes)
	return nil
}
