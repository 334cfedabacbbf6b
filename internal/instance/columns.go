package instance

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Role is what a column holds.
type Role string

// The roles, as --columns spells them.
const (
	Skip   Role = "-"
	Name   Role = "name"
	Value  Role = "value"
	Weight Role = "weight"
	Count  Role = "count"

	capacity Role = "capacity"
)

// nameHeadings are in order of preference: a table often has several.
var nameHeadings = []string{"name", "item name", "item", "product", "label", "description", "id", "item id"}

// heading reduces "Weight (kg)" to "weight".
func heading(s string) string {
	if i := strings.IndexAny(s, "(["); i > 0 {
		s = s[:i]
	}
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(strings.Trim(tidy(s), `#*:="`), "_", " "))), " ")
}

func roleOf(label string) Role {
	word := heading(label)
	if slices.Contains(nameHeadings, word) {
		return Name
	}
	switch strings.TrimSuffix(strings.TrimPrefix(word, "item "), "s") {
	case "name", "item":
		return Name
	case "value", "profit", "v":
		return Value
	case "weight", "w":
		return Weight
	case "count", "quantity", "qty", "copie":
		return Count
	case "capacity":
		return capacity
	}
	return Skip
}

// Columns gives each column's role, from the left. It is a flag's value.
type Columns []Role

func (c Columns) String() string {
	words := make([]string, len(c))
	for i, role := range c {
		words[i] = string(role)
	}
	return strings.Join(words, ",")
}

// Type names the value in help.
func (Columns) Type() string { return "LIST" }

// Set parses a list such as "name,-,weight,value".
func (c *Columns) Set(list string) error {
	var columns Columns
	for word := range strings.SplitSeq(tidy(list), ",") {
		role := roleOf(word)
		switch {
		case role == capacity || role == Skip && tidy(word) != string(Skip):
			return fmt.Errorf("%s is not name, value, weight, count or - for a column to skip", quote(word))
		case role != Skip && slices.Contains(columns, role):
			return fmt.Errorf("%s comes twice", role)
		}
		columns = append(columns, role)
	}
	if !columns.complete() {
		return errors.New("want both value and weight, as in weight,value")
	}
	*c = columns
	return nil
}

func (c Columns) complete() bool { return slices.Contains(c, Value) && slices.Contains(c, Weight) }

func (c Columns) valueFirst() bool { return slices.Index(c, Value) < slices.Index(c, Weight) }

// row picks an item's cells out of a line's.
func (c Columns) row(line int, cells []string) row {
	r := row{line: line}
	for i, content := range cells[:min(len(cells), len(c))] {
		switch c[i] {
		case Name:
			r.name = strings.TrimSpace(content)
		case Value:
			r.value = tidy(content)
		case Weight:
			r.weight = tidy(content)
		case Count:
			r.count = tidy(content)
		}
	}
	return r
}
