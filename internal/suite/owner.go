package suite

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/lazy"
)

var (
	// roleName matches the name of a source that says what it is for, and not for which problem.
	roleName = lazy.Regexp(`^(main|sol|solve|solution|brute|naive|slow|gen|generator|check|checker|` +
		`test|sample|example|stress|custom|random|rand|big|large|small|max|edge|hack|case|in|input|template|\d+)$`)
	// problemLetter matches a problem's place in a contest, such as B or 1850C2.
	problemLetter = lazy.Regexp(`^\d*[a-z]\d?$`)
	// letteredCase matches the name of a case of such a problem: a numbered one, or any in its folder.
	letteredCase = lazy.Regexp(`(?:^|/)(\d*[a-z]\d?)(?:[-_]\d+$|/)`)
)

func (q Query) isSource(name string) bool {
	extension := filepath.Ext(name)
	return q.IsSource != nil && q.IsSource(name) || extension != "" && extension == filepath.Ext(q.Solution)
}

func stemOf(path string) string {
	name := filepath.Base(path)
	return fold(strings.TrimSuffix(name, filepath.Ext(name)))
}

// stem returns the solution's name without its extension, folded, or "".
func (q Query) stem() string {
	if q.Solution == "" {
		return ""
	}
	return stemOf(q.Solution)
}

// startsWith reports whether a name starts with a whole stem: a_1, a1 and a/1 do with a, and ab does not.
func startsWith(name, stem string) bool {
	rest, ok := strings.CutPrefix(name, stem)
	if !ok || stem == "" {
		return false
	}
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	return rest == "" || strings.ContainsAny(rest[:1], "_-. /") || isDigit(rest[0]) && !isDigit(stem[len(stem)-1])
}

// ownerOf returns the longest stem that the name, or a part of it after a slash, starts with, or "".
func ownerOf(name string, stems []string) (owner string) {
	for part := range strings.SplitSeq(fold(name), "/") {
		for _, stem := range stems {
			if len(stem) > len(owner) && startsWith(part, stem) {
				owner = stem
			}
		}
		if owner != "" {
			break
		}
	}
	return owner
}

// problemStems returns the stems of the sources in the solution's folder that may be named for their problems.
func (q Query) problemStems() (stems []string) {
	entries, _ := os.ReadDir(q.Dir) // Without it, there are no other sources.
	for _, entry := range entries {
		if !entry.IsDir() && q.isSource(entry.Name()) {
			stems = append(stems, stemOf(entry.Name()))
		}
	}
	stems = append(stems, q.stem())
	return slices.DeleteFunc(stems, func(stem string) bool {
		isProblemNumber := len(stem) > 2 && strings.Trim(stem, "0123456789") == "" // as in 1000.py
		return roleName().MatchString(stem) && !isProblemNumber
	})
}

// keepOwn leaves out other problems' cases, where a folder holds a whole contest: A_1.in is for A.cpp, not for B.cpp.
// If the user has named the tests, a solution with none of its own gets them all.
func (s *Suite) keepOwn(q Query, named bool) {
	if q.stem() == "" || files.IsDir(q.Solution) {
		return
	}
	stems := q.problemStems()
	owners, counts := map[string]string{}, map[string]int{}
	for _, c := range s.Cases {
		owners[c.Name] = ownerOf(c.Name, stems)
		counts[owners[c.Name]]++
	}
	delete(counts, "")
	own := q.stem()
	if counts[own] == 0 {
		own = variantOf(own, counts)
	}
	if own == "" {
		// Beside one problem's tests, a source of another name is most likely a second attempt at it.
		isContest := s.Owner != "" || len(counts) > 1 || len(counts) == 1 && problemLetter().MatchString(q.stem())
		if named || !isContest || roleName().MatchString(q.stem()) {
			return
		}
		own = q.stem()
	}

	var others []string
	s.Keep(func(c Case) bool {
		owner := cmp.Or(owners[c.Name], siblingOf(own, fold(c.Name)), own)
		if owner != own {
			others = append(others, c.Name)
		}
		return owner == own
	})
	isRival := func(stem string) bool { return stem != own && problemLetter().MatchString(stem) }
	if others != nil || problemLetter().MatchString(own) && slices.ContainsFunc(stems, isRival) {
		s.Owner = own
	}
	s.noteAbout(others, "is named for another problem, and is left out",
		"are named for other problems, and are left out")
}

// ProblemSources returns the sources in q.Dir that may be named for their problems.
func (q Query) ProblemSources() []string {
	stems := q.problemStems()
	return slices.DeleteFunc(entries(q.Dir), func(path string) bool {
		return !q.isSource(path) || !slices.Contains(stems, stemOf(path))
	})
}

// HoldsContest reports whether the sources in q.Dir have tests of several problems beside them.
func (q Query) HoldsContest() bool {
	return slices.ContainsFunc(q.ProblemSources(), func(path string) bool {
		q.Solution = path
		s, err := q.beside(q.Dir)
		return err == nil && s.Owner != ""
	})
}

// Prefix returns how the name of a new case of some kind must start, for it to be among these and no other problem's.
func (s *Suite) Prefix(kind string) string {
	if s.Owner == "" {
		return kind
	}
	return s.Owner + "_" + kind
}

// variantOf returns the owner of cases whose name a stem extends by a word, as a_slow and brute-a do a, or "".
func variantOf(stem string, counts map[string]int) (owner string) {
	for candidate := range counts {
		for _, separator := range []string{"_", "-", ".", " "} {
			extends := strings.HasPrefix(stem, candidate+separator) || strings.HasSuffix(stem, separator+candidate)
			if extends && len(candidate) > len(owner) {
				owner = candidate
			}
		}
	}
	return owner
}

// siblingOf returns the problem that a case is named for if that and own are both
// places in a contest, or "". Such a problem may have tests before it has a source.
func siblingOf(own, name string) string {
	m := letteredCase().FindStringSubmatch(name)
	if m == nil || !problemLetter().MatchString(own) {
		return ""
	}
	return m[1]
}
