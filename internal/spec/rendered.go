package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A browser copies a rendered formula with each subscript and exponent on a line of
// its own, and a zero-width space after a subscript. The code here puts them back.

const zeroWidth = "\u200b"

// unstack joins the lines of rendered formulas.
func unstack(lines []source) (joined []source) {
	isMark := func(i int) bool { return i < len(lines) && strings.TrimSpace(lines[i].text) == zeroWidth }
	for i := 0; i < len(lines); i++ {
		if joined == nil || strings.HasPrefix(strings.TrimSpace(joined[len(joined)-1].text), "#") {
			joined = append(joined, lines[i])
			continue
		}
		last := &joined[len(joined)-1]
		before, piece := strings.TrimRight(last.text, " "), strings.TrimSpace(lines[i].text)
		short := piece != "" && !strings.Contains(piece, " ")
		switch {
		case piece == "\ue020" || piece == "\u0338": // the stroke of ≠, whose = follows
			last.text = before + " !"
		case isMark(i + 1):
			last.text, i = before+"_{"+piece+"}", i+1
		case short && isMark(i+2) && strings.HasSuffix(before, "∑"): // Its limits are taken to be the whole array.
			last.text, i = before+" ", i+2
		case short && isMark(i+2) && strings.LastIndexAny(before, "≤<≦=,(") >= max(0, len(before)-3) && !unicode.IsLetter(lastRune(before)):
			last.text, i = fmt.Sprintf("%s (%s)/(%s)", before, lines[i+1].text, piece), i+2
		case short && isExponent(last.text, piece):
			last.text = before + "^{" + piece + "}"
		default:
			joined = append(joined, lines[i])
			continue
		}
		if i+1 < len(lines) && continues(lines[i+1].text) {
			i++
			last.text += strings.TrimPrefix(lines[i].text, " ")
		}
	}
	return joined
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func isExponent(before, piece string) bool {
	base := lastRune(strings.TrimRight(before, " "))
	inRule := strings.ContainsAny(before, "≤≦<≥≧>=") || strings.Contains(before, " is ") || strings.Contains(before, " are ")
	if strings.ContainsAny(piece, "≤≦<≥≧>=:#") || !inRule {
		return false
	}
	return strings.Trim(piece, "-−0123456789") == "" && (unicode.IsDigit(base) || unicode.IsLetter(base)) ||
		strings.HasSuffix(before, "2 ") && utf8.RuneCountInString(piece) <= 3
}

// continues reports whether a line goes on with the formula before it. It starts with
// a space, unless an editor has trimmed that; then only its first character can tell.
func continues(line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	word, _, _ := strings.Cut(line, " ")
	return line == "" || strings.ContainsRune(" ≤≦<≥≧>=≠,.)…⋯+×", first) && word != "." && word != "..." || slices.Contains([]string{"is", "are", "and", "consists"}, word)
}

var (
	inlineSubscript = regexp.MustCompile(`([A-Za-z])((?:\d+|[A-Za-z])(?:[,+−-](?:\d+|[A-Za-z]))*|ij)` + zeroWidth)
	subscripts      = regexp.MustCompile(`[₀-₎ₐ-ₜᵢ-ᵥⱼ](?:,?[₀-₎ₐ-ₜᵢ-ᵥⱼ])*`)
	superscripts    = regexp.MustCompile(`[⁰-ⁿ¹²³ᴬ-ᵛ]+`)
)

// restoreScripts turns a₁, 10⁵, and a1 before a zero-width space, into a_{1} and 10^{5}.
func restoreScripts(line string) string {
	line = subscripts.ReplaceAllString(line, "_{$0}")
	line = norm.NFKC.String(superscripts.ReplaceAllString(line, "^{$0}"))
	var restored strings.Builder
	for part := range strings.SplitAfterSeq(line, zeroWidth) {
		word := strings.TrimSuffix(part[strings.LastIndexAny(part, " ,")+1:], zeroWidth)
		if !english[word] {
			part = inlineSubscript.ReplaceAllString(part, "${1}_{$2}")
		}
		restored.WriteString(part)
	}
	return restored.String()
}

var flatElement = regexp.MustCompile(`\b([A-Za-z])[012]\b`)

// restoreFlat gives a layout such as "A1 A2 ... AN" its subscripts, where nothing else marks them.
func restoreFlat(lines []line) {
	var all string
	for _, l := range lines {
		all += l.plain + "\n"
	}
	if strings.Contains(all, "_") || !strings.Contains(all, "..") && !strings.Contains(all, ":") {
		return
	}
	var letters string
	for _, m := range flatElement.FindAllStringSubmatch(all, -1) {
		letters += m[1]
	}
	if letters == "" {
		return
	}
	flat := regexp.MustCompile(`\b([` + letters + `])((?:\d+|[A-Za-z])(?:[,+-](?:\d+|[A-Za-z]))*)\b`)
	for i := range lines {
		lines[i].plain = flat.ReplaceAllString(lines[i].plain, "${1}_{$2}")
	}
}
