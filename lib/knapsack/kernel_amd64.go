//go:build !purego

package knapsack

import "github.com/sente/sente/lib/internal/cpu"

var useAVX2 = cpu.HasAVX2()

//go:noescape
func relaxAVX2(to, from *int64, gain int64, taken *byte, blocks int)

func relax(to, from []int64, gain int64, taken []byte) {
	if !useAVX2 || len(taken) == 0 {
		relaxGo(to, from, gain, taken)
		return
	}
	_, _ = to[8*len(taken)-1], from[8*len(taken)-1]
	relaxAVX2(&to[0], &from[0], gain, &taken[0], len(taken))
}
