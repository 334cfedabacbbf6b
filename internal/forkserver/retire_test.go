//go:build unix

package forkserver

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/sente/sente/internal/process"
)

// distinct counts the different outputs of some runs.
func distinct(t *testing.T, run runFunc, argv []string, runs int) int {
	t.Helper()
	outputs := map[string]bool{}
	for range runs {
		outputs[observe(t, run, argv, "", roomy).Stdout] = true
	}
	return len(outputs)
}

func TestAddressesVary(t *testing.T) {
	argv := executable(t, `#include <stdio.h>
		int main(void) { int local; printf("%p", (void *)&local); }`)
	if distinct(t, process.Run, argv, 2) == 1 {
		t.Skip("this system does not randomise addresses")
	}
	var r Runner
	defer r.Close()
	if got := distinct(t, r.Run, argv, singleRunServers); got < singleRunServers-1 {
		t.Errorf("the first %d runs saw %d layouts", singleRunServers, got)
	}
	if got := distinct(t, r.Run, argv, 10); got > 5 {
		t.Errorf("the next 10 runs took %d servers", got)
	}
}

func TestHashSeedsVaryUnlessOneIsSet(t *testing.T) {
	if os.Getenv("PYTHONHASHSEED") != "" {
		t.Skip("PYTHONHASHSEED is set")
	}
	eachPython(t, func(t *testing.T, python string) {
		var r Runner
		defer r.Close()
		argv := script(t, python, "print(*{*'abcdefghijklmnopqrstuvwxyz'})")
		if distinct(t, process.Run, argv, 2) == 1 {
			t.Skip("this interpreter's sets keep their order")
		}
		if got := distinct(t, r.Run, argv, 3); got != 3 {
			t.Errorf("3 runs gave %d orders", got)
		}
		seeded := func(ctx context.Context, c process.Command) (process.Result, error) {
			c.Env = []string{"PYTHONHASHSEED=1"}
			return r.Run(ctx, c)
		}
		if got := distinct(t, seeded, argv, 2); got != 1 {
			t.Errorf("one seed gave %d orders", got)
		}
	})
}

func TestWhenServersRetire(t *testing.T) {
	const ms = time.Millisecond
	for _, test := range []struct {
		name     string
		greeting greeting
		worked   time.Duration
		want     int // of 100 servers
	}{
		{"the first ones", greeting{20 * ms, true}, ms, singleRunServers},
		{"slow to start", greeting{singleRunBudget / 2, true}, ms, 2},
		{"no sign of varying", greeting{20 * ms, false}, ms, 0},
		{"after much work", greeting{20 * ms, false}, 21 * ms * workPerStartUp, 100},
	} {
		var id identity
		joinTally(id)
		got := 0
		for range 100 {
			if shouldRetire(id, test.greeting, test.worked) {
				got++
			}
		}
		leaveTally(id)
		if got != test.want {
			t.Errorf("%s: %d were retired, want %d", test.name, got, test.want)
		}
	}
}
