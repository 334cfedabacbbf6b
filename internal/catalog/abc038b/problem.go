package abc038b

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
	ID:        "abc038_b",
	Title:     "Displays",
	Summary:   "Each of two rectangles may be turned on its side. Say whether they can be made equally high.",
	Source:    "https://atcoder.jp/contests/abc038/tasks/abc038_b",
	Limits:    "Contest: sides up to 10^5. Here: sides below 2^63.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "30 45\n60 30\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[displays, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
