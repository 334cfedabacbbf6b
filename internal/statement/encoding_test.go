package statement

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

func TestOtherEncodingsAreRefused(t *testing.T) {
	const page = "A - Add\n\n整数を出力せよ。\n\n### 制約\n\n- $1 \\leq N \\leq 9$\n"
	for _, c := range []struct {
		codec         encoding.Encoding
		content, want string // no error if want is empty
	}{
		{japanese.ShiftJIS, page, "line 3: "},
		{japanese.EUCJP, page, "line 3: "},
		{japanese.ISO2022JP, page, "line 3: "},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "N\n\n1 <= N <= 9\n", "line 1: "},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), page, ""},
		{charmap.Windows1252, "N\n\n1 <= N <= 2×10^5\n", "line 3: "},
		{charmap.Windows1252, "N\n\n1\u00a0<= N <= 9\n", ""},
		{japanese.ShiftJIS, "# 入力\nN\n\n  # 制約\n1 <= N <= 9\n", ""},
		{japanese.ShiftJIS, "# 入力\nN\n\n1 ≦ N ≦ 9\n", "line 4: "},
	} {
		saved, err := c.codec.NewEncoder().String(c.content)
		if err != nil {
			t.Fatal(err)
		}
		_, err = Parse(saved)
		refused := errors.Is(err, ErrEncoding) && strings.HasPrefix(err.Error(), c.want)
		if c.want == "" && err != nil || c.want != "" && !refused {
			t.Errorf("%q in %v: got %v, want %q", c.content, c.codec, err, c.want)
		}
	}
}
