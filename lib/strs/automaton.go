package strs

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// maxAutomatonText keeps the edges, of which there are under 3 to a byte and 4 places to each, within an int32.
const maxAutomatonText = math.MaxInt32 / 12

// A SuffixAutomaton is the smallest automaton that reads just the substrings of a text (Blumer and others).
// A state holds the substrings that end at the same places: one longest, and its suffixes down to some length.
// State 0 holds the empty string, and a text of n bytes has at most 2n+1 states. Any bytes may occur.
//
// Make one with [NewSuffixAutomaton]. It takes about 100n bytes. A step scans the edges of one state, and the costs
// below count that as constant. A method panics if it is given a state outside 0 to Len-1.
type SuffixAutomaton struct {
	states []suffixState
	edges  []suffixEdge
	last   int32 // the state of the whole text
}

type suffixState struct {
	link, depth, end int32
	first, degree    int32 // Its edges are edges[first:first+degree], with room up to the next power of 2.
}

type suffixEdge struct {
	to    int32
	label byte
}

// NewSuffixAutomaton returns the automaton of the text, in O(n) time. It panics as [SuffixAutomaton.Append] does.
func NewSuffixAutomaton(text string) *SuffixAutomaton {
	a := &SuffixAutomaton{states: make([]suffixState, 1, 2*len(text)+1), edges: make([]suffixEdge, 0, 4*len(text))}
	a.states[0].link = -1
	for i := range len(text) {
		a.Append(text[i])
	}
	return a
}

// Append adds c to the end of the text, in constant amortised time, and returns the state of the whole text.
// Shorter strings of an older state may move to a new one. It panics if the text would pass 2^31/12 bytes.
func (a *SuffixAutomaton) Append(c byte) (state int) {
	length := a.states[a.last].depth + 1
	if length > maxAutomatonText {
		panic(fmt.Sprintf("strs.SuffixAutomaton.Append: %d bytes, want at most 2^31/12", length))
	}
	suffix, whole := a.last, int32(len(a.states))
	a.states = append(a.states, suffixState{depth: length, end: length})
	a.last = whole
	for ; suffix >= 0; suffix = a.states[suffix].link {
		if edge := a.edge(suffix, c); edge != nil {
			link := a.split(suffix, *edge)
			a.states[whole].link = link
			break
		}
		a.addEdge(suffix, suffixEdge{whole, c})
	}
	return int(whole)
}

// split returns a state whose longest string is that of from and the edge's label. If the edge leads to longer ones
// too, the shorter move to a clone.
func (a *SuffixAutomaton) split(from int32, edge suffixEdge) int32 {
	state, depth := a.states[edge.to], a.states[from].depth+1
	if state.depth == depth {
		return edge.to
	}
	clone := int32(len(a.states))
	state.depth = depth
	state.first = a.copyEdges(state, 1<<bits.Len32(uint32(state.degree-1)))
	a.states = append(a.states, state)
	a.states[edge.to].link = clone
	for ; from >= 0; from = a.states[from].link {
		redirected := a.edge(from, edge.label)
		if redirected.to != edge.to {
			break
		}
		redirected.to = clone
	}
	return clone
}

func (a *SuffixAutomaton) edge(from int32, c byte) *suffixEdge {
	state := &a.states[from]
	edges := a.edges[state.first:][:state.degree]
	for i := range edges {
		if edges[i].label == c {
			return &edges[i]
		}
	}
	return nil
}

func (a *SuffixAutomaton) addEdge(from int32, edge suffixEdge) {
	state := &a.states[from]
	if state.degree&(state.degree-1) == 0 {
		state.first = a.copyEdges(*state, max(2*int(state.degree), 1))
	}
	a.edges[state.first+state.degree] = edge
	state.degree++
}

// copyEdges copies the edges of a state to a new place with the given room, and returns its index.
func (a *SuffixAutomaton) copyEdges(state suffixState, room int) int32 {
	first := len(a.edges)
	a.edges = slices.Grow(a.edges, room)[:first+room]
	copy(a.edges[first:], a.edges[state.first:][:state.degree])
	return int32(first)
}

// Len returns the number of states, which is at least 1.
func (a *SuffixAutomaton) Len() int { return len(a.states) }

// Next returns the state of the state's strings followed by c, or -1 if those are no substrings.
func (a *SuffixAutomaton) Next(state int, c byte) int {
	check.Index("strs.SuffixAutomaton.Next", state, len(a.states))
	if edge := a.edge(int32(state), c); edge != nil {
		return int(edge.to)
	}
	return -1
}

// Link returns the state of the longest suffix of the state's strings that is not among them, or -1 for state 0.
func (a *SuffixAutomaton) Link(state int) int {
	return int(a.at("strs.SuffixAutomaton.Link", state).link)
}

// Depth returns the length of the state's longest string. Its shortest is 1 longer than the depth of its link.
func (a *SuffixAutomaton) Depth(state int) int {
	return int(a.at("strs.SuffixAutomaton.Depth", state).depth)
}

// End returns where the state's strings first end: the longest is text[End-Depth:End].
func (a *SuffixAutomaton) End(state int) int { return int(a.at("strs.SuffixAutomaton.End", state).end) }

func (a *SuffixAutomaton) at(op string, state int) *suffixState {
	check.Index(op, state, len(a.states))
	return &a.states[state]
}
