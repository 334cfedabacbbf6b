package spec

import (
	"bytes"
	"container/heap"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const (
	simpleGraph = "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 2000\n0 <= M <= 2000\n1 <= u_i < v_i <= N\nThe graph is simple.\n"
	weighted    = "N M\nu_1 v_1 w_1\n:\nu_M v_M w_M\n\n2 <= N <= 3000\n1 <= M <= 3000\n1 <= u_i, v_i <= N\n" +
		"1 <= w_i <= 10^9\nThe graph is simple and connected.\n"
	aTree       = "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n2 <= N <= 1000\n(u_i, v_i) is a tree\n"
	aGrid       = "H W\nS_1\n:\nS_H\n\n1 <= H, W <= 41\n|S_i| = W\nS_i consists of . and #\n"
	manyCases   = "T\ncase_1\n:\ncase_T\n\ncase:\nN\nA_1 ... A_N\n\n1 <= T <= 1000\n1 <= N <= 1000\nsum of N <= 1000\n1 <= A_i <= N\n"
	manyWords   = "N\nS_1\n:\nS_N\n\n1 <= N <= 1000\n1 <= |S_i| <= 1000\nsum of |S_i| <= 1000\nS_i consists of a-z\n"
	someRanges  = "N Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 l r\n2 l r\n\n1 <= N, Q <= 1000\n1 <= l <= r <= N\n"
	boundedGrid = "H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}\n\n1 <= H, W\nH*W <= 2500\n0 <= A_{i,j} <= 1\n"
	someChords  = "N\nA_1 B_1\n:\nA_N B_N\n\n1 <= N <= 1000\n1 <= A_i, B_i <= 2*N\nA_i and B_i are distinct together\n"
	shortArray  = "N K\nA_1 ... A_N\n\n1 <= N <= 1000\n1 <= K <= N\n1 <= A_i <= 10^9\n"
)

// shapeTests each tell one shape by its values alone.
var shapeTests = []struct {
	spec, words string
	is          func(in *Input) bool
}{
	{shortArray, "all at their largest", onNumbers(func(v []int64) bool { return v[0] == 1000 && slices.Min(v[2:]) == 1e9 })},
	{shortArray, "sorted", onNumbers(func(v []int64) bool { return slices.IsSorted(v[2:]) && distinct(v[2:]) == 1000 })},
	{shortArray, "few different", onNumbers(func(v []int64) bool { return v[0] == 1000 && distinct(v[2:]) == 3 })},
	{shortArray, "rising, then falling", onNumbers(func(v []int64) bool { return v[502] == slices.Max(v[2:]) })},
	{shortArray, "many divisors", onNumbers(func(v []int64) bool { return slices.Contains(v, 735134400) })},
	{shortArray, "K: as small", onNumbers(func(v []int64) bool { return v[0] == 1000 && v[1] == 1 })},
	{oneNumber, "largest prime", onNumbers(func(v []int64) bool { return v[0] == 1e18-11 })},
	{oneNumber, "most divisors", onNumbers(func(v []int64) bool { return v[0] == 897612484786617600 })},
	{aTree, "a star around vertex 1", onNumbers(func(v []int64) bool { return degrees(v[1:])[1] == 999 })},
	{aTree, "a star around vertex 1000", onNumbers(func(v []int64) bool { return degrees(v[1:])[1000] == 999 })},
	{aTree, "a shuffled path", onNumbers(func(v []int64) bool { return slices.Max(degrees(v[1:])) == 2 })},
	{aTree, "a binary tree", onNumbers(func(v []int64) bool { return slices.Max(degrees(v[1:])) == 3 })},
	{simpleGraph, "a complete graph", onNumbers(func(v []int64) bool { return v[0] == 63 && v[1] == 63*62/2 })},
	{simpleGraph, "as few edges", onNumbers(func(v []int64) bool { return v[0] == 2000 && v[1] == 0 })},
	{weighted, "Dijkstra", onNumbers(func(v []int64) bool { return scans(v, true) > 200*v[1] })},
	{weighted, "SPFA", onNumbers(func(v []int64) bool { return scans(v, false) > 20*v[1] })},
	{boundedGrid, "an empty grid", onNumbers(func(v []int64) bool { return v[0] == 50 && v[1] == 50 })},
	{boundedGrid, "W: very small", onNumbers(func(v []int64) bool { return v[0] > 1000 })},
	{someChords, "nested ranges", onNumbers(func(v []int64) bool { return v[1] == 1 && v[2] == 2000 && v[2000] == 1001 })},
	{aGrid, "an empty grid", func(in *Input) bool { return bytes.Count(in.Text, []byte(".")) == 41*41 }},
	{aGrid, "a winding maze", func(in *Input) bool { return farthest(in) > 41*41/2 }},
	{aGrid, "a spiral", func(in *Input) bool { return farthest(in) > 41*41/2 }},
	{manyCases, "the fewest cases", onNumbers(func(v []int64) bool { return v[0] == 1 && v[1] == 1000 })},
	{manyCases, "as many cases", func(in *Input) bool { return in.Cases == 1000 }},
	{manyCases, "one huge case among", onNumbers(func(v []int64) bool { return v[0] == 500 && v[1] == 501 })},
	{manyWords, "", func(in *Input) bool { return len(bytes.Fields(in.Text)) == 1001 }},
	{manyWords, "one long among", func(in *Input) bool {
		words := bytes.Fields(in.Text)
		return len(words) > 400 && len(words[1]) > 400
	}},
	{oneString, "Fibonacci", func(in *Input) bool {
		a, b := string(in.Text[:1]), string(in.Text[:2])
		for len(b) < 100 {
			a, b = b, b+a
		}
		return string(in.Text) == b[:100]+"\n"
	}},
	{someRanges, "whole ranges", func(in *Input) bool { return bytes.Count(in.Text, []byte(" 1 1000\n")) == 1000 }},
	{someRanges, "all of one kind", func(in *Input) bool { return !bytes.Contains(in.Text, []byte("\n2 ")) }},
	{someRanges, "a chain joined forwards", func(in *Input) bool {
		return bytes.Contains(in.Text, []byte(" 499 500\n")) && bytes.HasSuffix(in.Text, []byte(" 1 501\n"))
	}},
}

func TestEachShapeComesAndIsWhatItsWordsSay(t *testing.T) {
	for _, test := range shapeTests {
		s := mustParse(t, test.spec)
		found := false
		for k := 0; k < 150 && !found; k++ {
			in := mustPlan(t, s, s.Plan(1, k))
			found = strings.Contains(in.Shape, test.words) && test.is(in)
		}
		if !found {
			t.Errorf("no %q for\n%s", test.words, test.spec)
		}
	}
}

func TestPlansAreValidAndRepeatable(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{simpleGraph, someChords, boundedGrid, weighted, aTree, aGrid, manyCases, manyWords, someRanges, shortArray, oneNumber} {
		s := mustParse(t, text)
		for range 40 {
			plan := s.Plan(rng.Uint64(), rng.IntN(100))
			plan.Share = []float64{1, 0.1, 0.001}[rng.IntN(3)]
			in := mustPlan(t, s, plan)
			if _, err := s.Read(in.Text); err != nil || !bytes.Equal(in.Text, mustPlan(t, s, plan).Text) {
				t.Fatalf("%s: %v, or it differs the second time, for\n%s", in.Shape, err, text)
			}
		}
	}
}

func TestMoreRowsThanValuesAreStillFilled(t *testing.T) {
	s := mustParse(t, "N\nK_1 A_{1,1} ... A_{1,K_1}\n:\nK_N A_{N,1} ... A_{N,K_N}\n\n2 <= N <= 3\n0 <= K_i < i\n1 <= A_{i,j} < i\n")
	for k := range 30 {
		in, err := s.Generate(Request{Seed: 1, Index: k})
		if err == nil {
			_, err = s.Read(in.Text)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestAllSizesAreLargestTogether(t *testing.T) {
	s := mustParse(t, "N M\nA_1 ... A_N\nB_1 ... B_M\n\n1 <= N, M <= 600000\n0 <= A_i, B_i <= 9\n")
	if got := mustPlan(t, s, s.Plan(1, 0)).Sizes(); got[0].Value != 600000 || got[1].Value != 600000 {
		t.Errorf("got %v", got)
	}
}

func TestBoundsThatNoJudgeCouldFillGiveAUsualInput(t *testing.T) {
	s := mustParse(t, strings.Replace(strings.ReplaceAll(manyCases, "1000", "100000"), "sum of N <= 100000\n", "", 1))
	if in := mustPlan(t, s, s.Plan(1, 0)); in.Cases != 1 || numbers(in)[1] != 100000 {
		t.Errorf("got %d cases of sizes %v", in.Cases, in.Sizes())
	}
}

func TestAHackWithNoRoomGivesNoInput(t *testing.T) {
	s := mustParse(t, shortArray)
	for _, least := range []int64{1e6, 1e12} {
		plan := s.Plan(1, 0)
		plan.Hack = &Hack{Name: "sevens", Numbers: func(_, hi int64, count int) []int64 {
			if hi < least {
				return nil
			}
			return slices.Repeat([]int64{7}, count)
		}}
		in, err := s.Planned(t.Context(), plan)
		if err != nil || (in != nil) != (least < 1e9) || in != nil && (!strings.HasSuffix(in.Shape, "A: sevens") || numbers(in)[2] != 7) {
			t.Errorf("from %d: got %v, %v", least, in, err)
		}
	}
}

func mustPlan(t *testing.T, s *Spec, p Plan) *Input {
	t.Helper()
	in, err := s.Planned(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func onNumbers(is func([]int64) bool) func(*Input) bool {
	return func(in *Input) bool { return is(numbers(in)) }
}

func distinct(values []int64) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

func degrees(ends []int64) []int {
	counts := make([]int, slices.Max(ends)+1)
	for _, v := range ends {
		counts[v]++
	}
	return counts
}

// farthest returns the most steps that an open square of a grid is from its first.
func farthest(in *Input) (most int) {
	rows := bytes.Fields(bytes.Clone(in.Text))[2:]
	for queue := [][3]int{{0, 0, 0}}; len(queue) > 0; queue = queue[1:] {
		i, j, steps := queue[0][0], queue[0][1], queue[0][2]
		if min(i, j) >= 0 && i < len(rows) && j < len(rows[i]) && rows[i][j] == '.' {
			rows[i][j], most = '#', steps
			queue = append(queue, [3]int{i + 1, j, steps + 1}, [3]int{i - 1, j, steps + 1},
				[3]int{i, j + 1, steps + 1}, [3]int{i, j - 1, steps + 1})
		}
	}
	return most
}

type entries [][2]int64

func (e entries) Len() int           { return len(e) }
func (e entries) Less(i, j int) bool { return e[i][0] < e[j][0] }
func (e entries) Swap(i, j int)      { e[i], e[j] = e[j], e[i] }
func (e *entries) Push(x any)        { *e = append(*e, x.([2]int64)) }
func (e *entries) Pop() any {
	last := (*e)[len(*e)-1]
	*e = (*e)[:len(*e)-1]
	return last
}

// scans counts the edges that a search from vertex 1 looks at: Dijkstra's with no check for stale entries, or SPFA.
func scans(v []int64, byDistance bool) (count int64) {
	edges := map[int64][][2]int64{}
	for row := range slices.Chunk(v[2:], 3) {
		edges[row[0]] = append(edges[row[0]], [2]int64{row[1], row[2]})
		edges[row[1]] = append(edges[row[1]], [2]int64{row[0], row[2]})
	}
	distance, queued, queue := map[int64]int64{1: 0}, map[int64]bool{}, &entries{{0, 1}}
	for queue.Len() > 0 {
		from := heap.Pop(queue).([2]int64)[1]
		queued[from] = false
		for _, edge := range edges[from] {
			count++
			to, through := edge[0], distance[from]+edge[1]
			if old, seen := distance[to]; seen && old <= through {
				continue
			}
			distance[to] = through
			if byDistance {
				heap.Push(queue, [2]int64{through, to})
			} else if !queued[to] {
				heap.Push(queue, [2]int64{count, to})
			}
			queued[to] = true
		}
	}
	return count
}
