package instance

import (
	"slices"
	"strings"
)

// headerReach is how many records may stand above a header.
const headerReach = 100

func rolesOf(cells []string) Columns {
	columns := make(Columns, len(cells))
	for i, label := range cells {
		columns[i] = roleOf(label)
	}
	return columns
}

// findHeader returns the delimiter under which a record names a value and a weight.
func findHeader(content string) (delimiter rune, found bool) {
	for _, delimiter := range "\t;,| " {
		r := newRecords(content[:min(len(content), 1<<16)], delimiter)
		for i := 0; i < headerReach && r.next(); i++ {
			if r.isHeader() {
				return delimiter, true
			}
		}
	}
	return 0, false
}

// isHeader tells a header from a title such as "Items by value, weight" by the numbers below it.
func (r *records) isHeader() bool {
	columns := rolesOf(r.cells)
	if !columns.complete() {
		return false
	}
	below := lines{rest: r.content[r.reader.InputOffset():]}
	for below.next() {
		if strings.Trim(below.text, ",;|\t \"-:") != "" {
			return hasDigit(below.text) || !strings.Contains(strings.ToLower(below.text), "weight")
		}
	}
	return true
}

// headerColumns returns the roles that the current record names, or the given ones if it allows them.
func (s *sheet) headerColumns(r *records, given Columns) (Columns, error) {
	columns := rolesOf(r.cells)
	if given != nil && given.valueFirst() != columns.valueFirst() && len(given) == 2 {
		return nil, errorAt(r.line, "the header contradicts --columns %s; leave the flag out", given)
	}
	if len(given) > 2 {
		for i, role := range given {
			if i >= len(columns) || role != Skip && columns[i] != Skip && columns[i] != role {
				return nil, errorAt(r.line, "the header contradicts --columns %s in column %d", given, i+1)
			}
		}
		return slices.Concat(given, slices.Repeat(Columns{Skip}, len(columns)-len(given))), nil
	}
	var unused []string
	rank := func(i int) int { return slices.Index(nameHeadings, heading(r.cells[i])) }
	for i, role := range columns {
		switch earlier := slices.Index(columns[:i], role); {
		case role == Skip:
			if tidy(r.cells[i]) != "" {
				unused = append(unused, quote(r.cells[i]))
			}
		case earlier < 0:
		case role != Name:
			return nil, errorAt(r.line, "both %s and %s could be the %s; rename one, or list every column in --columns with - for those to skip",
				quote(r.cells[earlier]), quote(r.cells[i]), role)
		case rank(i) < rank(earlier):
			columns[earlier] = Skip
		default:
			columns[i] = Skip
		}
	}
	if unused != nil {
		s.note("columns not used: %s", strings.Join(unused, ", "))
	}
	return columns, nil
}
