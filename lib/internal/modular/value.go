package modular

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Value is int, int64 or a modint.Int. A constraint cannot list a struct for every modulus, so [ModulusOf] refuses the rest.
type Value interface{ comparable }

// Unwrap returns the integer in value. No conversion suits both an integer and a struct, but each is one
// integer in memory, and the compiler knows its size.
func Unwrap[T Value](value T) int64 {
	if unsafe.Sizeof(value) == 4 {
		return int64(*(*int32)(unsafe.Pointer(&value)))
	}
	return *(*int64)(unsafe.Pointer(&value))
}

// Wrap undoes [Unwrap].
func Wrap[T Value, N int64 | uint64 | uint32](x N) (value T) {
	if unsafe.Sizeof(value) == 4 {
		*(*int32)(unsafe.Pointer(&value)) = int32(x)
	} else {
		*(*int64)(unsafe.Pointer(&value)) = int64(x)
	}
	return value
}

// RingFor is [NewRing] for values of type T, with the modulus that a caller gave as an optional last argument.
// It panics unless there is exactly one modulus: that of T, the one given, or both alike.
func RingFor[T Value](op string, given ...int) Ring {
	own, hasOwn := ModulusOf[T](op)
	switch {
	case len(given) > 1:
		panic(fmt.Sprintf("%s: %d moduli, want one", op, len(given)))
	case len(given) == 0 && !hasOwn:
		panic(op + ": plain integers need a modulus as the last argument")
	case len(given) == 0:
		return NewRing(op, int64(own))
	case hasOwn && own != given[0]:
		panic(fmt.Sprintf("%s: modulus %d, but the values are modulo %d", op, given[0], own))
	}
	return NewRing(op, int64(given[0]))
}

// ModulusOf returns the modulus of T, if that is a type of package modint.
// It panics in the name of op unless T is a [Value].
func ModulusOf[T Value](op string) (mod int, ok bool) {
	var zero T
	if typed, ok := any(zero).(interface{ Mod() int }); ok && unsafe.Sizeof(zero) == 4 {
		return typed.Mod(), true
	}
	if kind := reflect.TypeFor[T]().Kind(); kind != reflect.Int && kind != reflect.Int64 {
		panic(fmt.Sprintf("%s: values of type %T, want int, int64 or a modint.Int", op, zero))
	}
	return 0, false
}

// Residues returns the values modulo r.M.
func Residues[T Value](r Ring, values []T) []uint32 {
	residues := make([]uint32, len(values))
	for i, value := range values {
		residues[i] = uint32(r.Residue(Unwrap(value)))
	}
	return residues
}

// Values converts residues to the caller's type.
func Values[T Value](residues []uint32) []T {
	values := make([]T, len(residues))
	for i, residue := range residues {
		values[i] = Wrap[T](residue)
	}
	return values
}
