package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/text"
)

// A count is a flag for a whole number. Unlike the standard one it reads 010 as ten.
type count int

func (c *count) String() string { return strconv.Itoa(int(*c)) }
func (c *count) Type() string   { return "N" }

func (c *count) Set(s string) error {
	n, err := strconv.Atoi(strings.TrimSpace(text.FoldString(s)))
	if err != nil || n < 0 {
		return errors.New("want a whole number, 0 or more")
	}
	*c = count(n)
	return nil
}
