package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sente": func() { os.Exit(Main()) }})
}

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

func TestScripts(t *testing.T) { testscript.Run(t, scriptsIn("testdata")) }

// TestVerdicts has a script for each kind of wrong verdict or lost work. Each starts with the files of sum.files.
func TestVerdicts(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil || runtime.GOOS == "windows" {
		t.Skip("the scripts need Python and a POSIX shell")
	}
	sum, err := txtar.ParseFile("testdata/verdicts/sum.files")
	if err != nil {
		t.Fatal(err)
	}
	params := scriptsIn("testdata/verdicts")
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		return errors.Join(txtar.Write(sum, env.WorkDir), setUp(env))
	}
	testscript.Run(t, params)
}

// python is the interpreter itself, and the system's if there is one. A version manager's
// shim, or the packages that its interpreter loads at each start, would double the scripts' time.
var python = sync.OnceValue(func() string {
	for _, name := range []string{"/usr/bin/python3", "python3"} {
		if path, err := exec.Command(name, "-c", "import sys; print(sys.executable)").Output(); err == nil {
			return strings.TrimSpace(string(path))
		}
	}
	return ""
})

// linkPython returns a new folder that has python3, if that can be done.
func linkPython(dir string) string {
	if os.MkdirAll(dir, 0o700) == nil && python() != "" {
		_ = os.Symlink(python(), filepath.Join(dir, "python3")) // Without it, the PATH has another.
	}
	return dir
}

func scriptsIn(dir string) testscript.Params {
	return testscript.Params{
		Dir:           dir,
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			// Compilers find their own files and caches through these.
			const passed = "SENTE_DATA HOME XDG_CACHE_HOME GOCACHE GOPATH RUSTUP_HOME CARGO_HOME JAVA_HOME"
			for name := range strings.FieldsSeq(passed) {
				if value, ok := os.LookupEnv(name); ok {
					env.Setenv(name, value)
				}
			}
			env.Setenv("SENTE_CACHE", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("SENTE_PRECOMPILE", "off")
			env.Setenv("GOPROXY", "off")
			ours, others, _ := strings.Cut(env.Getenv("PATH"), string(filepath.ListSeparator))
			tools := linkPython(filepath.Join(env.WorkDir, ".tools"))
			env.Setenv("PATH", strings.Join([]string{ours, tools, others}, string(filepath.ListSeparator)))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "data" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Getenv("SENTE_DATA") != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "unquoted": unquoted, "await": await, "replace": replace,
		},
	}
}

// status N ARG... runs sente and wants it to exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if failed, ok := errors.AsType[*exec.ExitError](ts.Exec("sente", args[1:]...)); ok {
		got = failed.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// unquoted FILE TEXT writes TEXT, with Go's escapes undone, to FILE.
func unquoted(ts *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o644))
}

// replace FILE OLD NEW changes the first OLD in FILE.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s has no %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o644))
}

// await FILE PATTERN waits until a program in the background has written what matches.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[1])
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if content, _ := os.ReadFile(ts.MkAbs(args[0])); pattern.Match(content) {
			return
		}
	}
	ts.Fatalf("%s never matched %s", args[0], args[1])
}
