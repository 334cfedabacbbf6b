package settings

import (
	"fmt"
	"math"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/sente/sente/internal/text"
)

// The types here are both flag values and TOML values. They are structs,
// or the TOML decoder would store a bare number in them without its unit.

// A Duration is written as 2s, 500ms or 1m30s; a bare number is seconds.
type Duration struct{ Value time.Duration }

func (d Duration) String() string {
	if d.Value == 0 {
		return ""
	}
	return d.Value.String()
}

// Type names the value in help.
func (Duration) Type() string { return "TIME" }

// UnmarshalText is Set.
func (d *Duration) UnmarshalText(s []byte) error { return d.Set(string(s)) }

// Set parses s.
func (d *Duration) Set(s string) error {
	compact := strings.ToLower(strings.ReplaceAll(text.FoldString(s), " ", ""))
	if _, err := strconv.ParseFloat(compact, 64); err == nil {
		compact += "s"
	}
	value, err := time.ParseDuration(strings.Replace(compact, "sec", "s", 1))
	if err != nil || value <= 0 || value > 1000*time.Hour {
		return fmt.Errorf("%q is not a time such as 2s or 500ms", s)
	}
	d.Value = value
	return nil
}

// A TimeLimit is the [Duration] of one run.
type TimeLimit struct{ Duration }

// The bare numbers from which a limit is more likely meant in milliseconds, or in kilobytes, as some judges give them.
const likelyMilliseconds, likelyKilobytes = 250, 32768

// UnmarshalText is Set.
func (l *TimeLimit) UnmarshalText(s []byte) error { return l.Set(string(s)) }

// Set parses s.
func (l *TimeLimit) Set(s string) error {
	if number, err := strconv.ParseFloat(s, 64); err == nil && number >= likelyMilliseconds {
		return fmt.Errorf(`%s has no unit, and so would be seconds; write "%[1]sms" or "%[1]ss"`, s)
	}
	return l.Duration.Set(s)
}

// A Size is bytes, written as 256MB, 1.5GB or 64KB, where a KB is 1024 bytes; a bare number is MB.
type Size struct{ Bytes int64 }

func (z Size) String() string {
	if z.Bytes == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(z.Bytes)/(1<<20), 'f', -1, 64) + "MB"
}

// Type names the value in help.
func (Size) Type() string { return "SIZE" }

// UnmarshalText is Set.
func (z *Size) UnmarshalText(s []byte) error { return z.Set(string(s)) }

// Set parses s.
func (z *Size) Set(s string) error {
	compact := strings.ToLower(strings.ReplaceAll(text.FoldString(s), " ", ""))
	number := strings.TrimRight(compact, "kmgib")
	unit := map[string]float64{
		"b": 1, "k": 1 << 10, "kb": 1 << 10, "kib": 1 << 10,
		"": 1 << 20, "m": 1 << 20, "mb": 1 << 20, "mib": 1 << 20,
		"g": 1 << 30, "gb": 1 << 30, "gib": 1 << 30,
	}[compact[len(number):]]
	value, err := strconv.ParseFloat(number, 64)
	if err == nil && number == compact && value > likelyKilobytes {
		return fmt.Errorf(`%s has no unit, and so would be MB; write "%[1]sKB" or "%[1]sB"`, s)
	}
	if bytes := value * unit; err == nil && bytes >= 1 && bytes <= 1<<50 {
		z.Bytes = int64(bytes)
		return nil
	}
	return fmt.Errorf("%q is not a size such as 256MB or 1GB", s)
}

// A Tolerance is an absolute or relative error. Given is false until it is set, since 0 is a value.
type Tolerance struct {
	Value float64
	Given bool
}

func (t Tolerance) String() string {
	if !t.Given {
		return ""
	}
	return strconv.FormatFloat(t.Value, 'g', -1, 64)
}

// Type names the value in help.
func (Tolerance) Type() string { return "ERROR" }

// UnmarshalText is Set.
func (t *Tolerance) UnmarshalText(s []byte) error { return t.Set(string(s)) }

// Set parses s.
func (t *Tolerance) Set(s string) error {
	if value, err := strconv.ParseFloat(s, 64); err == nil && value >= 0 && value <= math.MaxFloat64 {
		*t = Tolerance{value, true}
		return nil
	}
	return fmt.Errorf("%q is not a tolerance such as 1e-6", s)
}

// An Address is that of a web page, or empty. It may go into a comment as it is.
type Address struct{ URL string }

// UnmarshalText accepts an http or https address, and "".
func (a *Address) UnmarshalText(s []byte) error {
	address := string(s)
	parsed, err := url.Parse(address)
	isWeb := err == nil && parsed.Host != "" && (parsed.Scheme == "https" || parsed.Scheme == "http")
	isUnsafe := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) || r == '\\' }
	if address != "" && (!isWeb || parsed.User != nil || strings.ContainsFunc(address, isUnsafe)) {
		return fmt.Errorf("%q is not a public address such as https://example.com/sente", address)
	}
	a.URL = address
	return nil
}

// A BaseName is the name of a file, without a folder.
type BaseName struct{ Name string }

func (b BaseName) String() string { return b.Name }

// Type names the value in help.
func (BaseName) Type() string { return "NAME" }

// UnmarshalText is Set.
func (b *BaseName) UnmarshalText(s []byte) error { return b.Set(string(s)) }

// Set accepts s if it can only mean a file in the folder at hand, on any system. An empty s means none.
func (b *BaseName) Set(s string) error {
	if s == "." || s == ".." || strings.ContainsAny(s, `/\:`) || strings.ContainsFunc(s, unicode.IsControl) {
		return fmt.Errorf("%q is not the name of a file without a folder, such as input.txt", s)
	}
	b.Name = s
	return nil
}
