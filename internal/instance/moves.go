package instance

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// The limits of a list of moves.
const (
	maxMoves    = 100_000_000
	maxMoveLine = 4096
)

// ReadMoves reads a game's graph, one move to a line: two names with spaces, a comma, a semicolon or
// an arrow between them. A lone name is a position too. It returns the names in order of appearance.
func ReadMoves(r io.Reader) (names []string, moves [][2]int32, err error) {
	numbers := map[string]int32{}
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, maxMoveLine), maxMoveLine)
	line := 1
	for ; lines.Scan(); line++ {
		var ends [3]int32
		count := 0
		for name := range bytes.FieldsFuncSeq(lines.Bytes(), func(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' }) {
			if count == 0 && name[0] == '#' || count == len(ends) {
				break
			} else if count == 1 && (string(name) == "->" || string(name) == "→") {
				continue
			}
			number, known := numbers[string(name)]
			if !known {
				number, names = int32(len(names)), append(names, string(name))
				numbers[names[number]] = number
			}
			ends[count] = number
			count++
		}
		switch {
		case count > 2:
			return nil, nil, fmt.Errorf("line %d: expected two positions, from and to, found %.60q", line, lines.Text())
		case max(len(moves), len(names)) >= maxMoves:
			return nil, nil, fmt.Errorf("line %d: a game may have at most 10^8 positions and moves", line)
		case count == 2:
			moves = append(moves, [2]int32(ends[:2]))
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, nil, fmt.Errorf("line %d: a line may have at most %d bytes", line, maxMoveLine)
	} else if err == nil && names == nil {
		return nil, nil, errors.New("there are no moves; write one to a line, as in `a b`")
	}
	return names, moves, lines.Err()
}
