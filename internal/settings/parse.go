package settings

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/sente/sente/internal/text"
)

// parse reads a file's settings over those in s.
func (s *Settings) parse(data []byte) error {
	if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(s); err != nil {
		return explain(data, err)
	}
	var values map[string]any
	err := toml.Unmarshal(data, &values)
	s.Keys = slices.AppendSeq(s.Keys, maps.Keys(values))
	return err
}

// explain gives the line and the cause of an error in decoding data.
func explain(data []byte, err error) error {
	lines := strings.SplitAfter(string(data), "\n")
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key, known := unknown.Errors[0].Key(), keys[Settings]()
		if len(key) > 2 && key[0] == "languages" {
			known = keys[Language]()
		}
		nearest, _ := text.Nearest(key[len(key)-1], known)
		return fmt.Errorf("line %d: unknown key %q; did you mean %q?", line, strings.Join(key, "."), nearest)
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		cause := strings.TrimPrefix(bad.Error(), "toml: ")
		if strings.HasPrefix(cause, "cannot decode") {
			cause = "the value has the wrong type: " + strings.TrimSpace(lines[line-1])
		}
		if name := lookalikeIn(lines[line-1]); name != "" {
			cause = fmt.Sprintf("it has %s, which TOML does not allow; type the line again", name)
		}
		return fmt.Errorf("line %d: %s", line, cause)
	}
	// The decoder does not place a bad bare number, but a file that ends there fails alike.
	const mostLines = 1000
	for n := range min(len(lines), mostLines) {
		again := toml.Unmarshal([]byte(strings.Join(lines[:n+1], "")), new(Settings))
		if again != nil && again.Error() == err.Error() {
			return fmt.Errorf("line %d: %w", n+1, err)
		}
	}
	return err
}

// lookalikeIn names the first character outside a line's strings and comment that only looks like TOML's own, or returns "".
func lookalikeIn(line string) string {
	var quote rune
	for _, r := range line {
		switch {
		case r == quote:
			quote = 0
		case quote != 0:
		case r == '"' || r == '\'':
			quote = r
		case r == '#':
			return ""
		case r == '\u00a0':
			return "a no-break space (U+00A0)"
		case r <= unicode.MaxASCII:
		case unicode.In(r, unicode.Zs, unicode.Cf):
			return fmt.Sprintf("a wide or invisible space (%U)", r)
		case unicode.IsPunct(r) || unicode.IsSymbol(r):
			return fmt.Sprintf("the character %c (%[1]U)", r)
		}
	}
	return ""
}

func keys[T Settings | Language]() (names []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		if name := field.Tag.Get("toml"); name != "-" {
			names = append(names, name)
		}
	}
	return names
}
