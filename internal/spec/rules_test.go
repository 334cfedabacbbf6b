package spec

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These tests hold the engine to checkers that share no code with it, over random combinations of rules.

// A family is a layout with small bounds, every input within them, and further rules with their meanings.
type family[V any] struct {
	spec  string
	all   func(yield func(text string, values V))
	rules map[string]func(V) bool
}

const combinationsPerFamily = 30

// check tries each rule alone, and then random pairs and triples.
func (f family[V]) check(t *testing.T) {
	t.Parallel()
	var texts []string
	var values []V
	f.all(func(text string, v V) { texts, values = append(texts, text), append(values, v) })
	names := slices.Sorted(maps.Keys(f.rules))
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range len(names) + combinationsPerFamily {
		chosen := []string{names[round%len(names)]}
		for round >= len(names) && len(chosen) < 2+round%2 {
			chosen = append(chosen, names[rng.IntN(len(names))])
		}
		valid := map[string]bool{}
		for i, text := range texts {
			if !slices.ContainsFunc(chosen, func(rule string) bool { return !f.rules[rule](values[i]) }) {
				valid[text] = true
			}
		}
		if err := agrees(t, f.spec+strings.Join(chosen, "\n"), texts, valid, len(chosen) == 1, rng); err != nil {
			t.Errorf("%q: %v", chosen, err)
		}
	}
}

// agrees compares the four jobs of a spec, and its printed form, with the inputs that are known to be valid.
func agrees(t *testing.T, content string, texts []string, valid map[string]bool, mustGenerate bool, rng *rand.Rand) error {
	s, err := Parse("spec", content)
	var all []*Input
	if err == nil {
		all, err = s.All(false)
	}
	if len(valid) == 0 && err == nil {
		return fmt.Errorf("a contradiction lists %q", all[0].Text)
	}
	if len(valid) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	for _, in := range all {
		if !valid[string(in.Text)] {
			return fmt.Errorf("it lists the invalid %q", in.Text)
		}
	}
	if len(all) != len(valid) {
		return fmt.Errorf("it lists %d inputs of %d", len(all), len(valid))
	}
	again, err := Parse("printed", s.String())
	if err != nil || again.String() != s.String() {
		return fmt.Errorf("it prints as %q, which reads back as %q: %w", s, again, err)
	}
	for range 100 {
		text := texts[rng.IntN(len(texts))]
		for _, reader := range []*Spec{s, again} {
			if _, err := reader.Read([]byte(text)); (err == nil) != valid[text] {
				return fmt.Errorf("reading %q gives %w", text, err)
			}
		}
	}
	return generatesAndShrinks(t, s, valid, mustGenerate || 20*len(valid) > len(texts))
}

func generatesAndShrinks(t *testing.T, s *Spec, valid map[string]bool, mustGenerate bool) (err error) {
	for k := range 6 {
		if in, err := s.Planned(t.Context(), s.Plan(uint64(len(valid)), 3*k)); err == nil && !valid[string(in.Text)] {
			return fmt.Errorf("it plans the invalid %q", in.Text)
		}
		in, err := s.Generate(Request{Seed: 5, Index: 9 * k, Share: float64(k / 5)})
		if err != nil && !mustGenerate {
			return nil //nolint:nilerr // Few inputs are valid, and the generator may say that it found none.
		}
		if err != nil {
			return err
		}
		if !valid[string(in.Text)] {
			return fmt.Errorf("it generates the invalid %q", in.Text)
		}
		if k < 5 {
			continue
		}
		s.Shrink(t.Context(), in, nil, func(smaller *Input) bool {
			if !valid[string(smaller.Text)] {
				err = fmt.Errorf("it shrinks to the invalid %q", smaller.Text)
			}
			return true
		})
		return err
	}
	return nil
}

// tuples yields every sequence of a length over some items.
func tuples[T any](length int, items []T, yield func([]T)) {
	if length == 0 {
		yield(nil)
		return
	}
	tuples(length-1, items, func(prefix []T) {
		for _, item := range items {
			yield(append(slices.Clone(prefix), item))
		}
	})
}

func line(numbers ...int) string { return strings.Trim(fmt.Sprint(numbers), "[]") + "\n" }

func countIf[T any](items []T, test func(T) bool) (count int) {
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

func every[T any](items []T, test func(T) bool) bool { return countIf(items, test) == len(items) }

func occurs[T comparable](items []T, x T) int {
	return countIf(items, func(y T) bool { return x == y })
}

func noRepeats[T comparable](items []T) bool {
	return every(items, func(x T) bool { return occurs(items, x) == 1 })
}

// sumOf adds up a term of each index from 1 and its element.
func sumOf(a []int, term func(i, x int) int) (sum int) {
	for i, x := range a {
		sum += term(i+1, x)
	}
	return sum
}

func plainSum(a []int) int { return sumOf(a, func(_, x int) int { return x }) }

func isPalindrome[T comparable](items []T) bool {
	reversed := slices.Clone(items)
	slices.Reverse(reversed)
	return slices.Equal(items, reversed)
}

func TestRulesAboutAnArray(t *testing.T) {
	type input struct {
		k int
		a []int
	}
	each := func(test func(x int) bool) func(input) bool { return func(v input) bool { return every(v.a, test) } }
	family[input]{
		spec: "N K\nA_1 ... A_N\n\n1 <= N <= 4\n1 <= K <= 3\n0 <= A_i <= 4\n",
		all: func(yield func(string, input)) {
			for n := 1; n <= 4; n++ {
				for k := 1; k <= 3; k++ {
					tuples(n, []int{0, 1, 2, 3, 4}, func(a []int) { yield(line(n, k)+line(a...), input{k, a}) })
				}
			}
		},
		rules: map[string]func(input) bool{
			"A_i are distinct":                     func(v input) bool { return noRepeats(v.a) },
			"A_1 < A_2 < ... < A_N":                func(v input) bool { return noRepeats(v.a) && slices.IsSorted(v.a) },
			"A_i <= A_{i+1}":                       func(v input) bool { return slices.IsSorted(v.a) },
			"A is a palindrome":                    func(v input) bool { return isPalindrome(v.a) },
			"A is a permutation of 1..N":           func(v input) bool { return noRepeats(v.a) && slices.Min(v.a) == 1 && slices.Max(v.a) == len(v.a) },
			"A_1 + ... + A_N = 2K":                 func(v input) bool { return plainSum(v.a) == 2*v.k },
			"The sum of A_i is at most 5":          func(v input) bool { return plainSum(v.a) <= 5 },
			"The sum of A_i is odd":                func(v input) bool { return plainSum(v.a)%2 == 1 },
			"A_1 + A_3 + ... + A_N <= 3":           func(v input) bool { return sumOf(v.a, func(i, x int) int { return i % 2 * x }) <= 3 },
			`\sum_{i=1}^{N-1} A_i <= 2`:            func(v input) bool { return plainSum(v.a[:len(v.a)-1]) <= 2 },
			"1*A_1 + ... + N*A_N >= 9":             func(v input) bool { return sumOf(v.a, func(i, x int) int { return i * x }) >= 9 },
			`A_i \in \{0,1,4\}`:                    each(func(x int) bool { return x < 2 || x == 4 }),
			"A_i is a power of 2":                  each(func(x int) bool { return x == 1 || x == 2 || x == 4 }),
			`A_i \equiv 1 \pmod 3`:                 each(func(x int) bool { return x%3 == 1 }),
			"A_i is prime":                         each(func(x int) bool { return x == 2 || x == 3 }),
			"A_i != K":                             func(v input) bool { return occurs(v.a, v.k) == 0 },
			"A_i < i":                              func(v input) bool { return sumOf(v.a, func(i, x int) int { return max(0, x-i+1) }) == 0 },
			"A_i >= 1 (1 <= i <= min(N,2))":        func(v input) bool { return slices.Min(v.a[:min(len(v.a), 2)]) >= 1 },
			"If K = 1, A_N >= 2":                   func(v input) bool { return v.k != 1 || v.a[len(v.a)-1] >= 2 },
			"A has at least one multiple of K":     func(v input) bool { return countIf(v.a, func(x int) bool { return x%v.k == 0 }) >= 1 },
			"There is an i such that A_i = 4":      func(v input) bool { return occurs(v.a, 4) >= 1 },
			"A contains exactly two 0":             func(v input) bool { return occurs(v.a, 0) == 2 },
			"Each value occurs at most twice in A": func(v input) bool { return every(v.a, func(x int) bool { return occurs(v.a, x) <= 2 }) },
			"Each of 1..K occurs at least once in A": func(v input) bool {
				return every([]int{1, 2, 3}[:v.k], func(x int) bool { return occurs(v.a, x) >= 1 })
			},
			"N * K <= 6": func(v input) bool { return len(v.a)*v.k <= 6 },
			"N is even":  func(v input) bool { return len(v.a)%2 == 0 },
		},
	}.check(t)
}

func isBalanced(s string) bool {
	s = strings.ReplaceAll(s, "a", "")
	for strings.Contains(s, "()") {
		s = strings.ReplaceAll(s, "()", "")
	}
	return s == ""
}

func TestRulesAboutStrings(t *testing.T) {
	type input struct{ s, t string }
	sorted := func(s string) string { return string(slices.Sorted(slices.Values([]byte(s)))) }
	family[input]{
		spec: "S\nT\n\n1 <= |S|, |T| <= 4\nS consists of `a`, `(` and `)`\nT consists of 0 and 1\n",
		all: func(yield func(string, input)) {
			for length := range 16 {
				tuples(1+length/4, []byte("a()"), func(s []byte) {
					tuples(1+length%4, []byte("01"), func(t []byte) { yield(fmt.Sprintf("%s\n%s\n", s, t), input{string(s), string(t)}) })
				})
			}
		},
		rules: map[string]func(input) bool{
			"S is a palindrome":                   func(v input) bool { return isPalindrome([]byte(v.s)) },
			"T is a palindrome":                   func(v input) bool { return isPalindrome([]byte(v.t)) },
			"S is a balanced bracket sequence":    func(v input) bool { return isBalanced(v.s) },
			"T has no leading zero":               func(v input) bool { return v.t == "0" || v.t[0] != '0' },
			"S contains exactly one a":            func(v input) bool { return strings.Count(v.s, "a") == 1 },
			"T contains at least one 0 and one 1": func(v input) bool { return strings.Contains(v.t, "0") && strings.Contains(v.t, "1") },
			"T contains at most one 1":            func(v input) bool { return strings.Count(v.t, "1") <= 1 },
			"|S| = |T|":                           func(v input) bool { return len(v.s) == len(v.t) },
			"|S| + |T| <= 5":                      func(v input) bool { return len(v.s+v.t) <= 5 },
			"|T| is even":                         func(v input) bool { return len(v.t)%2 == 0 },
			"S starts with a":                     func(v input) bool { return v.s[0] == 'a' },
			"T ends with 0":                       func(v input) bool { return strings.HasSuffix(v.t, "0") },
			"T_i != T_{i+1}":                      func(v input) bool { return !strings.Contains(v.t, "00") && !strings.Contains(v.t, "11") },
			"S_i != S_j (i != j)":                 func(v input) bool { return noRepeats([]byte(v.s)) },
			"T is a permutation of `0011`":        func(v input) bool { return sorted(v.t) == "0011" },
		},
	}.check(t)
}

func TestRulesAboutAGrid(t *testing.T) {
	inRows := func(test func(count int) bool) func([]string) bool {
		return func(rows []string) bool {
			return every(rows, func(row string) bool { return test(strings.Count(row, "a")) })
		}
	}
	inGrid := func(rows []string, c string) int { return strings.Count(strings.Join(rows, ""), c) }
	family[[]string]{
		spec: "H W\nS_1\n:\nS_H\n\n1 <= H <= 3\n1 <= W <= 2\n|S_i| = W\nS_i consists of a-c\n",
		all: func(yield func(string, []string)) {
			for size := range 6 {
				var rows []string
				tuples(1+size%2, []byte("abc"), func(row []byte) { rows = append(rows, string(row)) })
				tuples(1+size/2, rows, func(grid []string) { yield(line(len(grid), len(grid[0]))+strings.Join(grid, "\n")+"\n", grid) })
			}
		},
		rules: map[string]func([]string) bool{
			"Each S_i contains exactly one a":  inRows(func(count int) bool { return count == 1 }),
			"Each S_i contains at least one a": inRows(func(count int) bool { return count >= 1 }),
			"Each S_i contains at most one a":  inRows(func(count int) bool { return count <= 1 }),
			"The grid contains exactly one b":  func(rows []string) bool { return inGrid(rows, "b") == 1 },
			"The grid contains at least two c": func(rows []string) bool { return inGrid(rows, "c") >= 2 },
			"The grid contains at most one a":  func(rows []string) bool { return inGrid(rows, "a") <= 1 },
			"S_i are distinct":                 noRepeats[string],
			"S_i is a palindrome": func(rows []string) bool {
				return every(rows, func(row string) bool { return isPalindrome([]byte(row)) })
			},
			"S_{1,1} = `c`": func(rows []string) bool { return rows[0][0] == 'c' },
			"H * W >= 2":    func(rows []string) bool { return len(rows)*len(rows[0]) >= 2 },
		},
	}.check(t)
}

func TestRulesAboutTwoArrays(t *testing.T) {
	type input struct{ a, b []int }
	family[input]{
		spec: "N\nA_1 ... A_N\nB_1 ... B_N\n\n1 <= N <= 3\n1 <= A_i, B_i <= 4\n",
		all: func(yield func(string, input)) {
			for n := 1; n <= 3; n++ {
				tuples(2*n, []int{1, 2, 3, 4}, func(v []int) { yield(line(n)+line(v[:n]...)+line(v[n:]...), input{v[:n], v[n:]}) })
			}
		},
		rules: map[string]func(input) bool{
			"A != B":               func(v input) bool { return !slices.Equal(v.a, v.b) },
			"A_i != B_i":           func(v input) bool { return sumOf(v.a, func(i, x int) int { return occurs(v.b[i-1:i], x) }) == 0 },
			"A_i != B_j":           func(v input) bool { return every(v.a, func(x int) bool { return occurs(v.b, x) == 0 }) },
			"A_i < B_i":            func(v input) bool { return sumOf(v.a, func(i, x int) int { return max(0, x+1-v.b[i-1]) }) == 0 },
			"A and B are distinct": func(v input) bool { return noRepeats(slices.Concat(v.a, v.b)) },
			"B is a permutation of A": func(v input) bool {
				return every(v.a, func(x int) bool { return occurs(v.a, x) == occurs(v.b, x) })
			},
			"The sum of A_i * B_i is at most 9": func(v input) bool { return sumOf(v.a, func(i, x int) int { return x * v.b[i-1] }) <= 9 },
			"B_i <= A_1 + ... + A_N":            func(v input) bool { return slices.Max(v.b) <= plainSum(v.a) },
			`\prod_{i=1}^N A_i <= 6`: func(v input) bool {
				product := 1
				for _, x := range v.a {
					product *= x
				}
				return product <= 6
			},
			"A is a parent array": func(v input) bool {
				// The root is its own parent or has none; from each vertex, the parents must lead to it.
				top := func(x int) int {
					for range v.a {
						if v.a[x-1] <= len(v.a) {
							x = v.a[x-1]
						}
					}
					return x
				}
				isRoot := v.a[top(1)-1] > len(v.a) || v.a[top(1)-1] == top(1)
				return isRoot && sumOf(v.a, func(i, _ int) int { return occurs([]int{top(1)}, top(i)) }) == len(v.a)
			},
		},
	}.check(t)
}

type graphInput struct {
	n     int
	edges [][2]int
}

// reaches follows the edges, one way or both, for at least one step.
func (g graphInput) reaches(from, to int, bothWays bool) bool {
	reached := map[int]bool{}
	for range g.n + 1 {
		for _, e := range g.edges {
			reached[e[1]] = reached[e[1]] || e[0] == from || reached[e[0]]
			reached[e[0]] = reached[e[0]] || bothWays && (e[1] == from || reached[e[1]])
		}
	}
	return reached[to]
}

func (g graphInput) connected() bool {
	return every([]int{2, 3, 4}[:g.n-1], func(v int) bool { return g.reaches(1, v, true) })
}

func (g graphInput) loopless() bool {
	return every(g.edges, func(e [2]int) bool { return e[0] != e[1] })
}

func (g graphInput) singleEdges() bool {
	return every(g.edges, func(e [2]int) bool {
		return countIf(g.edges, func(f [2]int) bool { return f == e || f == [2]int{e[1], e[0]} }) == 1
	})
}

func everyGraph(yield func(string, graphInput)) {
	for n := 1; n <= 4; n++ {
		var pairs [][2]int
		tuples(2, []int{1, 2, 3, 4}[:n], func(e []int) { pairs = append(pairs, [2]int(e)) })
		for m := range 4 {
			tuples(m, pairs, func(edges [][2]int) {
				text := line(n, m)
				for _, e := range edges {
					text += line(e[:]...)
				}
				yield(text, graphInput{n, edges})
			})
		}
	}
}

const smallGraphs = "N M\nu_1 v_1\n:\nu_M v_M\n\n1 <= N <= 4\n0 <= M <= 3\n1 <= u_i, v_i <= N\n"

func TestRulesAboutAGraph(t *testing.T) {
	family[graphInput]{
		spec: smallGraphs,
		all:  everyGraph,
		rules: map[string]func(graphInput) bool{
			"The graph is connected":          graphInput.connected,
			"The graph is a tree":             func(g graphInput) bool { return g.connected() && len(g.edges) == g.n-1 },
			"The graph is simple":             func(g graphInput) bool { return g.loopless() && g.singleEdges() },
			"The graph has no self-loops":     graphInput.loopless,
			"The graph has no multiple edges": graphInput.singleEdges,
			"(u_i, v_i) are distinct":         func(g graphInput) bool { return noRepeats(g.edges) },
			"u_i <= v_i":                      func(g graphInput) bool { return every(g.edges, func(e [2]int) bool { return e[0] <= e[1] }) },
			"The graph is bipartite": func(g graphInput) bool {
				found := false
				tuples(g.n, []bool{false, true}, func(side []bool) {
					found = found || every(g.edges, func(e [2]int) bool { return side[e[0]-1] != side[e[1]-1] })
				})
				return found
			},
			"The intervals [u_i, v_i] do not overlap": func(g graphInput) bool {
				return every([]int{1, 2, 3, 4}, func(x int) bool {
					return countIf(g.edges, func(e [2]int) bool { return e[0] <= x && x <= e[1] }) <= 1
				})
			},
		},
	}.check(t)
}

func TestRulesAboutADirectedGraph(t *testing.T) {
	others := func(g graphInput) []int { return []int{2, 3, 4}[:g.n-1] }
	family[graphInput]{
		spec: smallGraphs + "The graph is directed\n",
		all:  everyGraph,
		rules: map[string]func(graphInput) bool{
			"The graph is simple":             func(g graphInput) bool { return g.loopless() && noRepeats(g.edges) },
			"The graph has no multiple edges": func(g graphInput) bool { return noRepeats(g.edges) },
			"The graph has no cycles": func(g graphInput) bool {
				return every(g.edges, func(e [2]int) bool { return !g.reaches(e[0], e[0], false) })
			},
			"The graph is strongly connected": func(g graphInput) bool {
				return every(others(g), func(v int) bool { return g.reaches(1, v, false) && g.reaches(v, 1, false) })
			},
			"M >= 2": func(g graphInput) bool { return len(g.edges) >= 2 },
		},
	}.check(t)
}

// replays reports whether queries can be carried out. Kind 1 adds, kind 2 removes its value, and kind 3 takes
// the element that pick chooses, if that is set.
func replays(queries [][]int, isSet bool, pick func(held []int) int) bool {
	var held []int
	for _, q := range queries {
		at := -1
		switch {
		case q[0] == 1 && isSet && slices.Contains(held, q[1]):
			return false
		case q[0] == 1:
			held = append(held, q[1])
			continue
		case q[0] == 3 && pick == nil:
			continue
		case q[0] == 2:
			at = slices.Index(held, q[1])
		case len(held) > 0:
			at = pick(held)
		}
		if at < 0 {
			return false
		}
		held = slices.Delete(held, at, at+1)
	}
	return true
}

func TestRulesAboutQueries(t *testing.T) {
	ofKind := func(kind int) func([]int) bool { return func(q []int) bool { return q[0] == kind } }
	rules := map[string]func([][]int) bool{
		"There is at least one query 3": func(qs [][]int) bool { return countIf(qs, ofKind(3)) >= 1 },
		"There is at most one query 2":  func(qs [][]int) bool { return countIf(qs, ofKind(2)) <= 1 },
		"In query 1, x >= 2":            func(qs [][]int) bool { return every(qs, func(q []int) bool { return q[0] != 1 || q[1] >= 2 }) },
		"In query 2, x is odd":          func(qs [][]int) bool { return every(qs, func(q []int) bool { return q[0] != 2 || q[1]%2 == 1 }) },
		"sum of x <= 5": func(qs [][]int) bool {
			return plainSum(slices.Concat(qs...))-countIf(qs, ofKind(1))-2*countIf(qs, ofKind(2))-3*countIf(qs, ofKind(3)) <= 5
		},
	}
	const addsAndRemoves = "query 1 adds x to a %s\nquery 2 removes x from the %[1]s"
	for state, meaning := range map[string]func([][]int) bool{
		fmt.Sprintf(addsAndRemoves, "multiset"): func(qs [][]int) bool { return replays(qs, false, nil) },
		fmt.Sprintf(addsAndRemoves, "set"):      func(qs [][]int) bool { return replays(qs, true, nil) },
		fmt.Sprintf(addsAndRemoves, "multiset") + "\nquery 3 removes the smallest from the multiset": func(qs [][]int) bool {
			return replays(qs, false, func(held []int) int { return slices.Index(held, slices.Min(held)) })
		},
		"query 1 adds x to a stack\nquery 3 removes from the stack": func(qs [][]int) bool {
			return replays(slices.DeleteFunc(slices.Clone(qs), ofKind(2)), false, func(held []int) int { return len(held) - 1 })
		},
	} {
		withState := map[string]func([][]int) bool{}
		for rule, holds := range rules {
			withState[rule] = func(qs [][]int) bool { return meaning(qs) && holds(qs) }
		}
		t.Run(strconv.Itoa(len(state)), family[[][]int]{
			spec: "Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 x\n2 x\n3\n\n1 <= Q <= 3\n1 <= x <= 3\n" + state + "\n",
			all: func(yield func(string, [][]int)) {
				for count := 1; count <= 3; count++ {
					tuples(count, [][]int{{1, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 2}, {2, 3}, {3}}, func(qs [][]int) {
						text := line(count)
						for _, q := range qs {
							text += line(q...)
						}
						yield(text, qs)
					})
				}
			},
			rules: withState,
		}.check)
	}
}

func TestRulesAboutCases(t *testing.T) {
	overCases := func(term func(a []int) int, most int) func([][]int) bool {
		return func(cases [][]int) bool {
			sum := 0
			for _, a := range cases {
				sum += term(a)
			}
			return sum <= most
		}
	}
	family[[][]int]{
		spec: "T\ncase_1\n:\ncase_T\n\ncase:\nN\nA_1 ... A_N\n\n1 <= T <= 2\n1 <= N <= 3\n1 <= A_i <= 3\n",
		all: func(yield func(string, [][]int)) {
			var arrays [][]int
			for n := 1; n <= 3; n++ {
				tuples(n, []int{1, 2, 3}, func(a []int) { arrays = append(arrays, a) })
			}
			for count := 1; count <= 2; count++ {
				tuples(count, arrays, func(cases [][]int) {
					text := line(count)
					for _, a := range cases {
						text += line(len(a)) + line(a...)
					}
					yield(text, cases)
				})
			}
		},
		rules: map[string]func([][]int) bool{
			"sum of N <= 4":    overCases(func(a []int) int { return len(a) }, 4),
			"sum of N^2 <= 11": overCases(func(a []int) int { return len(a) * len(a) }, 11),
			"sum of 2^N <= 9":  overCases(func(a []int) int { return 1 << len(a) }, 9),
			"The sum of A_i over all test cases is at most 7": overCases(plainSum, 7),
			"The sum of A_i is at most 4":                     func(cases [][]int) bool { return every(cases, func(a []int) bool { return plainSum(a) <= 4 }) },
			"A_i are distinct":                                func(cases [][]int) bool { return every(cases, noRepeats) },
			"A_i <= N":                                        func(cases [][]int) bool { return every(cases, func(a []int) bool { return slices.Max(a) <= len(a) }) },
			"T * N <= 4":                                      func(cases [][]int) bool { return every(cases, func(a []int) bool { return len(cases)*len(a) <= 4 }) },
		},
	}.check(t)
}
