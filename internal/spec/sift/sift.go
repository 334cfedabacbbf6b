// Package sift has the filters that package slices lacks. None changes the slice that it is given.
package sift

import "slices"

// Keep returns a new slice of the items that pass a test, or nil if none does.
func Keep[T any](items []T, test func(T) bool) (kept []T) {
	for _, item := range items {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Drop returns a new slice of the items that fail a test, or nil if none does.
func Drop[T any](items []T, test func(T) bool) []T {
	return Keep(items, func(item T) bool { return !test(item) })
}

// All reports whether no item fails a test.
func All[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
