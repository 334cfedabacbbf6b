package nim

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
	ID:    "nim",
	Title: "Nim",
	Summary: "A and B take turns, A first, to remove any positive number of stones from one of n heaps. " +
		"Whoever takes the last stone wins. Name the winner.",
	Source:    "https://en.wikipedia.org/wiki/Nim",
	Limits:    "For tests: n ≤ 10^6, heaps up to 10^18. Here: any n, heaps below 2^63.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "4\n9 5 14 7\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[[]int64, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
