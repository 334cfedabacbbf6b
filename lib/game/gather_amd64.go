//go:build !purego

package game

import "github.com/sente/sente/lib/internal/cpu"

var useAVX2 = cpu.HasAVX2()

//go:noescape
func gatherAVX2(found *block, at *byte, runs *run, count int)

// gather is [gatherGo] without its checks of bounds: [sieve.mayProbe] keeps each probe within its bitmap.
func gather(found *block, bitmaps []byte, at int, runs []run) {
	if !useAVX2 || len(runs) == 0 {
		gatherGo(found, bitmaps, at, runs)
		return
	}
	gatherAVX2(found, &bitmaps[at], &runs[0], len(runs))
}
