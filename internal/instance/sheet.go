package instance

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/knapsack"
)

// A sheet is an instance as text. Its numbers can be read only once all are
// known, since any one of them may settle the decimal mark or the scale.
type sheet struct {
	name     string
	rows     []row
	capacity cell
	counted  bool // whether rows have a count
	usual    Mark
	notes    []string
}

type row struct {
	line                       int
	name, value, weight, count string
}

type cell struct {
	line int
	text string
}

func (s *sheet) note(format string, args ...any) {
	const most = 10
	if len(s.notes) < most {
		s.notes = append(s.notes, fmt.Sprintf(format, args...))
	}
}

func (s *sheet) instance(o Options) (Instance, error) {
	n := notation{o.Decimal, s.usual}
	for _, r := range s.rows {
		if n.mark == 0 {
			n.mark = cmp.Or(provenMark(r.value), provenMark(r.weight))
		}
	}
	limit, err := s.limit(n, o)
	if err != nil {
		return Instance{}, err
	}
	values, valueScale, err := s.column(Value, n, 0, func(r *row) string { return r.value })
	if err != nil {
		return Instance{}, err
	}
	weights, weightScale, err := s.column(Weight, n, limit.places, func(r *row) string { return r.weight })
	if err != nil {
		return Instance{}, err
	}
	in := Instance{
		Name: s.name, ValueScale: valueScale, WeightScale: weightScale,
		Items: make([]knapsack.Item, 0, len(s.rows)), Labels: make([]Label, 0, len(s.rows)),
	}
	var fits bool
	if in.Capacity, fits = limit.at(weightScale); !fits {
		return in, fmt.Errorf("the capacity does not fit in 64 bits with the weights' %d decimals; round them", weightScale)
	}
	for i, r := range s.rows {
		count := decimal{units: 1}
		if s.counted {
			if count, err = n.parse(r.count); err == nil && count.places > 0 {
				err = errors.New("is not a whole number")
			}
			if err != nil {
				return in, badCell(r.line, Count, r.count, n, err)
			}
		}
		if count.units > 0 { // The solver would take 0 for one.
			in.Items = append(in.Items, knapsack.Item{Value: values[i], Weight: weights[i], Count: count.units})
			in.Labels = append(in.Labels, Label{i, r.name})
		}
	}
	if err := s.checkTotals(in); err != nil {
		return in, err
	}
	if endsInSum(values) && endsInSum(weights) {
		last := s.rows[len(s.rows)-1]
		if last.name == "" && s.rows[0].name != "" {
			return in, errorAt(last.line, "this looks like a row of totals; delete it, or name it if it is an item")
		}
		s.note("line %d is read as an item, though it is the sum of the others; delete it if it is their total", last.line)
	}
	in.Notes = s.notes
	return in, nil
}

// checkTotals finds the line at which the items that fit become too much for the solver, which knows no lines.
func (s *sheet) checkTotals(in Instance) error {
	valueLeft, weightLeft := int64(math.MaxInt64), int64(math.MaxInt64)
	for i, item := range in.Items {
		if item.Weight > in.Capacity || item.Value == 0 {
			continue
		}
		copies := item.Count
		if copies > 1 && item.Weight > 0 {
			copies = min(copies, in.Capacity/item.Weight)
		}
		role, scale := Value, in.ValueScale
		if item.Value <= valueLeft/copies {
			if item.Weight <= weightLeft/copies {
				valueLeft, weightLeft = valueLeft-item.Value*copies, weightLeft-item.Weight*copies
				continue
			}
			role, scale = Weight, in.WeightScale
		}
		wayOut := "use a larger unit"
		if scale > 0 {
			wayOut = "round them to fewer than " + text.Count(int(scale), "decimal")
		}
		return errorAt(s.rows[in.Labels[i].Index].line, "the %ss up to here add up past the limit of %s; %s", role, scale.Format(math.MaxInt64), wayOut)
	}
	return nil
}

// limit returns the capacity.
func (s *sheet) limit(n notation, o Options) (d decimal, err error) {
	switch {
	case o.Capacity != "":
		// The flag is typed apart from the file, so it cannot lean on the file's mark.
		flag := notation{usual: Point}
		if n.mark == Comma {
			flag.usual = 0
		}
		if provenMark(tidy(o.Capacity)) == 0 {
			flag.mark = o.Decimal
		}
		if d, err = flag.parse(tidy(o.Capacity)); err != nil {
			err = fmt.Errorf("--capacity %s %w", quote(o.Capacity), err)
		}
	case s.capacity.text == "":
		err = errors.New("the file has no capacity; give --capacity")
	default:
		if d, err = n.parse(s.capacity.text); err != nil {
			err = badCell(s.capacity.line, capacity, s.capacity.text, n, err)
		}
	}
	return d, err
}

// column returns a column's numbers at one scale, which is no less than the given one.
func (s *sheet) column(role Role, n notation, scale Scale, pick func(*row) string) ([]int64, Scale, error) {
	numbers, currency := make([]decimal, len(s.rows)), ""
	for i := range s.rows {
		r := &s.rows[i]
		sign, number := cutCurrency(pick(r))
		d, err := n.parse(number)
		if currency = cmp.Or(currency, sign); sign != "" && sign != currency {
			err = fmt.Errorf("is not in %s, as those above it are", currency)
		}
		if err != nil {
			return nil, 0, badCell(r.line, role, pick(r), n, err)
		}
		numbers[i], scale = d, max(scale, d.places)
	}
	units := make([]int64, len(numbers))
	for i, d := range numbers {
		var fits bool
		if units[i], fits = d.at(scale); !fits {
			finest := "the capacity"
			if k := slices.IndexFunc(numbers, func(d decimal) bool { return d.places == scale }); k >= 0 {
				finest = fmt.Sprintf("%s on line %d", quote(pick(&s.rows[k])), s.rows[k].line)
			}
			return nil, 0, errorAt(s.rows[i].line, "the %s %s does not fit in 64 bits with the %s of %s; round that",
				role, quote(pick(&s.rows[i])), text.Count(int(scale), "decimal"), finest)
		}
	}
	return units, scale, nil
}

func badCell(line int, role Role, content string, n notation, cause error) error {
	if content == "" {
		return errorAt(line, "the %s is missing", role)
	}
	if n.mark != 0 && provenMark(content) == n.mark.other() {
		cause = fmt.Errorf("does not go with the decimal %s of the other numbers", n.mark)
	}
	return errorAt(line, "the %s %s %w", role, quote(content), cause)
}

// endsInSum reports whether the last of three or more numbers is the sum of the others.
func endsInSum(numbers []int64) bool {
	if len(numbers) < 3 {
		return false
	}
	left := numbers[len(numbers)-1]
	for _, n := range numbers[:len(numbers)-1] {
		if left -= n; left < 0 {
			return false
		}
	}
	return left == 0
}
