package rule_test

import (
	"strings"
	"testing"

	"github.com/sente/sente/internal/spec"
)

func TestLinkedTotalsReachTheLargestSizes(t *testing.T) {
	const layout = "K L M N\nA_1 ... A_K\nB_1 ... B_L\nC_1 ... C_M\n\n" +
		"1 <= K, L, M <= 1000\n1 <= N <= 10^6\n1 <= A_i, B_i, C_i <= 10^9\n"
	for _, rules := range []string{
		"A_1 + ... + A_K = B_1 + ... + B_L = N",
		"A_1 + ... + A_K = B_1 + ... + B_L = C_1 + ... + C_M = N",
		"A_1 + ... + A_K < B_1 + ... + B_L <= N",
		"A_1 + ... + A_K = B_1 + ... + B_L\nB_i <= 5",
	} {
		s, err := spec.Parse("input.spec", layout+rules)
		if err != nil {
			t.Fatal(err)
		}
		in, err := s.Generate(spec.Request{Seed: 1, Share: 1})
		if err != nil {
			t.Fatalf("%q: %v", rules, err)
		}
		if _, err := s.Read(in.Text); err != nil || !strings.HasPrefix(string(in.Text), "1000 1000 1000 ") {
			t.Errorf("%q: got %.30q, and %v", rules, in.Text, err)
		}
	}
}
