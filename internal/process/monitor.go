package process

import (
	"context"
	"slices"
	"sync"
	"time"
)

// tick is how often a running program is measured.
const tick = 10 * time.Millisecond

// A monitor kills a child that passes a limit.
type monitor struct {
	ctx     context.Context
	command Command
	child   *child
	began   time.Time
	seen    Result
}

// monitors share one goroutine, since even a timer of its own would slow a tiny run.
var monitors struct {
	sync.Mutex
	active  []*monitor
	ticking bool
}

func (m *monitor) start() {
	monitors.Lock()
	defer monitors.Unlock()
	monitors.active = append(monitors.active, m)
	if !monitors.ticking {
		monitors.ticking = true
		go func() {
			for time.Sleep(tick); inspect(); {
				time.Sleep(tick)
			}
		}()
	}
}

// inspect measures every child, and reports whether there was any.
func inspect() bool {
	monitors.Lock()
	defer monitors.Unlock()
	for _, m := range monitors.active {
		if Since(m.began) < tick {
			continue
		}
		cpu, memory := m.child.sample()
		m.seen = Result{CPU: max(cpu, m.seen.CPU), Memory: max(memory, m.seen.Memory), Wall: Since(m.began)}
		if m.ctx.Err() != nil || m.command.exceeded(m.seen) != None {
			m.child.kill()
		}
	}
	monitors.ticking = len(monitors.active) > 0
	return monitors.ticking
}

// stop ends the watch and returns the most that it saw used.
func (m *monitor) stop() Result {
	monitors.Lock()
	defer monitors.Unlock()
	monitors.active = slices.DeleteFunc(monitors.active, func(other *monitor) bool { return other == m })
	return m.seen
}
