// Command enumerate_quotients lists the distinct values of n/i, rounded down.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/number"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	quotients := number.Quotients(in.Int())
	out.Ints(len(quotients))
	out.Ints(quotients...)
}
