package dpe

import (
	_ "embed"
	"time"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/catalog/packing"
	"github.com/sente/sente/internal/problem"
)

//go:embed input.spec
var inputSpec string

// Problem is the catalogue's entry.
var Problem = kit.Define(problem.Problem{
	ID:    "dp_e",
	Title: "Knapsack 2",
	Summary: "Each of N items has a weight and a value. Find the greatest total value of items " +
		"that together weigh at most W.",
	Source:    "https://atcoder.jp/contests/dp/tasks/dp_e",
	Limits:    "Contest: N ≤ 100, w ≤ W ≤ 10^9, v ≤ 10^3. Here: totals below 2^63, and 2 GB of memory.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  1024,
	Sample:    "4 900000000\n600000000 42\n450000000 30\n450000000 31\n200000000 9\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[packed, packing.Witness]{Read: read, Answer: answer, Witness: packing.Prove, Explain: packing.Explain})
