package judge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
)

func TestOverall(t *testing.T) {
	for verdicts, want := range map[string]Verdict{"AC AC": AC, "AC UNCHECKED": Unchecked, "UNCHECKED TLE WA": TLE,
		"WA JE RE": JE} {
		var results []Result
		for v := range strings.FieldsSeq(verdicts) {
			results = append(results, Result{Verdict: Verdict(v)})
		}
		if got := Overall(results); got != want {
			t.Errorf("%s: got %s", verdicts, got)
		}
	}
}

func TestSlowCaseIsConfirmedAlone(t *testing.T) {
	// The first case is slow only the first time, as if it had been crowded out.
	script := `read n; if [ $n = 0 ] && mkdir "$0/tried"; then while :; do :; done; fi; echo $n`
	solution, err := program.Command("sh -c '"+script+"'", t.TempDir(), ".")
	if err != nil {
		t.Skip(err)
	}
	var cases []suite.Case
	for i := range 5 {
		text := suite.File{Text: fmt.Appendln(nil, i)}
		cases = append(cases, suite.Case{Name: strconv.Itoa(i), Input: text, Answer: text})
	}
	got := ""
	j := Judge{Room: newRoom(t, t.TempDir(), solution), Checker: checker.Tokens{}, Time: 200 * time.Millisecond, Jobs: 2}
	err = j.Run(t.Context(), solution, cases, func(r Result) error {
		got += r.Name + string(r.Verdict)
		return nil
	})
	if err != nil || got != "0AC1AC2AC3AC4AC" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestOneJobNeverOverlaps(t *testing.T) {
	solution, err := program.Command(`sh -c 'mkdir "$0/busy" && sleep 0.02 && rmdir "$0/busy"'`, t.TempDir(), ".")
	if err != nil {
		t.Skip(err)
	}
	nothing := suite.File{Text: []byte{}}
	j := Judge{Room: newRoom(t, t.TempDir(), solution), Checker: checker.Tokens{}, Time: time.Minute, Jobs: 1}
	err = j.Run(t.Context(), solution, slices.Repeat([]suite.Case{{Input: nothing, Answer: nothing}}, 5), func(r Result) error {
		if r.Verdict != AC {
			return errors.New(r.Stderr.Head)
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

func newRoom(t *testing.T, dir string, solution *program.Program) *Room {
	room, err := NewRoom(dir, nil, solution)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(room.Close)
	return room
}
