package exact

import (
	"math/big"
	"math/bits"
)

// Pow returns a^b. It fails for an exponent that is no integer, and for a result past [MaxBits].
func (a Num) Pow(b Num) (power Num, ok bool) {
	exponent, whole := b.Abs().Small()
	if !whole || a.IsInfinite() || a.Sign() == 0 && b.Sign() < 0 {
		return Infinity, false
	}
	if exponent > MaxBits || int64(a.Bits())*exponent > MaxBits {
		return Infinity, false
	}
	power = One
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power = power.Mul(a)
		}
		if exponent > 1 {
			a = a.Mul(a)
		}
	}
	if b.Sign() < 0 {
		return One.Div(power), true
	}
	return power, true
}

// Power is Pow for callers to whom a result too large to hold is as good as infinite.
func (a Num) Power(b Num) Num {
	power, _ := a.Pow(b)
	return power
}

// PowerAbove returns a power of two that is at least a^b, for a from 1 and a positive b. It is quick however large.
func (a Num) PowerAbove(b Num) Num {
	length := b.Ceil().Mul(Int(a.Ceil().Sub(One).Bits())).Int64()
	if length > MaxBits {
		return Infinity
	}
	return FromInt(new(big.Int).Lsh(big.NewInt(1), uint(length)))
}

// Root returns the k-th root of a, rounded down, for a from 0 and k from 1.
func (a Num) Root(k Num) Num {
	above := Two.Power(Int(int64(a.Bits())/max(k.Int64(), 1) + 1))
	first := Search(Zero, above, func(x Num) bool { return a.Less(x.Power(k)) })
	return first.Sub(One)
}

// Log returns the exponent of the greatest power of base that is at most a, for a from 1 and base from 2.
func (a Num) Log(base Num) Num {
	first := Search(Zero, Int(a.Bits()), func(k Num) bool { return a.Less(base.Power(k)) })
	return first.Sub(One)
}

// GCD returns the greatest common divisor of two integers.
func (a Num) GCD(b Num) Num {
	x, xFits := a.Abs().Small()
	y, yFits := b.Abs().Small()
	if !xFits || !yFits {
		return FromInt(new(big.Int).GCD(nil, nil, a.Rat().Num(), b.Rat().Num()))
	}
	for y != 0 {
		x, y = y, x%y
	}
	return Int(x)
}

// IsPrime reports whether a is a prime. It is certain below 2^64.
func (a Num) IsPrime() bool {
	if a.big != nil || a.small <= 61 || a.small >= 1<<32 {
		return a.IsInt() && a.Rat().Num().ProbablyPrime(0)
	}
	n := uint64(a.small)
	if n%2 == 0 || n%3 == 0 || n%5 == 0 {
		return false
	}
	// Below 2^32 these three witnesses decide Miller and Rabin's test.
	return isStrongProbablePrime(n, 2) && isStrongProbablePrime(n, 7) && isStrongProbablePrime(n, 61)
}

func isStrongProbablePrime(n, base uint64) bool {
	twos := bits.TrailingZeros64(n - 1)
	x := uint64(1)
	for k := (n - 1) >> twos; k > 0; k /= 2 {
		if k%2 == 1 {
			x = x * base % n
		}
		base = base * base % n
	}
	if x == 1 {
		return true
	}
	for range twos {
		if x == n-1 {
			return true
		}
		x = x * x % n
	}
	return false
}

// Search returns the least integer from lo to hi that passes test, or hi. Once true, test must stay so.
func Search(lo, hi Num, test func(Num) bool) Num {
	for lo.Less(hi) {
		middle := lo.Add(hi.Sub(lo).FloorDiv(Two))
		if test(middle) {
			hi = middle
		} else {
			lo = middle.Add(One)
		}
	}
	return hi
}

// PrimeUpTo returns the largest prime that is at most a, or a itself if that is below 2.
func (a Num) PrimeUpTo() Num {
	for Two.Less(a) && !a.IsPrime() {
		a = a.Sub(One)
	}
	return a
}
