// Package promise reads what a page says of every right output: that it is a residue, one of a few words, or of a
// certain length. That is an oracle which needs no brute force, and holds at any size.
//
// A wrong verdict is worse than none. Samples can agree by chance and words can be misread, so a promise needs both
// a cue in the text and every sample, and any sign that the output may take another form drops it.
package promise

import (
	"fmt"
	"iter"
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/statement"
)

// A Promise holds of every right output. It is safe for concurrent use.
type Promise interface {
	// Breach returns how the output for an input breaks the promise, or "".
	Breach(input *model.Frame, output []byte) string
	// String returns the promise as a short phrase.
	fmt.Stringer
}

// An example is a sample whose input was read.
type example struct {
	input  *model.Frame
	output []byte
}

// Read returns the promises of a page, whose inputs m describes. A page with no samples has none.
func Read(page *statement.Statement, m *model.Model) []Promise {
	if page.Typed || page.Interactive || len(page.Samples) == 0 || len(page.Output) == 0 {
		return nil
	}
	var examples []example
	for _, sample := range page.Samples {
		input, _ := m.Read([]byte(sample.Input)) // A rule that the user added may exclude a sample.
		if input == nil {
			return nil
		}
		examples = append(examples, example{input, []byte(sample.Output)})
	}
	w := readWording(page)
	if w.hasPhrase() {
		return nil
	}
	var promises []Promise
	words, hasWords := readWords(w, examples)
	if hasWords {
		promises = append(promises, words)
	}
	// Other text than the page's own words may be empty, or have spaces in it.
	if !hasWords && !areNumbers(w, examples) {
		return promises
	}
	count, hasCount := readCount(w, m, examples, hasWords)
	if !hasCount {
		return promises
	}
	// With a count, the answers are all of one kind, so a modulus is not for only a part of them.
	if residue, ok := readResidue(w, m); ok && !hasWords && keptByAll(residue, examples) {
		promises = append(promises, residue)
	}
	return append(promises, count)
}

func keptByAll(p Promise, examples []example) bool {
	return !slices.ContainsFunc(examples, func(e example) bool { return p.Breach(e.input, e.output) != "" })
}

// tokens yields the tokens of an output, each with its line, from 1.
func tokens(output []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		line := 1
		for i := 0; i < len(output); i++ {
			start := i
			for i < len(output) && output[i] > ' ' {
				i++
			}
			if i > start && !yield(line, output[start:i]) {
				return
			}
			if i < len(output) && output[i] == '\n' {
				line++
			}
		}
	}
}

func countTokens(output []byte) (n int64) {
	for range tokens(output) {
		n++
	}
	return n
}

// maxShown is the most characters of a token that a message has.
const maxShown = 40
