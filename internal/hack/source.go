package hack

import "github.com/sente/sente/internal/lazy"

// These are only clues: a false one costs a run, and a missed one costs the hack.
var (
	namesUnordered = lazy.Regexp(`\bunordered_(?:multi)?(?:map|set)\b`)
	namesReserve   = lazy.Regexp(`\.\s*(?:reserve|rehash)\s*\(`)
	namesGPTable   = lazy.Regexp(`\bgp_hash_table\b`)

	namesDict = lazy.Regexp(`\b(?:dict|defaultdict|Counter|OrderedDict)\s*[(.]|\b(?:defaultdict|Counter) as\b|\{\s*\}|\{[^{}]*:`)
	namesSet  = lazy.Regexp(`\b(?:frozen)?set\b|\{\s*[^\s{}:][^{}:]*\}`)

	// wrapsAt64 matches a type, an operation or a mask that reduces modulo 2^64.
	wrapsAt64 = lazy.Regexp(`\bunsigned\s+(?:long|ll)\b|\b(?:uint64(?:_t)?|size_t|wrapping_mul|Wrapping|Long)\b|` +
		`\blong(?:\s*\[\])*\s+(?i:h|hs|\w*hash\w*)\b|(?:<<|\*\*)\s*64\b|0[xX][fF]{16}`)
	// hashesText matches a name with "hash" in it, but for the libraries' tables, or a step such as h * base + s[i].
	hashesText = lazy.Regexp(`(?i)(?:\b|rolling_?|str_?|string_?|get_?)hash(?:es|ed|er|ing)?\s*[\[({=;]|rolling_?hash|` +
		`\b(?:h|ha|hs|hsh)\d?(?:\[[^\]]*\])?\s*(?:\*\s*\w+\s*\+|\.wrapping_mul)|\*\s*(?:base|seed|131|13331)\s*\+`)
)

var (
	pythonProse = lazy.Regexp(`(?s:""".*?"""|'''.*?''')|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*`)
	cProse      = lazy.Regexp(`(?s:/\*.*?\*/)|//.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|#\s*include.*`)
)

// codeOf returns a source with its comments, quoted text and #include lines emptied, since those use no table.
func codeOf(source string, isPython bool) string {
	if isPython {
		return pythonProse().ReplaceAllLiteralString(source, `""`)
	}
	return cProse().ReplaceAllLiteralString(source, `""`)
}
