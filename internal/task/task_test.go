package task

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/settings"
)

func folderWith(t *testing.T, contents map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range contents {
		if err := files.Create(filepath.Join(dir, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// crowded are flags that ask for more workers than there are cores.
var crowded = settings.Settings{Jobs: 2*runtime.NumCPU() + 4, Keys: []string{"jobs"}}

// adder is a C program that adds a number from a file to its input, and is wrong from some input on.
func adder(wrongFrom int) string {
	return fmt.Sprintf(`#include <stdio.h>
		int main(void) {
			int n, step;
			fscanf(fopen("step.txt", "r"), "%%d", &step);
			scanf("%%d", &n);
			printf("%%d\n", n + step + (n >= %d));
		}`, wrongFrom)
}

// Under the race detector, this covers a whole search, and all that two tasks share.
func TestTwoFoldersAtOnce(t *testing.T) {
	if _, err := exec.LookPath("gcc"); err != nil {
		t.Skip(err)
	}
	t.Setenv("SENTE_CACHE", t.TempDir())
	var folders sync.WaitGroup
	for step, wrongFrom := range []int{1, 40, 1000} {
		dir := folderWith(t, map[string]string{
			"main.c": adder(wrongFrom), "brute.c": adder(1000), "step.txt": fmt.Sprint(step),
			"input.spec": "N\n\n0 <= N <= 99\n", "test/1.in": "0\n", "test/1.out": fmt.Sprintln(step),
		})
		folders.Go(func() {
			task, err := Open(Request{Here: dir, Flags: crowded})
			if err != nil {
				t.Error(err)
				return
			}
			if tested, err := task.Test(t.Context(), TestOptions{}); err != nil || tested.Verdict != judge.AC {
				t.Errorf("step %d: test gave %+v, %v", step, tested, err)
			}
			report, err := task.Stress(t.Context(), StressOptions{Seed: 1, Cases: 100})
			switch {
			case err != nil:
				t.Error(err)
			case wrongFrom == 1000 && (report.Verdict != judge.AC || report.Compared < 100):
				t.Errorf("a right solution got %s after %d answers: %v", report.Verdict, report.Compared, report.Cause)
			case wrongFrom < 1000 && !files.Holds(filepath.Join(dir, "test", "stress-1.in"), fmt.Appendln(nil, wrongFrom)):
				t.Errorf("a solution that is wrong from %d on got %s, saved as %q", wrongFrom, report.Verdict, report.Saved)
			}
		})
	}
	folders.Wait()
}

func TestFlagsThenSettingsThenPageThenDefaults(t *testing.T) {
	const page = "A. Echo\ntime limit per test3 seconds\nmemory limit per test64 megabytes\nInput\n" +
		"The first line contains an integer n (1≤n≤9).\nOutput\nPrint n.\n"
	dir := folderWith(t, map[string]string{"input.spec": page, "sente.toml": "output-limit = '2MB'\ntime-limit = 4"})
	flags := settings.Settings{OutputLimit: settings.Size{Bytes: 5}, Keys: []string{"output-limit"}}
	task, err := Open(Request{Here: dir, Flags: flags})
	if err != nil {
		t.Fatal(err)
	}
	tests, _ := task.findTests()
	j, err := task.limits(tests)
	if err != nil || j.Output != 5 || j.Time.Seconds() != 4 || j.Memory != 64<<20 || j.Jobs != runtime.GOMAXPROCS(0) {
		t.Errorf("got %+v, %v", j, err)
	}
	if name := task.judgeName(); name != "codeforces" {
		t.Errorf("the judge is %q", name)
	}
}
