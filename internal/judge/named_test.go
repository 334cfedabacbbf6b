package judge

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/suite"
)

// Under the race detector, this covers the guard and the working folders that parallel runs share.
func TestParallelRunsKeepTheirOwnFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SENTE_CACHE", t.TempDir())
	for i := range 12 {
		for _, extension := range []string{".in", ".out"} {
			if err := files.Create(strconv.Itoa(i)+extension, fmt.Appendln(nil, i)); err != nil {
				t.Fatal(err)
			}
		}
	}
	solution, err := program.Command("cp 0.in 0.out", "", ".")
	if err != nil {
		t.Skip(err)
	}
	tests, err := suite.Find(suite.Query{})
	if err != nil {
		t.Fatal(err)
	}
	s := settings.Settings{Jobs: 4}
	s.InputFile.Name, s.OutputFile.Name = "0.in", "0.out"
	j, err := New(t.Context(), program.Builder{}, s, tests, nil)
	if err != nil {
		t.Fatal(err)
	}
	j.Solution = solution
	var results []Result
	err = j.Run(t.Context(), tests.Cases, func(r Result) error {
		results = append(results, r)
		return nil
	})
	if summary := Summarize(tests, results); err != nil || summary.Passed != 12 {
		t.Errorf("got %+v, %v", summary, err)
	}
	if change, err := j.Close(); change != nil || err != nil {
		t.Errorf("the tests changed: %+v, %v", change, err)
	}
}
