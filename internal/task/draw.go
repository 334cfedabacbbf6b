package task

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/picture"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/workspace"
)

// OwnerOf returns the problem's folder that a file lies in, itself or among its tests, or "".
func OwnerOf(path string) string {
	for _, dir := range []string{filepath.Dir(path), filepath.Join(filepath.Dir(path), "..")} {
		if files.IsFile(dir, workspace.SpecFile) {
			return dir
		}
	}
	return ""
}

// Draw returns the picture of an input. With no spec, it goes by a guess from the tests, or from the input alone.
func (t *Task) Draw(in Input) (*picture.Picture, error) {
	if !t.lacksSpec() {
		s, err := t.ParseSpec(spec.Options{Waive: true})
		if err != nil {
			return nil, err
		}
		return t.draw(s, in)
	}
	t.note("there is no page, so what the numbers mean is guessed; pasting the page into %s would tell", t.specFile())
	if s, _ := t.guess(spec.Options{}); s != nil { // The input may be unlike the tests.
		if p, err := picture.Of(s, in.Text); err == nil {
			return p, nil
		}
	}
	s, err := spec.FromSamples(in.Name, [][]byte{in.Text})
	if err != nil {
		return nil, err
	}
	return t.draw(s, in)
}

func (t *Task) draw(s *spec.Spec, in Input) (*picture.Picture, error) {
	p, err := picture.Of(s, in.Text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", in.Name, err)
	}
	if p.Broken != nil {
		t.note("%s is not valid: %v", in.Name, p.Broken)
	}
	return p, nil
}

// PictureBeside returns the path for the picture of the input at a path.
func PictureBeside(input string) string {
	return strings.TrimSuffix(input, filepath.Ext(input)) + ".svg"
}

// SavePicture writes a picture, which may replace an earlier one, and nothing else.
func SavePicture(p *picture.Picture, path string) error {
	extension := strings.ToLower(filepath.Ext(path))
	if slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".pdf"}, extension) {
		return fmt.Errorf("a picture is SVG, so it cannot be saved as %s; name it %s", extension, PictureBeside(path))
	}
	if old, err := os.Stat(path); err == nil && old.Size() > 0 && !files.StartsWith(path, picture.Marker) {
		return fmt.Errorf("%s is there already, and is no picture that Sente drew", path)
	}
	return files.Replace(path, p.SVG())
}

// MostDrawn is the size of the largest failing input that is drawn unasked. That takes about half a second.
const MostDrawn = 8 << 20

// drawFailure adds the picture of a failing input, if it is more than a few numbers, and saves it beside a find.
func (t *Task) drawFailure(report *StressReport, s *spec.Spec) {
	if s == nil || len(report.Failure.Input) > MostDrawn {
		return
	}
	p, err := picture.Of(s, report.Failure.Input)
	if err != nil || p.IsPlain() { // A generator's input need not fit the spec.
		return
	}
	report.Picture = p
	input := cmp.Or(report.Saved, report.SetAside)
	if input == "" || report.Failure.Test != nil {
		return
	}
	if err := SavePicture(p, PictureBeside(input)); err != nil {
		t.note("the picture could not be saved: %v", err)
		return
	}
	report.PictureFile = PictureBeside(input)
}
