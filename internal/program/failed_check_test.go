//go:build unix

package program

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sente/sente/internal/process"
)

// runChecked builds a source with checks, and returns what runs it and gives all that it said.
func runChecked(t *testing.T, name, source string) (*Program, func(args ...string) (process.Result, string)) {
	t.Helper()
	t.Setenv("SENTE_CACHE", t.TempDir())
	p, err := Builder{Checked: true}.Build(t.Context(), filepath.Join(folderWith(t, name, source), name))
	if err != nil {
		t.Fatal(err)
	}
	return p, func(args ...string) (process.Result, string) {
		result, said, err := process.Capture(t.Context(), process.Command{Argv: p.Argv(0, args...)})
		if err != nil {
			t.Fatal(err)
		}
		return result, said + "\n" + result.Signal
	}
}

func TestChecksOfCpp(t *testing.T) {
	need(t, "g++")
	const harmless, ownLimit = "harmless", ""
	cases := []struct{ code, fault string }{
		{"out = v[3 * one];", "index out of range of a vector"},
		{"out = std::array<int, 1>{}[one];", "index out of range of an array"},
		{"out = std::string()[one];", "index out of range of a string"},
		{"out = std::queue<int>().front();", "front() of an empty queue"},
		{"out = v.at(3 * one);", "uncaught std::out_of_range: vector::_M_range_check"},
		{"out = std::accumulate(v.begin(), v.end(), 0);", "signed integer overflow: 2147483647 + 2147483647 cannot"},
		{"out = v.data()[3 * one];", "index out of bounds (heap-buffer-overflow)"},
		{"int a[4]{}; out = a[4 * one];", "index 4 out of bounds for type 'int [4]'"},
		{"out = *(int*)(long)zero;", "access through a bad pointer or index"},
		{"out = 5 / zero;", "division by zero"},
		{"out = 1 << 40 * one;", "shift exponent 40 is too large"},
		{"out = [&]() -> int { if (zero) return 1; }();", "execution reached the end of a value-returning function"},
		{"assert(zero > 0);", "assertion failed: zero > 0"},
		{"out = endless(one);", ownLimit},
		{"out = std::vector<char>(1LL << 50 * one).back();", ownLimit},
		{"int a[zero]; out = sizeof a;", harmless},
		{"std::vector<int> none; std::memcpy(none.data(), v.data(), zero);", harmless},
		{"out = -one << 3; out = 3 * one << 31;", harmless},
		{"int* volatile a = new int[2]; delete a; a = new int;", harmless},
		{"out = *(int*)((char*)v.data() + one);", harmless},
		{"bool b[2]; std::memset(b, -1, 2); out = b[one];", harmless},
	}
	var source strings.Builder
	for _, header := range strings.Fields("array cassert cstring numeric queue string vector") {
		fmt.Fprintf(&source, "#include <%s>\n", header)
	}
	source.WriteString(`volatile int out;
		int endless(int k) { volatile int kept = k; return endless(k) ^ kept; }
		int main(int argc, char** argv) {
		int one = argc - 1, zero = argc - 2; std::vector<int> v(3, 2147483647);` + "\n")
	for i, c := range cases {
		fmt.Fprintf(&source, "if (std::stoi(argv[1]) == %d) { %s }\n", i, c.code)
	}
	p, run := runChecked(t, "main.cpp", source.String()+"}")
	for i, c := range cases {
		result, said := run(fmt.Sprint(i))
		fault, site := Fault(said), p.CrashSite(said)
		isRight := strings.HasPrefix(fault, c.fault) && strings.Contains(site, c.code)
		switch c.fault {
		case harmless:
			isRight = result.OK()
		case ownLimit:
			isRight = !result.OK() && !FailedCheck(said)
		}
		if !isRight {
			t.Errorf("%s: got %q at %q, want %q, from\n%.2000s", c.code, fault, site, c.fault, said)
		}
	}
}

func TestCheckedBuildLinksWhatAJudgeDoes(t *testing.T) {
	need(t, "g++")
	_, run := runChecked(t, "main.cpp", `struct S { static const int N = 0; };
		inline const int& least(const int& a, const int& b) { return a < b ? a : b; }
		int main(int argc, char**) { return least(argc, S::N); }`)
	if result, said := run(); !result.OK() {
		t.Error(said)
	}
}

func TestCrashesOfOtherLanguages(t *testing.T) {
	for _, c := range []struct {
		tool, name, source, fault string
		findsFaults               bool
	}{
		{
			"rustc", "main.rs", "fn main() { assert!(!cfg!(debug_assertions));\n" +
				"println!(\"{}\", std::env::args().count() as i32 + i32::MAX); }",
			"attempt to add with overflow", true,
		},
		{
			"go", "main.go", "package main\nfunc at(a []int) int { return a[0] }\nfunc main() { at(nil) }",
			"index out of range [0] with length 0", false,
		},
		{"python3", "main.py", "def f():\n  __import__('json').loads('')\nf()", "", false},
		{
			"javac", "Main.java", "public class Main { public static void main(String[] a) { f(); }\n" +
				"static void f() { Integer.parseInt(\"\"); } }",
			"", false,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			need(t, c.tool)
			p, run := runChecked(t, c.name, c.source)
			_, said := run()
			if fault, site := Fault(said), p.CrashSite(said); fault != c.fault || !strings.HasPrefix(site, c.name+":2: ") {
				t.Errorf("got %q at %q from\n%s", fault, site, said)
			}
			if got := (Builder{}).FindsFaults(p.Name); got != c.findsFaults {
				t.Errorf("FindsFaults is %t", got)
			}
		})
	}
}

var faultsByReport = map[string]string{
	"AddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL\nSIGSEGV":                "",
	"==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes\nSIGABRT":         "",
	"==7==Shadow memory range interleaves with an existing memory mapping.":                "",
	"thread 'main' has overflowed its stack\nfatal runtime error: stack overflow\nSIGABRT": "",

	"\nSIGILL": "undefined behaviour, such as an overflow or a bad index",
	"Error: attempt to subscript, but \nit is empty.\n\nObjects involved": "attempt to subscript, but it is empty",
	"Assertion failed: (n > 0), function main, file a.c, line 3.":         "assertion failed: (n > 0)",
}

func TestFault(t *testing.T) {
	for said, want := range faultsByReport {
		if got := Fault(said); got != want {
			t.Errorf("%q: got %q, want %q", said, got, want)
		}
	}
}

func FuzzFault(f *testing.F) {
	for said := range faultsByReport {
		f.Add(said)
	}
	f.Fuzz(func(t *testing.T, said string) {
		if fault := Fault(said); strings.Contains(fault, "\n") {
			t.Errorf("got %q", fault)
		}
	})
}
