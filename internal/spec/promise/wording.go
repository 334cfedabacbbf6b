package promise

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/statement"
)

// A wording is the text of a page that bears on its output, with a sentence on each line, no `$`,
// and backticks for quotes.
type wording struct {
	output, story string
	hasFormat     bool     // the Output section has a code block
	literals      []string // what that section names for printing as it is, such as -1 or No
}

var (
	unmark = strings.NewReplacer("$", "", "−", "-", "–", "-", `\,`, "", `\ `, " ", "{,}", "", "\u2009", "", "\u00a0", " ",
		`\ldots`, "…", `\cdots`, "…", `\dots`, "…", "⋯", "…", "...", "…", "“", `"`, "”", `"`, "«", `"`, "»", `"`)
	backticks    = strings.NewReplacer("\"`", "`", "`\"", "`", `"`, "`")
	sentenceEnds = strings.NewReplacer(". ", ".\n", "。", ".\n", "．", ".\n")

	// A remark tells how the output is compared, and not what it holds.
	remark = lazy.Regexp(`(?i)^(?:you|the|for example|note|each letter|letters)\b.*` +
		`(?:(?:upper|lower|any)[ -]?case|sensitive|recogni[sz]ed|absolute|relative|(?:also|all) be accepted|accepted as)|誤差|大文字`)
	literal = lazy.Regexp("`([^`\n]+)`" + `|\b(Yes|YES|No|NO)\b|(?:^|[a-z,:=] |\n)(-1)\b|` +
		`(?i:print|output) (\d+)(?:[.,;]| if| instead)`)

	// A condition may give the output another form.
	condition = lazy.Regexp(`(?i)\b(?:if|otherwise|unless|else|or|in case|when|whether|instead|either)\b`)
	// Parts are signs that an answer has several tokens.
	parts = lazy.Regexp(`(?i)\b(?:follow(?:ed|ing lines?)|format|separat\w+ (?:by|with)|spaces?|then (?:print|output)|` +
		`also|as well|along with|together with|after (?:that|this)|(?:first|second|next|last) line|respectively|` +
		`(?:two|three|four|five| \d+) (?:\S+ )?(?:integers|numbers|values|lines|words))\b`)
	// A copy may have lost the marks around a literal. These find "print No solution", but not "print No if".
	unmarked = lazy.Regexp(`(?i:print|output) ([A-Z][A-Za-z]+ [A-Za-z]+)`)
	linkWord = lazy.Regexp(` (?:if|in|on|instead|otherwise|or|and|when|as|for|to|without|lines)$`)
)

func readWording(page *statement.Statement) wording {
	w := wording{output: sentences(page.Output), story: sentences(page.Story)}
	w.hasFormat = slices.ContainsFunc(page.Output, func(line statement.Line) bool { return line.Block })
	for _, match := range literal().FindAllStringSubmatch(w.output, -1) {
		w.literals = append(w.literals, strings.Join(match[1:], ""))
	}
	for _, match := range unmarked().FindAllStringSubmatch(w.output, -1) {
		if !linkWord().MatchString(match[1]) {
			w.literals = append(w.literals, match[1])
		}
	}
	return w
}

func sentences(lines []statement.Line) string {
	var all strings.Builder
	for _, line := range lines {
		plain := backticks.Replace(unmark.Replace(line.Text))
		for sentence := range strings.SplitSeq(sentenceEnds.Replace(plain), "\n") {
			sentence = strings.TrimSpace(sentence)
			if sentence != "" && !remark().MatchString(sentence) {
				all.WriteString(restateJapanese(sentence) + "\n")
			}
		}
	}
	return all.String()
}

// hasPhrase reports whether a literal has several tokens, as "No solution" does.
func (w wording) hasPhrase() bool {
	return slices.ContainsFunc(w.literals, func(s string) bool { return strings.Contains(s, " ") })
}

// names reports whether the Output section names a literal, in any letter case.
func (w wording) names(token string) bool { return containsFold(w.literals, token) }

func containsFold(list []string, s string) bool {
	return slices.ContainsFunc(list, func(each string) bool { return strings.EqualFold(each, s) })
}
