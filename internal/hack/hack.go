// Package hack makes the inputs that break hash tables and string hashes, for a solution's own compiler or interpreter.
package hack

import (
	"context"

	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec/shape"
)

// A Hack is one attack.
type Hack = shape.Hack

// For returns the hacks that the solution's source could suffer from, the likeliest first.
// For std::unordered_map it builds a small probe with b, once for each compiler; if that fails, the hack is left out.
func For(ctx context.Context, b program.Builder, solution *program.Program) []Hack {
	var hacks []Hack
	code := codeOf(solution.OwnText(), solution.Python() != program.NoPython)
	switch python := solution.Python(); {
	case python == program.CPython:
		if namesDict().MatchString(code) {
			hacks = append(hacks, Hack{Name: "numbers that collide in CPython's dict", Numbers: cpythonDict.attack})
		}
		if namesSet().MatchString(code) {
			hacks = append(hacks, Hack{Name: "numbers that collide in CPython's set", Numbers: attackCPythonSet})
		}
	case python == program.PyPy:
		if namesDict().MatchString(code) || namesSet().MatchString(code) {
			hacks = append(hacks, Hack{Name: "numbers that collide in PyPy's dict and set", Numbers: pypyDict.attack})
		}
	case solution.IsCpp():
		if namesUnordered().MatchString(code) {
			hacks = append(hacks, againstUnordered(ctx, b, namesReserve().MatchString(code))...)
		}
		if namesGPTable().MatchString(code) {
			hacks = append(hacks, Hack{Name: "multiples of a power of two, which collide in gp_hash_table", Numbers: attackGPTable})
		}
	}
	if wrapsAt64().MatchString(code) && hashesText().MatchString(code) {
		hacks = append(hacks, Hack{Name: "Thue–Morse strings, which collide under any hash modulo 2^64", Text: thueMorse})
	}
	return hacks
}

// shortestChain is the fewest colliding keys that count as an attack; ordinary inputs give chains of a dozen.
const shortestChain = 32

// repeating returns the keys, and then those of again in turn, until there are count values.
func repeating(keys, again []int64, count int) []int64 {
	values := append(make([]int64, 0, count), keys...)
	for i := range count - len(keys) {
		values = append(values, again[i%len(again)])
	}
	return values
}
