package statement

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sente/sente/internal/lazy"
)

func isLetter(s string) bool { return utf8.RuneCountInString(s) == 1 && unicode.IsLetter(firstRune(s)) }

var (
	leadingWord = lazy.Regexp(`^\pL[\pL\d′]*`)
	// indexPattern matches an index: 1, i, ij, i1, 2n, and the nested ki of a_{k_i}.
	indexPattern = lazy.Regexp(`^(?:\d+\pL?|\pL{1,2}\d*|i\pLi)′?$`)
	secondIndex  = lazy.Regexp(`^,(\d+|\pL[i\d]?′?)(?:$|[^\pL\d])`)
	// nestedColumn matches the end of x_{M,k_M} in Firefox, which closes each index with a zero-width space.
	nestedColumn = lazy.Regexp(`^,(\pL)([\pL\d])` + zeroWidth + zeroWidth)
	offset       = lazy.Regexp(`^([−+](?:\d+|\pL))(?:$|[^\pL\d])`)
	seriesEnd    = lazy.Regexp(`^(?:[−+⋅][\pL\d]+)+`)
	twoElements  = lazy.Regexp(`^(\pL[ij\d])\pL[ijn\d]`)
)

// name restores a name with its index or exponent.
func (r *restorer) name() (tex string, size int) {
	word := leadingWord().FindString(r.rest())
	if word == "" || functions[word] || isLetter(word) {
		return word, len(word)
	}
	if i := strings.Index(word, "mod"); i >= 0 && word != "modulo" {
		if i == 0 {
			return ` \bmod `, len("mod")
		}
		word = word[:i]
	}
	if m := twoElements().FindStringSubmatch(word); m != nil && r.indexed[m[1][:1]] && r.indexed[word[2:3]] {
		word = m[1]
	}
	name, index := r.split(word)
	switch {
	case index == "":
		return word, len(word)
	case isNumber(index) && r.isNumeric(name) && len(index) == 1 && index > "1":
		return r.powerOrFraction(name, index)
	}
	if plain, primed := strings.CutSuffix(index, "′"); primed && plain != "" && !r.tables[name] {
		return name + "_{" + plain + "}′", len(word)
	}
	size = len(word)
	index = r.nested(index)
	isTable := r.tables[strings.TrimSuffix(name, "′")]
	if m := nestedColumn().FindStringSubmatch(r.rest()[size:]); m != nil {
		return name + "_{" + index + "," + m[1] + "_{" + m[2] + "}}", size + len(m[0])
	}
	if m := secondIndex().FindStringSubmatch(r.rest()[size:]); m != nil && isTable {
		index, size = index+","+r.nested(m[1]), size+len(",")+len(m[1])
	}
	return r.withOffset(name, index, size)
}

// split cuts a word into a name and its index, which is empty if the word is a product or a long name.
func (r *restorer) split(word string) (name, index string) {
	if i := strings.Index(word, "′"); i > 0 && isLetter(word[:i]) {
		return word[:i+len("′")], word[i+len("′"):]
	}
	first := string(firstRune(word))
	for i := len(word) - 1; i > 0; i-- {
		name, index = word[:i], word[i:]
		// If a has indices, "ai1" is a_{i1}, whatever "ai2" suggests.
		shadowed := name != first && r.indexed[first] && r.words[first+"ij"]
		if r.indexed[name] && !shadowed && indexPattern().MatchString(index) && r.isIndex(name, index) {
			return name, index
		}
	}
	name, index = first, word[len(first):]
	pairs := map[string]string{"x": "y", "y": "x"}
	switch {
	case isNumber(index), strings.HasPrefix(r.formula[r.at+len(word):], zeroWidth), r.endsSeries():
		return name, index
	case name != "d" && name != pairs[index] && pairs[index] != "" && r.words[name+pairs[index]] && !r.isNumeric(index):
		return name, index // a point's coordinates
	case (index == "u" || index == "v") && r.words[index] && !r.isNumeric(name) && name != "u":
		return name, index // a value at a vertex
	}
	return word, ""
}

// isIndex tells a_n from the product nm, and a_{ij} from the name "ans".
func (r *restorer) isIndex(name, index string) bool {
	switch {
	case startsIn(index, digits) || r.endsSeries() || r.inLayout && isLetter(index):
		return true
	case isLetter(index):
		return index == "i" || index == "j" || !r.isNumeric(name) && r.words[index]
	}
	first := string(firstRune(index))
	return first == "i" && name != "m" && name != "l" || first == "j" || r.indexed[first] && endsIn(index, "ij"+digits)
}

func (r *restorer) endsSeries() bool {
	return followsDots(cmp.Or(r.done(), r.before))
}

// nested restores an index that has an index.
func (r *restorer) nested(index string) string {
	if len(index) == 3 && index[0] == 'i' && r.indexed[index[1:2]] {
		return "i" + r.nested(index[1:])
	}
	if len(index) == 2 && r.indexed[index[:1]] && !startsIn(index, "ij") && endsIn(index, "ij"+digits) {
		return index[:1] + "_{" + index[1:] + "}"
	}
	if len(index) == 2 && index[0] == '2' && r.doublesAsPower(index[1:]) {
		return "2^{" + index[1:] + "}"
	}
	return index
}

// withOffset decides whether the "+1" after an element belongs to its index.
func (r *restorer) withOffset(name, index string, size int) (string, int) {
	element, rest := r.rest()[:size], r.rest()[size:]
	with := func(more string) (string, int) { return name + "_{" + index + more + "}", size + len(more) }
	var more string
	if m := offset().FindStringSubmatch(rest); m != nil {
		more = m[1]
	}
	whole := seriesEnd().FindString(rest)
	inSeries := r.endsSeries() || r.ends[element+whole] || strings.HasPrefix(rest[len(whole):], ",…")
	switch {
	case isNumber(index) || whole == "":
		return with("")
	case strings.Contains(r.formula, zeroWidth):
		if strings.HasPrefix(rest[len(whole):], zeroWidth) {
			return with(whole)
		}
		return with("")
	case r.inLayout || inSeries && !strings.HasSuffix(r.done(), "+"):
		return with(whole)
	case more == "":
		return with("")
	case r.ends[element+more]:
		return with(more)
	case !endsIn(more, digits):
		return with("") // a_i + k
	}
	inside, _ := with(more)
	switch {
	case r.hasNeighbour(element, more):
		return r.guess(element+more, inside)
	case !endsIn(index, "ij") && !strings.Contains(r.formula, "…"):
		return with("")
	}
	return r.doubt(element+more, inside, name+"_{"+index+"}"+more)
}

// hasNeighbour reports whether an element such as "ai+1" is set beside a plain "ai", or beside "ai−1".
// Nobody compares a_i with a_i + 1.
func (r *restorer) hasNeighbour(element, more string) bool {
	before, after := r.done(), r.rest()[len(element+more):]
	if before == "" && after == "" {
		before = r.previous
	} else if strings.ContainsAny(r.formula, relations) {
		// Another bound in the same brackets does not count.
		before = before[strings.LastIndexAny(before, ",;")+1:]
		after, _, _ = strings.Cut(after, ",")
	}
	return strings.Contains(strings.ReplaceAll(before+" "+after, element+more, " "), element)
}
