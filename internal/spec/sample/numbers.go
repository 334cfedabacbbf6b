package sample

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/sente/sente/internal/spec/exact"
)

// Within returns any whole number of a bounded span.
func (s *Sampler) Within(span exact.Interval) exact.Num {
	width := span.Width()
	small, fits := width.Small()
	if fits {
		return span.Lo.Add(exact.Int(int64(s.Uint64N(uint64(small) + 1))))
	}
	random := make([]byte, width.Bits()/8+9) // The spare bytes make the remainder even enough.
	for i := range random {
		random[i] = byte(s.Uint32())
	}
	n := new(big.Int).SetBytes(random)
	n.Mod(n, width.Add(exact.One).Rat().Num())
	return span.Lo.Add(exact.FromInt(n))
}

// Value returns a number of a bounded span, by the current distribution. The unit is what stands for 1.
func (s *Sampler) Value(span exact.Interval, unit exact.Num) exact.Num {
	span = s.shortened(span)
	switch s.Distribution {
	case Tiny:
		if unit == exact.One || s.IntN(4) == 0 {
			return s.Within(span.Near(exact.Int(s.spread)))
		}
		// Decimals are often whole, and otherwise close together.
		near := s.Within(span.Near(unit.Mul(exact.Int(s.spread))))
		return span.Clamp(near.FloorDiv(unit).Mul(unit))
	case Extreme:
		ends := []exact.Num{span.Lo, span.Hi, span.Lo, span.Hi, span.Lo.Add(exact.One), span.Hi.Sub(exact.One), exact.Zero}
		return span.Clamp(pick(s, ends))
	case High:
		return s.Within(span.Meet(exact.From(span.Hi.Sub(exact.Int(s.spread / 2)))))
	case Magnitudes:
		length := s.IntN(span.Width().Bits() + 1)
		return s.Within(span.Near(exact.Two.Power(exact.Int(length))))
	}
	return s.Within(span)
}

// Lone returns a single value of an input. Such a one, like a capacity, is often a size in disguise.
func (s *Sampler) Lone(span exact.Interval, unit exact.Num) exact.Num {
	if s.Overall != Mixed && s.Share > 0 {
		return s.Size(span, false)
	}
	return s.Value(span, unit)
}

// ordinaryBits is the length up to which a number is not a long one.
const ordinaryBits = 128

// LongDigits returns how many digits a value of the span may get, or 0 if it is an ordinary number.
func (s *Sampler) LongDigits(span exact.Interval) int64 {
	if max(span.Lo.Bits(), span.Hi.Bits()) <= ordinaryBits || !span.IsBounded() {
		return 0
	}
	span = s.shortened(span)
	return int64(float64(max(span.Lo.Bits(), span.Hi.Bits())) * math.Log10(2))
}

// shortened treats the digits of a very long number as a size, so that small inputs stay small.
func (s *Sampler) shortened(span exact.Interval) exact.Interval {
	const bitsPerDigit = 3
	if s.Share > 0 || span.Hi.Bits() <= ordinaryBits {
		return span
	}
	return span.Near(exact.Two.Power(exact.Int(ordinaryBits + bitsPerDigit*s.size)))
}

// Size returns a count, or the length of a string. An exponential one stands in the exponent of a count.
func (s *Sampler) Size(span exact.Interval, exponential bool) exact.Num {
	const million = 1_000_000
	if s.Share > 0 {
		parts := exact.Int(int64(s.Share * million))
		return span.Clamp(span.Hi.Mul(parts).FloorDiv(exact.Int(million)))
	}
	reach := s.size
	if s.shape != nil {
		reach = s.shapedReach()
	}
	if exponential {
		reach = int64(bits.Len64(uint64(reach)))
	}
	top := span.Clamp(span.Lo.Add(exact.Int(reach)))
	if s.IntN(2) == 0 {
		return top
	}
	return s.Within(exact.Interval{Lo: span.Lo, Hi: top})
}

// Distinct returns count different numbers of a bounded span, in any order. If it has too few, they go on past it.
func (s *Sampler) Distinct(span exact.Interval, count int) []exact.Num {
	room := exact.Int(int64(count) - 1 + s.spread)
	switch span = s.shortened(span); s.Distribution {
	case Tiny:
		span = span.Near(room)
	case High:
		span = span.Meet(exact.From(span.Hi.Sub(room)))
	}
	values := make([]exact.Num, 0, count)
	width := span.Width().Int64()
	if width < 4*int64(count) { // Drawing until they differ would take long.
		for _, offset := range s.Perm(max(int(width)+1, count))[:count] {
			values = append(values, span.Lo.Add(exact.Int(offset)))
		}
		return values
	}
	seen := make(map[int64]bool, count)
	for len(values) < count {
		n := s.Within(span)
		residue := n.Mod(exact.Int(1 << 61)).Int64()
		if !seen[residue] {
			seen[residue] = true
			values = append(values, n)
		}
	}
	return values
}
