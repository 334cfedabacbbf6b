package process

import (
	"context"
	"io"
	"os"
	"strings"

	"github.com/sente/sente/internal/scratch"
)

// Capture runs a helper, such as a compiler or a checker, and returns the start
// of what it printed on either stream. Its input is empty unless c.Stdin is set.
// A full temporary folder is an error, since the helper may have failed for that, or its words be lost.
func Capture(ctx context.Context, c Command) (Result, string, error) {
	if c.Stdin == nil {
		empty, err := os.Open(os.DevNull)
		if err != nil {
			return Result{}, "", err
		}
		defer empty.Close()
		c.Stdin = empty
	}
	log, err := scratch.File()
	if err != nil {
		return Result{}, "", err
	}
	defer log.Close()
	c.Stdout, c.Stderr, c.Untraced = log, log, true
	result, err := Run(ctx, c)
	if err != nil {
		return result, "", err
	}
	if err := scratch.Full(os.TempDir()); err != nil {
		return result, "", err
	}
	words, err := io.ReadAll(io.NewSectionReader(log, 0, 1<<20))
	return result, strings.TrimSpace(string(words)), err
}
