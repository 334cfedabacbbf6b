//go:build !purego

// Package cpu tells the assembly kernels whether they may run. Their pure Go twins do not import it.
package cpu

// HasAVX2 reports whether the processor and the system support AVX2.
func HasAVX2() bool
