package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// folderWith makes a folder of files, each of which holds its own name.
func folderWith(t *testing.T, names ...string) string {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestPlan(t *testing.T) {
	dir := folderWith(t,
		"ann/x/x_a_9_WA.cpp", "ann/x/x_a_10_WA.cpp", "ann/x/x_a_11_AC.cpp", "ann/again/x_a_100_AC.cpp",
		"ann/x/x_a_1_TLE.cpp", "ann/x/x_a_2_TLE.cpp", "ann/x/x_a_3_CE.cpp", "ann/README.md",
		"ann/x/x_b_20_AC.cpp", "bob/x_b_21_WA.cpp", "bob/x_b_22_RE.cpp", "bob/x_a_30_AC.cpp",
		"Code/x_a/Python/40/faultyVersion.py", "Code/x_a/Python/40/correctVersion.py",
	)
	all, err := findSubmissions(dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, trial := range plan(all) {
		got = append(got, trial.name()+" "+string(trial.language)+" "+filepath.Base(trial.brute))
	}
	want := []string{
		"x_a_1_TLE cpp .", "x_a_2_TLE cpp .", "x_a_10_WA cpp x_a_100_AC.cpp", "x_b_22_RE cpp .",
		"x_a_40_WA python correctVersion.py",
		"x_b_20_AC cpp .", "x_a_30_AC cpp x_a_100_AC.cpp", "x_a_40_AC python .", "x_a_100_AC cpp x_a_30_AC.cpp",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFurnishForgetsAnEarlierSearch(t *testing.T) {
	dir := folderWith(t, "test/stress-1.in", "test/stress-1.out", "possible-1.txt", "brute.cpp", "main.cpp")
	source := filepath.Join(folderWith(t, "x_a_1_TLE.cpp"), "x_a_1_TLE.cpp")
	if err := furnish(dir, trial{submission: submission{path: source}}, task{Source: "a page"}.pasted()); err != nil {
		t.Fatal(err)
	}
	top, _ := fs.Glob(os.DirFS(dir), "*.*")
	tests, _ := fs.Glob(os.DirFS(dir), "test/*")
	if got, want := slices.Concat(top, tests), []string{"input.spec", "main.cpp", "sente.toml"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSummary(t *testing.T) {
	slow := submission{verdict: timeLimit, language: cpp}
	wrong := submission{verdict: wrongAnswer, language: python}
	var got strings.Builder
	summarise(&got, []result{
		{submission: wrong, ending: refused},
		{submission: wrong, ending: severalAnswers},
		{submission: slow, ending: exposed, report: report{Strategy: "largest", Seconds: 9, FoundSeconds: new(0.0)}},
		{submission: slow, ending: possible, report: report{Strategy: "largest", Seconds: 3}},
		{submission: slow, ending: missed},
		{submission: slow, ending: broken},
		{submission: slow, ending: refused},
		{submission: slow, ending: failsSample},
	})
	const want = `
Left out: 1 that fail a sample, and 1 on tasks with several answers.

The judge said  Programs  Refused  Found, of all  With no doubt  With a doubt  Median to the first failure
TLE, cpp        5         1        2 (40.0%)      1 (20.0%)      1 (20.0%)     1.50 s
WA, python      1         1        0 (0.0%)       0 (0.0%)       0 (0.0%)      -

     2  largest
`
	if got.String() != want {
		t.Errorf("got %s\nwant %s", &got, want)
	}
}
