package checker

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

//go:embed python2.py
var python2Shim string

// Build returns the outside checker at path. The archive's .py validators are Python 2:
// they run under python2 where that works, and otherwise through a shim under Python 3.
func Build(ctx context.Context, builder program.Builder, path string, protocol Protocol) (o Outside, err error) {
	o.Protocol = protocol
	if protocol != Archive {
		o.Program, err = builder.Build(ctx, path)
		return o, err
	}
	source, _ := os.ReadFile(path) // A folder has none, and Build reports what is missing.
	o.StatusFile = regexp.MustCompile(`status: *(IN)?VALID|argv\[4\]`).Match(source)
	if filepath.Ext(path) != ".py" || source == nil {
		o.Program, err = builder.Build(ctx, path)
		return o, err
	}
	if o.Program, err = program.Command("python2 -B", path); err == nil && works(ctx, o.Program) {
		return o, nil
	}
	if o.Program, err = builder.PythonScript(ctx, python2Shim); err != nil {
		return o, fmt.Errorf("%s needs Python 2 or 3: %w", path, err)
	}
	o.Program.Name, o.Prefix = path, []string{path}
	return o, nil
}

// works tells a real interpreter from a version manager's stub.
func works(ctx context.Context, python *program.Program) bool {
	result, _, err := process.Capture(ctx, process.Command{Argv: []string{python.Argv(0)[0], "-c", "xrange"}, Limits: process.Limits{Wall: time.Minute}})
	return err == nil && result.OK()
}
