package sample

// Picker returns a source of choices among n: even, among a few, with one at some share, in runs, or in turn.
func (s *Sampler) Picker(n int) func() int {
	few := min(n, 1+s.IntN(3))
	first := s.IntN(2) * (n - few)
	last := s.IntN(n)
	switch s.IntN(8) {
	case 0, 1:
		return func() int { return first + s.IntN(few) }
	case 2, 5:
		share := pick(s, []int{3, 30, 250, 750, 900, 900, 970, 997}) // in thousandths
		return func() int {
			if n == 1 || s.IntN(1000) < share {
				return last
			}
			return (last + 1 + s.IntN(n-1)) % n
		}
	case 3:
		return func() int {
			if s.IntN(4) == 0 {
				last = s.IntN(n)
			}
			return last
		}
	case 4:
		return func() int {
			last++
			return first + last%few
		}
	}
	return func() int { return s.IntN(n) }
}

// Text returns a string over an alphabet. Now and then it is a palindrome.
func (s *Sampler) Text(alphabet string, length int) []byte {
	text := make([]byte, length)
	next := s.Picker(len(alphabet))
	for i := range text {
		text[i] = alphabet[next()]
	}
	if s.IntN(12) == 0 {
		for i := range length / 2 {
			text[length-1-i] = text[i]
		}
	}
	return text
}

// EvenText returns a string whose characters are all equally likely, so that two seldom match.
func (s *Sampler) EvenText(alphabet string, length int) []byte {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[s.IntN(len(alphabet))]
	}
	return text
}
