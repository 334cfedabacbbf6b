//go:build !amd64 || purego

package game

const useAVX2 = false

func gather(found *block, bitmaps []byte, at int, runs []run) { gatherGo(found, bitmaps, at, runs) }
