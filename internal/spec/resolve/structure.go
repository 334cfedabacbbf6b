package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/syntax"
)

// structure makes the rules of the claims that are about whole arrays.
func (c *claim) structure() error {
	switch s := c.Statement.(type) {
	case syntax.Distinct:
		return c.distinct(s)
	case syntax.Rearrangement:
		return c.rearrangement(s)
	case syntax.Count:
		return c.count(s)
	case syntax.Occurrences:
		return c.occurrences(s)
	case syntax.Graph:
		return c.graph(s)
	case syntax.Disjoint:
		return c.disjoint(s)
	case syntax.Property:
		return c.property(s)
	}
	return nil
}

func (c *claim) distinct(s syntax.Distinct) error {
	var groups [][]*model.Variable
	var first subject
	for _, written := range s.Groups {
		var group []*model.Variable
		for _, x := range written {
			column, err := c.subject(x)
			if err != nil {
				return err
			}
			if first.declared == nil {
				first = column
			}
			alone := len(s.Groups) == 1 && len(written) == 1
			if column.isCharacters() || column.isRows() {
				return c.distinctWithin(x, column, alone)
			}
			mixesTypes := column.Kind != first.Kind && len(written) == 1
			if column.Scope != first.Scope || column.isPerRow() != first.isPerRow() || mixesTypes {
				return fmt.Errorf("%s and %s cannot be compared with each other", first.Name, column.Name)
			}
			group = append(group, column.Variable)
		}
		if !sameShapes(group) || len(group) != len(s.Groups[0]) || s.Unordered && len(group) != 2 {
			return errors.New("a tuple's values must be columns of the same rows")
		}
		groups = append(groups, group)
	}
	if len(groups) == 1 && len(first.extents) == 0 {
		return fmt.Errorf("%s is one value, so it has nothing to differ from", first.Name)
	}
	c.add(rule.NewDistinct(c.Source, groups, first.isPerRow(), s.Unordered))
	return nil
}

// isCharacters reports whether the subject is the characters of texts, and isRows whether it is a matrix's whole rows.
func (s subject) isCharacters() bool {
	return s.IsText() && (s.written > len(s.extents) || s.isList && s.listed == 0 && s.written == len(s.extents))
}

func (s subject) isRows() bool { return len(s.extents) == 2 && s.written == 1 && !s.isList }

func (s subject) isPerRow() bool { return len(s.extents) == 2 && s.isList && s.written-s.listed == 1 }

func (c *claim) distinctWithin(x *syntax.Expr, s subject, alone bool) error {
	of, err := c.sequences(x)
	switch {
	case err != nil:
		return err
	case !alone:
		return errors.New("the characters or the rows of " + s.Name + " can only differ among themselves")
	case s.isRows():
		c.add(rule.NewUnequal(c.Source, of))
	default:
		c.add(rule.NewOccurrences(c.Source, of, nil, rule.Quota{Tally: syntax.NoMoreThan, Times: model.Int(1)}))
	}
	return nil
}

func (c *claim) permutation(s syntax.Permutation) error {
	of, err := c.sequences(s.Subject)
	if err != nil {
		return err
	}
	d := c.declared[of.Var.ID]
	if !d.IsInteger() {
		return fmt.Errorf("%s must be integers to be a permutation of numbers", d.Name)
	}
	each := d.element()
	length := c.extentAt(each, len(d.extents)-1).count()
	if len(d.extents) == 2 && of.Fixed == 0 {
		length = syntax.Apply(syntax.OpMul, d.extents[0].count(), length)
	}
	m := c.newMarker(nil, s.Subject)
	values := extent{m.expr(cmp.Or(s.From, syntax.Int(1))), length}
	if s.To != nil {
		values.to = m.expr(s.To)
	}
	if of.Fixed == 1 && len(s.Subject.Args) == 1 && s.Subject.Op == syntax.OpName {
		values = values.with(indexMark+s.Subject.Args[0].Name, each.Args[0])
	}
	if m.err != nil {
		return m.err
	}
	if !syntax.Same(values.count(), length) {
		return fmt.Errorf("%s does not have as many elements as the range", d.Name)
	}
	c.add(rule.NewDistinct(c.Source, [][]*model.Variable{{d.Variable}}, of.Fixed == 1, false))
	lower := c.addFormula(syntax.Compare(values.from, syntax.AtMost, each), nil)
	return cmp.Or(lower, c.addFormula(syntax.Compare(each, syntax.AtMost, values.to), nil))
}

func (c *claim) rearrangement(s syntax.Rearrangement) error {
	a, err := c.sequences(s.Subject)
	if err != nil {
		return err
	}
	if letters, fixed := literal(s.Of); fixed && a.Characters && a.Fixed == len(a.Var.Dims) {
		return c.anagram(a.Var, letters)
	}
	b, err := c.sequences(s.Of)
	if err != nil {
		return err
	}
	if a.Fixed+b.Fixed > 0 || a.Var == b.Var || a.Var.Kind != b.Var.Kind || !areComparable(a.Var, b.Var) {
		return errors.New("only two whole arrays, or two strings, can be rearrangements of each other")
	}
	c.add(rule.NewRearrangement(c.Source, a, b)...)
	return nil
}

// anagram says that each string of v has just the given letters.
func (c *claim) anagram(v *model.Variable, letters string) error {
	each := c.declared[v.ID].element()
	for _, letter := range sortedSet(letters) {
		character := syntax.Name(v.Name, append(each.Args, unwritten(len(each.Args)))...)
		such := syntax.Compare(character, syntax.Equal, syntax.Text(string(letter)))
		times := syntax.Int(strings.Count(letters, string(letter)))
		if err := c.addCount(such, nil, freeIndices(character)[len(each.Args):], syntax.Exactly, times); err != nil {
			return err
		}
	}
	return c.addFormula(syntax.Compare(syntax.Apply(syntax.OpAbs, each), syntax.Equal, syntax.Int(len(letters))), nil)
}

func (c *claim) occurrences(s syntax.Occurrences) error {
	of, err := c.sequences(s.Subject)
	if err != nil {
		return err
	}
	if of.Var.Kind == model.String && s.Subject.IsBare() && len(of.Var.Dims) > 0 {
		return fmt.Errorf("it is unclear whether this counts the strings of %s or their characters", of.Var.Name)
	}
	quota := rule.Quota{Tally: s.Tally}
	if quota.Times, err = c.scalar(s.Times, of.Var); err != nil {
		return err
	}
	var values *model.Range
	if s.From != nil {
		if !of.Var.IsInteger() {
			return fmt.Errorf("%s must be integers for a range of numbers to occur in it", of.Var.Name)
		}
		from, fromErr := c.scalar(s.From, of.Var)
		to, toErr := c.scalar(s.To, of.Var)
		if err := cmp.Or(fromErr, toErr); err != nil {
			return err
		}
		values = &model.Range{From: from, To: to}
	}
	c.add(rule.NewOccurrences(c.Source, of, values, quota))
	return nil
}

func (c *claim) graph(s syntax.Graph) error {
	from, to, err := c.columns(s.From, s.To)
	if err != nil {
		return fmt.Errorf("a graph needs two columns of edges: %w", err)
	}
	traits := s.Traits
	if c.isDirected(s) {
		traits |= syntax.Directed
	}
	if c.areSides(from, to) {
		if traits&^(syntax.Directed|syntax.Simple|syntax.Bipartite) != 0 {
			return fmt.Errorf("%s and %s number the vertices of two sides apart", from.Name, to.Name)
		}
		// (1, 1) is no loop, and (2, 1) no repeat of (1, 2).
		s.Traits &= syntax.SingleEdges
		s.Vertices, traits = nil, s.Traits|syntax.Directed
	}
	if traits&syntax.FirstToLast != 0 && s.Vertices != nil && !c.mayBeLast(to, s.Vertices) {
		return fmt.Errorf("a path can only be asked for to the last vertex, which %v is not", s.Vertices)
	}
	for _, other := range c.claims {
		if g, ok := other.Statement.(syntax.Graph); ok && c.of(g.From) != nil && c.of(g.From).Variable == from {
			s.Vertices = cmp.Or(s.Vertices, g.Vertices)
		}
	}
	stated := rule.Graph{From: from, To: to, Traits: traits}
	if stated.Vertices, err = c.scalar(s.Vertices, from); err != nil {
		return err
	}
	if stated.MaxDegree, err = c.scalar(s.MaxDegree, from); err != nil {
		return err
	}
	if s.Traits&^syntax.Directed == 0 && stated.Vertices == nil && stated.MaxDegree == nil {
		return nil
	}
	rules, err := rule.NewGraph(c.Source, stated)
	c.add(rules...)
	return err
}

// mayBeLast reports whether x is among the upper bounds of a column of vertices, or nothing else could be the last.
func (c *claim) mayBeLast(column *model.Variable, x *syntax.Expr) bool {
	sizes := c.sizesAbove(column)
	return sizes == nil || x.IsBare() && slices.Contains(sizes, x.Name)
}

// areSides reports whether two columns are bounded by different sizes, as the ends of a matching's edges are.
func (c *claim) areSides(from, to *model.Variable) bool {
	left, right := c.sizesAbove(from), c.sizesAbove(to)
	return left != nil && right != nil && !slices.ContainsFunc(left, func(size string) bool { return slices.Contains(right, size) })
}

// sizesAbove returns the names of the single values that bound a column.
func (c *claim) sizesAbove(column *model.Variable) (sizes []string) {
	for _, o := range c.orderings {
		if d := c.of(o.cond.A); d != nil && d.Variable == column && o.cond.B.IsBare() && c.of(o.cond.B) != nil {
			sizes = append(sizes, o.cond.B.Name)
		}
	}
	return sizes
}

func (c *claim) disjoint(s syntax.Disjoint) error {
	left, right, err := c.columns(s.Left, s.Right)
	if err != nil {
		return err
	}
	if left.Kind != model.Number || right.Kind != model.Number || left.Places != right.Places {
		return errors.New("the ends of intervals must be numbers of one type")
	}
	c.add(rule.NewDisjoint(c.Source, left, right, s.MayTouch))
	return nil
}

func (c *claim) property(s syntax.Property) error {
	of, err := c.subject(s.Subject)
	if err != nil {
		return err
	}
	rank := len(of.extents)
	// Of a number in an array, "A_i is a palindrome" would be about its digits.
	if isText, _ := rule.PropertyText(s.Predicate); isText && !of.IsText() && of.written-of.listed == rank && rank > 0 {
		return fmt.Errorf("%s is no string, so this can only be said of the whole array", of.Name)
	}
	if of.IsText() && rank > 0 && of.written-of.listed < rank && !s.Subject.IsBare() {
		return fmt.Errorf("this can only be said of each string of %s", of.Name)
	}
	made, err := rule.NewProperty(c.Source, s.Predicate, of.Variable)
	if made != nil {
		c.add(made)
	}
	if err == nil && s.Predicate == rule.IsParentArray {
		return c.boundParents(of.declared)
	}
	return err
}

// boundParents keeps the parents among the vertices, unless the root has an entry, which may be anything.
func (c *claim) boundParents(d *declared) error {
	if first, _ := d.extents[0].from.Constant(); first != 2 {
		return nil
	}
	lower := c.addFormula(syntax.Compare(syntax.Int(1), syntax.AtMost, d.element()), nil)
	return cmp.Or(lower, c.addFormula(syntax.Compare(d.element(), syntax.AtMost, d.extents[0].to), nil))
}
