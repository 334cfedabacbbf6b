package poly

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/sente/sente/lib/internal/modular"
)

const (
	// fieldLimit bounds a field's modulus, so that a transform may let values grow to four times it.
	fieldLimit = 1 << 30
	// keptFields bounds the memory of a program that goes through many moduli.
	keptFields = 16
)

// A field does the number-theoretic transform modulo M, where the number of quartets divides M-1.
type field struct {
	modular.Ring
	nonSquare uint64
	// The roots of unity, in bit-reversed order: the square roots of roots[k] are ±roots[2k].
	// A table is never written once it is stored, so goroutines may share it.
	roots atomic.Pointer[[]twiddle]
}

// knownFields holds the results of newField, by modulus.
var knownFields struct {
	sync.Mutex
	byModulus map[uint64]*field
}

// fieldOf is [newField], but keeps the field, and so its roots, for later calls.
func fieldOf(ring modular.Ring) *field {
	knownFields.Lock()
	defer knownFields.Unlock()
	f, ok := knownFields.byModulus[ring.M]
	if ok {
		return f
	}
	if knownFields.byModulus == nil || len(knownFields.byModulus) == keptFields {
		knownFields.byModulus = map[uint64]*field{}
	}
	f = newField(ring)
	knownFields.byModulus[ring.M] = f
	return f
}

// newField returns nil if it finds no root of -1. With one, the transform is valid even for a composite modulus.
func newField(ring modular.Ring) *field {
	const searchLimit = 100 // A prime that is missed would only be slower.
	for g := uint64(2); g < searchLimit && ring.M > 2; g++ {
		if ring.Pow(g, ring.M/2) == ring.M-1 {
			f := &field{Ring: ring, nonSquare: g}
			f.roots.Store(&[]twiddle{newTwiddle(1, ring.M)})
			return f
		}
	}
	return nil
}

// rootsFor returns at least the roots that a transform of that size uses: one for every two quartets.
func (f *field) rootsFor(size int) []twiddle {
	stored, count := f.roots.Load(), size/(2*quartet)
	if len(*stored) >= count {
		return *stored
	}
	roots := make([]twiddle, count)
	m, wordInverse := f.M, modular.WordInverse(f.M)
	for known := copy(roots, *stored); known < len(roots); known *= 2 {
		step := newTwiddle(f.Pow(f.nonSquare, (m-1)/uint64(4*known)), m)
		// The low word of a twiddle times m is -w·2^64 mod m, which is linear in w. So no division is needed.
		for k, root := range roots[:known] {
			roots[known+k] = twiddle(step.times(uint64(root)*m, m) * wordInverse)
		}
	}
	f.roots.CompareAndSwap(stored, &roots)
	return roots
}

// A twiddle stands for a residue w as the fraction w/M, rounded up to 64 bits.
type twiddle uint64

func newTwiddle(w, m uint64) twiddle {
	fraction, _ := bits.Div64(w, m-1, m)
	return twiddle(fraction)
}

// negated returns -w, for a w that is not 0.
func (w twiddle) negated() twiddle { return 1 - w }

// times returns x·w mod m, from 0 to m-1, for x below 2^34. The low word of x times the fraction is the fractional
// part of x·w/m, and scaling that by m gives the remainder: two products, where Montgomery's method takes three.
func (w twiddle) times(x, m uint64) uint64 {
	remainder, _ := bits.Mul64(x*uint64(w), m)
	return remainder
}
