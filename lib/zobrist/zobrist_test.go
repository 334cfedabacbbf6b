package zobrist_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/zobrist"
)

func ExampleMultisetPrefixes() {
	p := zobrist.MultisetPrefixes([]byte("listen, silent"))
	fmt.Println(p[6] == p[14].Sub(p[8]), p[5] == p[13].Sub(p[8]))
	// Output: true false
}

func ExampleSet() {
	a, b := []string{"x", "y", "x"}, []string{"y", "x"}
	fmt.Println(zobrist.Set(a) == zobrist.Set(b), zobrist.Multiset(a) == zobrist.Multiset(b))
	// Output: true false
}

func ExampleOf() {
	fmt.Println(zobrist.Of(7).Times(2).Add(zobrist.Of(1)) == zobrist.Multiset([]int{7, 1, 7}))
	// Output: true
}

// checkDigests checks that digests and sorted copies match one to one, over ranges of values from the alphabet.
func checkDigests[T zobrist.Value](t *testing.T, alphabet ...T) {
	rng := rand.New(rand.NewPCG(1, 1))
	byDigest, bySorted := map[zobrist.Digest]string{}, map[string]zobrist.Digest{}
	record := func(d zobrist.Digest, sorted []int) {
		key := fmt.Sprint(sorted)
		if _, seen := byDigest[d]; !seen {
			byDigest[d] = key
		}
		if _, seen := bySorted[key]; !seen {
			bySorted[key] = d
		}
		libtest.Equal(t, "the collection of a digest", key, byDigest[d])
		libtest.Equal(t, "the digest of "+key, d, bySorted[key])
	}
	for range 1000 {
		var letters []int
		var values []T
		for range rng.IntN(12) {
			letter := rng.IntN(len(alphabet))
			letters, values = append(letters, letter), append(values, alphabet[letter])
		}
		sorted := func(l, r int) []int {
			part := slices.Clone(letters[l:r])
			slices.Sort(part)
			return part
		}
		l, r := libtest.Range(rng, len(values))
		p := zobrist.MultisetPrefixes(values)
		record(p[r].Sub(p[l]), sorted(l, r))
		record(zobrist.Multiset(values[l:r]), sorted(l, r))
		record(zobrist.Set(values[l:r]), slices.Compact(sorted(l, r)))
		record(zobrist.SetPrefixes(values)[r], slices.Compact(sorted(0, r)))
	}
}

func TestDigestsAgainstSorting(t *testing.T) {
	checkDigests(t, 0, 1, 2, 3, -1, math.MinInt, 1<<61-1)
	checkDigests[byte](t, 0, 1, 255)
	checkDigests(t, [2]int{}, [2]int{0, 1}, [2]int{1, 0}, [2]int{1, 1})
	checkDigests(t, "", "\x00", "a", "ab", "ba")
}

func TestTimesAgainstDoubling(t *testing.T) {
	d := zobrist.Of(0)
	multiple := d
	for shift := range 63 {
		libtest.Equal(t, "Times", d.Times(1<<shift), multiple)
		libtest.Equal(t, "Times", d.Times(-1<<shift).Add(multiple), zobrist.Digest{})
		multiple = multiple.Add(multiple)
	}
}
