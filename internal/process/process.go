// Package process runs one program under limits and measures it. It guards
// against mistakes, not malice: it is no sandbox.
package process

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// Limits end a run. A zero field is no limit.
type Limits struct {
	CPU, Wall time.Duration
	Memory    int64 // resident bytes; the stack may grow as far
	Output    int64 // bytes in each of Stdout and Stderr, where they are files
}

// A Command is a program to run. All three streams must be set.
type Command struct {
	Argv                  []string // the first is a path
	Dir                   string
	Env                   []string // NAME=value, over our own environment
	Stdin, Stdout, Stderr *os.File
	Limits                Limits
	Shield                *Shield // nil for none
	// Untraced gives up the exact memory figure of small programs, which some sanitizers need.
	Untraced bool
	// If After is set, the program runs none of its code until that channel is closed. Where it can
	// be, it is loaded meanwhile. Done, if set, is closed when it has ended, for the next to wait on.
	After, Done chan struct{}
}

// A Limit names one of the [Limits].
type Limit uint8

// The limits. Where several are passed, the last one here counts.
const (
	None Limit = iota
	Wall
	CPU
	Memory
	Output
)

// A Result is how a run ended and what it used.
type Result struct {
	Exceeded  Limit
	Code      int    // the exit status, or -1 after a signal
	Signal    string // such as "SIGSEGV (segmentation fault)", or ""
	CPU, Wall time.Duration
	Memory    int64 // the peak, in resident bytes
	Stack     int64 // the main stack's share of that, where it is known
}

// OK reports whether the program kept its limits and exited with status 0.
func (r Result) OK() bool { return r.Exceeded == None && r.Code == 0 }

// Ending says how the run ended, as words that follow the program's name.
func (r Result) Ending() string {
	switch {
	case r.Exceeded == Wall || r.Exceeded == CPU:
		return fmt.Sprintf("was stopped after %.1f s", r.Wall.Seconds())
	case r.Exceeded == Memory:
		return fmt.Sprintf("ran out of memory at %d MB", r.Memory>>20)
	case r.Exceeded == Output:
		return "printed too much"
	case r.Signal != "":
		return "was killed by " + r.Signal
	}
	return fmt.Sprintf("exited with status %d", r.Code)
}

// Run runs c to its end, and then ends whatever it left running.
// It returns an error only if c cannot start or ctx ends first.
func Run(ctx context.Context, c Command) (result Result, err error) {
	c.Shield.cover(c.Argv[0], func() { result, err = run(ctx, c) })
	return result, err
}

func run(ctx context.Context, c Command) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, context.Cause(ctx)
	}
	// A tracer, and the parent whose death kills a child, are threads.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	paused := startsPaused(c)
	if !paused {
		c.awaitTurn(ctx)
	}
	child, err := start(c)
	if err != nil {
		return Result{}, fmt.Errorf("cannot run %s: %w", c.Argv[0], explain(c.Argv[0], err))
	}
	defer child.release()
	if paused {
		c.awaitTurn(ctx)
	}
	began := Now()
	m := &monitor{ctx: ctx, command: c, child: child, began: began}
	m.start()
	result, err := child.wait()
	result.Wall = Since(began)
	if c.Done != nil {
		close(c.Done)
	}
	seen := m.stop()
	if ctx.Err() != nil {
		return result, context.Cause(ctx)
	}
	result.CPU, result.Memory = max(result.CPU, seen.CPU), max(result.Memory, seen.Memory)
	result.Exceeded = c.exceeded(result)
	return result, err
}

// explain rewords the errors that the system gives for a script with a bad first line.
func explain(path string, cause error) error {
	if errors.Is(cause, syscall.ENOEXEC) {
		return errors.New("it is no program for this machine; a script needs a first line such as #!/bin/sh")
	}
	if !errors.Is(cause, fs.ErrNotExist) {
		return cause
	}
	file, err := os.Open(path)
	if err != nil {
		return cause
	}
	defer file.Close()
	line, _ := bufio.NewReader(file).ReadSlice('\n') // What could be read is enough.
	if interpreter, ok := strings.CutPrefix(string(line), "#!"); ok {
		interpreter = strings.Trim(interpreter, " \n") // A stray \r shows.
		return fmt.Errorf("the interpreter in its #! line, %q, is missing", interpreter)
	}
	return cause
}

func (c Command) awaitTurn(ctx context.Context) {
	if c.After != nil {
		select {
		case <-c.After:
		case <-ctx.Done():
		}
	}
}

func (c Command) exceeded(used Result) Limit {
	tooLong := func(file *os.File) bool {
		info, err := file.Stat()
		return err == nil && info.Mode().IsRegular() && info.Size() > c.Limits.Output
	}
	switch l := c.Limits; {
	case l.Output > 0 && (tooLong(c.Stdout) || tooLong(c.Stderr)):
		return Output
	case l.Memory > 0 && used.Memory > l.Memory:
		return Memory
	case l.CPU > 0 && used.CPU > l.CPU:
		return CPU
	case l.Wall > 0 && used.Wall > l.Wall:
		return Wall
	}
	return None
}
