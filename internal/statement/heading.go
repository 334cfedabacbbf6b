package statement

import (
	"strings"
	"unicode"

	"github.com/sente/sente/internal/lazy"
)

// A role is what a part of a page is for.
type role int

const (
	loose role = iota // under no heading
	story
	input
	constraints
	output
	interaction
	examples // a heading over the samples
	sampleInput
	sampleOutput
	sampleTable // an input and its output, side by side
	notes       // a part of the story before the rules, and an explanation after them
	skipped     // scoring, explanations and the footer
)

// roles gives each heading's role, by its lower-case name without a number.
var roles = invert(map[role][]string{
	story: {"problem statement", "statement", "problem", "problem description", "description", "問題文", "問題"},
	input: {
		"input", "inputs", "input format", "input specification", "input description", "the input",
		"入力", "入力形式", "входные данные",
	},
	constraints: {"constraints", "constraint", "constrains", "limits", "input constraints", "制約", "制約条件"},
	output: {
		"output", "outputs", "output format", "output specification", "output description", "the output",
		"出力", "出力形式", "выходные данные",
	},
	interaction: {"interaction", "interaction protocol", "протокол взаимодействия"},
	examples: {
		"example", "examples", "sample", "samples", "sample tests",
		"サンプル", "пример", "примеры",
	},
	sampleInput: {"sample input", "example input", "input example", "入力例"},
	sampleOutput: {
		"sample output", "example output", "output example", "output for sample input",
		"output for the sample input", "出力例",
	},
	sampleTable: {"sample input sample output", "standard input standard output"},
	notes:       {"note", "notes", "注記", "注意", "примечание"},
	skipped: {
		"scoring", "subtasks", "partial score", "partial scores", "sample interaction",
		"部分点", "小課題",
	},
})

func invert(names map[role][]string) map[string]role {
	inverse := map[string]role{}
	for role, list := range names {
		for _, name := range list {
			inverse[name] = role
		}
	}
	return inverse
}

// maxHeading is the most bytes in a heading's line.
const maxHeading = 100

// A heading is a line that names a part of a page. Its place decides whether it really starts one.
type heading struct {
	role     role
	name     string // as it is written; empty for what only a footer starts
	labelled bool   // a button's "Copy" follows the name
	lower    bool   // it starts with a small letter, as a name in a layout or a sample's word may
	japanese bool   // the name is Japanese
	file     string // as in "INPUT FORMAT (file cow.in):"
}

var (
	texHeading = lazy.Regexp(`^\\(?:sub)*section\*?\{(.*)\}$|^<h\d[^>]*>(.*)</h\d>$`)
	streamHint = lazy.Regexp(`(?i)\((?:file ([\w.-]+)|[^()]*(?:stdin|stdout))\)`)
	copyLabels = []string{"Copy", "Скопировать"}
)

func headingOf(line string) heading {
	if len(line) > maxHeading {
		return heading{}
	}
	var h heading
	name := strings.TrimSpace(line)
	if m := texHeading().FindStringSubmatch(name); m != nil {
		name = m[1] + m[2]
	}
	if m := streamHint().FindStringSubmatch(name); m != nil {
		name, h.file = strings.Replace(name, m[0], "", 1), m[1]
	}
	for _, label := range copyLabels {
		if before, found := strings.CutSuffix(name, label); found {
			name, h.labelled = strings.TrimSuffix(before, label), true
		}
	}
	name = strings.TrimLeft(name, "#* ")
	first := firstRune(name)
	if !unicode.IsLetter(first) {
		return heading{}
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsDigit(r) || strings.ContainsRune("#*:：", r)
	})
	h.role = roles[strings.Join(words, " ")]
	if h.role != loose {
		h.name = strings.TrimRight(name, "#*:： ")
	}
	h.lower, h.japanese = unicode.IsLower(first), isJapanese(first)
	return h
}

// footer matches the first line of what the sites put after a statement.
var footer = lazy.Regexp(`^(?:` + strings.Join([]string{
	`Codeforces \(c\) Cop.*|→ [A-Z][a-z]+.*`,
	// AtCoder. The score opens the same statement in the other language.
	`Language|言語|Source Code|ソースコード|Facebook.*Twitter.*`,
	`Rule Glossary.*|ルール 用語集.*|Copyright .*`,
	`(?:Score|配点) ?[:：].*`,
	// CSES lists the problems of the same section.
	`(?:Introductory|Sliding Window|Interactive|Construction|Advanced Graph|Counting|Additional) Problems(?: I+)?`,
	`(?:Graph|Tree|String) Algorithms|Sorting and Searching|Dynamic Programming|Range Queries|Mathematics|Geometry`,
	`Advanced Techniques|Bitwise Operations|Your submissions`,
	// Kattis and CodeChef.
	`Edit & Submit|Metadata|Please log in to submit.*|(?:CPU )?Time [Ll]imit.*|More Info|Did you like the problem.*`,
}, "|") + `)$`)
