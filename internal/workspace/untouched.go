package workspace

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

// starters are the digests of every brute force, checker and interactor that a release has written.
// When a template changes, its new digest is added, and none is ever removed.
var starters = []string{
	"763ee9435abe5776", // brute.cpp
	"efd7eda76d0c17a0", // checker.cpp
	"1185352fa020e712", // interactor.cpp
	"f6d213c99dc6a39a", // interactor.cpp, with a loop
	"f6e3d7d54158622c", // brute.go
	"ed429eccf7587bd0", // checker.go
	"d94f2b00fbe4a0bf", // interactor.go
	"aeff8c86d3a91410", // interactor.go, with a loop
	"3110a5f626ad33ab", // brute.py
	"4438b054d98ef70f", // checker.py
	"f4c067feeafdf488", // interactor.py
	"f8c88ab3080e0710", // interactor.py, with a loop
}

// IsStarter reports whether the file is a brute force, checker or interactor just as some release wrote it,
// but for what an editor does to its line ends.
func IsStarter(path string) bool { return slices.Contains(starters, starterDigest(readText(path))) }

func starterDigest(source string) string {
	sum := sha256.Sum256([]byte(strings.TrimRight(source, "\n")))
	return hex.EncodeToString(sum[:8])
}

// The placeholders are samples that a new solution passes, to be pasted over.
var (
	plainPlaceholder    = Sample{"3\n", "3\n"}
	loopPlaceholder     = Sample{"1\n3\n", "3\n"}
	numberedPlaceholder = Sample{"1\n3\n", "Case #1: 3\n"}

	placeholders = []Sample{plainPlaceholder, loopPlaceholder, numberedPlaceholder}
)

// IsPlaceholder reports whether a test is one that a folder is made with, to be pasted over.
// Beside an interactor, that has no answer.
func IsPlaceholder(input, answer []byte) bool {
	const longest = 64 // Real tests may be huge.
	if len(input) > longest || len(answer) > longest {
		return false
	}
	same := func(data []byte, written string) bool {
		return strings.TrimRight(string(text.DecodeBytes(data)), "\n")+"\n" == written
	}
	return slices.ContainsFunc(placeholders, func(s Sample) bool {
		return same(input, s.Input) && (answer == nil || same(answer, s.Output))
	})
}
