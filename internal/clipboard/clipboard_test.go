package clipboard

import "testing"

func TestWithoutHeader(t *testing.T) {
	for copied, want := range map[string]string{
		"Version:0.9\r\nStartHTML:0000000105\r\n<html>≤</html>\x00\x00x": "<html>≤</html>",
		"Version 2 <b>is</b> out": "Version 2 <b>is</b> out",
	} {
		if got := string(withoutHeader([]byte(copied))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestIsIncremental(t *testing.T) {
	if !isIncremental([]byte{0x20, 0x31, 0x10, 0}) || isIncremental([]byte("N M\n")) {
		t.Error("the size of a large copy is not told from a short text")
	}
}
