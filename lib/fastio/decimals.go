package fastio

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Float reads a finite number in decimal or scientific notation.
func (r *Reader) Float() float64 {
	token := r.token("a number")
	value, err := strconv.ParseFloat(string(token), 64)
	// ParseFloat also takes inf, nan, underscores and hexadecimal.
	if err != nil || bytes.ContainsAny(token, "iInN_xX") {
		r.expected("a finite decimal number", token)
		return 0
	}
	return value
}

// Decimal reads a number such as -3.14 exactly and returns it times 10^places.
// A further digit that is not zero is a failure, as is a result past int64.
// It panics unless places is from 0 to 18.
func (r *Reader) Decimal(places int) int64 {
	checkPlaces(places)
	token := r.token("a decimal number")
	text, negative := bytes.CutPrefix(token, []byte{'-'})
	limit := uint64(math.MaxInt64)
	if negative {
		limit++
	} else {
		text = bytes.TrimPrefix(text, []byte{'+'})
	}
	whole, fraction, _ := bytes.Cut(text, []byte{'.'})
	if len(whole)+len(fraction) == 0 || !allDigits(whole) || !allDigits(fraction) {
		r.expected("a decimal number", token)
		return 0
	}
	if len(bytes.TrimRight(fraction, "0")) > places {
		r.expected(fmt.Sprintf("at most %d decimal places", places), token)
		return 0
	}
	var value uint64
	for i := -len(whole); i < places; i++ {
		var digit uint64
		if i < 0 {
			digit = uint64(whole[len(whole)+i] - '0')
		} else if i < len(fraction) {
			digit = uint64(fraction[i] - '0')
		}
		if value > (limit-digit)/10 {
			r.expected(fmt.Sprintf("a number that fits in 64 bits with %d decimal places", places), token)
			return 0
		}
		value = value*10 + digit
	}
	if negative {
		value = -value
	}
	return int64(value)
}

// Float writes value as a token, rounded to the given number of decimal places.
// What rounds to zero has no sign.
func (w *Writer) Float(value float64, places int) {
	w.begin()
	start := len(w.buf)
	w.buf = strconv.AppendFloat(w.buf, value, 'f', places, 64)
	if w.buf[start] == '-' && len(bytes.Trim(w.buf[start:], "-0.")) == 0 {
		w.buf = append(w.buf[:start], w.buf[start+1:]...)
	}
}

// Decimal writes value divided by 10^places as a token, exactly and with all
// its places. It panics unless places is from 0 to 18.
func (w *Writer) Decimal(value int64, places int) {
	checkPlaces(places)
	text, negative := strings.CutPrefix(strconv.FormatInt(value, 10), "-")
	w.begin()
	if negative {
		w.buf = append(w.buf, '-')
	}
	for i := max(len(text), places+1); i > 0; i-- {
		if i == places {
			w.buf = append(w.buf, '.')
		}
		digit := byte('0')
		if i <= len(text) {
			digit = text[len(text)-i]
		}
		w.buf = append(w.buf, digit)
	}
}

func checkPlaces(places int) {
	if places < 0 || places > 18 {
		panic(fmt.Sprintf("fastio.Decimal: %d places, want 0 to 18", places))
	}
}

func allDigits(text []byte) bool {
	for _, c := range text {
		if c-'0' > 9 {
			return false
		}
	}
	return true
}
