package spec

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/resolve"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
)

// A Doubt is a sentence that was not understood, or a guess, on which it depends whether an input is valid.
type Doubt struct {
	syntax.Source        // its Line is 0 if it is no text's, as for a guess from the samples
	Question      string // whose answer settles it; "yes" means that the input is valid
}

// A risk is a doubt, with the test for whether an input could break it.
type risk struct {
	Doubt
	isRunBy func(*Input) bool
}

// Doubts returns those that this very input could break, the likeliest first. With none, it is surely valid.
func (in *Input) Doubts() (doubts []Doubt) {
	if slices.ContainsFunc(in.spec.samples, func(sample *Input) bool { return bytes.Equal(sample.Text, in.Text) }) {
		return nil
	}
	if in.breaks != nil {
		doubts = append(doubts, Doubt{in.breaks.Rule, "May it be that " + in.breaks.Cause + "?"})
	}
	for _, r := range in.spec.risks {
		if r.isRunBy(in) {
			doubts = append(doubts, r.Doubt)
		}
	}
	return doubts
}

func (s *Spec) addRisk(u Unread) {
	var safe func() *model.Model
	if len(u.Safe) > 0 {
		safe = sync.OnceValue(func() *model.Model { return s.narrowed(u.Safe) })
	}
	isLikeSamples := s.likenessToSamples(u.About)
	doubt := Doubt{u.Source, cmp.Or(u.Question, "Does the input keep to this?")}
	s.risks = append(s.risks, risk{doubt, func(in *Input) bool {
		return in.hasKind(u.Kinds) && !isLikeSamples(in) && (safe == nil || !accepts(safe(), in))
	}})
}

// narrowed returns the model with some more claims, or nil if they leave no room.
func (s *Spec) narrowed(claims []syntax.Claim) *model.Model {
	isFlagFormula := func(c syntax.Claim) bool {
		_, isFormula := c.Statement.(syntax.Holds)
		return isFormula && c.File == syntax.FlagFile
	}
	tree := *s.tree
	tree.Claims = append(sift.Drop(tree.Claims, isFlagFormula), claims...)
	resolved, err := resolve.Resolve(&tree)
	if err != nil {
		return nil
	}
	return resolved.Model
}

func accepts(m *model.Model, in *Input) bool {
	if m == nil {
		return false
	}
	_, violation := m.Read(in.Text)
	return violation == nil
}

// addFlattened doubts each formula that a copy has left two readings of. An input runs the risk if it breaks the other.
func (s *Spec) addFlattened(name string) {
	for _, note := range s.Page.Notes {
		if note.Other == "" {
			continue
		}
		other := sync.OnceValue(func() *Spec {
			read, _ := Options{Waive: true}.read(name, withOtherReading(s.Page, note)) // If it fails, it was not meant.
			return read
		})
		source := syntax.Source{File: name, Line: note.Line, Text: note.Text}
		question := "Does the page say " + note.Formula + ", and not " + note.Other + "?"
		breaksOther := func(in *Input) bool { return other() != nil && !accepts(other().model, in) }
		s.risks = append(s.risks, risk{Doubt{source, question}, breaksOther})
	}
}

func withOtherReading(page *statement.Statement, note statement.Note) *statement.Statement {
	other := *page
	other.Notes = nil
	for _, section := range []*[]statement.Line{&other.Story, &other.Input, &other.Constraints, &other.Loose} {
		*section = slices.Clone(*section)
		for i, line := range *section {
			if line.Number == note.Line {
				(*section)[i].Text = strings.Replace(line.Text, note.Formula, note.Other, 1)
			}
		}
	}
	return &other
}

// hasKind reports whether the input has a query of one of some kinds, or none are named.
func (in *Input) hasKind(kinds []string) bool {
	return kinds == nil || slices.ContainsFunc(in.top.Frames(), func(f *model.Frame) bool {
		return slices.Contains(kinds, f.Scope.Forms[f.Form][0].Literal)
	})
}

// likenessToSamples returns the test for whether each case has the values of some sample's for the names. With no
// names, the input must be one of the samples' cases.
func (s *Spec) likenessToSamples(names []string) func(*Input) bool {
	known := sync.OnceValue(func() map[string]bool {
		all := map[string]bool{}
		for _, sample := range s.samples {
			for _, values := range sample.valuesOfCases(names) {
				all[values] = true
			}
		}
		return all
	})
	return func(in *Input) bool {
		if names == nil && in.Cases > 1 {
			return false
		}
		return sift.All(in.valuesOfCases(names), func(values string) bool { return known()[values] })
	}
}

// valuesOfCases returns, as a text for each case, the values that have the names, or else all.
func (in *Input) valuesOfCases(names []string) (texts []string) {
	cases := in.cases()
	if cases == nil {
		cases = []*model.Frame{in.top}
	}
	for _, c := range cases {
		if names == nil {
			texts = append(texts, string(c.Text()))
			continue
		}
		var values []byte
		for _, f := range append(c.Frames(), in.top) {
			for _, v := range f.Scope.Variables {
				if !slices.Contains(names, v.Name) {
					continue
				}
				for at, cell := range f.Array(v).All() {
					values = append(values, byte(at[1])) // It tells where the rows of a matrix end.
					values = v.Append(values, cell)
					values = append(values, ' ')
				}
				values = append(values, '\n')
			}
		}
		texts = append(texts, string(values))
	}
	return texts
}
