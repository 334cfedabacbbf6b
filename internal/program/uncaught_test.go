package program

import (
	"strings"
	"testing"
)

var crashReports = map[string]string{
	"Traceback (most recent call last):\n  File \"c.py\", line 1\n    1 / 0\nZeroDivisionError: division\n": "ZeroDivisionError: division",
	"Exception in thread \"big\" java.lang.IllegalStateException\n\tat Main.run(Main.java:3)\n":             "java.lang.IllegalStateException",
	"panic: runtime error: index out of range\n\ngoroutine 1 [running]:\n":                                  "panic: runtime error: index out of range",
	"thread 'main' (7) panicked at c.rs:2:5:\nboom\n":                                                       "thread 'main' (7) panicked at c.rs:2:5:",
	"c.js:1\n\nTypeError: x is not a function\n    at Object.<anonymous> (c.js:1:1)\n":                      "TypeError: x is not a function",
	"wrong answer: expected 3, found 4\n":                                                                   "",
	"Error: the path has a cycle\n":                                                                         "",
	"panic: is what the output says\n":                                                                      "",
}

func TestUncaughtIn(t *testing.T) {
	for stderr, want := range crashReports {
		if got := UncaughtIn(stderr); got != want {
			t.Errorf("%q: got %q", stderr, got)
		}
	}
}

func FuzzUncaughtIn(f *testing.F) {
	for stderr := range crashReports {
		f.Add(stderr)
	}
	f.Fuzz(func(t *testing.T, stderr string) {
		if line := UncaughtIn(stderr); !strings.Contains(stderr, line) || strings.Contains(line, "\n") {
			t.Errorf("got %q", line)
		}
	})
}
