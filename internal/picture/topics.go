package picture

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/statement"
)

// A spec's rules say which inputs are valid, and not always what they stand for: any two numbers may be
// a point. These words of the page settle that. They choose a figure, and never bear on a verdict.
var (
	edgeWords = lazy.Regexp(`\b(edges?|graph|tree|roads?|bridges?|flights?|tunnels?|friendships?|teleporters?)\b|` +
		`グラフ|辺|道路|橋|友達`)
	directedWords   = lazy.Regexp(`\b(directed|one-way|unidirectional)\b|有向|一方通行`)
	undirectedWords = lazy.Regexp(`\b(undirected|bi-?directional(ly)?|two-way)\b|無向|双方向`)
	mutualWords     = lazy.Regexp(`\b(tree|both|either direction|vice versa)\b`)
	treeWords       = lazy.Regexp(`\b(tree|rooted)\b|木`)
	parentWords     = lazy.Regexp(`\b(parent|ancestor|boss|superior|supervisor)\b|親|上司`)
	planeWords      = lazy.Regexp(`\bplane\b|平面`)
	cellWords       = lazy.Regexp(`\b(grid|cells?|rows?)\b|マス`)
	coordinateWords = lazy.Regexp(`\b(plane|coordinates?|polygon|cartesian)\b|座標|平面|多角形`)
	lineWords       = lazy.Regexp(`\b(number|coordinate) line\b|数直線`)
	polygonWords    = lazy.Regexp(`polygon.*(clockwise|order|adjacent)|clockwise.*polygon|角形.*時計回り|時計回り.*角形`)
	rectangleWords  = lazy.Regexp(`rectang|長方形`)
	circleWords     = lazy.Regexp(`\bradi(us|i)\b|半径`)
	intervalWords   = lazy.Regexp(`\b(intervals?|segments?|ranges?|start(s|ing)?|arrival)\b|区間|時刻`)
)

// topics are a page's text, in lower case. They are empty for a typed spec, whose names alone must tell.
type topics struct {
	words string
	bare  string // without the marks of formulas
}

func topicsOf(page *statement.Statement) topics {
	if page.Typed {
		return topics{}
	}
	var all []string
	for _, line := range slices.Concat(page.Story, page.Input, page.Constraints, page.Loose) {
		all = append(all, line.Text)
	}
	words := strings.ToLower(strings.Join(all, " "))
	return topics{words, formulaMarks().ReplaceAllString(words, "")}
}

func (t topics) has(words func() *regexp.Regexp) bool { return words().MatchString(t.words) }

// allow reports whether the page has the words, or there is no page to gainsay them.
func (t topics) allow(words func() *regexp.Regexp) bool { return t.words == "" || t.has(words) }

var formulaMarks = lazy.Regexp(`\\left|\\right|_\{?[ijk]\}?|[${}\\]`)

// says reports whether the page has a phrase about two names, whose indices and formula marks do not count.
func (t topics) says(pattern, a, b string) bool {
	phrase := fmt.Sprintf(pattern, regexp.QuoteMeta(strings.ToLower(a)), regexp.QuoteMeta(strings.ToLower(b)))
	return regexp.MustCompile(phrase).MatchString(t.bare)
}

// callsPoint reports whether the page has words such as "coordinates (A_i, B_i)".
func (t topics) callsPoint(x, y string) bool {
	return t.says(`(coordinates?|point|座標は?) *\( *%s *, *%s *\)`, x, y)
}

// directs reports whether the page gives a direction to the edges between two columns.
func (t topics) directs(from, to string) bool {
	if t.has(undirectedWords) {
		return false
	}
	return t.has(directedWords) || !t.has(mutualWords) && t.says(`from (\w+ )?%s to (\w+ )?%s\b`, from, to)
}
