package web

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

// BenchmarkSave takes the time from a save until the browser draws its verdict, beside that of `sente test`
// on a source that is as new. It reports the medians, and the worst of the differences.
func BenchmarkSave(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "sente")
	if output, err := exec.Command("go", "build", "-o", binary, "../../cmd/sente").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for name, source := range map[string]string{
		"main.py":  "print(%d) # %d\n",
		"main.cpp": "#include <cstdio>\nint main() { printf(\"%%d\", %d); return 0 * %d; }\n",
	} {
		b.Run(name, func(b *testing.B) {
			w := newWindow(b)
			contents := map[string]string{}
			for _, dir := range []string{"page", "terminal"} {
				contents[dir+"/input.spec"], contents[dir+"/"+name] = lanterns, fmt.Sprintf(source, 0, 0)
			}
			s := serve(b, contents)
			w.visit(s.Address())
			w.sees("#verdict", "0 of 2")
			var page, terminal, later []float64
			for round := 1; b.Loop(); round++ {
				answer, passed := round%2*9, fmt.Sprint(round%2, " of 2")
				s.save("terminal/"+name, fmt.Sprintf(source, answer, 2*round))
				began := time.Now()
				_ = exec.Command(binary, "test", "terminal").Run() // One sample always fails.
				terminal = append(terminal, float64(time.Since(began).Milliseconds()))

				w.value(fmt.Sprintf(`void (window.drawn = new Promise(done => new MutationObserver(() => {
					if (verdict.innerText.includes(%q)) requestAnimationFrame(() => done(Date.now()));
				}).observe(tests, {subtree: true, childList: true, characterData: true})))`, passed))
				began = time.Now()
				s.save("page/"+name, fmt.Sprintf(source, answer, 2*round+1))
				drawn, err := strconv.ParseInt(w.value("window.drawn"), 10, 64)
				s.must(err)
				page = append(page, float64(drawn-began.UnixMilli()))
				later = append(later, page[round-1]-terminal[round-1])
				time.Sleep(100 * time.Millisecond) // The browser is still at work.
			}
			median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(terminal), "test-ms")
			b.ReportMetric(median(page), "page-ms")
			b.ReportMetric(median(page)/median(terminal), "ratio")
			b.ReportMetric(slices.Max(later), "worst-later-ms")
		})
	}
}
