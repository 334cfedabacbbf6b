package fastio

import (
	"encoding/binary"
	"io"
	"math/bits"
)

// A Writer buffers tokens and puts one space between those on a line.
//
// Int, Int64, Uint64, Float, Decimal and Word write one token and leave the line open.
// Ints, Int64s, Indices, Line, Lines, YesNo and Grid end it, so out.Ints(x) prints an answer on its own
// line, and out.Int(len(a)) followed by out.Ints(a...) prints one line. For any other value, use
// fmt.Fprintln(out, value).
//
// Call [Writer.Flush] after each question of an interactive problem, and at the end unless [Run] does.
type Writer struct {
	dst     io.Writer
	buf     []byte
	midLine bool // the next token needs a space before it
	err     error
}

// NewWriter returns a Writer to dst.
func NewWriter(dst io.Writer) *Writer { return &Writer{dst: dst} }

// Flush sends what is buffered and returns the first error of any write so far.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.buf) > 0 {
		_, w.err = w.dst.Write(w.buf)
	}
	w.buf = w.buf[:0]
	return w.err
}

// Write adds text as it is, with no space before it, so that fmt.Fprintf works on a Writer.
func (w *Writer) Write(text []byte) (int, error) {
	w.reserve()
	w.buf = append(w.buf, text...)
	if len(text) > 0 {
		w.midLine = !isSpace(text[len(text)-1])
	}
	return len(text), w.err
}

// Word writes text as a token, unless it is empty.
func (w *Writer) Word(text string) {
	if text != "" {
		w.begin()
		w.buf = append(w.buf, text...)
	}
}

// Line writes text as a token and ends the line.
func (w *Writer) Line(text string) {
	w.Word(text)
	w.EndLine()
}

// EndLine ends the line.
func (w *Writer) EndLine() {
	w.buf = append(w.buf, '\n') // The next token makes room.
	w.midLine = false
}

// Ints writes the values and ends the line.
func (w *Writer) Ints(values ...int) {
	for _, value := range values {
		w.Int(value)
	}
	w.EndLine()
}

// Int64s writes the values and ends the line.
func (w *Writer) Int64s(values ...int64) {
	for _, value := range values {
		w.Int64(value)
	}
	w.EndLine()
}

// Int writes value as a token. It does not end the line; [Writer.Ints] does.
func (w *Writer) Int(value int) { w.Int64(int64(value)) }

// Int64 writes value as a token.
func (w *Writer) Int64(value int64) {
	sign := value >> 63
	w.integer(uint64(value^sign-sign), int(-sign))
}

// Uint64 writes value as a token.
func (w *Writer) Uint64(value uint64) { w.integer(value, 0) }

// integer writes value after the given number of minus signs, 0 or 1.
func (w *Writer) integer(value uint64, signs int) {
	w.reserve()
	end := len(w.buf)
	text := (*[32]byte)(w.buf[end : end+32])
	text[0] = ' '
	n := 0
	if w.midLine {
		n = 1
	}
	text[n] = '-'
	n += signs & 1
	switch {
	case value < 10:
		text[n] = '0' + byte(value)
		n++
	case value < 1e8:
		n += putShort(text[n:], spread(value))
	case value < 1e10: // Two digits are cheaper than a second group of eight.
		n += putShort(text[n:], spreadTwo(value/1e8))
		n += putFull(text[n:], spread(value%1e8))
	case value < 1e16:
		n += putShort(text[n:], spread(value/1e8))
		n += putFull(text[n:], spread(value%1e8))
	default:
		head := value / 1e16
		n += putShort(text[n:], spread(head))
		n += putFull(text[n:], spread(value/1e8-head*1e8))
		n += putFull(text[n:], spread(value%1e8))
	}
	w.buf, w.midLine = w.buf[:end+n], true
}

// putShort stores spread digits without their leading zeros and returns how many that is.
func putShort(text []byte, digits uint64) int {
	blank := bits.TrailingZeros64(digits|1<<56) & 56
	binary.LittleEndian.PutUint64(text, (digits|zeros)>>blank)
	return 8 - blank>>3
}

func putFull(text []byte, digits uint64) int {
	binary.LittleEndian.PutUint64(text, digits|zeros)
	return 8
}

// spreadTwo is spread for a value below 100.
func spreadTwo(value uint64) uint64 {
	tens := value * 103 >> 10
	return tens<<48 | (value-10*tens)<<56
}

// spread puts the eight digits of value, which is below 10^8, one to a byte.
func spread(value uint64) uint64 {
	high := value * 109951163 >> 40 // Each such product and shift divides by a power of ten.
	fours := high | (value-1e4*high)<<32
	high = fours * 10486 >> 20 & 0x7f0000007f
	twos := high | (fours-100*high)<<16
	high = twos * 103 >> 10 & 0x000f000f000f000f
	return high | (twos-10*high)<<8
}

// begin starts a token.
func (w *Writer) begin() {
	w.reserve()
	if w.midLine {
		w.buf = append(w.buf, ' ')
	}
	w.midLine = true
}

// reserve makes room for a space and any integer.
func (w *Writer) reserve() {
	if cap(w.buf)-len(w.buf) < 32 {
		w.makeRoom()
	}
}

func (w *Writer) makeRoom() {
	if cap(w.buf) < bufferSize {
		w.buf = append(make([]byte, 0, 2*cap(w.buf)+256), w.buf...)
		return
	}
	w.err = w.Flush()
}
