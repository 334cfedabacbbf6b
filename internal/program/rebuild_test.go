//go:build unix

package program

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/settings"
)

func shell(t *testing.T, dir, script string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
	cmd.Dir = dir
	if said, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, said)
	}
}

func TestEveryInputCounts(t *testing.T) {
	need(t, "gcc")
	t.Setenv("SENTE_CACHE", t.TempDir())
	const (
		usesN  = "int main(void) { return N; }"
		callsF = "int f(void); int main(void) { return f(); }"
		grader = `echo "int f(void) { return $N; }" >grader.c`
		header = `mkdir -p include/c++ x.sdk lib/gcc; echo "#define N $N" >`
		// Only the compiler can tell which header this is.
		byMacro = `printf '#define H "n.h"\n#include H\nint f(void) { return N; }' >grader.c; `
	)
	for name, c := range map[string]struct {
		main, edit string // The edit is a script that makes the program exit with $N.
		language   settings.Language
	}{
		"include/c++": {main: "#include \"include/c++/n.h\"\n" + usesN, edit: header + "include/c++/n.h"},
		"an SDK":      {"#include <n.h>\n" + usesN, header + "x.sdk/n.h", settings.Language{Flags: "-isystem x.sdk"}},
		"lib/gcc":     {usesN, header + "lib/gcc/n.h", settings.Language{Flags: "-include lib/gcc/n.h"}},
		"a grader":    {callsF, grader, settings.Language{Build: "gcc grader.c {source} -o {output}"}},
		"its header":  {callsF, byMacro + header + "n.h", settings.Language{Build: "gcc grader.c {source} -o {output}"}},
		"an object":   {callsF, grader + "; gcc -c grader.c", settings.Language{Flags: "grader.o"}},
		"a library": {
			callsF, grader + "; gcc -c grader.c; ar rc libg.a grader.o", settings.Language{Flags: "-L . -lg"},
		},
		"options": {usesN, "echo @more >opts; echo -DN=$N >more", settings.Language{Flags: "@opts"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, builds := folderWith(t, "main.c", c.main), 0
			builder := Builder{Languages: map[string]settings.Language{"c": c.language}, Compiling: func(string) { builds++ }}
			status := func() int {
				p, err := builder.Build(t.Context(), filepath.Join(dir, "main.c"))
				if err != nil {
					t.Fatal(err)
				}
				result, _, err := process.Capture(t.Context(), process.Command{Argv: p.Argv(0)})
				if err != nil {
					t.Fatal(err)
				}
				return result.Code
			}
			shell(t, dir, "N=1; "+c.edit)
			before := status()
			shell(t, dir, "N=2; "+c.edit)
			if after, again := status(), status(); before != 1 || after != 2 || again != 2 || builds != 2 {
				t.Errorf("exit statuses %d, %d and %d from %d builds; want 1, 2 and 2 from 2", before, after, again, builds)
			}
		})
	}
}

func TestBuildThatWritesOutsideTheCacheIsNotReused(t *testing.T) {
	t.Setenv("SENTE_CACHE", t.TempDir())
	dir := folderWith(t, "made", "", "make.sh", `sleep 0.02; cp "$1" "$2"`)
	own := settings.Language{Extensions: []string{".x"}, Build: "sh make.sh {source} made", Run: "sh made"}
	builder := Builder{Languages: map[string]settings.Language{"x": own}}
	for _, version := range []string{"1", "2", "1"} {
		write(t, filepath.Join(dir, "a.x"), version)
		_, err := builder.Build(t.Context(), filepath.Join(dir, "a.x"))
		if made := readText(filepath.Join(dir, "made")); err != nil || made != version {
			t.Errorf("version %s: got %q, %v", version, made, err)
		}
	}
}

// wantNoVerdict fails unless err is a plain error with all the words.
func wantNoVerdict(t *testing.T, err error, words ...string) {
	t.Helper()
	if _, blames := errors.AsType[*CompileError](err); blames || err == nil {
		t.Fatalf("got %T: %[1]v", err)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("no %q in: %v", word, err)
		}
	}
}

func TestBrokenCompilerIsNoCompileError(t *testing.T) {
	usual := buildLimits
	defer func() { buildLimits = usual }()
	for script, want := range map[string]string{
		"kill -9 $$":          "SIGKILL",
		"exit 137":            "status 137",
		"while :; do :; done": "was stopped after",
		"echo 'gcc: fatal error: Killed signal terminated program cc1'; exit 1":  "memory",
		"echo 'cc1: out of memory allocating 65536 bytes'; exit 1":               "memory",
		"echo '/usr/bin/ld: final link failed: No space left on device'; exit 1": "TMPDIR",
	} {
		if buildLimits = usual; strings.HasPrefix(script, "while") {
			buildLimits.Wall = 50 * time.Millisecond
		}
		standIns(t, map[string]string{"gcc": `case $* in *-MD*) ` + script + `;; esac`})
		write(t, "a.c", "")
		_, err := Builder{}.Build(t.Context(), "a.c")
		wantNoVerdict(t, err, want)
	}
}

func TestQuotedSourceIsNotTheCompilersWord(t *testing.T) {
	standIns(t, map[string]string{"gcc": `echo 'a.c:1:1: error: x'; echo '  1 | x("signal: killed");'; exit 1`})
	write(t, "a.c", "")
	_, err := Builder{}.Build(t.Context(), "a.c")
	if _, blames := errors.AsType[*CompileError](err); !blames {
		t.Errorf("got %v", err)
	}
}

// withOwnMounts runs the test again where it may mount, unseen by any other process. It reports whether this is that run.
func withOwnMounts(t *testing.T) bool {
	t.Helper()
	const inside = "SENTE_TEST_OWN_MOUNTS"
	if os.Getenv(inside) != "" {
		return true
	}
	need(t, "gcc")
	if err := exec.CommandContext(t.Context(), "unshare", "-rm", "mount", "-t", "tmpfs", "none", t.TempDir()).Run(); err != nil {
		t.Skip("cannot mount: ", err)
	}
	cmd := exec.CommandContext(t.Context(), "unshare", "-rm", os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), inside+"=1")
	if said, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, said)
	}
	return false
}

// smallDisk returns an empty folder with room for 256 KB.
func smallDisk(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	shell(t, "/", "mount -t tmpfs -o size=256k none "+dir)
	t.Cleanup(func() { _ = exec.Command("umount", dir).Run() }) // If it fails, so does the folder's removal.
	return dir
}

func TestWarmReadOnlyCache(t *testing.T) {
	if !withOwnMounts(t) {
		return
	}
	cache, source := smallDisk(t), filepath.Join(folderWith(t, "a.c", "int main(void) {}"), "a.c")
	t.Setenv("SENTE_CACHE", cache)
	for _, mode := range []string{"rw", "ro"} {
		shell(t, "/", "mount -o remount,"+mode+" "+cache)
		if _, err := (Builder{}).Build(t.Context(), source); err != nil {
			t.Errorf("%s: %v", mode, err)
		}
	}
}

func TestFullDiskIsNoCompileError(t *testing.T) {
	if !withOwnMounts(t) {
		return
	}
	source := filepath.Join(folderWith(t, "a.c", "char big[1 << 19] = {1}; int main(void) {}"), "a.c")
	disks := map[string]string{"TMPDIR": smallDisk(t), "SENTE_CACHE": smallDisk(t)}
	const enlarge = "rm -f filler; mount -o remount,size=32m ."
	for variable, disk := range disks {
		t.Setenv(variable, disk)
		shell(t, disk, enlarge)
	}
	for variable, disk := range disks {
		for _, shrink := range []string{"mount -o remount,size=256k .", "cat /dev/zero >filler || true"} {
			shell(t, disk, shrink)
			_, err := Builder{}.Build(t.Context(), source)
			wantNoVerdict(t, err, disk, "set "+variable)
		}
		shell(t, disk, enlarge)
	}
}
