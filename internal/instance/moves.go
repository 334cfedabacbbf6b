package instance

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/text"
)

// The limits of a list of moves.
const (
	maxMoves    = 100_000_000
	maxMoveLine = 4096
)

// A Graph is a game's positions, in order of appearance, and the moves between them.
type Graph struct {
	Names []string
	Moves [][2]int32

	// MayBeCounted is set if the first move would also do as the numbers of positions and of further moves.
	MayBeCounted bool
}

// ReadGraph reads one move to a line: two names, with blanks, a comma, a semicolon or an arrow between them.
// The first line may be a header such as from,to; if counted, it is the numbers of positions and moves.
func ReadGraph(r io.Reader, counted bool) (Graph, error) {
	g := graphReader{counted: counted, byName: map[string]int32{}}
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, maxMoveLine+1), maxMoveLine+1)
	for g.line = 1; lines.Scan(); g.line++ {
		if err := g.read(lines.Bytes()); err != nil {
			return Graph{}, err
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return Graph{}, errorAt(g.line, "a line may have at most %s", text.Count(maxMoveLine, "byte"))
	case err != nil:
		return Graph{}, err
	case counted && g.firstLine > 0 && g.counts[1] != len(g.Moves):
		return Graph{}, errorAt(g.firstLine, "this announces %s, but the file has %s", text.Count(g.counts[1], "move"), text.Grouped(len(g.Moves)))
	case g.Moves == nil:
		return Graph{}, errors.New("there are no moves; write one to a line, as in `a b`")
	}
	g.MayBeCounted = !counted && g.counts[1] > 0 && g.counts[1] == len(g.Moves)-1 && !slices.ContainsFunc(g.Names[1:], func(name string) bool {
		n := wholeNumber([]byte(name))
		return n < 0 || n > g.counts[0] && n != g.counts[1]
	})
	return g.Graph, nil
}

type graphReader struct {
	Graph
	counted, reversed bool
	line, firstLine   int
	counts            [2]int // the first line as numbers, if it is two

	// Each holds a position's index plus one. Most large graphs have numbers for names, and a map is several times slower.
	byName   map[string]int32
	byNumber []int32
}

func (g *graphReader) read(line []byte) error {
	var buffer [3][]byte
	names, ok := splitMove(line, buffer[:0])
	switch {
	case ok && len(names) == 0, bytes.HasPrefix(line, []byte("```")), g.firstLine == 0 && bytes.HasPrefix(line, []byte("sep=")):
		return nil
	case !ok || len(names) != 2:
		return errorAt(g.line, "want a move as two names, such as `a b` or `\"a 1\" -> b`, not %s; a comment starts with #", quote(string(line)))
	case max(len(g.Moves), len(g.Names)) >= maxMoves:
		return errorAt(g.line, "a game may have at most 10^8 positions and moves")
	}
	if g.firstLine == 0 {
		g.firstLine = g.line
		if n, m := wholeNumber(names[0]), wholeNumber(names[1]); min(n, m) >= 0 && !bytes.ContainsAny(line, ">→") {
			g.counts = [2]int{n, m}
		} else if g.counted {
			return errorAt(g.line, "want the numbers of positions and moves, not %s", quote(string(line)))
		}
		g.reversed = isMoveHeader(names[1], names[0])
		if g.counted || g.reversed || isMoveHeader(names[0], names[1]) {
			return nil
		}
	}
	if g.reversed {
		slices.Reverse(names)
	}
	g.Moves = append(g.Moves, [2]int32{g.index(names[0]), g.index(names[1])})
	return nil
}

func (g *graphReader) index(name []byte) int32 {
	if n := wholeNumber(name); n >= 0 && n < 1<<24 {
		if n >= len(g.byNumber) {
			g.byNumber = append(g.byNumber, make([]int32, n+1-len(g.byNumber))...)
		}
		if g.byNumber[n] == 0 {
			g.Names = append(g.Names, string(name))
			g.byNumber[n] = int32(len(g.Names))
		}
		return g.byNumber[n] - 1
	}
	index := g.byName[string(name)]
	if index == 0 {
		g.Names = append(g.Names, string(name))
		index = int32(len(g.Names))
		g.byName[g.Names[index-1]] = index
	}
	return index - 1
}

// wholeNumber returns the number that is written exactly so, or -1.
func wholeNumber(name []byte) int {
	if len(name) == 0 || name[0] < '1' && string(name) != "0" || name[0] > '9' {
		return -1
	}
	n, err := strconv.Atoi(string(name))
	if err != nil {
		return -1
	}
	return n
}

func isMoveHeader(from, to []byte) bool {
	return slices.Contains([]string{"from to", "source target", "source destination", "src dst", "src dest"}, strings.ToLower(string(from)+" "+string(to)))
}

// splitMove appends the names of a line, up to a comment. It fails on a stray quotation mark or arrow.
func splitMove(line []byte, names [][]byte) (_ [][]byte, ok bool) {
	for len(line) > 0 && line[0] != '#' {
		switch size := arrowSize(line); {
		case isMoveSeparator(line[0]):
			line = line[1:]
		case size > 0 && len(names) == 1:
			line = line[size:]
		case line[0] == '"':
			name, rest, closed := bytes.Cut(line[1:], []byte(`"`))
			if !closed || len(name) == 0 {
				return nil, false
			}
			names, line = append(names, name), rest
		default:
			for size = 0; size < len(line) && !endsName(line[size:]); {
				size++
			}
			if size == 0 {
				return nil, false
			}
			names, line = append(names, line[:size]), line[size:]
		}
	}
	return names, true
}

func isMoveSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' }

func endsName(rest []byte) bool {
	c := rest[0]
	return (c < '0' || c > '9') && (isMoveSeparator(c) || c == '<' || c == '>' || arrowSize(rest) > 0)
}

// arrowSize returns the length of the arrow with which s starts, or 0.
func arrowSize(s []byte) int {
	if s[0] == '-' || s[0] == '=' || s[0] == "→"[0] {
		for _, arrow := range [...]string{"->", "-->", "=>", "→"} {
			if bytes.HasPrefix(s, []byte(arrow)) {
				return len(arrow)
			}
		}
	}
	return 0
}
