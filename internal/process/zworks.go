//go:build linux && (amd64 || arm64)

package process

// Works reports whether this system lets the shield stop anything.
func (s *Shield) Works() bool {
	t := s.threads.take(s)
	if t != nil {
		s.threads.put(t)
	}
	return t != nil
}
