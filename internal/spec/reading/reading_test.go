package reading

import (
	"errors"
	"strings"
	"testing"

	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
)

func read(content string) (*syntax.Spec, error) {
	page, err := statement.Parse(content)
	if err != nil {
		return nil, err
	}
	for tree, err := range Read("spec", page, nil) {
		return tree, err
	}
	return nil, errors.New("it has no reading")
}

// layouts maps a typed layout, with ⏎ for a line break, to how it prints. An empty text means "as it is".
var layouts = map[string]string{
	"N⏎A_1 ... A_N":                 "",
	"N⏎A_0 A_1 ... A_{N-1}":         "",
	"N⏎S_1S_2...S_N":                "",
	"N⏎S_1...S_N":                   "",
	"N⏎A1 A2 ... AN":                "N⏎A_1 A_2 ... A_N",
	"N⏎A₁ ⋯ Aₙ":                     "N⏎A_1 ... A_N",
	"S_1S_2...S_{|S|}":              "S",
	"n d_{12} d_{23} d_{31}":        "",
	"S_x S_y h_1 h_2":               "",
	"A_{11} A_{12}⏎A_{21} A_{22}":   "A_{1,1} A_{1,2}⏎A_{2,1} A_{2,2}",
	"N⏎a_1 b_1 ... a_N b_N":         "",
	"N⏎a_1⏎b_1⏎a_2⏎b_2⏎:⏎:⏎a_N⏎b_N": "N⏎a_1⏎b_1⏎:⏎a_N⏎b_N",
	"N⏎k_1 A_{1,1} ... A_{1,k_1}⏎:⏎k_N A_{N,1} ... A_{N,k_N}": "",
	"N⏎D_{1,2} ... D_{1,N}⏎D_{2,3} ... D_{2,N}⏎⋮⏎D_{N-1,N}":   "N⏎D_{1,2} ... D_{1,N}⏎:⏎D_{N-1,N}",
	"T⏎case_1⏎:⏎case_T⏎⏎case:⏎N⏎A_1 ... A_N":                  "",
	"Q⏎q_1⏎:⏎q_Q⏎⏎q: one of⏎1 k⏎  a_1 ... a_k⏎`?` x⏎`add` x":  "",
	"Q⏎query_1⏎:⏎query_Q⏎Each query is in one of the following formats:⏎1 x_i⏎< x_i": "Q⏎" +
		"query_1⏎:⏎query_Q⏎⏎query: one of⏎1 x⏎`<` x",
}

func lines(s string) string { return strings.ReplaceAll(s, "⏎", "\n") + "\n" }

func TestLayouts(t *testing.T) {
	for layout, want := range layouts {
		if want == "" {
			want = layout
		}
		tree, err := read(lines(layout))
		if err != nil || tree.Unread != nil || tree.String() != lines(want) {
			t.Errorf("%s: got %q, %v", layout, tree, err)
		}
	}
}

func TestErrors(t *testing.T) {
	for content, want := range map[string]string{
		"1 <= N <= 9":                         "the input's layout is missing",
		"N⏎A_1 ... B_N":                       "line 2: `A_1 ... B_N`: the names around the dots",
		"N⏎A_N ... A_1":                       "the names around the dots",
		"N⏎a_1⏎:⏎b_N":                         "line 3: `:`: the lines around these dots",
		"N⏎A_1 ... A_M":                       "the index of A_M must be made of",
		"N⏎N":                                 "N stands for two values",
		"N⏎A_{1,1,1}":                         "at most two",
		"N⏎⏎case:⏎M":                          "nothing before this block uses it",
		"N⏎case_1⏎:⏎case_N⏎case:":             "a block needs its layout",
		"N⏎" + strings.Repeat("1 <= N,", 200): "line 2: ",
		strings.Repeat("N is even⏎", 10_000):  "at most 64 KB",
	} {
		if _, err := read(lines(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: got %v", content, err)
		}
	}
}

func TestTypedPowerIsKeptWithAWarning(t *testing.T) {
	tree, _ := read("N\n\n1 <= N <= 105")
	if !strings.Contains(tree.String(), "N <= 105") || len(tree.Notes) != 1 || !strings.Contains(tree.Notes[0], "10^5") {
		t.Errorf("got %v with the notes %q", tree, tree.Notes)
	}
}

// FuzzRead covers the layouts and the sorting of lines. What is read must print as a spec.
func FuzzRead(f *testing.F) {
	for layout := range layouts {
		f.Add(lines(layout))
	}
	f.Fuzz(func(t *testing.T, content string) {
		tree, err := read(content[:min(len(content), 1000)])
		if err != nil {
			return
		}
		if tree.String() == "" {
			t.Errorf("%q prints as nothing", content)
		}
	})
}
