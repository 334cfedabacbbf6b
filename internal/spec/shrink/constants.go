package shrink

import (
	"cmp"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// These passes are for failures that hang on a modulus or a threshold of the programs' or the page's.

const (
	leastConstant = 100 // Other passes soon reach a smaller number, and many a value is its multiple by chance.
	mostModuli    = 3   // Each costs two runs.
	mostConstants = 6   // Each costs five runs for each value.
)

func isInteger(v *model.Variable) bool { return isValue(v) && v.IsInteger() }

// reduceByModuli puts its remainder in the place of every large value, or else that plus the modulus.
// Either keeps all sums and products as they were, modulo that.
func (k *shrinker) reduceByModuli() {
	spots := k.spots(isInteger)
	constants := k.likelyConstants(spots)
	for _, modulus := range constants[:min(len(constants), mostModuli)] {
		if k.clueTo(modulus, spots) == noClue {
			return
		}
		if !k.change(spots, reduction(modulus, exact.Zero)) {
			k.change(spots, reduction(modulus, modulus))
		}
	}
}

// reduction returns what lowers a value to base plus its remainder. It keeps the sign, and any value below the modulus.
func reduction(modulus, base exact.Num) func(exact.Num) exact.Num {
	return func(old exact.Num) exact.Num {
		lowered := old.Abs().Min(old.Abs().Mod(modulus).Add(base))
		return lowered.Mul(exact.Int(old.Sign()))
	}
}

// tryConstants puts in the place of each large value a constant, a neighbour of one, or a remainder by one.
func (k *shrinker) tryConstants() {
	isSmall := func(s spot) bool { return k.cell(s).N.Abs().Less(exact.Int(leastConstant)) }
	spots := slices.DeleteFunc(k.spots(isInteger), isSmall)
	if len(spots) > fewNumbers {
		return
	}
	for _, s := range spots {
		old := k.cell(s).N.Abs()
		constants := k.likelyConstants([]spot{s})
		var numbers []exact.Num
		for _, c := range constants[:min(len(constants), mostConstants)] {
			numbers = append(numbers, c.Sub(exact.One), c, c.Add(exact.One), old.Mod(c), old.Mod(c).Add(c))
		}
		k.replace(s, risingBelow(old, numbers))
	}
}

// A clue is a reason to think that a constant matters. The stronger is the greater.
type clue uint8

const (
	noClue     clue = iota
	largePrime      // as a modulus is
	divides         // a value, or a neighbour of one
)

func (k *shrinker) clueTo(constant exact.Num, spots []spot) clue {
	for _, s := range spots[:min(len(spots), few)] {
		value := k.cell(s).N.Abs()
		isNearMultiple := !exact.Two.Less(value.Add(exact.One).Mod(constant))
		if isNearMultiple && constant.Less(value) {
			return divides
		}
	}
	if constant.IsPrime() {
		return largePrime
	}
	return noClue
}

// likelyConstants returns the constants that could lower one of the values: by their clues, and then the largest first.
func (k *shrinker) likelyConstants(spots []spot) []exact.Num {
	var largest exact.Num
	for _, s := range spots {
		largest = largest.Max(k.cell(s).N.Abs())
	}
	type ranked struct {
		constant exact.Num
		clue     clue
	}
	var all []ranked
	for _, c := range k.constants {
		if !c.Less(exact.Int(leastConstant)) && c.Less(largest) {
			all = append(all, ranked{c, k.clueTo(c, spots)})
		}
	}
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.clue, a.clue), b.constant.Cmp(a.constant)) })
	constants := make([]exact.Num, len(all))
	for i, r := range all {
		constants[i] = r.constant
	}
	return constants
}
