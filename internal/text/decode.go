// Package text turns files as people save them into plain UTF-8, and makes
// other people's text safe to show.
package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode"
	"unicode/utf8"

	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads src as UTF-8 with "\n" line ends. It undoes a byte-order mark,
// UTF-16 with or without one, and "\r\n" or "\r"; all else passes unchanged.
func Decode(src io.Reader) io.Reader {
	return transform.NewReader(&unmarked{src: src}, cleaner{})
}

// Fold is [Decode] for text that was typed or pasted: it also turns no-break and
// full-width spaces, full-width ASCII and minus signs into ASCII, and drops invisible characters.
func Fold(src io.Reader) io.Reader {
	return transform.NewReader(&unmarked{src: src}, cleaner{fold: true})
}

// DecodeBytes is [Decode] for text in memory.
func DecodeBytes(data []byte) []byte {
	clean, _ := io.ReadAll(Decode(bytes.NewReader(data))) // Memory cannot fail to be read.
	return clean
}

// FoldString is [Fold] for text in memory.
func FoldString(s string) string {
	clean, _, _ := transform.String(cleaner{fold: true}, s) // The cleaner has no errors of its own.
	return clean
}

// Marked reports whether a file that starts with head has a byte-order mark or is UTF-16.
func Marked(head []byte) bool {
	_, wide := byteOrder(head)
	return wide || bytes.HasPrefix(head, []byte(bom))
}

const bom = "\ufeff"

// unmarked looks at the start of src on the first read and decodes the rest to suit.
type unmarked struct {
	src     io.Reader
	sniffed bool
}

func (u *unmarked) Read(p []byte) (int, error) {
	if !u.sniffed {
		buffered := bufio.NewReaderSize(u.src, 1<<15)
		u.src, u.sniffed = buffered, true
		head, err := buffered.Peek(4)
		if err == io.EOF { // A terminal says so only once, and would wait if it were read again.
			head = bytes.Clone(head)
			buffered.Reset(bytes.NewReader(head))
		} else if err != nil {
			return 0, err
		}
		if order, wide := byteOrder(head); wide {
			u.src = transform.NewReader(buffered, utf16.UTF16(order, utf16.UseBOM).NewDecoder())
		} else if bytes.HasPrefix(head, []byte(bom)) {
			_, _ = buffered.Discard(len(bom)) // Those bytes are there.
		}
	}
	return u.src.Read(p)
}

// byteOrder recognises UTF-16 by its mark, or by two characters with a zero byte each.
func byteOrder(head []byte) (order utf16.Endianness, wide bool) {
	zeroAt := func(i int) bool {
		return len(head) >= 4 && head[i] == 0 && head[i+2] == 0 && head[1-i] != 0 && head[3-i] != 0
	}
	if bytes.HasPrefix(head, []byte{0xfe, 0xff}) || zeroAt(0) {
		return utf16.BigEndian, true
	}
	return utf16.LittleEndian, bytes.HasPrefix(head, []byte{0xff, 0xfe}) || zeroAt(1)
}

// cleaner mends line ends and, if fold is set, look-alikes of ASCII.
type cleaner struct {
	transform.NopResetter
	fold bool
}

func (c cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		n := copy(dst[written:], src[read:read+c.plainPrefix(src[read:])])
		written, read = written+n, read+n
		rest := src[read:]
		switch {
		case len(rest) == 0:
		case len(dst)-written < utf8.UTFMax:
			return written, read, transform.ErrShortDst
		case !atEOF && (string(rest) == "\r" || !utf8.FullRune(rest)):
			return written, read, transform.ErrShortSrc
		case bytes.HasPrefix(rest, []byte("\r\n")):
			read++
		default:
			r, size := utf8.DecodeRune(rest)
			if size == 1 && rest[0] == 0xa0 { // a no-break space in Windows-1252
				r = ' '
			}
			switch folded := foldRune(r); {
			case folded == utf8.RuneError:
				written += copy(dst[written:], rest[:size])
			case folded >= 0:
				written += utf8.EncodeRune(dst[written:], folded)
			}
			read += size
		}
	}
	return written, read, nil
}

// plainPrefix returns how many bytes of src need no change.
func (c cleaner) plainPrefix(src []byte) int {
	if !c.fold {
		if i := bytes.IndexByte(src, '\r'); i >= 0 {
			return i
		}
		return len(src)
	}
	for i, b := range src {
		if b >= utf8.RuneSelf || b == '\r' {
			return i
		}
	}
	return len(src)
}

// foldRune returns the plain form of r, or -1 if it is invisible.
func foldRune(r rune) rune {
	switch {
	case r == '\r' || r == '\u2028' || r == '\u2029':
		return '\n'
	case r == '−':
		return '-'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}
