package stress

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
)

// echo returns a search, with more workers than cores, of a script that should print the number that it reads.
func echo(t *testing.T, script string) (*Search, Phase) {
	t.Helper()
	dir := t.TempDir()
	shell := func(script string) *program.Program {
		p, err := program.Command("sh -c 'read n; "+script+"'", "", dir)
		if err != nil {
			t.Skip(err)
		}
		return p
	}
	s, err := spec.Parse("echo", "N\n\n1 <= N <= 50\n")
	if err != nil {
		t.Fatal(err)
	}
	room, err := judge.NewRoom(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(room.Close)
	j := &judge.Judge{
		Room: room, Checker: checker.Tokens{}, Time: time.Minute, Memory: judge.DefaultMemory, Jobs: 2*runtime.NumCPU() + 4,
	}
	return &Search{Judge: j, Spec: s}, Phase{
		Name: "answers", Inputs: Aimed(s.Aim(nil, nil, true), 1), Build: shell(script),
		Oracle: Oracle{Brute: shell("echo $n")}, Cases: 40,
	}
}

func TestTheSmallestFailureIsFoundByAnyNumberOfWorkers(t *testing.T) {
	for _, wrongFrom := range []int{1, 23} {
		search, phase := echo(t, fmt.Sprintf("echo $((n + (n >= %d)))", wrongFrom))
		search.Stages = []Stage{{phase}}
		many, err := search.Run(t.Context())
		if err != nil || many.Verdict() != judge.WA || string(many.Failure.Input) != fmt.Sprintln(wrongFrom) {
			t.Fatalf("wrong from %d: got %+v, %v", wrongFrom, many, err)
		}
		search.Judge.Jobs = 1
		if one, err := search.Run(t.Context()); err != nil || one.Cases != many.Cases {
			t.Errorf("one worker took %d cases and many took %d; error %v", one.Cases, many.Cases, err)
		}
	}
}

func TestEachPhaseHasItsOwnOracleAndBudget(t *testing.T) {
	search, first := echo(t, "echo $n")
	first.Name, first.Oracle, first.Cases = "crashes", Oracle{}, 5
	search.Stages = []Stage{{first}}
	if outcome, err := search.Run(t.Context()); err != nil || outcome.Verdict() != judge.Unchecked {
		t.Errorf("with no oracle: got %+v, %v", outcome, err)
	}
	_, second := echo(t, "echo $n")
	second.Cases = 12
	search.Stages = []Stage{{first}, {second}}
	outcome, err := search.Run(t.Context())
	got := fmt.Sprint(outcome.Verdict(), " ", outcome.Compared)
	for _, c := range outcome.Checks {
		got += fmt.Sprint(", ", c.Name, " ", c.Inputs)
	}
	if err != nil || got != "AC 7, crashes 5, answers 7" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAnInterruptedSearchKeepsWhatItHasCovered(t *testing.T) {
	search, phase := echo(t, "echo $n")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	phase.Cases = 1 << 30
	search.Stages = []Stage{{phase}}
	search.Progress = func(p Progress) {
		if p.Cases == 3 {
			cancel()
		}
	}
	if outcome, err := search.Run(ctx); err == nil || outcome.Compared < 3 || outcome.Failure != nil {
		t.Errorf("got %+v, %v", outcome, err)
	}
}

func FuzzScale(f *testing.F) {
	f.Add("3\n-12 007 9\nabc\n")
	f.Fuzz(func(t *testing.T, input string) {
		var largest float64
		for word := range strings.FieldsSeq(input) {
			var n float64
			if digits := strings.TrimPrefix(word, "-"); strings.Contains(digits, "-") {
				t.Skip("it is neither a number nor a word")
			} else if len(word) <= 20 && strings.Trim(digits, "0123456789") == "" {
				_, _ = fmt.Sscanf(digits, "%f", &n)
			}
			largest = max(largest, n)
		}
		if s := scaleOf([]byte(input)); s.largest != largest || !s.isWithin(s) {
			t.Errorf("got %+v, want the largest %g", s, largest)
		}
	})
}
