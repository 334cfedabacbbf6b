package abc036b

import (
	_ "embed"
	"time"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/problem"
)

//go:embed input.spec
var inputSpec string

// Problem is the catalogue's entry.
var Problem = kit.Define(problem.Problem{
	ID:        "abc036_b",
	Title:     "Rotation",
	Summary:   "Turn an N×N square of o and x a quarter turn clockwise.",
	Source:    "https://atcoder.jp/contests/abc036/tasks/abc036_b",
	Limits:    "Contest: N ≤ 50. Here: any N.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "3\nxxx\nxoo\noox\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[[]string, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
