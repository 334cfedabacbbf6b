// Package kit builds a whole problem from the few functions that are its own.
package kit

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/fastio"
)

// Parts are what a problem does with one case, of type C, whose evidence has type W.
type Parts[C, W any] struct {
	Read   func(*fastio.Reader) C
	Answer func(*fastio.Writer, C)
	// Check reads the case's answer from an output and fails the reader if it is
	// wrong. Leave it nil where only Answer's own tokens are right.
	Check   func(output *fastio.Reader, c C)
	Witness func(C) W
	Explain func(C, W) []problem.Block
}

// Define returns p with its Check and Cases made from parts.
func Define[C, W any](p problem.Problem, parts Parts[C, W]) problem.Problem {
	readAll := func(in *fastio.Reader) ([]C, error) {
		count := 1
		if p.Numbered {
			count = in.IntIn("T", 0, math.MaxInt)
		}
		cases := fastio.Slice(in, count, parts.Read)
		return cases, in.End()
	}
	p.Check = func(input, output *fastio.Reader) error {
		cases, err := readAll(input)
		if err != nil {
			return err
		}
		return parts.judge(cases, p.Numbered, output)
	}
	p.Cases = func(in *fastio.Reader) ([]problem.Case, error) {
		cases, err := readAll(in)
		if err != nil {
			return nil, err
		}
		bound := make([]problem.Case, len(cases))
		for i, c := range cases {
			bound[i] = boundCase[C, W]{&parts, c}
		}
		return bound, nil
	}
	return p
}

func (p *Parts[C, W]) judge(cases []C, numbered bool, output *fastio.Reader) error {
	number := 0
	for _, c := range cases {
		if numbered {
			number++
			expect(output, fmt.Sprintf("Case #%d:", number))
		}
		if p.Check != nil {
			p.Check(output, c)
		} else {
			expect(output, boundCase[C, W]{p, c}.Answer())
		}
		if output.Err() != nil {
			break
		}
	}
	if fault, wrong := errors.AsType[*fastio.Error](output.End()); wrong {
		return &problem.Rejection{Case: number, Line: fault.Line, Reason: text.EndOf("output", fault.Err)}
	}
	return nil
}

// expect fails output unless the tokens of want come next.
func expect(output *fastio.Reader, want string) {
	for line := range strings.Lines(want) {
		tokens := strings.Fields(line)
		for i, token := range tokens {
			if !output.More() {
				output.Fail(fmt.Errorf("expected %.60q, but the output ends", strings.Join(tokens, " ")))
				return
			}
			if found := output.Word(); found != token {
				output.Fail(mismatch(strings.Join(tokens[:i+1], " "), strings.Join(append(tokens[:i], found), " ")))
				return
			}
		}
	}
}

func mismatch(want, found string) error {
	same := 0
	for same < min(len(want), len(found)) && want[same] == found[same] {
		same++
	}
	if same > 50 {
		return fmt.Errorf("from character %d on, expected %.30q, found %.30q", same+1, want[same:], found[same:])
	}
	return fmt.Errorf("expected %.60q, found %.60q", want, found)
}

type boundCase[C, W any] struct {
	parts *Parts[C, W]
	c     C
}

func (b boundCase[C, W]) Answer() string {
	var text strings.Builder
	out := fastio.NewWriter(&text)
	b.parts.Answer(out, b.c)
	_ = out.Flush() // A Builder takes everything.
	return strings.Trim(text.String(), "\n")
}

func (b boundCase[C, W]) Witness() (json.RawMessage, error) {
	return json.Marshal(b.parts.Witness(b.c))
}

func (b boundCase[C, W]) Explain() []problem.Block {
	return b.parts.Explain(b.c, b.parts.Witness(b.c))
}
