package strs

// Find returns the state of a pattern, or -1 if it is no substring of the text, in time linear in its length.
func (a *SuffixAutomaton) Find(pattern string) (state int) {
	for i := 0; i < len(pattern) && state >= 0; i++ {
		state = a.Next(state, pattern[i])
	}
	return state
}

// Order returns the states by increasing depth, in O(n) time. Each comes after its link, and before its Next states.
func (a *SuffixAutomaton) Order() []int {
	starts := make([]int, a.states[a.last].depth+2)
	for _, state := range a.states {
		starts[state.depth+1]++
	}
	for depth := 1; depth < len(starts); depth++ {
		starts[depth] += starts[depth-1]
	}
	order := make([]int, len(a.states))
	for i, state := range a.states {
		order[starts[state.depth]] = i
		starts[state.depth]++
	}
	return order
}

// Counts returns, by state, how often each of its strings occurs in the text, overlaps included, in O(n) time.
// The empty string occurs n+1 times. Check that Find did not give -1 before you look a state up.
func (a *SuffixAutomaton) Counts() []int {
	counts, order := make([]int, len(a.states)), a.Order()
	for i := len(order) - 1; i >= 0; i-- {
		state := a.states[order[i]]
		if state.depth == state.end { // It holds a prefix of the text.
			counts[order[i]]++
		}
		if state.link >= 0 {
			counts[state.link] += counts[order[i]]
		}
	}
	return counts
}

// Distinct returns the number of different substrings that are not empty, in O(n) time.
func (a *SuffixAutomaton) Distinct() (count int) {
	for _, state := range a.states[1:] {
		count += int(state.depth - a.states[state.link].depth)
	}
	return count
}

// LongestCommon returns a longest common substring of the text and other, as text[i:i+length] and other[j:j+length].
// It has the least j, and then the least i; so it is 0, 0, 0 if they share no byte. It takes O(len(other)) time.
// For one pair of long strings, [LongestCommonSubstring] is several times as fast.
func (a *SuffixAutomaton) LongestCommon(other string) (i, j, length int) {
	var state, matched int32 // the longest suffix of other[:at] that is in the text
	for at := range len(other) {
		edge := a.edge(state, other[at])
		for edge == nil && state > 0 {
			state = a.states[state].link
			matched = a.states[state].depth
			edge = a.edge(state, other[at])
		}
		if edge == nil {
			continue
		}
		state = edge.to
		matched++
		if int(matched) > length {
			length = int(matched)
			i, j = int(a.states[state].end)-length, at+1-length
		}
	}
	return i, j, length
}
