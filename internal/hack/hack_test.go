package hack

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/internal/program"
)

func build(t *testing.T, b program.Builder, tool, name, source string) *program.Program {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(err)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := b.Build(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestForReadsTheSource(t *testing.T) {
	t.Setenv("SENTE_CACHE", t.TempDir())
	const main = "\nint main() {}"
	for _, c := range []struct{ tool, name, source, want string }{
		{"python3", "a.py", "from collections import Counter\nprint(f'{1}', '{}')  # set()", ""},
		{"python3", "a.py", "c = Counter(a)", "CPython's dict"},
		{"python3", "a.py", "c = {'a': 1}", "CPython's dict"},
		{"python3", "a.py", "c = {x for x in a}", "CPython's set"},
		{"python3", "a.py", "c, d = set(), {}", "CPython's dict|CPython's set"},
		{"g++", "a.cpp", "#include <unordered_map>\n// unordered_set\nunsigned long long sum;" + main, ""},
		{"g++", "a.cpp", "#define table gp_hash_table" + main, "gp_hash_table"},
		{"g++", "a.cpp", "unsigned long long h[2]; void add(char c) { h[1] = h[0] * 31 + c; }" + main, "Thue–Morse"},
	} {
		hacks := For(t.Context(), program.Builder{}, build(t, program.Builder{}, c.tool, c.name, c.source))
		wanted := strings.FieldsFunc(c.want, func(r rune) bool { return r == '|' })
		if !slices.EqualFunc(hacks, wanted, func(h Hack, words string) bool { return strings.Contains(h.Name, words) }) {
			t.Errorf("%q: got %v, want %q", c.source, hacks, wanted)
		}
	}
}

func TestForKnowsPyPyBehindALink(t *testing.T) {
	t.Setenv("SENTE_CACHE", t.TempDir())
	standIn, err := exec.LookPath("true")
	if err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	image, _ := os.ReadFile(standIn)
	if err := os.WriteFile(filepath.Join(dir, "pypy3"), image, 0o700); err != nil {
		t.Fatal(err)
	}
	b := program.Builder{Python: filepath.Join(dir, "python3")}
	if err := os.Symlink("pypy3", b.Python); err != nil {
		t.Skip(err)
	}
	if hacks := For(t.Context(), b, build(t, b, "true", "a.py", "set()")); len(hacks) != 1 || !strings.Contains(hacks[0].Name, "PyPy") {
		t.Errorf("got %v", hacks)
	}
}

// comparisons counts what the table that its argument names has to compare, for the keys on its input.
const comparisons = `#include <cstdio>
#include <ext/pb_ds/assoc_container.hpp>
#include <unordered_map>
long long compared;
struct Equal { bool operator()(long long a, long long b) const { compared++; return a == b; } };
int main(int, char** argv) {
	std::unordered_map<long long, int, std::hash<long long>, Equal> table;
	__gnu_pbds::gp_hash_table<long long, int, std::hash<long long>, Equal> gp;
	long long count, key;
	std::scanf("%lld", &count);
	if (*argv[1] == 'r') table.reserve(count);
	while (std::scanf("%lld", &key) == 1) ++(*argv[1] == 'g' ? gp[key] : table[key]);
	std::printf("%lld", compared);
}`

func TestRealCppTables(t *testing.T) {
	t.Setenv("SENTE_CACHE", t.TempDir())
	p := build(t, program.Builder{}, "g++", "a.cpp", comparisons)
	hacks := For(t.Context(), program.Builder{}, p)
	if len(hacks) != 3 {
		t.Fatalf("got %v", hacks)
	}
	const count = 5000
	for _, c := range []struct {
		lo, hi int64
		least  [3]int // comparisons for each value, in each table
	}{
		{1, 1e6, [3]int{700, 180, 480}},
		{-1e6, 1e6, [3]int{700, 180, 480}},
		{-1e6, -1, [3]int{700, 180, 480}},
		{math.MinInt64, math.MaxInt64, [3]int{1500, 2400, 2400}},
	} {
		for i, table := range []string{"unordered", "reserved", "gp"} {
			values := hacks[i].Numbers(c.lo, c.hi, count)
			checkBounds(t, values, c.lo, c.hi, count)
			argv := p.Argv(0, table)
			run := exec.CommandContext(t.Context(), argv[0], argv[1:]...)
			run.Stdin = strings.NewReader(fmt.Sprint(count, " ", strings.Trim(fmt.Sprint(values), "[]")))
			said, err := run.Output()
			var compared int
			if _, scanErr := fmt.Sscan(string(said), &compared); err != nil || scanErr != nil || compared/count < c.least[i] {
				t.Errorf("%s in %d..%d: %d comparisons for each value; %v", table, c.lo, c.hi, compared/count, err)
			}
		}
	}
}

func checkBounds(t *testing.T, values []int64, lo, hi int64, count int) {
	t.Helper()
	if values != nil && (len(values) != count || slices.Min(values) < lo || slices.Max(values) > hi) {
		t.Errorf("%d values in %d..%d, want %d in %d..%d", len(values), slices.Min(values), slices.Max(values), count, lo, hi)
	}
}

var attacks = []func(lo, hi int64, count int) []int64{
	cpythonDict.attack, pypyDict.attack, attackCPythonSet, attackGPTable,
	growth{[]stage{{1, 13}, {14, 59}, {60, 127}}, true}.attack,
}

func TestNoRoom(t *testing.T) {
	for i, attack := range attacks {
		if attack(1, 100, 1000) != nil || attack(1, 1e9, 10) != nil || attack(5, 5, 1000) != nil || attack(1, 1e9, 0) != nil {
			t.Errorf("attack %d gives values", i)
		}
	}
}

func FuzzBounds(f *testing.F) {
	f.Add(int64(math.MinInt64), int64(math.MaxInt64), uint16(1000))
	f.Add(int64(math.MaxInt64-1e6), int64(math.MaxInt64), uint16(1000))
	f.Add(int64(math.MinInt64), int64(math.MinInt64+1e6), uint16(1000))
	f.Add(int64(7), int64(7+512), uint16(1000))
	f.Fuzz(func(t *testing.T, lo, hi int64, count uint16) {
		for _, attack := range attacks {
			checkBounds(t, attack(lo, hi, int(count)), lo, hi, int(count))
		}
	})
}

func FuzzParseGrowth(f *testing.F) {
	f.Add("1\n1 13\n14 59\n")
	f.Add("0\n0 0")
	f.Fuzz(func(t *testing.T, said string) {
		if g, err := parseGrowth(said); err == nil {
			checkBounds(t, g.attack(1, 1e9, 100), 1, 1e9, 100)
		}
	})
}

func FuzzCodeOf(f *testing.F) {
	f.Add("a = '''#''' # \"\n/* */ '\\''")
	f.Fuzz(func(t *testing.T, source string) {
		if !strings.ContainsAny(source, `#/"'`) && codeOf(source, true)+codeOf(source, false) != source+source {
			t.Error("plain code was changed")
		}
	})
}

func TestThueMorseStringsCollide(t *testing.T) {
	for _, base := range []uint64{3, 31, 131, 1e9 + 7, math.MaxUint64} {
		texts, hashes := map[string]bool{}, map[uint64]bool{}
		for index := range 8 {
			text := thueMorse("abc", 3100, index)
			var hash uint64
			for _, letter := range text {
				hash = hash*base + uint64(letter)
			}
			texts[string(text)], hashes[hash] = true, true
		}
		if len(texts) != 8 || len(hashes) != 1 {
			t.Errorf("base %d: %d strings have %d hashes", base, len(texts), len(hashes))
		}
	}
	if thueMorse("ab", 1023, 0) != nil || thueMorse("a", 1024, 0) != nil {
		t.Error("a string without room")
	}
}
