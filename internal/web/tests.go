package web

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"net/url"
	"strings"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// However much a program prints, the page gets only this of each text, and only so many tests.
const (
	shownBytes, shownLines, shownColumns = 4 << 10, 24, 200
	shownTests                           = 50 // and as many failures past those
)

// A testRow is one test as the page shows it.
type testRow struct {
	Name                        string
	Verdict                     judge.Verdict // "" if it has none yet
	Time, Memory, Points        string
	IsNearLimit                 bool
	IsOpen, IsStale, IsEditable bool
	Fields                      []render.Field
	Panels, Streams             []panel // side by side, and below those
	Picture                     string  // its address
}

// A panel is the start of a text.
type panel struct {
	Label string
	Lines []line
}

// A line has a marked part where two outputs first differ. One with no number stands for what is left out.
type line struct {
	Number                int
	Before, Marked, After string
}

// rows returns the tests to show.
func (p *problem) rows() (rows []testRow) {
	failures := 0
	version := crc32.ChecksumIEEE(p.overview.Page.Text)
	for i, test := range p.overview.Tests {
		r := p.judging.results[test.Name]
		hasFailed := r != nil && r.Verdict.Failed()
		if i >= shownTests && (!hasFailed || len(rows) == 2*shownTests) {
			continue
		}
		row := rowOf(test, r)
		if r != nil && r.Verdict != judge.AC {
			row.IsOpen = failures < openFailures
			failures++
		}
		query := url.Values{"problem": {p.Name}, "test": {test.Name}, "v": {fmt.Sprint(version, test.Saved.UnixNano())}}
		row.Picture = "picture?" + query.Encode()
		rows = append(rows, row)
	}
	return rows
}

// rowOf takes a nil result for a test that has not been run.
func rowOf(test task.StoredTest, r *result) testRow {
	row := testRow{Name: test.Name, IsEditable: test.IsEditable}
	input := panelOf("input", string(test.Input), len(test.Input) > shownBytes)
	expected := panelOf("expected", string(test.Answer), len(test.Answer) > shownBytes)
	var output panel
	if r != nil {
		row.addResult(r)
		output = panelOfClip("output", r.Stdout)
		if r.Difference != nil {
			expected.mark(r.Difference.Expected)
			output.mark(r.Difference.Actual)
		}
	}
	row.Panels = []panel{input}
	if test.Answer != nil {
		row.Panels = append(row.Panels, expected)
	}
	if r != nil && r.Transcript == "" {
		row.Panels = append(row.Panels, output)
	}
	return row
}

func (row *testRow) addResult(r *result) {
	const near = 0.75
	row.Verdict, row.IsStale, row.Points, row.Fields = r.Verdict, r.isStale, render.Points(r.Report), render.Cause(r.Result)
	row.Time = fmt.Sprintf("%d ms / %g s", r.Used.CPU.Milliseconds(), r.Limits.CPU.Seconds())
	row.Memory = fmt.Sprintf("%.1f MB", float64(r.Used.Memory)/(1<<20))
	row.IsNearLimit = float64(r.Used.CPU) > near*float64(r.Limits.CPU) || float64(r.Used.Memory) > near*float64(r.Limits.Memory)
	if r.place != nil {
		row.Streams = append(row.Streams, panelOf(fmt.Sprintf("case %d of %d", r.place.Number, r.place.Of), r.place.Text, false))
	}
	if r.Transcript != "" {
		row.Streams = append(row.Streams, panelOf("talk", render.LastLines(r.Transcript, shownLines-1), false))
	}
	if r.Stderr.Size > 0 {
		row.Streams = append(row.Streams, panelOf("stderr", render.Stderr(r.Result, false, shownColumns), false))
	}
}

func panelOfClip(label string, c judge.Clip) panel {
	p := panelOf(label, c.Head, c.Tail != "")
	if c.Tail != "" {
		p.Label += ", " + text.Count(c.Size, "byte")
	}
	return p
}

// panelOf takes a text, or only the start of one.
func panelOf(label, content string, isStart bool) panel {
	p := panel{Label: label}
	for one := range strings.Lines(content) {
		if len(p.Lines) == shownLines {
			isStart = true
			break
		}
		p.Lines = append(p.Lines, line{Number: len(p.Lines) + 1, Before: text.Clip(strings.TrimRight(one, "\r\n"), shownColumns)})
	}
	if isStart {
		p.Lines = append(p.Lines, line{})
	}
	return p
}

// mark shows the token at which a text differs: in its line, or below the rest if that is left out.
func (p *panel) mark(e checker.Excerpt) {
	end := strings.IndexAny(e.After, " \t")
	if end <= 0 {
		end = len(e.After)
	}
	marked := line{e.Line, e.Before, cmp.Or(e.After[:end], "(nothing)"), e.After[end:]}
	if 1 <= e.Line && e.Line <= len(p.Lines) && p.Lines[e.Line-1].Number != 0 {
		p.Lines[e.Line-1] = marked
		return
	}
	p.Lines = append(p.Lines, marked)
}
