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
	moves  func(S) [][]S
	values map[S]int
}

// NewSolver returns a solver for the game in which moves lists the positions that one move leads to.
func NewSolver[S comparable](moves func(S) []S) *Solver[S] {
	return NewSplittingSolver(func(position S) [][]S {
		next := moves(position)
		sums := make([][]S, len(next))
		for i := range next {
			sums[i] = next[i : i+1]
		}
		return sums
	})
}

// NewSplittingSolver is [NewSolver] for moves that each leave a sum of any number of positions.
// In both, moves must return a new slice at each call.
func NewSplittingSolver[S comparable](moves func(S) [][]S) *Solver[S] {
	return &Solver[S]{moves, map[S]int{}}
}

// Value returns the Grundy value of the sum of the positions, which is 0 exactly when the player to move loses.
// Each position and move that can be reached costs constant time, once. An error matches [ErrCycle].
func (s *Solver[S]) Value(sum ...S) (value int, err error) {
	for _, position := range sum {
		if err := s.explore(position); err != nil {
			return 0, err
		}
	}
	return s.known(sum), nil
}

func (s *Solver[S]) known(sum []S) (value int) {
	for _, position := range sum {
		value ^= s.values[position]
	}
	return value
}

func (s *Solver[S]) explore(start S) error {
	const open = -1
	type visit struct {
		position   S
		moves      [][]S
		move, part int
	}
	var path []visit
	enter := func(position S) (cycle bool) {
		value, seen := s.values[position]
		if !seen {
			s.values[position], path = open, append(path, visit{position: position, moves: s.moves(position)})
		}
		return value == open
	}
	for enter(start); len(path) > 0; {
		switch v := &path[len(path)-1]; {
		case v.move == len(v.moves):
			taken := make([]bool, len(v.moves)+1)
			for _, sum := range v.moves {
				if value := s.known(sum); value < len(taken) {
					taken[value] = true
				}
			}
			s.values[v.position], path = slices.Index(taken, false), path[:len(path)-1]
		case v.part == len(v.moves[v.move]):
			v.move, v.part = v.move+1, 0
		default:
			next := v.moves[v.move][v.part]
			if v.part++; enter(next) {
				for _, unfinished := range path {
					delete(s.values, unfinished.position)
				}
				return fmt.Errorf("%w (%v)", ErrCycle, next)
			}
		}
	}
	return nil
}

// WinningMove returns which position of the sum to move in, and what the move leaves in its place.
// If the player to move loses, part is -1. An error matches [ErrCycle].
func (s *Solver[S]) WinningMove(sum ...S) (part int, to []S, err error) {
	total, err := s.Value(sum...)
	for part, position := range sum {
		if want := s.values[position] ^ total; want < s.values[position] {
			moves := s.moves(position)
			return part, moves[slices.IndexFunc(moves, func(to []S) bool { return s.known(to) == want })], nil
		}
	}
	return -1, nil, err
}
