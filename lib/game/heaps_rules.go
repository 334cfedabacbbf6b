package game

import (
	"fmt"
	"slices"
	"strings"
)

// rules are the moves of a [HeapGame].
type rules struct {
	// The amounts, ascending, whose taking may leave no heap, one heap, and two.
	toNone, toOne, toTwo []int
	reach                int  // the largest amount
	unequal              bool // two heaps must differ
}

func (r *rules) mayTakeAll(heap int64) (may bool) {
	if heap <= int64(r.reach) {
		_, may = slices.BinarySearch(r.toNone, int(heap))
	}
	return may
}

// splitSpan returns how far apart the amounts are that a move that splits may take.
func (r *rules) splitSpan() int { return r.toTwo[len(r.toTwo)-1] - r.toTwo[0] }

// Octal returns the game with a code such as 0.77. Digit k after the point says what taking k stones
// may leave: bit 1 nothing, bit 2 one heap, bit 4 two. A 4 before the point allows splitting without taking.
// It is an error if the code has another form, or more than 100 digits.
func Octal(code string) (*HeapGame, error) {
	whole, digits, point := strings.Cut(code, ".")
	switch {
	case !point || whole+digits == "":
		return nil, fmt.Errorf("%.110q is not an octal code such as 0.77 or 4.3", code)
	case whole != "" && whole != "0" && whole != "4":
		return nil, fmt.Errorf("an octal code has 0 or 4 before its point, not %.110q", whole)
	case strings.Trim(digits, "01234567") != "":
		return nil, fmt.Errorf("an octal code has only the digits 0 to 7, not %.1q", strings.TrimLeft(digits, "01234567"))
	case len(digits) > 100:
		return nil, fmt.Errorf("an octal code may have at most 100 digits, not %d", len(digits))
	}
	g := new(HeapGame)
	if whole == "4" {
		g.toTwo = []int{0}
	}
	for i, digit := range digits {
		for bit, amounts := range []*[]int{&g.toNone, &g.toOne, &g.toTwo} {
			if digit>>bit&1 == 1 {
				*amounts, g.reach = append(*amounts, i+1), i+1
			}
		}
	}
	return g, nil
}

// Subtraction returns the game in which a move takes one of the amounts from a heap.
// It is an error if one is not from 1 to [MaxValues].
func Subtraction(amounts ...int) (*HeapGame, error) {
	amounts = slices.Clone(amounts)
	slices.Sort(amounts)
	amounts = slices.Compact(amounts)
	g := &HeapGame{rules: rules{toNone: amounts, toOne: amounts}}
	for _, amount := range amounts {
		if amount < 1 || amount > MaxValues {
			return nil, fmt.Errorf("an amount to take must be from 1 to %d, not %d", MaxValues, amount)
		}
		g.reach = amount
	}
	return g, nil
}

// GrundysGame returns the game in which a move splits a heap into two of different sizes.
func GrundysGame() *HeapGame { return &HeapGame{rules: rules{toTwo: []int{0}, unequal: true}} }
