package process

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestTheClockLeavesOutAStop(t *testing.T) {
	const limit = 4 * shortestStop
	ctx, cancel := WithTimeout(t.Context(), limit)
	defer cancel()
	began := Now()
	clock.Lock() // To the clock, this is a stop.
	time.Sleep(limit)
	clock.Unlock()
	if passed := Since(began); passed >= limit || ctx.Err() != nil {
		t.Errorf("%v passed (%v)", passed, ctx.Err())
	}
	<-ctx.Done()
	if passed, cause := Since(began), context.Cause(ctx); passed < limit-heartbeat || !errors.Is(cause, context.DeadlineExceeded) {
		t.Errorf("the time was up after %v (%v)", passed, cause)
	}
}
