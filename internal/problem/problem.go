// Package problem says what a problem of the catalogue is.
package problem

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/sente/sente/lib/fastio"
)

// A Problem is a contest problem with all that Sente knows about it.
type Problem struct {
	ID      string
	Title   string
	Summary string
	Source  string // a link to the statement
	Limits  string // the contest's, then how far Solve goes
	Sample  string // an input of our own making

	Spec string // the contest's input, in the notation of package spec

	TimeLimit time.Duration // the contest's
	MemoryMB  int64         // the contest's

	// Numbered problems start with a count of cases, and each answer with "Case #x:".
	Numbered bool

	// Solve prints what the judge wants, and nothing if it returns an error.
	Solve func(in *fastio.Reader, out *fastio.Writer) error
	// Check judges an output: a wrong one is a *Rejection, and any other error is about the input.
	Check func(input, output *fastio.Reader) error
	// Cases reads a whole input.
	Cases func(in *fastio.Reader) ([]Case, error)
}

// Output returns what Solve prints for an input. It is never nil, even if nothing was printed.
func (p Problem) Output(input io.Reader) ([]byte, error) {
	output := bytes.NewBuffer([]byte{})
	out := fastio.NewWriter(output)
	err := p.Solve(fastio.NewReader(input), out)
	_ = out.Flush() // A Buffer takes everything.
	return output.Bytes(), err
}

// A Case is one question of an input.
type Case interface {
	// Answer is the case's output, without "Case #x:" and the last newline.
	Answer() string
	// Witness is the answer's evidence, a JSON object.
	Witness() (json.RawMessage, error)
	// Explain tells a learner why the answer is right, briefly whatever the size.
	Explain() []Block
}

// A Rejection says why an output is wrong.
type Rejection struct {
	Case   int // from 1, or 0 if the problem's cases have no numbers
	Line   int // of the output
	Reason string
}

func (r *Rejection) Error() string {
	if r.Case == 0 {
		return fmt.Sprintf("line %d: %s", r.Line, r.Reason)
	}
	return fmt.Sprintf("line %d, case #%d: %s", r.Line, r.Case, r.Reason)
}
