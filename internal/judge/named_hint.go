package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

var (
	// missingFile matches how runtimes and shells say that a file cannot be opened.
	missingFile = lazy.Regexp(`(?im)^.*(no such file|FileNotFound|NoSuchFile|cannot find the file).*$`)
	bareFile    = lazy.Regexp(`(?i)[\w-]+\.(inp?|txt|dat)\b`)
)

// namedFilesHint explains a failure by the files that the solution used, or returns "".
func (j *Judge) namedFilesHint(r Result, source spelling) string {
	printed := r.Stdout.Size > 0 && j.Named.Output == ""
	var used NamedFiles
	if !printed && len(r.Wrote) > 0 {
		used.Output = r.Wrote[max(0, slices.IndexFunc(r.Wrote, outputName().MatchString))]
	}
	used.Input = bareFile().FindString(missingFile().FindString(r.Stderr.Head + r.Stderr.Tail))
	if used == (NamedFiles{}) && r.Hint != "" && (printed || r.Verdict != WA) {
		return "" // The source alone is weaker evidence than the cause that was found.
	}
	spelled := source.named
	used.Output = cmp.Or(used.Output, spelled.Output)
	used.Input = cmp.Or(used.Input, spelled.Input, source.inputFor(used.Output))

	var flags []string
	if used.Input != "" && used.Input != j.Named.Input && (j.Named.Input == "" || used.Input == spelled.Input) {
		flags = append(flags, "--input-file "+used.Input)
	}
	if used.Output != "" && used.Output != j.Named.Output {
		flags = append(flags, "--output-file "+used.Output)
	}
	if flags == nil {
		return ""
	}
	hint := "the solution seems to open files by name"
	if slices.Contains(r.Wrote, used.Output) {
		hint = fmt.Sprintf("the solution wrote the file %s", used.Output)
	}
	return hint + "; if the problem asks for that, add " + strings.Join(flags, " ")
}

// inputFor guesses the input's name that goes with an output's, or returns "".
func (s spelling) inputFor(output string) string {
	extension := ".in"
	if slices.Contains(s.strings, ".inp") {
		extension = ".inp"
	}
	input := strings.NewReplacer(".out", extension, ".OUT", ".INP", "output.", "input.", "OUTPUT.", "INPUT.").Replace(output)
	if input == output {
		return ""
	}
	return input
}
