package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sente": func() { os.Exit(Main()) }})
}

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SENTE_DATA", os.Getenv("SENTE_DATA"))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "data" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Getenv("SENTE_DATA") != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "unquoted": unquoted},
	})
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
