//go:build unix

package process

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

var patient = Limits{Wall: 20 * time.Second}

// shell runs a script in c.Dir, and returns what it printed.
func shell(t testing.TB, c Command, script string) string {
	t.Helper()
	c.Argv = []string{"/bin/sh", "-c", script}
	result, log, err := Capture(t.Context(), c)
	if err != nil || !result.OK() {
		t.Errorf("%s: %s (%v): %s", script, result.Ending(), err, log)
	}
	return log
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestRunsAtOnceKeepTheirOwnLimits(t *testing.T) {
	inherited := shell(t, Command{}, "ulimit -s")
	var runs sync.WaitGroup
	for memory, want := range map[int64]string{0: inherited, 16 << 20: "16384", 32 << 20: "32768"} {
		runs.Go(func() {
			for range 20 {
				if got := shell(t, Command{Limits: Limits{Memory: memory}}, "ulimit -s"); got != want {
					t.Errorf("under a memory limit of %d, the stack has %s KB, want %s", memory, got, want)
				}
			}
		})
	}
	runs.Wait()
}

func TestOurOwnMemoryIsNotARuns(t *testing.T) {
	const limit = 16 << 20
	ballast := bytes.Repeat([]byte{1}, 2*limit)
	result, _, err := Capture(t.Context(), Command{Argv: []string{"/bin/sh", "-c", ""}, Limits: Limits{Memory: limit}})
	if err != nil || !result.OK() {
		t.Errorf("beside %d MB of ours, a shell %s (%v)", len(ballast)>>20, result.Ending(), err)
	}
}

// A daemon is adopted by us, and must not be ended while its run goes on, whatever other runs end meanwhile.
func TestARunThatEndsLeavesOthersAlone(t *testing.T) {
	dir := t.TempDir()
	const script = `sh -c "setsid sh -c 'touch started; until [ -e go ]; do sleep 0.01; done; touch done' &"
		until [ -e done ]; do sleep 0.01; done`
	if shell(t, Command{}, "command -v setsid || true") == "" {
		t.Skip("it takes setsid")
	}
	var slow sync.WaitGroup
	slow.Go(func() { shell(t, Command{Dir: dir, Limits: patient}, script) })
	shell(t, Command{Dir: dir, Limits: patient}, "until [ -e started ]; do sleep 0.01; done")
	write(t, filepath.Join(dir, "go"), "")
	slow.Wait()
}

func TestCaptureNeedsTheTemporaryFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "temp")
	write(t, filepath.Join(dir, "file"), "")
	t.Setenv("TMPDIR", dir)
	_, _, err := Capture(t.Context(), Command{Argv: []string{"/bin/rm", "-r", dir}})
	if message := fmt.Sprint(err); !strings.Contains(message, dir) || !strings.Contains(message, "TMPDIR") {
		t.Errorf("got %v, want an error that names the folder and the way out", err)
	}
}

func BenchmarkTrivialRun(b *testing.B) {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		b.Fatal(err)
	}
	defer null.Close()
	shield := NewShield()
	defer shield.Close()
	for name, shield := range map[string]*Shield{"bare": nil, "shielded": shield} {
		b.Run(name, func(b *testing.B) {
			c := Command{Argv: []string{"/usr/bin/true"}, Stdin: null, Stdout: null, Stderr: null, Shield: shield}
			for b.Loop() {
				if _, err := Run(b.Context(), c); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
