package fastio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"strconv"
)

// zeros is eight '0' characters.
const zeros = 0x3030303030303030

// Int reads a decimal integer with an optional sign. One that does not fit in
// an int is a failure.
func (r *Reader) Int() int {
	if strconv.IntSize < 64 {
		return int(r.parseInt(strconv.IntSize))
	}
	return int(r.Int64())
}

// Int64 is [Reader.Int] for 64 bits on every system.
func (r *Reader) Int64() int64 {
	// The quick path takes one separator, a sign and up to 18 digits, which cannot overflow.
	if len(r.buf)-r.pos < 32 {
		return r.parseInt(64)
	}
	text := (*[32]byte)(r.buf[r.pos:])
	first := 0
	if isSpace(text[0]) {
		first = 1
		if isSpace(text[1]) {
			first = 2
		}
	}
	var negative int
	if text[first] == '-' {
		negative = 1
	}
	from := first + negative
	value, n := digits(binary.LittleEndian.Uint64(text[from:]))
	if n == 8 {
		scale := [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}
		low, more := digits(binary.LittleEndian.Uint64(text[from+8:]))
		value, n = value*scale[more]+low, n+more
		if more == 8 {
			low, more = digits(binary.LittleEndian.Uint64(text[from+16:]))
			value, n = value*scale[more]+low, n+more
		}
	}
	if n == 0 || n > 18 || !isSpace(text[from+n]) {
		return r.parseInt(64)
	}
	r.start = r.pos + first
	r.pos += from + n
	return (int64(value) ^ -int64(negative)) + int64(negative)
}

// digits returns the value and the length of the run of digits that starts word.
func digits(word uint64) (value uint64, n int) {
	word ^= zeros
	// A byte is a digit if it is below 10 now; a carry can only spoil bytes after one that is not.
	n = bits.TrailingZeros64((word+0x7676767676767676|word)&0x8080808080808080) >> 3
	word <<= uint(64-8*n) & 63
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	value = word * (10000<<32 + 1) >> 32
	if n == 0 {
		value = 0
	}
	return value, n
}

func (r *Reader) parseInt(size int) int64 {
	token := r.token("an integer")
	value, err := strconv.ParseInt(string(token), 10, size)
	if errors.Is(err, strconv.ErrRange) {
		r.expected(fmt.Sprintf("an integer that fits in %d bits", size), token)
	} else if err != nil {
		r.expected("an integer", token)
	}
	if r.err != nil {
		return 0
	}
	return value
}

// Uint64 reads a decimal integer from 0 to 2^64-1, without a sign.
func (r *Reader) Uint64() uint64 {
	const what = "an integer from 0 to 2^64-1"
	token := r.token(what)
	value, err := strconv.ParseUint(string(token), 10, 64)
	if err != nil {
		r.expected(what, token)
		return 0
	}
	return value
}

// Between reads an integer that must be from lo to hi, both included; name says
// in the error what it is. After a failure it returns lo, so that the result is
// always safe to use.
func Between[T int | int32 | int64](r *Reader, name string, lo, hi T) T {
	value := r.Int64()
	if r.err == nil && (value < int64(lo) || value > int64(hi)) {
		r.Fail(fmt.Errorf("%s must be from %d to %d, found %d", name, lo, hi, value))
	}
	if r.err != nil {
		return lo
	}
	return T(value)
}
