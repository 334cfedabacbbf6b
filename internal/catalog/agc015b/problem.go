package agc015b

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
	ID:    "agc015_b",
	Title: "Evilator",
	Summary: "From each floor a lift goes only up (U) or only down (D), as far as you like. " +
		"Add up the fewest rides over all ordered pairs of floors.",
	Source:    "https://atcoder.jp/contests/agc015/tasks/agc015_b",
	Limits:    "Contest: 2 ≤ |S| ≤ 10^5. Here: |S| ≤ 2·10^9.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "UDUUD\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[string, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
