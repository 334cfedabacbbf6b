//go:build !linux || !(amd64 || arm64)

package process

type threadPool struct{}

func (*threadPool) close() {}

func (*Shield) cover(_ string, start func()) { start() }
