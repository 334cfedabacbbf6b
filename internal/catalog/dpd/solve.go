// Package dpd solves Knapsack 1, the 0-1 knapsack with a small capacity.
package dpd

import (
	"context"
	"errors"
	"math"

	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/knapsack"
)

// Solve prints the best value.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	p := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, p)
	return nil
}

// A packed knapsack is an input with its solution.
type packed = struct {
	Items    []knapsack.Item
	Capacity int64
	Best     knapsack.Solution
}

func read(in *fastio.Reader) (p packed) {
	n := in.Int64In("N", 0, math.MaxInt)
	p.Capacity = in.Int64In("W", 0, math.MaxInt64)
	for ; n > 0 && in.Err() == nil; n-- {
		var item knapsack.Item
		item.Weight = in.Int64In("a weight", 0, math.MaxInt64)
		item.Value = in.Int64In("a value", 0, math.MaxInt64)
		p.Items = append(p.Items, item)
	}
	if in.End() != nil {
		return p
	}
	var err error
	if p.Best, err = knapsack.Solve(context.Background(), p.Items, p.Capacity); err != nil {
		in.Fail(err)
	} else if !p.Best.Optimal {
		in.Fail(errors.New("these items cannot be solved within 2 GB of memory"))
	}
	return p
}

func answer(out *fastio.Writer, p packed) {
	out.Int64(p.Best.Value)
	out.EndLine()
}
