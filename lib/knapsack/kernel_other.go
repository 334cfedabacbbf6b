//go:build !amd64 || purego

package knapsack

var relax = relaxGo
