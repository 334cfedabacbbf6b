//go:build linux && (amd64 || arm64)

package process

import (
	"os"
	"runtime"
	"strings"
	"sync"
)

// A thread runs the functions that it is sent, under a seccomp filter that its children inherit.
// A filter cannot be taken off, so the thread does nothing else, and ends with its shield.
type thread chan func()

// A threadPool has as many threads as there have been runs at once, since a traced run keeps its thread to the end.
type threadPool struct {
	mu          sync.Mutex
	idle        []thread
	unsupported bool
}

// Works reports whether this system lets the shield stop anything.
func (s *Shield) Works() bool {
	t := s.threads.take(s)
	if t != nil {
		s.threads.put(t)
	}
	return t != nil
}

// cover calls start so that the processes which it starts for program are shielded, where they can be.
func (s *Shield) cover(program string, start func()) {
	if s == nil || isSnap(program) {
		start()
		return
	}
	t := s.threads.take(s)
	if t == nil {
		start()
		return
	}
	done := make(chan struct{})
	t <- func() {
		start()
		close(done)
	}
	<-done
	s.threads.put(t)
}

// isSnap reports whether a program starts through snap-confine, which needs the privileges that a filter rules out.
func isSnap(program string) bool {
	target, _ := os.Readlink(program) // Most programs are no link.
	return strings.HasPrefix(program, "/snap/") || strings.HasPrefix(target, "/snap/") || target == "/usr/bin/snap"
}

// take returns a thread for the caller's sole use, or nil if the kernel refuses the filter.
func (p *threadPool) take(s *Shield) thread {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		t := p.idle[last]
		p.idle = p.idle[:last]
		return t
	}
	if p.unsupported {
		return nil
	}
	t := make(thread)
	installed := make(chan error)
	go t.work(s, installed)
	if err := <-installed; err != nil {
		p.unsupported = true
		return nil
	}
	return t
}

func (p *threadPool) put(t thread) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, t)
}

func (p *threadPool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, t := range p.idle {
		close(t)
	}
	p.idle = nil
}

func (t thread) work(s *Shield, installed chan<- error) {
	runtime.LockOSThread() // With no unlock, the runtime ends the thread and never reuses it.
	listener, err := installFilter()
	installed <- err
	if err != nil {
		return
	}
	defer listener.Close()
	go serveNotifications(listener, s.answer)
	for job := range t {
		job()
	}
}
