//go:build unix && !linux

package process

// Only Linux lets us adopt the processes that left their group, so here there is nothing to count.
var orphans orphanage

type orphanage struct{}

func (orphanage) enter() {}
func (orphanage) leave() {}

// tether does nothing, since only Linux lets a pipe send SIGKILL.
func tether(int) (cut func()) { return func() {} }
