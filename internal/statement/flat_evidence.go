package statement

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// evidence is what a whole page tells about its names.
type evidence struct {
	words    map[string]bool  // each run of letters and digits in a formula
	declared map[string]bool  // those of them that stand in the rules, and not only in the story
	indexed  map[string]bool  // names that take an index
	tables   map[string]bool  // names that take two
	ends     map[string]bool  // the last elements of series, such as "an−1"
	limits   map[string]int64 // the upper bounds of single letters
	bounds   map[string]bool  // those bounds, as they are written
	bitwise  bool             // the page speaks of bits, so powers of two are likely
	largest  int64            // the largest number in a sample's input
	values   []sampleValues   // what the first names are in each sample
}

var (
	wordPattern  = lazy.Regexp(`\pL[\pL\d′]*`)
	tablePattern = lazy.Regexp(`(\pL+?)′?(?:i, ?j|j, ?i|[i12], ?1|1, ?[j2])(?:$|[^\pL\d])`)
	limitPattern = lazy.Regexp(`(?:^|[≤<(])((?:\pL,)*\pL)(?:[≤<]\pL)*[≤<](\d+)(⋅?)`)
	bitWords     = []string{"⊕", "itwise", "XOR", " xor", " AND", " bits", "binary tree", "binary representation"}
	lastElement  = lazy.Regexp(`^\pL[\pL\d]*(?:[−+][\pL\d]+)+`)
)

func evidenceOf(s *Statement) *evidence {
	e := &evidence{
		words: map[string]bool{}, indexed: map[string]bool{}, tables: map[string]bool{},
		ends: map[string]bool{}, limits: map[string]int64{}, bounds: map[string]bool{},
		values: valuesIn(s.Input, s.Samples), largest: largestIn(s.Samples),
	}
	e.addLines(slices.Concat(s.Input, s.Constraints, s.Loose))
	e.declared = maps.Clone(e.words)
	e.addLines(slices.Concat(s.Story, s.Output))
	for word := range e.words {
		e.addIndexed(word)
	}
	return e
}

func (e *evidence) addLines(lines []Line) {
	for _, line := range lines {
		e.bitwise = e.bitwise || containsAny(line.Text, bitWords)
		spans := splitFormulas(line.Text)
		for i := 1; i < len(spans); i += 2 {
			if len(spans[i]) <= maxFlat {
				e.addFormula(tighten(spans[i]), leadIn(spans, i))
			}
		}
	}
}

func (e *evidence) addFormula(formula, before string) {
	for _, m := range wordPattern().FindAllStringIndex(formula, -1) {
		e.words[strings.ReplaceAll(formula[m[0]:m[1]], "′", "")] = true
		if done := formula[:m[0]]; followsDots(cmp.Or(done, before)) && !endsIn(done, "+") {
			e.ends[lastElement().FindString(formula[m[0]:])] = true
		}
	}
	if strings.Contains(formula, ",") {
		for _, m := range tablePattern().FindAllStringSubmatch(formula, -1) {
			e.tables[m[1]], e.indexed[m[1]] = true, true
		}
	}
	for _, m := range limitPattern().FindAllStringSubmatch(formula, -1) {
		e.bounds[m[2]] = true
		limit, err := strconv.ParseInt(m[2], 10, 64)
		if err != nil || m[3] != "" {
			limit = 1 << 62
		}
		for name := range strings.SplitSeq(m[1], ",") {
			if _, known := e.limits[name]; !known {
				e.limits[name] = limit
			}
		}
	}
}

// addIndexed looks at one word for a name that has an index: "ai", "aij", or "cnt1" beside "cnt2".
func (e *evidence) addIndexed(word string) {
	if functions[word] {
		return
	}
	for _, index := range []string{"ij", "i", "j", "1", "0"} {
		name, found := strings.CutSuffix(word, index)
		if !found || name == "" || strings.ContainsAny(name, digits) {
			continue
		}
		if isLetter(name) {
			e.indexed[name] = true
			return
		}
		// In "ai1" and "xixj", the name is the first letter.
		if len(name) > 1 && strings.ContainsAny(name[1:2], "ij") && e.words[name[:1]+"i"+"j"] || isProduct(name) {
			continue
		}
		// "axi" is a_{x_i}, unless there is an "ax1".
		if len(name) == 2 && e.words[name[:1]+"1"] && e.words[word[1:]] && !e.words[name+"1"] {
			continue
		}
		if index != "ij" && (index == "i" || index == "j" && len(name) > 2 || e.words[name+"2"] || e.words[name+"i"]) {
			e.indexed[name] = true
		}
	}
}

// isProduct reports whether a run of letters starts with an element, as "aib" does in a_i b_j.
func isProduct(name string) bool {
	return len(name) == 3 && (name[1] == 'i' || name[1] == 'j') && name[2] != 'm'
}

// isNumeric reports whether a letter stands for one number.
func (e *evidence) isNumeric(letter string) bool {
	_, bounded := e.limits[letter]
	return bounded && !e.declared[letter+"1"]
}
