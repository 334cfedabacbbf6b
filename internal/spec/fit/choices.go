package fit

import (
	"slices"

	"github.com/sente/sente/internal/spec/syntax"
)

// The costs are in the units of [Clue.Skip], where 8 is for what a text says in so many words.
const (
	costOfValue     = 2 // that no clue gives
	costOfSilence   = 4 // more for any guess, where there is a text that should have told
	costOfRecord    = 4 // for each line of a repeat after its first
	costOfQueries   = 5 // whose forms no clue gives
	costOfForm      = 2 // that only the samples have
	costOfWrongType = 6
	costOfNoCount   = 6 // for many values that turn out to be one
	costOfSpaces    = 2 // between characters
	costOfGlue      = 3 // for digits with no spaces between them
	costOfBreak     = 3 // for a line break that the wording does not have, or one in the wrong table
	costOfNoBreak   = 5 // for a value on the same line, where the wording gives it its own
)

// believe goes on with each reading of the state's next clue.
func (s *search) believe(st state) {
	clue := s.clues[st.clue]
	st.cost += clue.Take
	if clue.Kind == Many && !st.midLine { // The values may have a line each.
		s.withEachCount(st, clue, costOfValue, step{}, s.open)
	}
	st.clue++
	switch clue.Kind {
	case Lines, Cases:
		s.withEachCount(st, clue, 0, step{clue: clue}, s.open)
	case Queries:
		if st.isFirstOfRepeat() {
			s.addQuery(st, clue)
		}
	case One:
		st.cost += st.costOfPlace(clue.Place)
		s.add(st, step{clue: clue})
		s.withEachGuess(st.dearer(costOfSilence), step{action: row, clue: clue}, s.add)
	case Many:
		st.cost += st.costOfPlace(clue.Place)
		s.believeMany(st, clue)
	}
}

func (s *search) believeMany(st state, clue *Clue) {
	single, spaced := st, 0
	switch {
	case clue.Type == Character:
		spaced = costOfSpaces
	case st.inTable() && slices.ContainsFunc(st.bindAll(clue.Counts), st.repeatsSoOften):
		spaced = 1 // "The next n lines have a_1, ..., a_n."
		if clue.Place == EachLine && st.repeat.clue != nil {
			single.cost += costOfValue
			spaced = 0
		}
	default:
		single.cost += costOfNoCount
	}
	s.withEachCount(st, clue, spaced, step{action: row, clue: clue}, s.add)
	s.add(single, step{clue: clue})
	if len(st.cursors) > 0 && clue.Type <= Number {
		s.withEachCount(st, clue, costOfGlue, step{action: gluedRow, clue: clue}, s.add)
	}
}

func (st state) repeatsSoOften(count *syntax.Expr) bool {
	return count != nil && syntax.Same(count, st.repeat.count)
}

func (st state) costOfPlace(p Place) int {
	if st.midLine {
		return [...]int{NextOrSame: 1, OwnLine: costOfNoBreak, EachLine: costOfNoBreak}[p]
	}
	switch {
	case p == OwnLine && st.inTable() && st.steps == nil, p == EachLine && !st.inTable() && !st.isFirstOfRepeat():
		return costOfBreak
	case st.isFirstOfRepeat():
		return 0
	}
	return [...]int{SameLine: costOfBreak, SameOrNext: 1, EachLine: 0}[p]
}

// withEachCount takes a step with the counts that a clue gives, and then with those that it does not.
func (s *search) withEachCount(st state, clue *Clue, cost int, next step, take func(state, step)) {
	st.cost += cost
	said := st.bindAll(clue.Counts)
	for i, count := range said {
		if count != nil {
			next.count = count
			take(st.dearer(i), next)
		}
	}
	if len(said) > 0 {
		st.cost += s.surcharge
	}
	s.withEachGuess(st, next, take)
}

func (st state) dearer(cost int) state {
	st.cost += cost
	return st
}

func (st state) bindAll(counts []*syntax.Expr) (bound []*syntax.Expr) {
	for _, count := range counts {
		bound = append(bound, st.bind(count))
	}
	return bound
}

// bind returns a count with ids in the place of keys, or nil if it names something that has not been read.
func (st state) bind(count *syntax.Expr) *syntax.Expr {
	isBound := true
	bound := count.Rewrite(func(x *syntax.Expr) *syntax.Expr {
		if x.Op != syntax.OpName || x.Name == RowNumber && st.inTable() {
			return nil
		}
		for _, v := range slices.Backward(st.scope) {
			if v.clue != nil && v.clue.Key == x.Name {
				return nameOf(v)
			}
		}
		isBound = false
		return x
	})
	if !isBound {
		return nil
	}
	return bound
}

// addQuery adds a line that has one of a clue's forms. With no clue, the samples will give them all.
func (s *search) addQuery(st state, clue *Clue) {
	next := step{action: query, id: st.id, clue: clue}
	st.id++
	if clue != nil {
		for _, f := range clue.Forms {
			if st.id+len(f.Values) > maxSteps {
				return
			}
			next.body = append(next.body, st.formOf(f))
			st.id += len(f.Values)
		}
	}
	s.add(st, next)
}

func (st state) formOf(f Form) *step {
	made := &step{action: form, tag: f.Tag}
	for i, clue := range f.Values {
		next := &step{id: st.id + i, clue: clue}
		if counts := st.bindAll(clue.Counts); clue.Kind == Many && counts != nil && counts[0] != nil {
			next.action, next.count = row, counts[0]
		}
		made.body = append(made.body, next)
		st.scope = append(slices.Clip(st.scope), next)
	}
	made.body = append(made.body, &step{action: endLine})
	return made
}

// guess goes on with each step that the samples may have and the text does not tell of.
func (s *search) guess(st state) {
	st.cost += s.surcharge
	if len(st.cursors) == 0 || !s.affords(st.cost+1) {
		return
	}
	if !st.midLine {
		s.withEachGuess(st, step{}, s.open)
	}
	s.withEachGuess(st.dearer(costOfValue), step{action: row}, s.add)
	s.add(st.dearer(costOfValue), step{})
	if st.isFirstOfRepeat() {
		s.addQuery(st.dearer(costOfQueries), nil)
	}
}

func (s *search) withEachGuess(st state, next step, take func(state, step)) {
	if len(st.cursors) == 0 || !s.affords(st.cost+1) {
		return
	}
	next.guessed = true
	for guess := range st.likelyCounts(next.action) {
		if !s.affords(st.cost + guess.cost) {
			return
		}
		next.count = guess.count
		take(st.dearer(guess.cost), next)
	}
}
