package judge

import (
	"context"
	"io"
	"math"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
)

// An Execution is a run that is not judged, such as a generator's.
type Execution struct {
	Used   process.Result
	Stdout []byte // nil unless it ended well
	Stderr Clip
}

// Execute runs p on an input.
func (d *Desk) Execute(ctx context.Context, p *program.Program, args []string, input []byte, limits process.Limits) (run Execution, err error) {
	if _, err := clean(suite.File{Text: input}, d.input); err != nil {
		return run, err
	}
	if run.Used, err = d.run(ctx, p, args, d.input.Name(), limits); err != nil {
		return run, err
	}
	if !run.Used.OK() {
		run.Stderr = clip(d.stderr, 2<<10)
		return run, nil
	}
	run.Stdout, err = d.Output()
	return run, err
}

// Output returns all that the last run printed.
func (d *Desk) Output() ([]byte, error) {
	return io.ReadAll(io.NewSectionReader(d.stdout, 0, math.MaxInt64))
}
