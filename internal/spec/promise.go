package spec

import "github.com/sente/sente/internal/spec/promise"

// Promises are what a page says of every right output. The zero value has none. They are safe for concurrent use.
type Promises struct{ all []promise.Promise }

// Promises returns what the page says of every right output. It reads the samples anew, so keep the result.
func (s *Spec) Promises() Promises { return Promises{promise.Read(s.Page, s.model)} }

// IsEmpty reports whether the page promises nothing.
func (p Promises) IsEmpty() bool { return len(p.all) == 0 }

// Breach returns how an output for in, an input of the same spec, breaks a promise, or "" if it keeps them all.
// It takes time linear in the output and in the input's cases and queries.
func (p Promises) Breach(in *Input, output []byte) string {
	for _, each := range p.all {
		if why := each.Breach(in.top, output); why != "" {
			return why
		}
	}
	return ""
}

// Words returns a short phrase for each promise, such as "in 0..998244352", "Yes or No" or "Q lines".
func (p Promises) Words() []string {
	var phrases []string
	for _, each := range p.all {
		phrases = append(phrases, each.String())
	}
	return phrases
}
