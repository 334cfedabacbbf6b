package abc037b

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
	ID:        "abc037_b",
	Title:     "Edit",
	Summary:   "Start with N zeros and, Q times, set positions L to R to the value T. Print the result.",
	Source:    "https://atcoder.jp/contests/abc037/tasks/abc037_b",
	Limits:    "Contest: N, Q ≤ 100, T ≤ 10^9. Here: N ≤ 10^8, Q < 2^31, any 64-bit T.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "6 3\n1 4 7\n3 5 20\n4 4 1\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[sequence, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
