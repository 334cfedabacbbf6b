package hack

import (
	"context"

	"github.com/sente/sente/internal/program"
)

// A stage is a time in the life of a std::unordered_map.
type stage struct {
	from    int // the number of keys with which it begins
	buckets int // also the most keys that it holds
}

// A growth is how a compiler's tables grow.
type growth struct {
	stages []stage
	// reverses is set where growing reverses the keys, so that the last to have come before lies deepest in its bucket.
	reverses bool
}

// againstUnordered returns the hacks of std::unordered_map and its kin, or nil if the compiler cannot be asked.
func againstUnordered(ctx context.Context, b program.Builder, reserves bool) []Hack {
	p, err := buildProbe(ctx, b)
	if err != nil {
		return nil
	}
	g, err := p.growth(ctx)
	if err != nil {
		return nil
	}
	hacks := []Hack{{Name: "multiples of its bucket count, which collide in std::unordered_map", Numbers: g.attack}}
	if !reserves {
		return hacks
	}
	attackReserved := func(lo, hi int64, count int) []int64 {
		buckets, err := p.reserved(context.WithoutCancel(ctx), count) // A hack outlives the call that made it.
		if err != nil {
			return nil
		}
		return growth{stages: []stage{{1, buckets}}, reverses: g.reverses}.attack(lo, hi, count)
	}
	const name = "multiples of its bucket count, which collide in std::unordered_map after reserve(n)"
	return append(hacks, Hack{Name: name, Numbers: attackReserved})
}

// attack picks the stage at which a table can be made to compare the most keys, and holds it there.
func (g growth) attack(lo, hi int64, count int) []int64 {
	var worst stage
	var worstKeys []int64
	var worstCost int64
	for _, s := range g.stages {
		keys := multiples(int64(s.buckets), lo, hi, min(count, s.buckets))
		if len(keys) < max(s.from, shortestChain) {
			continue
		}
		chain, before := int64(len(keys)), int64(s.from)
		inserting := (chain*chain - before*before) / 2
		if cost := inserting + chain*(int64(count)-chain); cost > worstCost {
			worst, worstKeys, worstCost = s, keys, cost
		}
	}
	if worstKeys == nil {
		return nil
	}
	if !g.reverses { // The average key lies half as deep as the worst.
		return repeating(worstKeys, worstKeys, count)
	}
	deepest := max(worst.from-2, 0)
	return repeating(worstKeys, worstKeys[deepest:deepest+1], count)
}
