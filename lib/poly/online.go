package poly

import "github.com/sente/sente/lib/internal/modular"

// An Online is a product of two series whose coefficients arrive one at a time, so that each may depend on the
// product so far. It is also called relaxed multiplication. Make one with [NewOnline].
// It is not safe for concurrent use.
type Online[T modular.Value] struct {
	engine *engine
	a, b   []uint32
	c      []uint32      // the terms of the tiles that have been multiplied
	heads  [][2]spectrum // of a[side-1:2*side-1] and the same of b, for each side from firstSide up
}

// firstSide is that of the smallest tiles. The pairs with an index below firstSide-1 are multiplied one by one.
const firstSide = 32

// NewOnline returns an empty product modulo mod. Name the type: poly.NewOnline[mint]().
func NewOnline[T modular.Value](mod ...int) *Online[T] {
	return &Online[T]{engine: newEngine[T]("poly.NewOnline", mod...)}
}

// Next takes a[n] and b[n], where n counts the earlier calls, and returns the sum of a[i]·b[n-i] for i from 0 to n.
// It takes O(log² n) amortised time, and panics once there are 2^23 terms.
func (o *Online[T]) Next(a, b T) T {
	ring, n := o.engine.ring, len(o.a)
	if n == maxLength/2 {
		panic("poly.Online.Next: more than 2^23 terms")
	}
	o.a = append(o.a, uint32(ring.Residue(modular.Unwrap(a))))
	o.b = append(o.b, uint32(ring.Residue(modular.Unwrap(b))))
	// The pairs (i, j) are tiled with squares that double in size away from the axes (van der Hoeven).
	// Those that end at n are complete now, and their first term is needed now.
	for level, side := 0, firstSide; (n+2)%side == 0 && 2*side <= n+2; level, side = level+1, 2*side {
		o.add(n, o.tiles(level, side))
	}
	var sum uint64
	if n < len(o.c) {
		sum = uint64(o.c[n])
	}
	for i := 0; i < firstSide-1 && 2*i <= n; i++ {
		pair := uint64(o.a[i]) * uint64(o.b[n-i])
		if 2*i < n {
			pair += uint64(o.a[n-i]) * uint64(o.b[i])
		}
		sum += ring.Reduce(pair)
	}
	return modular.Wrap[T](ring.Reduce(sum))
}

// tiles returns the product of the last side terms of a and the head of b, plus its mirror image if that is another.
func (o *Online[T]) tiles(level, side int) []uint32 {
	e, from := o.engine, len(o.a)-side
	a, b := e.forward(o.a[from:], 2*side), e.forward(o.b[from:], 2*side)
	if level == len(o.heads) {
		o.heads = append(o.heads, [2]spectrum{a, b})
		return e.product(a, b)
	}
	return e.sumOfProducts(a, o.heads[level][1], b, o.heads[level][0])
}

func (o *Online[T]) add(from int, terms []uint32) {
	o.c = append(o.c, make([]uint32, max(0, from+len(terms)-len(o.c)))...)
	o.engine.addTo(o.c[from:], terms)
}
