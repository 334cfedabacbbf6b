//go:build !linux || !(amd64 || arm64)

package process

type threadPool struct{}

func (*threadPool) close() {}

// Works reports whether this system lets the shield stop anything.
func (*Shield) Works() bool { return false }

func (*Shield) cover(_ string, start func()) { start() }
