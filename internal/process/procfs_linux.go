package process

import (
	"bytes"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// readProc reads a small file in /proc with three system calls, since every run pays for it.
func readProc(path string, buf []byte) []byte {
	fd, err := unix.Open("/proc/"+path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	n, _ := unix.Read(fd, buf)
	return buf[:max(n, 0)]
}

// peakMemory returns a process's peak resident size and the size of its stack, or zeros.
func peakMemory(pid string) (peak, stack int64) {
	status := readProc(pid+"/status", make([]byte, 4096))
	field := func(name string) int64 {
		_, rest, _ := bytes.Cut(status, []byte(name))
		digits, _, _ := bytes.Cut(rest, []byte("kB"))
		kilobytes, _ := strconv.ParseInt(string(bytes.TrimSpace(digits)), 10, 64)
		return kilobytes << 10
	}
	return field("\nVmHWM:"), field("\nVmStk:")
}

type stat struct {
	parent, session int
	cpu             time.Duration // with that of the children it has waited for
	resident        int64
}

func readStat(pid int) (s stat, ok bool) {
	line := readProc(strconv.Itoa(pid)+"/stat", make([]byte, 1024))
	fields := bytes.Fields(line[bytes.LastIndexByte(line, ')')+1:])
	if len(fields) < 22 {
		return s, false
	}
	field := func(number int) int64 { // numbered as in proc(5)
		n, _ := strconv.ParseInt(string(fields[number-3]), 10, 64)
		return n
	}
	const clockTick = 10 * time.Millisecond
	return stat{
		parent: int(field(4)), session: int(field(6)),
		cpu:      time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick,
		resident: field(24) * int64(os.Getpagesize()),
	}, true
}

func findProcesses(wanted func(stat) bool) (pids []int) {
	entries, _ := os.ReadDir("/proc") // Without /proc, the wall limit still holds.
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if s, ok := readStat(pid); ok && wanted(s) {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
