package game

import "math/big"

// Wythoff solves the game in which a move takes any number of stones from one of two heaps, or equally
// many from both. If the first player wins, to is the heaps after a winning move. It is exact, takes
// constant time, and panics if a heap is negative.
func Wythoff(a, b int64) (firstWins bool, to [2]int64) {
	checkHeaps("Wythoff", a, b)
	if a > b {
		firstWins, to = Wythoff(b, a)
		return firstWins, [2]int64{to[1], to[0]}
	}
	// The lost positions are (⌊kφ⌋, ⌊kφ⌋+k), and each number is in exactly one of them.
	gap := uint64(b - a)
	switch low := timesPhi(gap); {
	case low == uint64(a):
		return false, to
	case low < uint64(a):
		return true, [2]int64{int64(low), int64(low + gap)}
	}
	k := timesPhi(uint64(a)+1) - uint64(a) - 1 // ⌊(a+1)/φ⌋
	if timesPhi(k) == uint64(a) {
		return true, [2]int64{a, a + int64(k)}
	}
	return true, [2]int64{a, int64(k)}
}

// timesPhi returns ⌊kφ⌋, which is (k + ⌊√(5k²)⌋) / 2.
func timesPhi(k uint64) uint64 {
	n := new(big.Int).SetUint64(k)
	root := new(big.Int).Mul(n, n)
	root.Sqrt(root.Mul(root, big.NewInt(5)))
	return root.Rsh(root.Add(root, n), 1).Uint64()
}
