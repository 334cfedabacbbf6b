package abc039b

import (
	"time"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/problem"
)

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
	Solve:     Solve,
}, kit.Parts[int64, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
