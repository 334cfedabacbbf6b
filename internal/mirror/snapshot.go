package mirror

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// crowd is the most entries of one folder that are shown at first. Each costs as much as a tenth of a tiny run.
	crowd = 200
	// What is copied of one folder, with those below it. The copies are held in memory, where more would
	// show in the memory figure of untraced runs.
	mostCopies, largestCopy, mostCopiedBytes = 200, 1 << 20, 4 << 20
)

// A reach is how much of a folder is copied, and not linked.
type reach uint8

const (
	nothing  reach = iota
	named          // the files and folders that the clues name
	ownFiles       // every file, and no folder
	allBelow
)

// A snapshot is the plan of a folder's mirror, with the content of what is copied.
type snapshot struct {
	dir     string
	entries []entry  // a folder comes before what is in it
	tests   []string // the names of those in dir itself
	omitted []string // the names of the rest of a crowd

	copies, copiedBytes int64
}

// An entry is a copy of a file, a folder that holds further entries, or a link.
type entry struct {
	path    string // relative
	mode    fs.FileMode
	content []byte
}

func (m *Mirror) take(dir string, reach reach) *snapshot {
	s := &snapshot{dir: dir}
	var folders []string
	for _, e := range m.choose(s, list(dir, -1)) {
		isWanted := reach == allBelow || reach == named && m.isNamed(e.Name())
		if e.IsDir() && isWanted && !strings.HasPrefix(e.Name(), ".") {
			folders = append(folders, e.Name())
		} else {
			s.addFile(e.Name(), isWanted || reach == ownFiles)
		}
	}
	for len(folders) > 0 {
		folders = append(folders[1:], s.addFolder(folders[0])...)
	}
	return s
}

// choose returns the entries that are shown from the start, and notes the others in s.
func (m *Mirror) choose(s *snapshot, all []fs.DirEntry) (chosen []fs.DirEntry) {
	var others []fs.DirEntry
	for _, e := range all {
		switch {
		case len(m.tests) > 0 && m.tests[s.dir+string(filepath.Separator)+e.Name()]:
			s.tests = append(s.tests, e.Name())
		case m.isNamed(e.Name()) && len(chosen) < crowd:
			chosen = append(chosen, e)
		default:
			others = append(others, e)
		}
	}
	if len(others) <= crowd {
		return append(chosen, others...)
	}
	for _, e := range others {
		s.omitted = append(s.omitted, e.Name())
	}
	return chosen
}

// list returns up to n entries of dir, or all if n is negative. What we cannot list, a program cannot either.
func list(dir string, n int) []fs.DirEntry {
	file, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer file.Close()
	entries, _ := file.ReadDir(n)
	return entries
}

// addFile adds a copy, if one is wanted and there is room for it, and otherwise a link.
func (s *snapshot) addFile(path string, wantsCopy bool) {
	e := entry{path: path, mode: fs.ModeSymlink}
	if wantsCopy && s.copies < mostCopies {
		if content, mode, ok := readSmall(filepath.Join(s.dir, path), min(largestCopy, mostCopiedBytes-s.copiedBytes)); ok {
			e.content, e.mode = content, mode
			s.copies++
			s.copiedBytes += int64(len(content))
		}
	}
	s.entries = append(s.entries, e)
}

// readSmall returns a regular file, and no link to one, of at most limit bytes.
func readSmall(path string, limit int64) (content []byte, mode fs.FileMode, ok bool) {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > limit {
		return nil, 0, false
	}
	content, err = os.ReadFile(path)
	return content, info.Mode().Perm(), err == nil
}

// addFolder adds the files of a folder and returns the folders in it, or adds a link to one that is too full.
func (s *snapshot) addFolder(path string) (folders []string) {
	room := int(mostCopies - s.copies)
	inside := list(filepath.Join(s.dir, path), max(room, 0)+1)
	if len(inside) >= room {
		s.addFile(path, false)
		return nil
	}
	s.copies++
	s.entries = append(s.entries, entry{path: path, mode: fs.ModeDir})
	slices.SortFunc(inside, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	for _, e := range inside {
		if e.IsDir() {
			folders = append(folders, filepath.Join(path, e.Name()))
		} else {
			s.addFile(filepath.Join(path, e.Name()), true)
		}
	}
	return folders
}
