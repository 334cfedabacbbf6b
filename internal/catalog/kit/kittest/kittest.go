// Package kittest holds what the tests of the catalogue's problems share.
package kittest

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/lib/fastio"
)

// Reader returns a reader of text.
func Reader(text string) *fastio.Reader { return fastio.NewReader(strings.NewReader(text)) }

// Solve returns what p prints for input.
func Solve(p problem.Problem, input string) (string, error) {
	output, err := p.Output(strings.NewReader(input))
	return string(output), err
}

// Run solves an input of one case and returns the answer and its witness as a user
// gets them. It fails the test unless the solver, checker and explainer all agree.
func Run[W any](t *testing.T, p problem.Problem, input string) (answer string, witness W) {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatalf("%.200q: %v", input, err)
		}
	}
	output, err := Solve(p, input)
	must(err)
	must(p.Check(Reader(input), Reader(output)))
	cases, err := p.Cases(Reader(input))
	must(err)
	answer = cases[0].Answer()
	if strings.TrimSpace(strings.TrimPrefix(output, "Case #1:")) != answer || len(cases[0].Explain()) == 0 {
		t.Fatalf("%.200q: prints %q but explains %q", input, output, answer)
	}
	evidence, err := cases[0].Witness()
	must(err)
	must(json.Unmarshal(evidence, &witness))
	return answer, witness
}

// Words returns every word of the given length over alphabet.
func Words(alphabet string, length int) []string {
	if length == 0 {
		return []string{""}
	}
	var words []string
	for _, word := range Words(alphabet, length-1) {
		for _, letter := range alphabet {
			words = append(words, word+string(letter))
		}
	}
	return words
}
