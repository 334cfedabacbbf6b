package process

import (
	"context"
	"sync"
	"time"
)

// A process cannot catch SIGSTOP, and hears of SIGCONT only after it may have read the time.
// So the clock is read on a heartbeat, and a long gap between two readings is taken for a stop.
const (
	heartbeat = 50 * time.Millisecond
	// shortestStop is far below the second by which a wall limit exceeds a CPU limit. A machine
	// so busy that it keeps us waiting this long only makes the wall limit more lenient.
	shortestStop = 3 * heartbeat
)

var clock struct {
	sync.Mutex
	lastRead time.Time
	stopped  time.Duration
}

// Now is [time.Now] on a clock that stands still while Sente is stopped, as by Ctrl-Z.
// Its readings mean something only beside each other.
func Now() time.Time {
	clock.Lock()
	defer clock.Unlock()
	now := time.Now()
	switch gap := now.Sub(clock.lastRead); {
	case clock.lastRead.IsZero():
		go func() {
			for range time.Tick(heartbeat) {
				Now()
			}
		}()
	case gap > shortestStop:
		clock.stopped += gap - heartbeat
	}
	clock.lastRead = now
	return now.Add(-clock.stopped)
}

// Since is [time.Since] for a reading of [Now].
func Since(reading time.Time) time.Duration { return Now().Sub(reading) }

// WithTimeout is [context.WithTimeout] on the clock of [Now]. When the time is up,
// [context.Cause] gives [context.DeadlineExceeded], though Err gives [context.Canceled].
func WithTimeout(parent context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	began := Now()
	go func() {
		for left := limit; left > 0; left = limit - Since(began) {
			select {
			case <-time.After(left):
			case <-ctx.Done():
				return
			}
		}
		cancel(context.DeadlineExceeded)
	}()
	return ctx, func() { cancel(nil) }
}
