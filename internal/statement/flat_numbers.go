package statement

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// The exponents that a bound is likely to have.
const (
	maxTenExponent = 18
	minTwoExponent = 10
	maxTwoExponent = 64
	// maxCountExponent is the largest n for which an input could hold 2^n values.
	maxCountExponent = 24
)

var (
	leadingNumber = lazy.Regexp(`^\d+(?:\.\d+)?`)
	smallPower    = lazy.Regexp(`^10−(\d\d?)(?:$|[^\d\pL])`)
	letterAfter   = lazy.Regexp(`^(\pL)(?:$|[^\pL\d′])`)
	longExponent  = lazy.Regexp(`^[1-9]\d?00+$`)
)

// number restores a power whose base is a number.
func (r *restorer) number() (tex string, size int) {
	number := leadingNumber().FindString(r.rest())
	if number == "" {
		return "", 0
	}
	rest := r.rest()[len(number):]
	if m := smallPower().FindStringSubmatch(r.rest()); m != nil && !endsIn(r.done(), "+−") {
		return r.guess("10−"+m[1], "10^{−"+m[1]+"}")
	}
	if m := letterAfter().FindStringSubmatch(rest); m != nil && (number == "2" || number == "10") {
		return r.letterPower(number, m[1])
	}
	if r.isListed(rest) {
		return number, len(number)
	}
	if exponent, found := strings.CutPrefix(number, "10"); found && r.isTenExponent(exponent) {
		return r.guess(number, "10^{"+exponent+"}")
	}
	if tex, size = r.squareOrCube(number); size > 0 {
		return tex, size
	}
	if exponent, found := strings.CutPrefix(number, "2"); found {
		return r.powerOfTwo(exponent, rest)
	}
	return number, len(number)
}

var roundPower = lazy.Regexp(`^([1-9]\d*0)([23])$`)

// squareOrCube restores a bound such as 20002. It is 2000^2 if it bounds a square, or if 2000 is a bound too.
func (r *restorer) squareOrCube(number string) (tex string, size int) {
	m := roundPower().FindStringSubmatch(number)
	if m == nil || !endsIn(r.done(), "<≤⋅") && !boundWords().MatchString(r.before) {
		return "", 0
	}
	base, exponent := m[1], m[2]
	power := base + "^{" + exponent + "}"
	bounded := strings.TrimRight(cmp.Or(r.done(), r.previous), "<≤")
	name, isPower := strings.CutSuffix(bounded, exponent)
	switch {
	case isPower && (r.isNumeric(string(lastRune(name))) || endsIn(name, ")|")):
		return r.guess(number, power)
	case r.bounds[base] && strings.HasSuffix(base, "00"):
		return r.risk(number, power)
	}
	return "", 0
}

// isListed reports whether a number is a value in an example, or a group of a longer number's digits.
func (r *restorer) isListed(rest string) bool {
	done := r.done()
	afterNumber := endsIn(done, ",") && endsIn(done[:len(done)-1], digits)
	beforeNumber := startsIn(rest, ",") && startsIn(rest[1:], digits)
	inList := (afterNumber || beforeNumber) && !containsAny(r.formula, []string{"≤", "<", "min", "max"}) &&
		!isInterval(r.formula)
	return inList || endsIn(done, " ") && endsIn(strings.TrimSpace(done), digits) || strings.HasPrefix(rest, " 0")
}

// isInterval reports whether a formula is a pair such as [2,109], which may have a power at its end.
func isInterval(formula string) bool {
	return strings.Count(formula, ",") == 1 || strings.Contains(formula, "…")
}

func (r *restorer) isTenExponent(exponent string) bool {
	n, err := strconv.Atoi(exponent)
	switch {
	case err != nil || exponent[0] == '0' || n < 2:
		return false
	case endsIn(r.done(), "=") && strings.Trim(exponent, "01") == "":
		return false // a binary string
	}
	scientific := endsIn(r.done(), "⋅·×") && n < 100 && n != 24 // 2⋅1024 is no power of ten
	return n <= maxTenExponent || scientific || longExponent().MatchString(exponent)
}

// powerOfTwo decides whether a number such as 230 is 2^30.
func (r *restorer) powerOfTwo(exponent, rest string) (string, int) {
	number, power := "2"+exponent, "2^{"+exponent+"}"
	n, err := strconv.Atoi(exponent)
	if err != nil || exponent[0] == '0' {
		return number, len(number)
	}
	// A bound that a value stays under is a power; 255 is written as it is.
	under := endsIn(r.done(), "<") || strings.HasPrefix(rest, "−1") || strings.HasSuffix(r.before, "less than ")
	switch {
	case under && r.bitwise && (n >= 1000 && longExponent().MatchString(exponent) || 6 < n && n < minTwoExponent):
		return r.doubt(number, power, number)
	case n < minTwoExponent || n > maxTwoExponent || n == 55 || n == 56:
		return number, len(number)
	case under && r.bitwise, strings.HasPrefix(rest, "−1"):
		return r.guess(number, power)
	case under || n != 50 && (r.bitwise || n%5 != 0 || n%30 == 0):
		return r.risk(number, power)
	case n == 50 && !r.bitwise:
		return number, len(number)
	case r.largest > int64(200+n) && r.largest > 1<<(n/2):
		return r.risk(number, power)
	}
	return r.doubt(number, power, number)
}

// doublesAsPower reports whether "2n" is 2^n where it counts values. It is if n is small,
// unless n counts the cases, or a sample goes on with 2n values.
func (r *restorer) doublesAsPower(letter string) bool {
	for _, v := range r.values {
		if n := v.numbers[letter]; n > 2 && 2*n-2 <= v.nextSize && v.nextSize < min(2*n+2, 1<<min(n, maxCountExponent)-2) {
			return false
		}
	}
	limit, bounded := r.limits[letter]
	return bounded && limit <= maxCountExponent && !strings.EqualFold(letter, "t")
}

var boundedName = lazy.Regexp(`[<≤(,](\pL)[<≤]$`)

// exceeds reports whether a sample has the name before this bound above letter·times/over.
func (r *restorer) exceeds(letter string, times, over int64) bool {
	m := boundedName().FindStringSubmatch(r.done())
	return m != nil && slices.ContainsFunc(r.values, func(v sampleValues) bool {
		n, known := v.numbers[letter]
		return known && v.numbers[m[1]] > n*times/over
	})
}

// letterPower decides between 2n and 2^n.
func (r *restorer) letterPower(base, letter string) (string, int) {
	flat, power := base+letter, base+"^{"+letter+"}"
	rest := r.rest()[len(flat):]
	limit, bounded := r.limits[letter]
	isBound := strings.ContainsAny(r.formula, "<≤") || boundWords().MatchString(r.before)
	under := endsIn(r.done(), "<") || strings.HasPrefix(rest, "−1")
	switch {
	case base == "2" && (!bounded || !isBound && !r.doublesAsPower(letter)), limit > maxTwoExponent:
		return base, len(base)
	case strings.HasPrefix(rest, "+1") || strings.HasPrefix(rest, "−1≤") || strings.HasPrefix(rest, "−1<"):
		more := rest[:strings.IndexByte(rest, '1')+1]
		return r.doubt(flat+more, base+"^{"+letter+more+"}", power+more)
	case !isBound || base == "10" || r.exceeds(letter, 2, 1) || under && r.bitwise:
		return r.guess(flat, power)
	case r.bitwise || under && limit <= maxCountExponent:
		return r.risk(flat, power)
	}
	return r.doubt(flat, power, flat)
}

var (
	summed    = lazy.Regexp(`(?:sum|total) of (?:all |the )?(?:values? (?:of )?)?$`)
	tableCell = lazy.Regexp(`\pLi,?j≤$`)
)

// powerOrFraction decides between n^2 and n/2.
func (r *restorer) powerOrFraction(letter, digit string) (string, int) {
	flat, power := letter+digit, letter+"^{"+digit+"}"
	endsChain := endsIn(r.done(), "<≤") && !startsIn(r.rest()[len(flat):], "<≤+⋅")
	isBound := endsChain || r.at == 0 && boundWords().MatchString(r.before)
	// The cells of an n by n table may be numbered up to n^2.
	boundsCell := digit == "2" && tableCell().MatchString(r.done())
	if isBound && !boundsCell && !summed().MatchString(r.before) && !r.exceeds(letter, 1, int64(digit[0]-'0')) {
		return r.doubt(flat, power, `\frac{`+letter+"}{"+digit+"}")
	}
	return r.guess(flat, power)
}

var boundWords = lazy.Regexp(`(?:at most|at least|than|exceed|exceeds|exactly) $`)

var (
	// A sum's limits come upper first in a line of text, and lower first in a display.
	inlineSum    = lazy.Regexp(`^∑(\pL(?:−1|i)?)([ijk]=\d)`)
	displayedSum = lazy.Regexp(`^∑([ijk]=\d)(\pL(?:−1|i)?)`)
)

func (r *restorer) sum() (tex string, size int) {
	if m := inlineSum().FindStringSubmatch(r.rest()); m != nil {
		return "∑_{" + m[2] + "}^{" + r.part(m[1]) + "}", len(m[0])
	}
	if m := displayedSum().FindStringSubmatch(r.rest()); m != nil {
		return "∑_{" + m[1] + "}^{" + r.part(m[2]) + "}", len(m[0])
	}
	return "", 0
}

var roundedPattern = lazy.Regexp(`^([⌊⌈])([^⌊⌈⌋⌉/]+)([\d\pL])([⌋⌉])`)

// rounded restores the fraction in ⌊n2⌋. Its denominator is taken to be one character.
func (r *restorer) rounded() (tex string, size int) {
	m := roundedPattern().FindStringSubmatch(r.rest())
	if m == nil {
		return "", 0
	}
	numerator := m[2]
	fraction := m[1] + `\frac{` + r.part(numerator) + "}{" + m[3] + "}" + m[4]
	if endsIn(numerator, operators) || strings.Contains(numerator, "log") || m[3] == "0" || m[3] == "i" {
		return r.doubt(m[0], "a fraction", "a product")
	}
	return r.guess(m[0], fraction)
}

var trianglePattern = lazy.Regexp(`^((\pL|\|\pL\d?\|)[⋅·×]?\((\pL|\|\pL\d?\|)[−+]1\))2(?:$|\D)`)

// triangle restores the fraction n(n−1)/2.
func (r *restorer) triangle() (tex string, size int) {
	m := trianglePattern().FindStringSubmatch(r.rest())
	if m == nil || m[2] != m[3] {
		return "", 0
	}
	return r.guess(m[1]+"2", `\frac{`+r.part(m[1])+"}{2}")
}

var afterGroup = lazy.Regexp(`^[)|]\d+`)

// groupPower gives up on a number right after a bracket, which may be an exponent or a denominator.
func (r *restorer) groupPower() (tex string, size int) {
	flat := afterGroup().FindString(r.rest())
	if flat == "" || flat[0] == '|' && strings.Count(r.done(), "|")%2 == 0 {
		return "", 0
	}
	if summed().MatchString(r.before) {
		return r.guess(flat, flat[:1]+"^{"+flat[1:]+"}")
	}
	tex, size = r.doubt(flat[1:], "an exponent", "a denominator")
	return flat[:1] + tex, 1 + size
}
