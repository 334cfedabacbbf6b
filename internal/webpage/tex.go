package webpage

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

// A formula collects TeX. Signs such as ≤ stay as they are shown.
type formula struct {
	tex  []byte
	font string // the command, such as \texttt, whose closing brace ends the TeX; "" if none does
}

// negations joins a sign with the stroke that renderers lay over it.
var negations = strings.NewReplacer(
	"\ue020 ", "\ue020", "\ue020=", "≠", "\ue020∈", "∉", "\ue020≡", "≢", "\ue020", `\not `, "∈/", "∉",
	"⧸=", "≠", "⧸", `\not `,
)

func (f *formula) String() string { return norm.NFC.String(negations.Replace(string(f.tex))) }

func (f *formula) write(tex string) {
	if tex != "" {
		f.tex = append(f.tex, tex...)
		f.font = ""
	}
}

// fill writes a template, and in place of each # the next part. A part that is missing is left empty.
func (f *formula) fill(template string, write func(*html.Node), parts ...*html.Node) {
	for i, piece := range strings.Split(template, "#") {
		if i > 0 && nth(parts, i-1) != nil {
			write(parts[i-1])
		}
		f.write(piece)
	}
}

// The fonts that set a name or a text apart from a product of letters.
const (
	plainFont = ""
	textFont  = `\text`
	codeFont  = `\texttt`
	nameFont  = `\mathrm`
	setFont   = `\mathbb`
)

var (
	functions = setOf("min max gcd log ln lg sin cos tan exp lim det deg")
	escapes   = strings.NewReplacer("{", `\{`, "}", `\}`, "$", `\$`, "%", `\%`, "#", `\#`, "&", `\&`, "_", `\_`,
		`\`, `\backslash `, "^", `\^{}`)
)

// token writes what a renderer shows as one symbol, number or word. Neighbours in one font share its command.
func (f *formula) token(text, font string) {
	text = escapes.Replace(strings.Map(plainChar, text))
	isWordFont := font == plainFont || font == nameFont
	switch {
	case text == "":
	case strings.TrimSpace(text) == "" && font != f.font, text == " " && font == plainFont:
		f.write(`\ `)
	case isWordFont && functions[text]:
		f.write(`\` + text + " ")
	case isWordFont && text == "mod":
		f.write(`\bmod `)
	case font == plainFont, font == nameFont && !strings.ContainsFunc(text, isLatin):
		f.write(text)
	case font == f.font:
		f.tex = append(f.tex[:len(f.tex)-1], text+"}"...)
	default:
		f.write(font + "{" + text + "}")
		f.font = font
	}
}

// space writes a gap of the width that a style or an attribute gives.
func (f *formula) space(width string) {
	switch {
	case strings.Contains(width, "negative"), strings.Contains(width, "-0."):
	case strings.Contains(width, "0.16"), strings.Contains(width, "thinmathspace"):
		f.write(`\,`)
	default:
		f.write(`\ `)
	}
}

func isLatin(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// plainChar undoes the mathematical alphabets, and drops what is invisible.
func plainChar(r rune) rune {
	switch {
	case 0x1d400 <= r && r <= 0x1d7ff, r == 'ℎ':
		plain, _ := utf8.DecodeRuneInString(norm.NFKC.String(string(r)))
		return plain
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// accents gives the command for each mark that may stand over a symbol.
var accents = map[string]string{
	"¯": `\overline`, "ˉ": `\overline`, "―": `\overline`, "‾": `\overline`, "–": `\overline`,
	"^": `\hat`, "ˆ": `\hat`, "~": `\tilde`, "˜": `\tilde`, "→": `\vec`, "\u20d7": `\vec`,
}
