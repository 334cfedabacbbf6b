package files

import (
	"path/filepath"
	"testing"
)

func TestReviseKeepsEachEarlierText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "1.out")
	for _, step := range []struct{ data, kept string }{{"a", ""}, {"b", path + ".~1~"}, {"b", ""}, {"c", path + ".~2~"}} {
		kept, err := Revise(path, []byte(step.data))
		if err != nil || kept != step.kept || !Holds(path, []byte(step.data)) {
			t.Errorf("%s: got %q, %v; want %q", step.data, kept, err, step.kept)
		}
	}
	if !Holds(path+".~1~", []byte("a")) || !Holds(path+".~2~", []byte("b")) {
		t.Error("an earlier text is lost")
	}
}
