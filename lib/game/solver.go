package game

import (
	"errors"
	"fmt"
	"slices"
)

// ErrCycle is the error for a game in which a position can come back.
var ErrCycle = errors.New("game: a position can come back, so it has no Grundy value; number the positions and use SolveGraph")

// A Solver finds the Grundy values of a game that is given by its moves, and remembers them.
// It does not recurse, so games may be long. It is not safe for concurrent use.
type Solver[S comparable] struct {
	list   func(position S, to *moveList[S]) // appends the position's moves
	values map[S]int
}

// A moveList holds what each of some moves leaves.
type moveList[S any] struct {
	parts []S
	sizes []int // by move: how many of the parts are its own
}

func (l *moveList[S]) add(sum ...S) {
	l.parts, l.sizes = append(l.parts, sum...), append(l.sizes, len(sum))
}

// NewSolver returns a solver for the game in which moves lists the positions that one move leads to.
// It may reuse its slice. It must give the same positions each time, in any order, or WinningMove may panic.
func NewSolver[S comparable](moves func(S) []S) *Solver[S] {
	return &Solver[S]{values: map[S]int{}, list: func(position S, to *moveList[S]) {
		for _, next := range moves(position) {
			to.add(next)
		}
	}}
}

// NewSplittingSolver is [NewSolver] for moves that each leave a sum of any number of positions.
func NewSplittingSolver[S comparable](moves func(S) [][]S) *Solver[S] {
	return &Solver[S]{values: map[S]int{}, list: func(position S, to *moveList[S]) {
		for _, sum := range moves(position) {
			to.add(sum...)
		}
	}}
}

// Value returns the Grundy value of the sum of the positions, which is 0 exactly when the player to move loses.
// Each position and move that can be reached costs constant time, once. An error matches [ErrCycle]
// and shows a position of the cycle; the solver remains usable.
func (s *Solver[S]) Value(sum ...S) (value int, err error) {
	for _, position := range sum {
		if err := s.explore(position); err != nil {
			return 0, err
		}
	}
	return s.known(sum), nil
}

// WinningMove returns which position of the sum to move in, and what the move leaves in its place.
// If the player to move loses, part is -1. Its cost and its error are those of [Solver.Value].
func (s *Solver[S]) WinningMove(sum ...S) (part int, to []S, err error) {
	total, err := s.Value(sum...)
	if total == 0 {
		return -1, nil, err
	}
	// Some position's value has the total's top bit, and every smaller value is that of one of its moves.
	part = slices.IndexFunc(sum, func(position S) bool { return s.values[position]^total < s.values[position] })
	var moves moveList[S]
	s.list(sum[part], &moves)
	for _, size := range moves.sizes {
		if to, moves.parts = moves.parts[:size:size], moves.parts[size:]; s.known(to) == s.values[sum[part]]^total {
			return part, to, nil
		}
	}
	panic(fmt.Sprintf("game.Solver.WinningMove: the moves from %v have changed", sum[part]))
}

// known returns the value of a sum whose positions have been explored.
func (s *Solver[S]) known(sum []S) (value int) {
	for _, position := range sum {
		value ^= s.values[position]
	}
	return value
}

// explore gives a value to every position that can be reached, depth first.
func (s *Solver[S]) explore(start S) error {
	const open = -1 // the value of a position on the path
	type visit struct {
		position             S
		firstMove, firstPart int // in moves, of which the last visit has all the rest
		next                 int // the part to explore next
	}
	var path []visit
	var moves moveList[S]
	defer func() { // After a cycle or a panic, these must not look like cycles to the next call.
		for _, unfinished := range path {
			delete(s.values, unfinished.position)
		}
	}()
	enter := func(position S) (cycle bool) {
		value, seen := s.values[position]
		if !seen {
			s.values[position] = open
			path = append(path, visit{position, len(moves.sizes), len(moves.parts), len(moves.parts)})
			s.list(position, &moves)
		}
		return value == open
	}
	for enter(start); len(path) > 0; {
		v := &path[len(path)-1]
		if v.next == len(moves.parts) {
			s.values[v.position] = s.mex(moves.parts[v.firstPart:], moves.sizes[v.firstMove:])
			moves, path = moveList[S]{moves.parts[:v.firstPart], moves.sizes[:v.firstMove]}, path[:len(path)-1]
			continue
		}
		next := moves.parts[v.next]
		if v.next++; enter(next) {
			return fmt.Errorf("%w (%v)", ErrCycle, next)
		}
	}
	return nil
}

// mex returns the least value that none of the moves leaves.
func (s *Solver[S]) mex(parts []S, sizes []int) int {
	taken := make([]bool, len(sizes)+1)
	for _, size := range sizes {
		if value := s.known(parts[:size]); value < len(taken) {
			taken[value] = true
		}
		parts = parts[size:]
	}
	return slices.Index(taken, false)
}
