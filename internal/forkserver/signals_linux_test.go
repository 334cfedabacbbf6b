package forkserver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/scratch"
)

const standInWall = time.Second

// TestMain lets this binary stand in for Sente, so that a test can signal it:
// `stand-in forked|ordinary PROGRAM...` makes one run on its own streams, and prints the limit that it passed.
func TestMain(m *testing.M) {
	if len(os.Args) < 4 || os.Args[1] != "stand-in" {
		m.Run()
		return
	}
	exceeded, err := standIn(os.Args[2] == "forked", os.Args[3:])
	fmt.Println(exceeded, err)
	syscall.Exit(0) // The race detector would linger for a second.
}

func standIn(forked bool, argv []string) (process.Limit, error) {
	dir, err := scratch.New()
	if err != nil {
		return process.None, err
	}
	defer dir.Close()
	var r Runner
	defer r.Close()
	run := process.Run
	if forked {
		run = r.Run
	}
	result, err := run(context.Background(), process.Command{
		Argv: argv, Dir: dir.Path, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Limits: process.Limits{Wall: standInWall},
	})
	return result.Exceeded, err
}

// waiter starts a child, says so, and then both wait for the end of their input.
const waiter = `#include <unistd.h>
int main(void) {
    char byte;
    if (fork() > 0) write(1, "!", 1);
    return read(0, &byte, 1);
}`

// startStandIn returns once the waiter runs. Both pipes are ours alone, so that Wait leaves them open.
func startStandIn(t *testing.T, mode string, argv []string, temp string) (cmd *exec.Cmd, input, output *os.File) {
	t.Helper()
	stdin, input, inErr := os.Pipe()
	output, stdout, outErr := os.Pipe()
	if err := errors.Join(inErr, outErr); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		input.Close()
		output.Close()
	})
	cmd = exec.Command(os.Args[0], append([]string{"stand-in", mode}, argv...)...)
	cmd.Env = append(os.Environ(), "TMPDIR="+temp)
	cmd.Stdin, cmd.Stdout = stdin, stdout
	err := errors.Join(cmd.Start(), stdin.Close(), stdout.Close(), output.SetDeadline(time.Now().Add(20*time.Second)))
	if err == nil {
		_, err = output.Read(make([]byte, 1))
	}
	if err != nil {
		t.Fatal(err)
	}
	return cmd, input, output
}

func TestNothingOutlivesSente(t *testing.T) {
	argv := executable(t, waiter)
	for _, mode := range []string{"forked", "ordinary"} {
		temp := t.TempDir()
		killed, _, output := startStandIn(t, mode, argv, temp)
		time.Sleep(100 * time.Millisecond) // A run may speak before it is tethered.
		if err := killed.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		// The run, its child and its server all hold the pipe.
		if _, err := io.ReadAll(output); err != nil {
			t.Errorf("%s: a process is left: %v", mode, err)
		}
		if killed.Wait() == nil {
			t.Errorf("%s: it ended before it was killed", mode)
		}

		later, input, _ := startStandIn(t, mode, argv, temp)
		if err := errors.Join(input.Close(), later.Wait()); err != nil {
			t.Fatal(err)
		}
		if left, err := filepath.Glob(filepath.Join(temp, "*")); len(left) > 0 || err != nil {
			t.Errorf("%s: a later run left %q (%v)", mode, left, err)
		}
	}
}

func TestAStopIsNoWallTime(t *testing.T) {
	argv := executable(t, waiter)
	for _, mode := range []string{"forked", "ordinary"} {
		cmd, input, output := startStandIn(t, mode, argv, t.TempDir())
		time.Sleep(50 * time.Millisecond)
		if err := cmd.Process.Signal(syscall.SIGSTOP); err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(standInWall, func() { _ = cmd.Process.Signal(syscall.SIGCONT) })
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			closeErr := input.Close()
			said, err := io.ReadAll(output)
			if err := errors.Join(closeErr, err, cmd.Wait()); err != nil {
				t.Fatal(err)
			}
			if got, want := strings.TrimSpace(string(said)), fmt.Sprint(process.None, nil); got != want {
				t.Errorf("the limit and the error are %q, want %q", got, want)
			}
		})
	}
}
