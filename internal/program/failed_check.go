package program

import (
	"regexp"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/text"
)

// exhausted matches a run that was short of stack or memory, of which a checked build needs more than a judge's.
var exhausted = lazy.Regexp(`stack[- ]overflow|std::bad_alloc|out[- ]of[- ]memory|memory allocation of \d+ bytes failed`)

// libraryAssertion matches libstdc++'s report up to its condition, and captures the class.
const libraryAssertion = `(?m)^.*?std::(?:__cxx11::)?(?:basic_)?(\w+)<[^()]*>::(?:operator\[\]|\w+)\(.*Assertion '`

// checkReports pair what a failed check prints with plain words for it. The first that matches counts.
var checkReports = []struct {
	pattern func() *regexp.Regexp
	words   string // a template for [regexp.Regexp.Expand]
}{
	{lazy.Regexp(`(?m)(?:^panic|:\d+): runtime error: (.+)`), "$1"},
	{lazy.Regexp(`(?m)^.*std::array<.*Assertion '__n < `), "index out of range of an array"},
	{lazy.Regexp(libraryAssertion + `__(?:n|pos|idx|i) <=? `), "index out of range of a $1"},
	{lazy.Regexp(`(?m)^.*?std::(?:__cxx11::)?(?:basic_)?(\w+)<[^()]*>::(\w+)\(.*Assertion '!(?:this->)?empty\(\)'`),
		"$2() of an empty $1"},
	{lazy.Regexp("Assertion [`'](.+)' failed"), "assertion failed: $1"},
	{lazy.Regexp(`Assertion failed: (.+?), (?:function|file) `), "assertion failed: $1"}, // macOS and Windows
	{lazy.Regexp(`(?m)^Error: ((?:.+\n)*?.+)\.\s+Objects involved`), "$1"},               // libstdc++'s debug mode
	{lazy.Regexp(`throwing an instance of '(.+)'\s+what\(\): +(.+)`), "uncaught $1: $2"},
	{lazy.Regexp(`throwing an instance of '(.+)'`), "uncaught $1"},
	{lazy.Regexp(`AddressSanitizer: (?:SEGV|BUS) on `), "access through a bad pointer or index"},
	{lazy.Regexp(`AddressSanitizer: FPE on `), "division by zero"},
	{lazy.Regexp(`AddressSanitizer: ABRT on `), "aborted"},
	{lazy.Regexp(`ERROR: AddressSanitizer: ([a-z-]+-buffer-\w+) on `), "index out of bounds ($1)"},
	{lazy.Regexp(`ERROR: AddressSanitizer: (?:attempting )?([\w-]+)(?: on |: )`), "$1"},
	{lazy.Regexp(`panicked at .*:\d+:\d+:\r?\n(.+)`), "$1"},
	{lazy.Regexp(`panicked at '(.+)', `), "$1"}, // Rust before 1.73
	{lazy.Regexp(`fatal error: (checkptr: .+)`), "$1"},
	{lazy.Regexp(`SIGILL|SIGTRAP|illegal instruction`), "undefined behaviour, such as an overflow or a bad index"},
}

// Fault returns, in one plain line, what a sanitizer, an assertion, a trap or a panic has found. It takes a run's
// stderr and then its signal. It returns "" if no check failed: if the run was only short of stack or memory,
// or its sanitizer could not start.
func Fault(stderrAndSignal string) string {
	if exhausted().MatchString(stderrAndSignal) {
		return ""
	}
	for _, report := range checkReports {
		pattern := report.pattern()
		if match := pattern.FindStringSubmatchIndex(stderrAndSignal); match != nil {
			words := pattern.ExpandString(nil, report.words, stderrAndSignal, match)
			return text.Clip(strings.Join(strings.Fields(string(words)), " "), 200)
		}
	}
	return ""
}

// FailedCheck reports whether a run's stderr and signal show a [Fault].
func FailedCheck(stderrAndSignal string) bool { return Fault(stderrAndSignal) != "" }
