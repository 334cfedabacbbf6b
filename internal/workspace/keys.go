package workspace

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/text"
)

// mergeSettings adds to the settings at path each key of wanted that they lack. A post's limits also replace
// those that are there. All else in the file stays.
func (f Folder) mergeSettings(path string, wanted []byte, changes *Changes) (changed bool, err error) {
	old, err := text.ReadFile(path, maxSource)
	if err != nil {
		return false, err
	}
	merged := string(old)
	present, err := keysOf(merged)
	if err != nil {
		return false, fmt.Errorf("%s: %w", path, err)
	}
	var added, replaced []string
	for line := range strings.Lines(string(wanted)) {
		key, value, isSetting := strings.Cut(strings.TrimSpace(line), " = ")
		have, isPresent := present[key]
		switch {
		case !isSetting || strings.HasPrefix(key, "#"):
		case !isPresent:
			added = append(added, line)
		case f.posted && f.changesLimit(key, have):
			var ok bool
			if merged, ok = withValue(merged, key, value); !ok {
				return false, fmt.Errorf("%s: cannot change %s; set it to %s", path, key, value)
			}
			replaced = append(replaced, fmt.Sprintf("%s is now %s, and was %s", key, value, quote(have)))
		case (key == "checker" || key == "interactor") && quote(have) != value:
			changes.note("%s names another %s, which is left as it is", path, key)
		}
	}
	switch {
	case replaced != nil:
		return true, changes.revise(path, withLines(merged, added), strings.Join(replaced, "; "))
	case added != nil:
		return true, files.Replace(path, []byte(withLines(merged, added)))
	}
	return false, nil
}

// keysOf returns the values of a TOML text's own keys, as a flag would give them.
func keysOf(stored string) (map[string]string, error) {
	var values map[string]any
	if err := toml.Unmarshal([]byte(stored), &values); err != nil {
		return nil, err
	}
	keys := map[string]string{}
	for key, value := range values {
		keys[key] = fmt.Sprint(value)
	}
	return keys, nil
}

// changesLimit reports whether the key is a limit, and f's is not the stored one, however that is spelt.
func (f Folder) changesLimit(key, stored string) bool {
	switch key {
	case "time-limit":
		var limit settings.Duration
		return limit.Set(stored) != nil || limit.Value != f.TimeLimit
	case "memory-limit":
		var limit settings.Size
		return limit.Set(stored) != nil || limit.Bytes != f.MemoryMB<<20
	}
	return false
}

// withValue returns the settings with another quoted value for a key, and all around that as it was.
func withValue(stored, key, value string) (changed string, ok bool) {
	assignment := regexp.MustCompile(`(?m)^[ \t]*["']?` + key + `["']?[ \t]*=[ \t]*("[^"\n]*"|'[^'\n]*'|[^\s#]+)`)
	for _, m := range assignment.FindAllStringSubmatchIndex(stored, -1) {
		changed = stored[:m[2]] + value + stored[m[3]:]
		// Such a line may also stand in a table, or in a string.
		if keys, err := keysOf(changed); err == nil && quote(keys[key]) == value {
			return changed, true
		}
	}
	return stored, false
}

// withLines puts lines before the first key: only there is one sure to be outside every table, list and string.
func withLines(stored string, added []string) string {
	lines := slices.Collect(strings.Lines(strings.TrimSuffix(stored, "\n") + "\n"))
	top := 0
	for top < len(lines) && strings.HasPrefix(lines[top], "#") {
		top++
	}
	return strings.Join(slices.Insert(lines, top, added...), "")
}
