package kit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
)

// A long list keeps this many entries at its start and at its end.
const head, tail = 10, 3

// Say formats a paragraph.
func Say(format string, args ...any) problem.Paragraph {
	return problem.Paragraph(fmt.Sprintf(format, args...))
}

// Itoa writes any integer in decimal.
func Itoa[N int | int32 | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// Shorten returns entry(i) for each i below n, with gap(skipped) in place of the middle of a long list.
func Shorten[T any](n int, entry func(i int) T, gap func(skipped int) T) []T {
	var entries []T
	for i := 0; i < n; i++ {
		if i == head && n > head+tail+1 {
			entries = append(entries, gap(n-head-tail))
			i = n - tail
		}
		entries = append(entries, entry(i))
	}
	return entries
}

// Table makes a table of n rows, shortened.
func Table(header []string, n int, row func(i int) []string) problem.Table {
	return problem.Table{Header: header, Rows: Shorten(n, row, func(skipped int) []string { return []string{Gap(skipped)} })}
}

// List joins n entries, shortened.
func List(n int, separator string, entry func(i int) string) string {
	return strings.Join(Shorten(n, entry, Gap), separator)
}

// Gap stands for the entries that a shortened list leaves out.
func Gap(skipped int) string { return "… " + text.Grouped(skipped) + " more" }
