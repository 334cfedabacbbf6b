package process

import (
	"errors"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

var ptraceDenied atomic.Bool

func startsPaused(c Command) bool { return !c.Untraced && !ptraceDenied.Load() }

// start has the child stop at its exec, so that wait can trace it. Rusage would count our
// own memory as the child's; only a stop at its exit shows a small program's true peak.
func start(c Command) (*child, error) {
	orphans.enter()
	sys := &syscall.SysProcAttr{Pdeathsig: unix.SIGKILL, Ptrace: startsPaused(c)}
	pid, err := forkExec(c, sys)
	if sys.Ptrace && (errors.Is(err, unix.EPERM) || errors.Is(err, unix.ENOSYS) || errors.Is(err, unix.EACCES)) {
		sys.Ptrace = false
		if pid, err = forkExec(c, sys); err == nil {
			ptraceDenied.Store(true)
		}
	}
	if err != nil {
		orphans.leave()
		return nil, err
	}
	return &child{pid: pid, limits: c.Limits, traced: sys.Ptrace, family: []int{pid}}, nil
}

func (c *child) wait() (Result, error) {
	defer tether(c.pid)()
	// Each call here fails only if the child has just been killed, which the next wait reports.
	if c.limits.Output > 0 {
		most := uint64(c.limits.Output) + 1
		_ = unix.Prlimit(c.pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: most, Max: most}, nil)
	}
	var peak, stack int64
	for atExec := c.traced; ; atExec = false {
		status, usage, err := reap(c.pid)
		if err != nil || !status.Stopped() {
			result := ending(status, usage)
			result.Memory = c.memory(peak, int64(usage.Maxrss)<<10) //nolint:unconvert // 32 bits on some systems
			result.Stack = max(stack, c.stack.Load())
			return result, err
		}
		forward := 0
		switch {
		case atExec:
			_ = unix.PtraceSetOptions(c.pid, unix.PTRACE_O_TRACEEXIT|unix.PTRACE_O_TRACEEXEC|unix.PTRACE_O_EXITKILL)
		case status.TrapCause() == unix.PTRACE_EVENT_EXIT:
			peak, stack = peakMemory(strconv.Itoa(c.pid))
		case status.TrapCause() != unix.PTRACE_EVENT_EXEC:
			forward = int(status.StopSignal())
		}
		_ = unix.PtraceCont(c.pid, forward)
	}
}

// memory chooses between the peak that tracing showed, if any, and the one in Rusage.
// That also covers the child's children, but is the child's own only once it passes ours.
func (c *child) memory(traced, reported int64) int64 {
	isWithinLimit := c.limits.Memory == 0 || reported <= c.limits.Memory
	if traced == 0 && isWithinLimit || reported > traced && abovePeakOfOurs(reported) {
		return reported
	}
	return traced // If that is 0, the monitor's samples decide.
}

var peakOfOurs atomic.Int64

func abovePeakOfOurs(bytes int64) bool {
	const slack = 1 << 20 // The kernel's counters are sampled.
	if bytes > peakOfOurs.Load()+slack {
		peak, _ := peakMemory("self")
		peakOfOurs.Store(peak)
	}
	return bytes > peakOfOurs.Load()+slack
}

// sample returns the CPU time of the child's session and the memory of its largest process.
func (c *child) sample() (cpu time.Duration, memory int64) {
	if c.samples++; c.samples%10 == 0 {
		c.family = findProcesses(func(s stat) bool { return s.session == c.pid })
	}
	for _, pid := range c.family {
		if s, ok := readStat(pid); ok && s.session == c.pid {
			cpu, memory = cpu+s.cpu, max(memory, s.resident)
		}
	}
	if c.limits.Memory > 0 && memory > c.limits.Memory { // The kill that follows may cut short its stop at the exit.
		_, stack := peakMemory(strconv.Itoa(c.pid))
		c.stack.Store(max(stack, c.stack.Load()))
	}
	return cpu, memory
}

func (c *child) release() {
	if unix.Kill(-c.pid, unix.SIGKILL) == nil {
		for err := error(nil); err == nil; {
			_, _, err = reap(-c.pid)
		}
	}
	orphans.leave()
}

// orphans ends the processes that left their group, as daemons do. They become our
// children, but do not show which run they came from, so they go when no run is under way.
var orphans orphanage

type orphanage struct {
	mu      sync.Mutex
	adopt   sync.Once
	running int
}

func (o *orphanage) enter() {
	o.adopt.Do(func() {
		_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
		// The runtime handles SIGCHLD only to drop it, which wakes a thread three times a run.
		var byDefault [4]uint64
		_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(unix.SIGCHLD), uintptr(unsafe.Pointer(&byDefault)), 0, 8, 0, 0)
	})
	o.mu.Lock()
	defer o.mu.Unlock()
	o.running++
}

func (o *orphanage) leave() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.running--; o.running > 0 {
		return
	}
	for unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == nil {
		self, _ := readStat(os.Getpid())
		gone := 0
		for _, pid := range findProcesses(func(s stat) bool { return s.parent == os.Getpid() && s.session != self.session }) {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, _, _ = reap(pid)
				gone++
			}
		}
		if gone == 0 {
			return
		}
	}
}
