package instance

import (
	"errors"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

func newTable(delimiter rune) sheet {
	if delimiter == ';' || delimiter == '\t' { // Spreadsheets save these too where 1.234 is a thousand and more.
		return sheet{}
	}
	return sheet{usual: Point}
}

// readLabelled reads a table that has a header.
func readLabelled(content string, delimiter rune, given Columns) (sheet, error) {
	s, r := newTable(delimiter), newRecords(content, delimiter)
	for r.next() && !r.isHeader() {
		if _, err := s.capacityRow(r); err != nil {
			return s, err
		}
	}
	columns, err := s.headerColumns(r, given)
	if err != nil {
		return s, err
	}
	return s, s.readBody(r, columns, r.next())
}

// readUnlabelled reads a table whose header, if it has one, is not in words that we know.
func readUnlabelled(content string, columns Columns) (sheet, error) {
	if columns == nil {
		return sheet{}, errors.New("no header names a value (or profit) and a weight; add one, or give the columns' order, as in --columns name,weight,value")
	}
	head, delimiter := content[:min(len(content), 1<<16)], ' '
	if i := slices.IndexFunc([]rune("\t;,"), func(d rune) bool { return strings.ContainsRune(head, d) }); i >= 0 {
		delimiter = rune("\t;,"[i])
	}
	s, r := newTable(delimiter), newRecords(content, delimiter)
	for r.next() {
		taken, err := s.capacityRow(r)
		if err != nil {
			return s, err
		}
		if item := columns.row(r.line, r.cells); !taken && (r.err != nil || hasDigit(item.value+item.weight)) {
			return s, s.readBody(r, columns, true)
		} else if !taken {
			s.note("line %d is read as a heading", r.line)
		}
	}
	return s, errors.New("no line has numbers where --columns puts the value and the weight")
}

// readBody reads the items from the current record on, if there is one.
func (s *sheet) readBody(r *records, columns Columns, more bool) error {
	s.counted = slices.Contains(columns, Count)
	s.rows = make([]row, 0, min(strings.Count(r.content, "\n")+1, 1<<20))
	capacityColumn := slices.Index(columns, capacity)
	for ; more; more = r.next() {
		if r.err != nil {
			return r.err
		}
		item := columns.row(r.line, r.cells)
		if !hasDigit(item.value) || !hasDigit(item.weight) {
			if taken, err := s.capacityRow(r); err != nil {
				return err
			} else if taken || strings.HasPrefix(r.cells[0], "#") && item.value+item.weight == "" {
				continue
			}
		}
		switch {
		case len(r.cells) > len(columns) && tidy(strings.Join(r.cells[len(columns):], "")) != "":
			return errorAt(r.line, "%d cells for %d columns; a cell that holds %q needs quotes", len(r.cells), len(columns), r.reader.Comma)
		case isTotal(item.name) || isTotal(r.cells[0]):
			return errorAt(r.line, "this looks like a row of totals; delete it, or rename it if it is an item")
		case len(s.rows) == MaxRows:
			return errorAt(r.line, "more items than the limit of %s", text.Grouped(MaxRows))
		case capacityColumn >= 0 && capacityColumn < len(r.cells):
			if err := s.setCapacity(cell{r.line, tidy(r.cells[capacityColumn])}); err != nil {
				return err
			}
		}
		s.rows = append(s.rows, item)
	}
	return nil
}

// capacityRow takes the capacity from a record such as "Capacity,50" or "capacity: 50", if this is one.
func (s *sheet) capacityRow(r *records) (taken bool, err error) {
	cells := r.filled()
	if len(cells) == 1 {
		if i := strings.LastIndexAny(cells[0], ":= "); i >= 0 {
			cells = []string{cells[0][:i], cells[0][i+1:]}
		}
	}
	if len(cells) != 2 || roleOf(cells[0]) != capacity {
		return false, nil
	}
	return true, s.setCapacity(cell{r.line, cells[1]})
}

func (s *sheet) setCapacity(c cell) error {
	if s.capacity.text == "" {
		s.capacity = c
	} else if c.text != "" && c.text != s.capacity.text {
		return errorAt(c.line, "the capacity is %s here, but %s on line %d", quote(c.text), quote(s.capacity.text), s.capacity.line)
	}
	return nil
}

func isTotal(name string) bool {
	name = strings.Trim(name, " :")
	return slices.ContainsFunc([]string{"total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt", "合計"},
		func(word string) bool { return len(word) == len(name) && strings.EqualFold(word, name) })
}
