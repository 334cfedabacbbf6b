package abc039b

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
	ID:        "abc039_b",
	Title:     "Engineer Takahashi",
	Summary:   "Find the integer whose fourth power is X.",
	Source:    "https://atcoder.jp/contests/abc039/tasks/abc039_b",
	Limits:    "Contest: X ≤ 10^9. Here: X < 2^63.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "20736\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[int64, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
