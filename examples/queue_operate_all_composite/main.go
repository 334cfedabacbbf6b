// Keeps a queue of linear functions, and applies them all in turn.
package main

import (
	"github.com/sente/sente/lib/deque"
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
)

type mint = modint.Mod998244353

type linear struct{ a, b mint }

func read(in *fastio.Reader) linear { return linear{mint{}.Of(in.Int()), mint{}.Of(in.Int())} }

func then(f, g linear) linear { return linear{g.a.Mul(f.a), g.a.Mul(f.b).Add(g.b)} }

func (f linear) at(x int) int { return f.a.MulInt(x).Add(f.b).Int() }

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	functions := deque.NewFolding(then, linear{a: mint{}.Of(1)})
	for range in.Int() {
		switch in.Int() {
		case 0:
			functions.PushBack(read(in))
		case 1:
			functions.PopFront()
		default:
			out.Ints(functions.All().at(in.Int()))
		}
	}
}
