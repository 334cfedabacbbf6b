package fastio

import (
	"encoding/binary"
	"io"
	"math/bits"
)

// A Writer buffers tokens and puts one space between those on a line.
// Call [Writer.Flush] at the end, and after each question of an interactive problem.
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

// Write adds text as it is, so that fmt.Fprintf works on a Writer.
func (w *Writer) Write(text []byte) (int, error) {
	w.reserve()
	w.buf = append(w.buf, text...)
	if len(text) > 0 {
		w.midLine = !isSpace(text[len(text)-1])
	}
	return len(text), w.err
}

// Word writes text as a token.
func (w *Writer) Word(text string) {
	w.begin()
	w.buf = append(w.buf, text...)
}

// Line writes text as a token and ends the line.
func (w *Writer) Line(text string) {
	w.Word(text)
	w.EndLine()
}

// EndLine ends the line.
func (w *Writer) EndLine() {
	w.reserve()
	w.buf = append(w.buf, '\n')
	w.midLine = false
}

// Ints writes the values and ends the line.
func (w *Writer) Ints(values ...int) {
	for _, value := range values {
		w.Int(value)
	}
	w.EndLine()
}

// Int writes value as a token.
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
	w.begin()
	end := len(w.buf)
	text := w.buf[end : end+28]
	text[0] = '-'
	head, groups := value, 0
	if value >= 1e16 {
		head, groups = value/1e16, 2
	} else if value >= 1e8 {
		head, groups = value/1e8, 1
	}
	word := spread(head)
	blank := bits.TrailingZeros64(word|1<<56) >> 3
	binary.LittleEndian.PutUint64(text[signs:], (word|zeros)>>(8*blank&63))
	n := signs + 8 - blank
	if groups == 2 {
		binary.LittleEndian.PutUint64(text[n:], spread(value/1e8%1e8)|zeros)
		n += 8
	}
	if groups > 0 {
		binary.LittleEndian.PutUint64(text[n:], spread(value%1e8)|zeros)
		n += 8
	}
	w.buf = w.buf[:end+n]
}

// spread puts the eight digits of value, which is below 10^8, one to a byte.
func spread(value uint64) uint64 {
	fours := value/1e4 | value%1e4<<32
	high := fours * 10486 >> 20 & 0x7f0000007f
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
