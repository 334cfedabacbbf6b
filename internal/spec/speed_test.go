package spec

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const reader = `#include <iostream>
int main(int argc, char**) {
  if (argc > 1) std::ios::sync_with_stdio(false), std::cin.tie(nullptr);
  long long x, sum = 0;
  while (std::cin >> x) sum += x;
  std::cout << sum;
}`

// BenchmarkMillionValues reports the time to make an input, as a share of what C++ needs to read it with cin.
func BenchmarkMillionValues(b *testing.B) {
	dir := b.TempDir()
	source, program, input := filepath.Join(dir, "read.cpp"), filepath.Join(dir, "read"), filepath.Join(dir, "input")
	if err := os.WriteFile(source, []byte(reader), 0o600); err != nil {
		b.Fatal(err)
	}
	if said, err := exec.Command("g++", "-O2", "-o", program, source).CombinedOutput(); err != nil {
		b.Skipf("%v: %s", err, said)
	}
	read := func(args ...string) time.Duration {
		file, err := os.Open(input)
		if err != nil {
			b.Fatal(err)
		}
		defer file.Close()
		cmd := exec.Command(program, args...)
		cmd.Stdin = file
		began := time.Now()
		if err := cmd.Run(); err != nil {
			b.Fatal(err)
		}
		return time.Since(began)
	}
	for name, text := range map[string]string{
		"array":   "N\nA_1 ... A_N\n\n1 <= N <= 10^6\n1 <= A_i <= 10^9\n",
		"ranges":  "N Q\nL_1 R_1\n:\nL_Q R_Q\n\n1 <= N <= 10^9\n1 <= Q <= 500000\n1 <= L_i <= R_i <= N\n",
		"tree":    "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n2 <= N <= 500000\n(u_i, v_i) is a tree\n",
		"queries": "Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 x y\n2 x\n\n1 <= Q <= 400000\n1 <= x, y <= 10^9\n",
	} {
		b.Run(name, func(b *testing.B) {
			s := mustParse(b, text)
			var making, plain, unsynced time.Duration
			for k := 0; b.Loop(); k++ {
				began := time.Now()
				in, err := s.Planned(b.Context(), s.Plan(1, k%3))
				making += time.Since(began)
				if err == nil {
					err = os.WriteFile(input, in.Text, 0o600)
				}
				if err != nil {
					b.Fatal(err)
				}
				plain, unsynced = plain+read(), unsynced+read("unsynced")
			}
			b.ReportMetric(float64(making.Milliseconds())/float64(b.N), "ms/input")
			b.ReportMetric(float64(making)/float64(plain), "x-cin")
			b.ReportMetric(float64(making)/float64(unsynced), "x-unsynced-cin")
		})
	}
}
