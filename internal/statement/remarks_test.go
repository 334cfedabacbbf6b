package statement

import (
	"strings"
	"testing"
)

const remarkedPage = "A. Sum\ntime limit per test1 second\nInput\nOne line has n (1≤n≤9).\nOutput\nPrint it.\n"

const markedUp = "Input\n$N$\nOutput\nPrint $N$.\n"

var remarked = map[string]string{
	remarkedPage + "Scoring\nAll or nothing.\nExample\nInputCopy\n3\nOutputCopy\n3\n" +
		"Note\nIt is odd.\nCodeforces (c) Copyright\n": "Scoring: All or nothing. Note: It is odd.",
	remarkedPage + "Interaction\nAsk, and flush.\n":                                      "Interaction: Ask, and flush.",
	markedUp + "Sample Input 1\n```\n3\n```\nSample Output 1\n```\n3\n```\nIt is $3$.\n": ": It is $3$.",
	markedUp + "Sample Input 1\n```\n3\n```\nSample Output 1\n```\n3\n":                  "",
	"N\n\n1 <= N <= 9\n": "",
}

func TestRemarks(t *testing.T) {
	for page, want := range remarked {
		var words []string
		for _, s := range Remarks(page) {
			words = append(words, s.Heading+":")
			for _, line := range s.Lines {
				words = append(words, line.Text)
			}
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzRemarks(f *testing.F) {
	for page := range remarked {
		f.Add(page)
	}
	f.Fuzz(func(t *testing.T, page string) {
		for _, s := range Remarks(page) {
			if len(s.Lines) == 0 || s.Lines[0].Number < 1 {
				t.Errorf("%+v has no place in the page", s)
			}
		}
	})
}
