package process

import "os/exec"

// Detach starts a program in dir that goes on after we end. It has a low priority,
// holds none of our streams, and does not get the terminal's Ctrl-C.
func Detach(argv []string, dir string) error {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = dir
	if err := startDetached(cmd); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // Nobody asks how it ended.
	return nil
}

// Disown starts a program as if another terminal had: it outlives us, and misses our Ctrl-C. This must come
// before the first [Run], from which on any descendant that leaves its session is ended as a solution's.
func Disown(argv []string) error { return disown(argv) }
