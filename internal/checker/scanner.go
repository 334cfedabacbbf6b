package checker

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/sente/sente/internal/text"
)

// maxPiece is the most of a token that is held at once. A longer token is never a number.
const maxPiece = 4096

var readers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 1<<16) }}

// A scanner yields a text's tokens in pieces.
type scanner struct {
	file   io.ReaderAt
	in     *bufio.Reader
	spaces bool // each byte of white space, but "\r", is a token too
	err    error

	piece       []byte // valid until the next call; empty at the end
	continues   bool   // the token goes on in the next piece
	begun       int64  // how much of the token came before this piece
	offset      int64  // where the piece starts
	line, token int    // where the token is, from 1
}

func newScanner(file io.ReaderAt, spaces bool) *scanner {
	in := readers.Get().(*bufio.Reader)
	in.Reset(whole(file))
	return &scanner{file: file, in: in, spaces: spaces, line: 1}
}

func (s *scanner) close() { readers.Put(s.in) }

func (s *scanner) ended() bool   { return len(s.piece) == 0 }
func (s *scanner) isWhole() bool { return s.begun == 0 && !s.continues }

// peek returns the next n bytes, or fewer at the end.
func (s *scanner) peek(n int) []byte {
	data, err := s.in.Peek(n)
	if err != nil && err != io.EOF {
		s.err = err
	}
	return data
}

func (s *scanner) skip(data []byte) {
	if lines := bytes.Count(data, []byte{'\n'}); lines > 0 {
		s.line, s.token = s.line+lines, 0
	}
	s.offset += int64(len(data))
	_, _ = s.in.Discard(len(data)) // They have been peeked.
}

// identical is the quick way to accept. If it fails, it rewinds both scanners.
func identical(a, b *scanner) bool {
	for {
		x, y := a.peek(a.in.Size()), b.peek(b.in.Size())
		if !bytes.Equal(x, y) {
			a.in.Reset(whole(a.file))
			b.in.Reset(whole(b.file))
			return false
		}
		if len(x) < a.in.Size() {
			return true
		}
		_, _ = a.in.Discard(len(x)) // They have been peeked.
		_, _ = b.in.Discard(len(y))
	}
}

func isSpace(c byte) bool { return c == ' ' || c-'\t' <= '\r'-'\t' }

func (s *scanner) next() {
	if s.begun += int64(len(s.piece)); !s.continues {
		s.begun = 0
	}
	s.skip(s.piece)
	data := s.peek(maxPiece + 1)
	for n := s.gap(data); n > 0; n = s.gap(data) {
		s.skip(data[:n])
		data = s.peek(maxPiece + 1)
	}
	n := 0
	for n < len(data) && !isSpace(data[n]) {
		n++
	}
	if n > 0 && s.begun == 0 || s.token == 0 && n == 0 {
		s.token++
	}
	s.piece, s.continues = data[:min(max(n, 1), maxPiece, len(data))], n > maxPiece
}

// gap returns how many bytes at the start of data separate tokens.
func (s *scanner) gap(data []byte) (n int) {
	for n < len(data) && (data[n] == '\r' || !s.spaces && isSpace(data[n])) {
		n++
	}
	return n
}

// quote shows the piece from byte from on.
func (s *scanner) quote(from int) string {
	if s.ended() {
		return "the end of the output"
	}
	return strconv.Quote(text.Clip(string(s.piece[from:]), 30))
}

// excerpt returns the line around byte from of the piece.
func (s *scanner) excerpt(from int) Excerpt {
	const reach = 30
	at := s.offset + int64(from)
	start := max(0, at-reach)
	data, _ := io.ReadAll(io.NewSectionReader(s.file, start, at-start+4*reach+1)) // It was read a moment ago.
	cut := min(int(at-start), len(data))
	before, after := string(data[:cut]), string(data[cut:])
	if i := strings.LastIndexByte(before, '\n'); i >= 0 {
		before = before[i+1:]
	} else if start > 0 {
		before = "…" + strings.ToValidUTF8(before, "")
	}
	after, _, _ = strings.Cut(after, "\n")
	return Excerpt{s.line, before, text.Clip(strings.TrimSuffix(after, "\r"), reach)}
}
