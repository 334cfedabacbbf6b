package stress

import (
	"context"
	"math"
	"time"

	"github.com/sente/sente/internal/process"
)

// A clock tells how much of a search's time has gone. Waiting for a compiler does not count.
type clock struct {
	began time.Time
	limit time.Duration // 0 for none
}

func (c *clock) elapsed() time.Duration { return process.Since(c.began) }

func (c *clock) left() time.Duration {
	if c.limit == 0 {
		return math.MaxInt64
	}
	return c.limit - c.elapsed()
}

// pause stops the clock until resume is called. No run may be under way.
func (c *clock) pause() (resume func()) {
	stopped := process.Now()
	return func() { c.began = c.began.Add(process.Since(stopped)) }
}

// untilUp returns a context that ends when the time is up.
func (c *clock) untilUp(ctx context.Context) (context.Context, context.CancelFunc) {
	if c.limit == 0 {
		return context.WithCancel(ctx)
	}
	return process.WithTimeout(ctx, c.left())
}
