//go:build !purego

package game

var useAVX2 = hasAVX2()

func hasAVX2() bool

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
