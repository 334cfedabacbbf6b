//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

func startsPaused(Command) bool { return false }

func start(c Command) (*child, error) {
	pid, err := forkExec(c, &syscall.SysProcAttr{})
	return &child{pid: pid}, err
}

func (c *child) wait() (Result, error) {
	status, usage, err := reap(c.pid)
	result := ending(status, usage)
	if result.Memory = int64(usage.Maxrss); runtime.GOOS != "darwin" {
		result.Memory <<= 10
	}
	return result, err
}

// sample asks ps about the child's group on every tenth call, as there is no /proc to read.
func (c *child) sample() (cpu time.Duration, memory int64) {
	if c.samples++; c.samples%10 != 0 {
		return 0, 0
	}
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output() // Without it, the wall limit still holds.
	for line := range strings.Lines(string(table)) {
		var group int
		var kilobytes, minutes int64
		var seconds float64
		if _, err := fmt.Sscanf(strings.TrimSpace(line), "%d %d %d:%f", &group, &kilobytes, &minutes, &seconds); err == nil && group == c.pid {
			cpu += time.Duration((60*float64(minutes) + seconds) * float64(time.Second))
			memory = max(memory, kilobytes<<10)
		}
	}
	return cpu, memory
}

func (c *child) release() { c.kill() }
