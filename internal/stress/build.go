package stress

import (
	"context"

	"github.com/sente/sente/internal/program"
)

// A Build is a program that is compiled while others run. Its methods are for one goroutine.
// A nil Build has no program.
type Build struct {
	compile func(context.Context) *program.Program
	cancel  context.CancelFunc
	done    chan struct{} // nil unless it has been started
	program *program.Program
	isCut   bool // it was stopped before its end
}

// NewBuild returns a build that has not begun. The function returns nil if it fails.
func NewBuild(compile func(context.Context) *program.Program) *Build { return &Build{compile: compile} }

// Start begins the build, unless it is under way or finished.
func (b *Build) Start(ctx context.Context) {
	if b == nil || b.done != nil {
		return
	}
	ctx, b.cancel = context.WithCancel(ctx)
	b.done = make(chan struct{})
	go func() {
		defer close(b.done)
		b.program = b.compile(ctx)
		b.isCut = b.program == nil && ctx.Err() != nil
	}()
}

// Stop ends the compiler, if that is running. The next Start then begins anew.
func (b *Build) Stop() {
	if b == nil || b.done == nil {
		return
	}
	b.cancel()
	<-b.done
	if b.isCut {
		b.done = nil
	}
}

// isReady starts the build if need be, and reports whether it has ended.
func (b *Build) isReady(ctx context.Context) bool {
	b.Start(ctx)
	select {
	case <-b.done:
		return !b.isCut
	default:
		return false
	}
}

// Wait starts the build if need be, and returns its program, or nil if there is none.
func (b *Build) Wait(ctx context.Context) (*program.Program, error) {
	if b == nil {
		return nil, nil
	}
	b.Start(ctx)
	select {
	case <-b.done:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if b.isCut && ctx.Err() == nil { // It was started under a context that has ended.
		b.Stop()
		return b.Wait(ctx)
	}
	return b.program, context.Cause(ctx)
}

// await is [Build.Wait], with the search's clock standing still.
func (r *run) await(ctx context.Context, b *Build) (*program.Program, error) {
	if b != nil && !b.isReady(ctx) {
		defer r.clock.pause()()
		r.report(true)
	}
	return b.Wait(ctx)
}
