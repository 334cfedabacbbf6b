package aim

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
)

// A dictionary holds the numbers and the quoted words of a statement and of programs, each once.
type dictionary struct {
	numbers []exact.Num // in rising order
	words   []string
}

// mostEntries bounds each list, against a source that holds a table.
const mostEntries = 500

var (
	// number matches 12, 1e9, 10**9, 10^{9}, 1<<30 and 1LL<<30, with perhaps a factor before and a term after.
	number = regexp.MustCompile(`\b(?:(\d{1,9}) ?(?:\*|\\times|×) ?)?(\d{1,20})` +
		`(?:[uUlL]* ?(\*\*|\^|<<|e) ?\{?(\d{1,2})\b\}?\)?(?: ?([-+] ?\d{1,9})\b)?)?`)
	groupedDigits = regexp.MustCompile(`(\d)[_'](\d{3})`)
	quoted        = regexp.MustCompile("\"([^\"\\s]{1,30})\"|'([^'\\s]{1,30})'|`([^`\\s]{1,30})`")
)

func newDictionary(texts []string) dictionary {
	var d dictionary
	for _, text := range texts {
		for range 2 { // One match takes the digit that the next needs.
			text = groupedDigits.ReplaceAllString(text, "$1$2")
		}
		for _, match := range number.FindAllStringSubmatch(text, mostEntries) {
			d.numbers = append(d.numbers, numbersIn(match)...)
		}
		for _, match := range quoted.FindAllStringSubmatch(text, mostEntries) {
			d.words = append(d.words, match[1]+match[2]+match[3])
		}
	}
	slices.SortFunc(d.numbers, exact.Num.Cmp)
	d.numbers = slices.CompactFunc(d.numbers, exact.Num.Equal)
	slices.Sort(d.words)
	d.words = slices.Compact(d.words)
	return d
}

// Constants returns the numbers that some sources or statements name, each once and in rising order.
func Constants(texts []string) []exact.Num { return newDictionary(texts).numbers }

// numbersIn returns the value of a match of number, and those of its parts that stand for something alone.
func numbersIn(match []string) []exact.Num {
	factor, base, operator, exponent, term := match[1], parse(match[2]), match[3], parse(match[4]), match[5]
	value := base
	switch operator {
	case "**", "^":
		value = base.Power(exponent)
	case "<<":
		value = base.Mul(exact.Two.Power(exponent))
	case "e":
		value = base.Mul(exact.Int(10).Power(exponent))
	}
	values := []exact.Num{value}
	if factor != "" {
		value = value.Mul(parse(factor))
		values = append(values, parse(factor), value)
	}
	if term != "" {
		values = append(values, value.Add(parse(strings.NewReplacer("+", "", " ", "").Replace(term))))
	}
	return values
}

func parse(digits string) exact.Num {
	n, _ := exact.Parse([]byte(strings.TrimLeft(digits, "0")), 0) // What is left of "0" or "" gives 0.
	return n
}

// numbersUpTo returns the numbers that are at most a bound.
func (d *dictionary) numbersUpTo(bound exact.Num) []exact.Num {
	end, found := slices.BinarySearchFunc(d.numbers, bound, exact.Num.Cmp)
	if found {
		end++
	}
	return d.numbers[:end]
}

// wordsOver returns the words that an alphabet can spell, in their own letter case or else in one that it has.
func (d *dictionary) wordsOver(alphabet string) []string {
	var words []string
	for _, word := range d.words {
		for _, spelling := range []string{word, strings.ToLower(word), strings.ToUpper(word)} {
			if strings.Trim(spelling, alphabet) == "" {
				words = append(words, spelling)
				break
			}
		}
	}
	return words
}
