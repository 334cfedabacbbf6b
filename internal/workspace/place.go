package workspace

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/mod/module"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/settings"
)

const maxName = 60

// Place returns the folder in dir for the problem: the one that it has already, or a new one. Each
// name in it is lower-case ASCII and dashes, as a Go import path must be, so it cannot lead anywhere else.
func (f Folder) Place(dir string) string {
	if f.Settings.ContestFolders && f.Contest != "" {
		dir = filepath.Join(dir, folderName(f.contestName(), "contest"))
	}
	entries, _ := os.ReadDir(dir) // It may not be there yet.
	for _, entry := range entries {
		place := filepath.Join(dir, entry.Name())
		isStaged := strings.HasPrefix(entry.Name(), stagingPrefix) // Another listener is about to rename it.
		if entry.IsDir() && !isStaged && f.isAt(place) {
			return place
		}
	}
	name := folderName(f.problemName(), "problem")
	place := filepath.Join(dir, name)
	// Another listener may have made the folder since the listing.
	for n := 2; files.IsTaken(place) && !f.isAt(place); n++ {
		place = filepath.Join(dir, fmt.Sprint(name, "-", n))
	}
	return place
}

// HasSampleIn reports whether dir has one of the problem's samples as a test.
func (f Folder) HasSampleIn(dir string) bool {
	return slices.ContainsFunc(storedTests(dir), func(test storedTest) bool { return slices.ContainsFunc(f.Samples, test.is) })
}

// isAt reports whether the settings in dir have the heading of this problem.
func (f Folder) isAt(dir string) bool {
	title, address := headingOf(string(render(settings.FileName, templateData{Folder: f})))
	storedTitle, storedAddress := headingOf(readText(filepath.Join(dir, settings.FileName)))
	return storedTitle == title && storedAddress == address && title+address != ""
}

// problemName is the title or, if that is in another script, what identifies the problem in its URL.
func (f Folder) problemName() string {
	page, err := url.Parse(f.URL)
	if isLatin(f.Title) || err != nil || page.Path == "" {
		return f.Title
	}
	folders, last := path.Split(strings.TrimRight(page.Path, "/"))
	parts := []string{regexp.MustCompile(`\.(php|aspx?|jsp|s?html?)$`).ReplaceAllString(last, "")}
	// A bare letter, as in contest/4/problem/A, needs its contest's number.
	if numbers := regexp.MustCompile(`\b\d+\b`).FindAllString(folders, -1); len(last) <= 2 && numbers != nil {
		parts = []string{numbers[len(numbers)-1], last}
	}
	for pair := range strings.SplitSeq(page.RawQuery, "&") {
		if _, value, _ := strings.Cut(pair, "="); regexp.MustCompile(`^[a-zA-Z]?\d+[a-zA-Z]?$`).MatchString(value) {
			parts = append(parts, value)
		}
	}
	return strings.Join(parts, " ")
}

// contestName shortens a group such as "AtCoder - AtCoder Beginner Contest 400".
func (f Folder) contestName() string {
	judge, contest, _ := strings.Cut(f.Contest, " - ")
	if m := regexp.MustCompile(`/(?:contests?|gym)/([\w-]+)`).FindStringSubmatch(f.URL); m != nil && !isLatin(contest) {
		contest = m[1]
	}
	if strings.Contains(strings.ToLower(contest), strings.ToLower(judge)) {
		return contest
	}
	return judge + " " + contest
}

// plainLetters puts a name in lower case, and takes the accents off its Latin letters.
func plainLetters(name string) string {
	withoutMarks := transform.Chain(norm.NFKD, runes.Remove(runes.In(unicode.Mn)))
	name, _, _ = transform.String(withoutMarks, strings.ToLower(name)) // Neither step can fail.
	return strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th",
		"ı", "i").Replace(strings.ToLower(name))
}

func isLatin(name string) bool {
	isForeign := func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }
	return !strings.ContainsFunc(plainLetters(name), isForeign)
}

// folderName makes a name safe. Its kind goes before one that is empty or means something else.
func folderName(name, kind string) string {
	name = strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(plainLetters(name), -1), "-")
	name = strings.Trim(name[:min(len(name), maxName)], "-")
	reserved := []string{libraryDir, "vendor", "testdata", "internal", "test", "tests"}
	if module.CheckImportPath(name) != nil || slices.Contains(reserved, name) {
		return strings.Trim(kind+"-"+name, "-")
	}
	return name
}
