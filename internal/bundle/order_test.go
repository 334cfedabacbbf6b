package bundle

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

var modules = flag.Int("modules", 3, "how many random modules to bundle")

// The Go toolchain is the twin here: every initialiser prints, so any change of order shows.
func TestRandomInitialisation(t *testing.T) {
	for seed := range *modules {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dir := extract(t, randomModule(rand.New(rand.NewPCG(uint64(seed), 0))))
			made, err := Make(t.Context(), dir, Options{})
			if err != nil {
				t.Fatal(err)
			}
			sameOutput(t, dir, made.Source)
		})
	}
}

// randomModule returns packages that all use the same names, each of which imports some of those before it.
func randomModule(r *rand.Rand) *txtar.Archive {
	names := []string{"a", "b", "c/d", "c", "x", "z"}
	r.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	archive := new(txtar.Archive)
	for i, dir := range append(names, ".") {
		clause, known := "p", []string{"1"}
		imports := []string{fmt.Sprintf("import _ %q", []string{"unsafe", "math", "os", "sort", "unicode"}[r.IntN(5)])}
		var declarations []string
		if dir == "." {
			clause, declarations = "main", []string{"func main() { println(V0, V1, V2, V3) }"}
		}
		for j, earlier := range names[:i] {
			if r.IntN(3) == 0 || dir == "." && r.IntN(3) > 0 {
				imports = append(imports, fmt.Sprintf(`import p%d "m/%s"`, j, earlier))
				declarations = append(declarations, fmt.Sprintf("var _ = p%d.V0", j))
				known = append(known, fmt.Sprintf("p%d.V%d", j, r.IntN(4)), fmt.Sprintf("p%d.Next()", j))
			}
		}
		declarations = append(declarations, "var count int", "func Next() int { count++; return count }",
			fmt.Sprintf("func say(what string, n int) int { println(%q, what, n); return n + Next() }", dir))
		quiet := r.IntN(4) == 0 && dir != "."
		for v := range 4 {
			value := fmt.Sprintf(`say("V%d", %s)`, v, known[r.IntN(len(known))])
			if quiet || r.IntN(4) == 0 {
				value = fmt.Sprint(v)
			}
			declarations, known = append(declarations, fmt.Sprintf("var V%d = %s", v, value)), append(known, fmt.Sprint("V", v))
			if !quiet && r.IntN(3) == 0 {
				declarations = append(declarations, fmt.Sprintf(`func init() { V%d = say("init", %s) }`, v, known[r.IntN(len(known))]))
			}
		}
		r.Shuffle(len(declarations), func(i, j int) { declarations[i], declarations[j] = declarations[j], declarations[i] })
		source := strings.Join(slices.Concat([]string{"package " + clause}, imports, declarations), "\n")
		archive.Files = append(archive.Files, txtar.File{Name: dir + "/p.go", Data: []byte(source)})
	}
	return archive
}
