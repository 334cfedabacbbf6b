package judge

import (
	"strings"
	"testing"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

func TestFailedCheck(t *testing.T) {
	const overflowed = "a.cpp:3:5: runtime error: signed integer overflow: 2147483647 + 1\n"
	for _, c := range []struct {
		stderr      Clip
		used        process.Result
		failedCheck bool
		message     string
	}{
		{Clip{Head: overflowed}, process.Result{Code: 1}, true, "signed integer overflow: 2147483647 + 1"},
		{Clip{Head: "1\n2", Tail: overflowed}, process.Result{Code: 1}, true, "signed integer overflow"},
		{Clip{}, process.Result{Code: -1, Signal: "SIGILL"}, true, "undefined behaviour"},
		{Clip{Head: overflowed}, process.Result{Code: 1, Exceeded: process.CPU}, false, "used more than"},
		{Clip{Head: "==1==ERROR: AddressSanitizer: stack-overflow on address"}, process.Result{Code: 1}, false, "exited"},
	} {
		r := Result{Stderr: c.stderr, Used: c.used}
		r.diagnose(&program.Program{Checked: true}, false)
		if r.FailedCheck() != c.failedCheck || !strings.HasPrefix(r.Message, c.message) {
			t.Errorf("%+v: got %t and %q", c, r.FailedCheck(), r.Message)
		}
	}
}
