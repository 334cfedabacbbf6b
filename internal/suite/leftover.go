package suite

import (
	"fmt"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/text"
)

var (
	answerName = lazy.Regexp(`(?i)^out/|\.(ans|out|output|answer|expected)(\.txt|\.\d+)?$|^\d+\.a$|` +
		`(^|[_-])(out|ans|output|answer|expected)[_.-]?\d*\.txt$`)
	// testName matches what else is likely a test: half of a pair, or an editor's own store.
	testName = lazy.Regexp(`(?i)\.in[._-]?\d+\w?$|(^|[_-])(in|input|test|sample|case)[_.-]?\d+(\.txt)?$|` +
		`[_-](in|input)\.txt$|^\d+\.(txt|dat)$|\.testcases$|[:_]tests$`)
	archiveName = lazy.Regexp(`(?i)\.(zip|7z|rar|tar|tgz|gz|bz2|xz|zst)$`)
	// documentName matches what often lies among tests and is none.
	documentName = lazy.Regexp(`(?i)^(readme|license|makefile|go\.mod|go\.sum|thumbs\.db|desktop\.ini|checker$)|` +
		`\.(md|pdf|html?|tex|png|jpe?g|svg|ya?ml|toml|xml|spec|h|hpp|sh|exe|o|class|pyc|desc|hint|interaction)$`)
)

// passOver names the files that are part of no case, but may have been meant for one.
func (s *Suite) passOver(q Query, l listing, rest []string, dedicated bool) {
	answered := map[string]bool{}
	for _, c := range s.Cases {
		answered[c.Name+".out"] = c.Answer.Exists()
	}
	var answers, archives, unknown []string
	for _, name := range rest {
		parts := l.files[name].Parts
		switch {
		case name == "a.out" || q.isSource(name):
		case answered[name]: // an output that was saved beside its answer
		case answerName().MatchString(name):
			answers = append(answers, parts[0])
		case archiveName().MatchString(name):
			archives = append(archives, parts[0])
		case testName().MatchString(name) || dedicated && !documentName().MatchString(name) && !isCompiled(parts[0]):
			unknown = append(unknown, parts[0])
		}
	}
	s.noteAbout(answers, "has no input, and is passed over", "have no input, and are passed over")
	s.noteAbout(archives, "is passed over; --tests judges a zip file", "are passed over; --tests judges a zip file")
	const cure = "; name tests like 1.in and 1.out"
	s.noteAbout(unknown, "fits no layout, and is passed over"+cure, "fit no layout, and are passed over"+cure)
}

func (s *Suite) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

// noteAbout adds one note on all the names, if there are any.
func (s *Suite) noteAbout(names []string, singular, plural string) {
	switch len(names) {
	case 0:
	case 1:
		s.note("%s %s", names[0], singular)
	default:
		s.note("%s %s", text.List(len(names), ", ", func(i int) string { return names[i] }), plural)
	}
}
