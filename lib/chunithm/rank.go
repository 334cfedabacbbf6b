package chunithm

import (
	"fmt"
	"strings"
)

// A Rank is a grade, and its value is the lowest score that earns it.
type Rank int

// The ranks, best first.
const (
	SSSPlus Rank = 1_009_000
	SSS     Rank = 1_007_500
	SSPlus  Rank = 1_005_000
	SS      Rank = 1_000_000
	SPlus   Rank = 990_000
	S       Rank = 975_000
	AAA     Rank = 950_000
	AA      Rank = 925_000
	A       Rank = 900_000
	BBB     Rank = 800_000
	BB      Rank = 700_000
	B       Rank = 600_000
	C       Rank = 500_000
	D       Rank = 0
)

const rankNames = "SSS+ SSS SS+ SS S+ S AAA AA A BBB BB B C D"

// Ranks returns every rank, best first.
func Ranks() []Rank {
	return []Rank{SSSPlus, SSS, SSPlus, SS, SPlus, S, AAA, AA, A, BBB, BB, B, C, D}
}

// RankOf returns the rank that a score earns.
func RankOf(score int) Rank {
	for _, rank := range Ranks() {
		if score >= int(rank) {
			return rank
		}
	}
	return D
}

// String returns the rank's name, such as "SSS+".
func (r Rank) String() string {
	for i, rank := range Ranks() {
		if rank == r {
			return strings.Fields(rankNames)[i]
		}
	}
	return fmt.Sprintf("Rank(%d)", int(r))
}

// ParseRank returns the rank with this name, in any letter case. The players'
// word 鳥 stands for SSS, and 鳥+ for SSS+.
func ParseRank(name string) (Rank, error) {
	for _, rank := range Ranks() {
		if strings.EqualFold(strings.Replace(name, "鳥", "SSS", 1), rank.String()) {
			return rank, nil
		}
	}
	return D, fmt.Errorf("unknown rank %q; the ranks are %s", name, rankNames)
}
