package statement

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// Our messages advise adding a rule, and people add it at the end of the file: under the samples, the notes or
// the footer. Such a rule is told from the page by being written as in a typed spec.

// addedName matches a name as one types it: N, A_i, |S|, or a pair such as (u_i, v_i).
const addedName = `(?:\|?[A-Za-z]\w?(?:_\S+)?\|?|[A-Za-z]+_\S+|\([^()]+\))`

var (
	// A renderer writes ≤ with no spaces around it, or with thin ones.
	addedRelation = lazy.Regexp(`<=|>=|!=|\\[lg]eq?\b|\\neq?\b| [<>≤≥≠≦≧] |^\|\w+\| ?= ?\S`)
	addedPhrase   = anyOf(
		`^`+addedName+`(?:(?:,| and) `+addedName+`)* (?:is|are|has|have|forms?|consists?) [a-z\d ,.+_{}()A-Z#-]*[^.:,]$`,
		`^`+addedName+` consists? of `, `^(?:[Ii]n )?query \w+,? .*[^.:]$`, `^There is at least one query \S*[^.:]$`,
		`^(?:[Tt]he )?(?:given )?(?:graph|edges) (?:is|has|forms?) .*[^.:]$`,
	)
	// addedLoosely matches an equation, or a rule in words with no capital and no stop. An answer may be either.
	addedLoosely = anyOf(`^[A-Za-z|(][^=$]* = [^=$]*[^.,=$]$`, `^(?:all|each|every|no|the|sum|\w+_\S+)(?: [\w{},+-]+){1,7}$`)
	// addedComment matches a remark or a waived rule, and no row of a grid.
	addedComment = lazy.Regexp(`^# .*(?:[a-z]{2}|[<=])`)
	// notAdded matches what only a page or a program has: a formula between dollars, a bullet, an indent, a statement.
	notAdded = lazy.Regexp(`^[\s*]|^- \$|\$[^$]*(?:\\[lgn]e|[≤≥≠]| [<>] )[^$]*\$|[:;{]\s*$|>>|<<|^(?:if|while|for|assert|return)\b`)
)

// maxAddedWords is the most English words beside a relation, as in "sum of N over all test cases <= 100".
const maxAddedWords = 8

func isAddedRule(line string) bool {
	line = strings.TrimRight(line, " \t")
	if notAdded().MatchString(line) || hasJapanese(line) || !strings.ContainsFunc(line, isLatin) {
		return false
	}
	words := countWords(line)
	isSentence := words >= sentenceWords && endsIn(line, ".") || words > maxAddedWords
	return addedRelation().MatchString(line) && !isSentence || addedPhrase().MatchString(line)
}

// isLooseRule reports whether a line looks typed, and does not start as something that the Output section shows.
func (o *outline) isLooseRule(line string) bool {
	line = strings.TrimRight(line, " \t")
	if !addedLoosely().MatchString(line) || notAdded().MatchString(line) || hasJapanese(line) {
		return false
	}
	start := opening(strings.Fields(line))
	isShown := func(r row) bool {
		isQuoted := strings.Contains(r.text, `"`+start) || strings.Contains(r.text, "`"+start)
		return isQuoted || strings.Contains(r.text, line) && strings.TrimSpace(r.text) != line
	}
	return !slices.ContainsFunc(o.rowsOf(output), isShown)
}

// cutAdded takes the rules that were typed under the page out of its last part.
func (o *outline) cutAdded() {
	last := &o.parts[len(o.parts)-1]
	if !o.isPage || last.role == loose || last.role == input || last.role == constraints {
		return
	}
	start := len(last.rows)
	for i, r := range slices.Backward(last.rows) {
		if isAddedRule(r.text) || o.isLooseRule(r.text) || addedComment().MatchString(r.text) {
			start = i
		} else if !r.blank() {
			break
		}
	}
	// An answer may look like a rule, but then so does its first row.
	isAnswer := last.role == sampleOutput && len(withoutLabels(last.rows[:start])) == 0
	if !isAnswer {
		last.rows, o.added = last.rows[:start], last.rows[start:]
	}
}

// addedLines returns the rules that were typed under the page, as they are.
func (o *outline) addedLines() []Line {
	var lines []Line
	for _, r := range o.added {
		if !r.blank() {
			lines = append(lines, Line{Number: r.number, Text: strings.TrimSpace(r.text)})
		}
	}
	return lines
}
