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
	pos := r.pos
	if len(r.buf)-pos < 32 {
		return r.parseInt(64)
	}
	text := (*[32]byte)(r.buf[pos : pos+32])
	head := binary.LittleEndian.Uint64(text[:]) ^ zeros
	// One digit, as a query's kind is, comes first: the next read then need not wait for this one's length.
	if head&0xffff-(' '^'0')<<8 < 10 {
		r.start, r.pos = pos, pos+2
		return int64(head & 0xff)
	}
	// Then up to seven, as an index has.
	if n := firstByte(nonDigits(head)); n > 0 && isSpace(text[n]) {
		r.start, r.pos = pos, pos+int(n)+1
		return int64(eight(head << ((64 - 8*n) & 63)))
	}
	// Then a sign and up to 18, which cannot overflow.
	sign := (head&0xff ^ ('-' ^ '0') - 1) >> 56 // 0xff for a minus sign, found without a branch
	word := head &^ sign
	var n uint
	var value uint64
	for ; n < 16 && nonDigits(word) == 0; n += 8 {
		value = value*1e8 + eight(word)
		word = binary.LittleEndian.Uint64(text[n+8:]) ^ zeros
	}
	last := firstByte(nonDigits(word) | 1<<63)
	value = value*powers[last] + eight(word<<8<<((56-8*last)&63))
	n += last
	sign &= 1
	if n-uint(sign)-1 >= 18 || !isSpace(text[n]) {
		return r.retryInt()
	}
	r.start, r.pos = pos, pos+int(n)+1
	return int64(value ^ -sign + sign)
}

// retryInt tries the quick path again after more white space, such as the second half of a CRLF.
func (r *Reader) retryInt() int64 {
	if isSpace(r.buf[r.pos]) && r.More() {
		return r.Int64()
	}
	return r.parseInt(64)
}

var powers = [8]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}

// nonDigits sets the top bit of each byte that is above 9. A carry can only spoil the bytes after such a one.
func nonDigits(word uint64) uint64 { return (word + 0x7676767676767676 | word) & 0x8080808080808080 }

func firstByte(marks uint64) uint { return uint(bits.TrailingZeros64(marks)) >> 3 & 7 }

// eight returns the number whose eight digits are the bytes of word, the lowest byte first.
func eight(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

func (r *Reader) parseInt(size int) int64 {
	token := r.token("an integer")
	value, err := strconv.ParseInt(string(token), 10, size)
	switch {
	case err == nil:
		return value
	case errors.Is(err, strconv.ErrRange):
		r.expected(fmt.Sprintf("an integer that fits in %d bits", size), token)
	default:
		r.expected("an integer", token)
	}
	return 0
}

// Uint64 reads a decimal integer from 0 to 2^64-1, without a sign.
func (r *Reader) Uint64() uint64 {
	if !r.More() || len(r.buf)-r.pos < 32 {
		return r.parseUint()
	}
	// The quick path takes up to three groups of eight digits, and one separator.
	text := (*[32]byte)(r.buf[r.pos:])
	var value uint64
	for start := uint(0); start < 24; start += 8 {
		word := binary.LittleEndian.Uint64(text[start:]) ^ zeros
		ends := nonDigits(word)
		if ends == 0 {
			value = value*1e8 + eight(word)
			continue
		}
		n := firstByte(ends)
		high, low := bits.Mul64(value, powers[n])
		sum, carry := bits.Add64(low, eight(word<<8<<((56-8*n)&63)), 0)
		if high+carry > 0 || !isSpace(text[start+n]) {
			break
		}
		r.pos += int(start+n) + 1
		return sum
	}
	return r.parseUint()
}

func (r *Reader) parseUint() uint64 {
	const what = "an integer from 0 to 2^64-1"
	token := r.token(what)
	value, err := strconv.ParseUint(string(token), 10, 64)
	if err != nil {
		r.expected(what, token)
		return 0
	}
	return value
}

// IntIn reads an integer that must be from lo to hi, both included; name says in the
// error what it is. After a failure it returns lo, so that the result is always safe to use.
func (r *Reader) IntIn(name string, lo, hi int) int {
	return int(r.Int64In(name, int64(lo), int64(hi)))
}

// Int64In is [Reader.IntIn] for 64 bits on every system.
func (r *Reader) Int64In(name string, lo, hi int64) int64 {
	value := r.Int64()
	if r.err == nil && (value < lo || value > hi) {
		r.Fail(fmt.Errorf("%s must be from %d to %d, found %d", name, lo, hi, value))
	}
	if r.err != nil {
		return lo
	}
	return value
}
