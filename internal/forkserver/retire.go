package forkserver

import (
	"sync"
	"time"
)

// All copies of a server have its addresses and its hash seed, so a fault
// that depends on those shows only if servers are retired and started afresh.
const (
	// A program's first servers make one run each. They miss a fault that shows in half of
	// all processes once in 16 million searches, and cost 0.4 s with Debian's Python.
	singleRunServers = 24
	// singleRunBudget bounds their start-up in all. It allows every one of them up to 0.1 s, twice
	// what pyenv's Python takes, and keeps a program that imports SciPy from using up a search.
	singleRunBudget = 2500 * time.Millisecond
	// A later server is retired when its runs have taken this many times the CPU time of its start-up.
	// Both rules together add 7% to the CPU time of 5,000 trivial cases in C++.
	workPerStartUp = 30
)

// A tally counts a program's single-run servers over all the runners that have it, so that
// a search pays for them once, with any number of workers. It lasts until those runners are closed.
type tally struct{ runners, retired int }

var tallies = struct {
	sync.Mutex
	of map[identity]tally
}{of: map[identity]tally{}}

func joinTally(id identity) {
	tallies.Lock()
	defer tallies.Unlock()
	t := tallies.of[id]
	t.runners++
	tallies.of[id] = t
}

func leaveTally(id identity) {
	tallies.Lock()
	defer tallies.Unlock()
	t := tallies.of[id]
	t.runners--
	tallies.of[id] = t
	if t.runners == 0 {
		delete(tallies.of, id)
	}
}

// A greeting is what a server says of itself when it is ready.
type greeting struct {
	startUp time.Duration // CPU time
	mayVary bool          // False if the program shows no sign of depending on addresses or the hash seed.
}

// shouldRetire decides, after a run, about a server whose runs have taken the given CPU time in all.
func shouldRetire(id identity, g greeting, worked time.Duration) bool {
	tallies.Lock()
	defer tallies.Unlock()
	t := tallies.of[id]
	if g.mayVary && t.retired < singleRunServers && time.Duration(t.retired)*g.startUp < singleRunBudget {
		t.retired++
		tallies.of[id] = t
		return true
	}
	return worked > workPerStartUp*max(g.startUp, time.Millisecond) // A coarse clock may have read 0.
}
