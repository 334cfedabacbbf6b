//go:build !amd64 || purego

package knapsack

func relax(to, from []int64, gain int64, taken []byte) { relaxGo(to, from, gain, taken) }
