package task

import (
	"errors"
	"iter"

	"github.com/sente/sente/internal/spec"
)

// GenOptions say which valid inputs are wanted.
type GenOptions struct {
	Spec     spec.Options
	Seed     uint64
	Count    int // 0 for one, or with All for every one
	Max, All bool
}

// Generate returns how many inputs there are to be, and those inputs.
func (t *Task) Generate(o GenOptions) (count int, inputs iter.Seq2[*spec.Input, error], err error) {
	read := t.Spec
	if t.lacksSpec() {
		read = t.SpecOrGuess
	}
	s, err := read(o.Spec)
	if err != nil {
		return 0, nil, err
	}
	if o.Max && !s.HasLimits() {
		return 0, nil, t.errNoLimits()
	}
	count = max(o.Count, 1)
	var all []*spec.Input
	if o.All {
		if all, err = t.listAll(s); err != nil {
			return 0, nil, err
		}
		if o.Count == 0 || o.Count > len(all) {
			count = len(all)
		}
	}
	input := func(k int) (*spec.Input, error) {
		if o.All {
			return all[k], nil
		}
		return s.Generate(o.request(k))
	}
	return count, func(yield func(*spec.Input, error) bool) {
		noted := false
		for k := range count {
			in, err := input(k)
			if err == nil && in.Shortfall != nil && !noted {
				t.note("this is not the largest size: %v", in.Shortfall)
				noted = true
			}
			if !yield(in, err) {
				return
			}
		}
	}, nil
}

func (o GenOptions) request(k int) spec.Request {
	request := spec.Request{Seed: o.Seed, Index: k}
	if o.Max {
		request.Share = 1
	} else if o.Count <= 1 { // A lone input should not be the tiniest for every seed.
		request.Index = 8 + int(o.Seed%32)
	}
	return request
}

// listAll returns every input or, where that is too many, inputs that hold every case.
func (t *Task) listAll(s *spec.Spec) ([]*spec.Input, error) {
	all, err := s.All(false)
	if errors.Is(err, spec.ErrTooMany) && s.HasCases() {
		if all, err = s.All(true); err == nil {
			t.note("there are too many ways to combine cases, so each case comes once, in an input of its own")
		}
	}
	return all, err
}
