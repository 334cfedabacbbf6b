// Package packing explains a solved knapsack, for every problem that is one.
package packing

import (
	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/knapsack"
)

// Packed is an alias so that a solver, which may import only lib, can name the same type.
type Packed = struct {
	Items    []knapsack.Item
	Capacity int64
	Best     knapsack.Solution
}

// A Witness is the items taken, counted from 0, and their totals.
type Witness struct {
	Items  []int `json:"items"`
	Weight int64 `json:"weight"`
	Value  int64 `json:"value"`
}

// Prove returns the evidence for the best value.
func Prove(p Packed) Witness {
	return Witness{append([]int{}, p.Best.Items...), p.Best.Weight, p.Best.Value}
}

// Explain lists the items taken.
func Explain(p Packed, w Witness) []problem.Block {
	table := kit.Table([]string{"item", "weight", "value"}, len(w.Items), func(i int) []string {
		item := p.Items[w.Items[i]]
		return []string{kit.Itoa(w.Items[i]), kit.Itoa(item.Weight), kit.Itoa(item.Value)}
	})
	table.Rows = append(table.Rows, []string{"total", kit.Itoa(w.Weight), kit.Itoa(w.Value)})
	return []problem.Block{table, kit.Say("Take %d of the %s, counted from 0. They fill %d of the capacity of %d, and an exact search "+
		"shows that no other set that fits is worth more.", len(w.Items), text.Count(len(p.Items), "item"), w.Weight, p.Capacity)}
}
