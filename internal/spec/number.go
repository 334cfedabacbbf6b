package spec

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// A num is an exact rational number, or an infinity at the end of an interval.
// It is an int64 wherever it can be, so nothing overflows and the usual case is quick.
type num struct {
	small int64
	big   *big.Rat
}

var (
	plusInfinity  = num{1, new(big.Rat)}
	minusInfinity = num{-1, new(big.Rat)}
	zero, one     = integer(0), integer(1)
)

// maxBits bounds the size of a number; 10^1000000 fits.
const maxBits = 1 << 22

func integer[N int | int64](n N) num { return num{small: int64(n)} }

func fromRat(r *big.Rat) num {
	if r.IsInt() && r.Num().IsInt64() {
		return integer(r.Num().Int64())
	}
	return num{big: r}
}

func fromInt(n *big.Int) num { return fromRat(new(big.Rat).SetInt(n)) }

func (a num) rat() *big.Rat {
	if a.big == nil {
		return big.NewRat(a.small, 1)
	}
	return a.big
}

func (a num) infinite() bool { return a.big != nil && a.small != 0 }
func (a num) isInt() bool    { return a.big == nil || a.big.IsInt() }
func (a num) sign() int      { return a.cmp(zero) }

func (a num) cmp(b num) int {
	switch {
	case a.big == nil && b.big == nil, a.infinite() && b.infinite():
		return cmp.Compare(a.small, b.small)
	case a.infinite():
		return int(a.small)
	case b.infinite():
		return -int(b.small)
	}
	return a.rat().Cmp(b.rat())
}

func (a num) less(b num) bool { return a.cmp(b) < 0 }

func (a num) min(b num) num {
	if b.less(a) {
		return b
	}
	return a
}

func (a num) max(b num) num {
	if a.less(b) {
		return b
	}
	return a
}

func (a num) add(b num) num {
	switch sum := a.small + b.small; {
	case a.big == nil && b.big == nil && (sum > a.small) == (b.small > 0):
		return integer(sum)
	case a.infinite():
		return a
	case b.infinite():
		return b
	}
	return fromRat(new(big.Rat).Add(a.rat(), b.rat()))
}

func (a num) neg() num      { return a.mul(integer(-1)) }
func (a num) sub(b num) num { return a.add(b.neg()) }
func (a num) abs() num      { return a.max(a.neg()) }

func (a num) mul(b num) num {
	if a.big == nil && b.big == nil && math.Abs(float64(a.small)*float64(b.small)) < 9e18 {
		return integer(a.small * b.small)
	}
	if a.infinite() || b.infinite() {
		return [...]num{minusInfinity, zero, plusInfinity}[a.sign()*b.sign()+1]
	}
	return fromRat(new(big.Rat).Mul(a.rat(), b.rat()))
}

// div needs a divisor that is not zero.
func (a num) div(b num) num {
	switch {
	case a.big == nil && b.big == nil && b.small > 0 && a.small%b.small == 0:
		return integer(a.small / b.small)
	case a.infinite():
		return a.mul(b)
	case b.infinite():
		return zero
	}
	return fromRat(new(big.Rat).Quo(a.rat(), b.rat()))
}

// floorDiv needs a positive divisor.
func (a num) floorDiv(b num) num {
	if a.big == nil && b.big == nil && a.small >= 0 {
		return integer(a.small / b.small)
	}
	return a.div(b).floor()
}

func (a num) floor() num {
	if a.isInt() {
		return a
	}
	return fromInt(new(big.Int).Div(a.big.Num(), a.big.Denom()))
}

func (a num) ceil() num { return a.neg().floor().neg() }

func (a num) bits() int {
	if a.big == nil {
		return bits.Len64(uint64(max(a.small, -a.small)))
	}
	return max(a.big.Num().BitLen(), a.big.Denom().BitLen())
}

// pow fails for an exponent that is no integer, and for a result past maxBits.
func (a num) pow(b num) (power num, ok bool) {
	n := max(b.small, -b.small)
	if a.infinite() || b.big != nil || n < 0 || n > maxBits || int64(a.bits())*n > maxBits || a.sign() == 0 && b.small < 0 {
		return plusInfinity, false
	}
	for power = one; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = power.mul(a)
		}
		if n > 1 {
			a = a.mul(a)
		}
	}
	if b.small < 0 {
		power = one.div(power)
	}
	return power, true
}

// int64 returns an integer's value, or the nearest that fits with room to spare.
func (a num) int64() int64 {
	if a.big != nil {
		return int64(a.sign()) << 61
	}
	return min(max(a.small, -1<<61), 1<<61)
}

// isPrime has a fast way below 2^32, where the witnesses 2, 7 and 61 of Miller and Rabin's test decide.
func (a num) isPrime() bool {
	if a.big != nil || a.small <= 61 || a.small >= 1<<32 {
		return a.isInt() && a.rat().Num().ProbablyPrime(0)
	}
	n := uint64(a.small)
	if n%2 == 0 || n%3 == 0 || n%5 == 0 {
		return false
	}
	twos := bits.TrailingZeros64(n - 1)
	for _, base := range []uint64{2, 7, 61} {
		x := uint64(1)
		for k := (n - 1) >> twos; k > 0; k, base = k/2, base*base%n {
			if k%2 == 1 {
				x = x * base % n
			}
		}
		passes := x == 1
		for i := 0; i < twos && !passes; i++ {
			passes, x = x == n-1, x*x%n
		}
		if !passes {
			return false
		}
	}
	return true
}

// isPower reports whether a is the k-th power of an integer.
func (a num) isPower(k num) bool { return a.isInt() && a.sign() >= 0 && a.root(k).power(k).cmp(a) == 0 }

func (a num) power(k num) num {
	power, _ := a.pow(k)
	return power
}

// root returns the floor of the k-th root of a, for k from 1 on.
func (a num) root(k num) num {
	above := integer(2).power(integer(int64(a.bits())/max(k.int64(), 1) + 1))
	return firstTrue(zero, above, func(x num) bool { return a.less(x.power(k)) }).sub(one)
}

// firstTrue returns the least integer from lo to hi that passes test, or hi. Once true, test must stay so.
func firstTrue(lo, hi num, test func(num) bool) num {
	for lo.less(hi) {
		if middle := lo.add(hi.sub(lo).floorDiv(integer(2))); test(middle) {
			hi = middle
		} else {
			lo = middle.add(one)
		}
	}
	return hi
}

// appendTo writes a, which is an integer, divided by 10^places.
func (a num) appendTo(text []byte, places int) []byte {
	switch {
	case places > 0:
		return append(text, a.div(integer(10).power(integer(places))).rat().FloatString(places)...)
	case a.big == nil:
		return strconv.AppendInt(text, a.small, 10)
	}
	return append(text, a.big.RatString()...)
}

// parseScaled reads a plain decimal with at most the given places, times 10^places.
func parseScaled(token string, places int) (n num, ok bool) {
	whole, fraction, point := strings.Cut(strings.TrimPrefix(token, "-"), ".")
	isDigits := func(s string) bool {
		return s != "" && strings.IndexFunc(s, func(r rune) bool { return r < '0' || r > '9' }) < 0
	}
	if !isDigits(whole) || whole[0] == '0' && len(whole) > 1 || point && !isDigits(fraction) || len(fraction) > places || len(whole) > maxBits/4 || token == "-0" {
		return zero, false
	}
	if places > 0 {
		token = strings.Replace(token, ".", "", 1) + strings.Repeat("0", places-len(fraction))
	}
	if value, err := strconv.ParseInt(token, 10, 64); err == nil {
		return integer(value), true
	}
	value, _ := new(big.Int).SetString(token, 10)
	return fromInt(value), true
}

// An interval holds both its ends.
type interval struct{ lo, hi num }

var everything = interval{minusInfinity, plusInfinity}

func (s interval) empty() bool              { return s.hi.less(s.lo) }
func (s interval) bounded() bool            { return !s.lo.infinite() && !s.hi.infinite() }
func (s interval) width() num               { return s.hi.sub(s.lo) }
func (s interval) has(n num) bool           { return !n.less(s.lo) && !s.hi.less(n) }
func (s interval) clamp(n num) num          { return n.min(s.hi).max(s.lo) }
func (s interval) meet(t interval) interval { return interval{s.lo.max(t.lo), s.hi.min(t.hi)} }
func (s interval) hull(t interval) interval { return interval{s.lo.min(t.lo), s.hi.max(t.hi)} }
