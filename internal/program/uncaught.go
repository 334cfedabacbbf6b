package program

import (
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// uncaught matches how Python, the JVM, Go, Rust and Node report an exception. The group that matches names it.
var uncaught = lazy.Regexp(`(?m)^Traceback \(most recent call last\):\r?\n(?:[ \t].*\n)*(.+)` +
	`|^Exception in thread ".*" (.+)` +
	`|^((?:panic|fatal error): .*)\n(?:.*\n)*?goroutine \d+ ` +
	`|^(thread '.*' .*panicked at .*)` +
	`|^(\w*Error\b.*)\n +at `)

// UncaughtIn returns the line of a program's stderr that names an exception which nothing caught, or "".
func UncaughtIn(stderr string) string {
	m := uncaught().FindStringSubmatch(stderr)
	if m == nil {
		return ""
	}
	return strings.TrimSpace(strings.Join(m[1:], ""))
}
