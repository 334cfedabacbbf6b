package abc035b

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
	ID:    "abc035_b",
	Title: "Drone",
	Summary: "A walk from the origin has steps L, R, U and D, and each ? may be any of them. " +
		"Find the largest (T = 1) or smallest (T = 2) value of |x| + |y| at its end.",
	Source:    "https://atcoder.jp/contests/abc035/tasks/abc035_b",
	Limits:    "Contest: |S| ≤ 10^5. Here: any length.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "RR?U???\n2\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[walk, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
