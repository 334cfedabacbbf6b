// Package abc067d solves Fennec VS. Snuke, the colouring game on a tree.
package abc067d

import (
	"errors"
	"fmt"
	"sort"

	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/tree"
)

// Solve prints the winner, in O(N) time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	t := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, t)
	return nil
}

var names = [...]string{tree.First: "Fennec", tree.Second: "Snuke"}

func read(in *fastio.Reader) *tree.Tree {
	n := in.IntIn("N", 2, 100_000_000)
	// Edges nearly always follow line by line, so only the exceptions are noted for the error below.
	type mark struct{ edge, line int }
	var marks []mark
	var next mark
	edges := fastio.Slice(in, n-1, func(in *fastio.Reader) [2]int32 {
		u := in.IntIn("a vertex", 1, n)
		if line, _ := in.Position(); line != next.line {
			next.line = line
			marks = append(marks, next)
		}
		next = mark{next.edge + 1, next.line + 1}
		return [2]int32{int32(u - 1), int32(in.IntIn("a vertex", 1, n) - 1)}
	})
	t, err := tree.New(edges)
	if bad := (*tree.EdgeError)(nil); errors.As(err, &bad) {
		m := marks[sort.Search(len(marks), func(i int) bool { return marks[i].edge > bad.Index })-1]
		cause := fmt.Errorf("not a tree: the edge %d %d closes a cycle", edges[bad.Index][0]+1, edges[bad.Index][1]+1)
		in.Fail(&fastio.Error{Line: m.line + bad.Index - m.edge, Column: 1, Err: cause})
	}
	return t
}

func answer(out *fastio.Writer, t *tree.Tree) {
	out.Line(names[t.Colour(0, t.Len()-1).Winner])
}
