package abc067d

import (
	_ "embed"
	"time"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/lib/tree"
)

//go:embed input.spec
var inputSpec string

// Problem is the catalogue's entry.
var Problem = kit.Define(problem.Problem{
	ID:    "abc067_d",
	Title: "Fennec VS. Snuke",
	Summary: "Fennec holds vertex 1 of a tree and Snuke vertex N. In turns, Fennec first, each claims a free " +
		"neighbour of their own ground. Whoever is stuck loses. Name the winner.",
	Source:    "https://atcoder.jp/contests/abc067/tasks/arc078_b",
	Limits:    "Contest: 2 ≤ N ≤ 10^5. Here: N ≤ 10^8.",
	TimeLimit: 2 * time.Second,
	MemoryMB:  256,
	Sample:    "8\n1 2\n1 3\n3 4\n3 5\n5 6\n5 8\n8 7\n",
	Spec:      inputSpec,
	Solve:     Solve,
}, kit.Parts[*tree.Tree, witness]{Read: read, Answer: answer, Witness: prove, Explain: explain})
