package forkserver

import (
	"context"
	"errors"

	"github.com/sente/sente/internal/process"
)

// Windows cannot fork, so no server is ever started there.
type server struct{ greeting greeting }

func start(context.Context, []string, process.Command) (*server, error) {
	return nil, errors.ErrUnsupported
}

func (*server) stop() {}

func (*server) run(context.Context, process.Command, []string) (process.Result, error) {
	return process.Result{}, errors.ErrUnsupported
}
