package program

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/sente/sente/internal/files"
)

// CacheDir returns the folder for builds and transcripts: $SENTE_CACHE, or sente in the user's cache folder.
func CacheDir() (string, error) {
	if dir := os.Getenv("SENTE_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no folder for builds: %w; set SENTE_CACHE", err)
	}
	return filepath.Join(dir, "sente"), nil
}

// A slot is the cache's folder for one source and command. It holds the list of what
// the last build read, and a folder for each build, named by the content of those inputs.
type slot string

const (
	inputsFile = "inputs"
	// contentsFile, in a build's folder, has a line for each file that the build made.
	contentsFile = "contents"
	// pinsFile, in a build's folder, has the stamps of the files that count as inputs, but are too many to read.
	pinsFile = "pins"
	maxAge   = 30 * 24 * time.Hour
)

// cacheFormat is raised when more inputs come to count, since the builds before that may be stale.
const cacheFormat = 2

// toolSettings are the variables that change what a compiler makes.
var toolSettings = strings.Fields("CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH CLASSPATH " +
	"RUSTUP_TOOLCHAIN RUSTFLAGS " +
	"GOFLAGS GOAMD64 GOARCH GOOS GOEXPERIMENT GOTOOLCHAIN GOWORK GO111MODULE GOPATH CGO_ENABLED")

func openSlot(j job) (slot, error) {
	root, err := CacheDir()
	if err != nil {
		return "", err
	}
	key := fmt.Sprintf("%d %q %q %q %v %q %s",
		cacheFormat, j.command, j.dir, j.files, j.folder, j.version, files.Stamp(j.command[0]))
	for _, name := range toolSettings {
		key += "\x00" + os.Getenv(name)
	}
	return slot(filepath.Join(root, "build", digest(key))), nil
}

// changedSince returns whether a file has been written between then and now. One dated in the future has not.
func changedSince(then time.Time) func(path string) bool {
	return func(path string) bool {
		at := files.Modified(path)
		return at.After(then) && at.Before(time.Now()) && !files.IsDir(path)
	}
}

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:12])
}

// find returns the build of the inputs as they are now, if there is one and it is whole.
func (s slot) find() (dir string, inputs []string, ok bool) {
	inputs = strings.Split(readText(filepath.Join(string(s), inputsFile)), "\x00")
	dir = filepath.Join(string(s), fingerprint(inputs))
	_ = os.Chtimes(dir, time.Time{}, time.Now()) // It only puts off pruning, and a cache may be read-only.
	return dir, inputs, isUsable(dir)
}

func isUsable(dir string) bool { return isWhole(dir) && pinsHold(dir) }

// pin makes the build in dir depend on the stamps of the files.
func pin(dir string, paths []string) error {
	var pins strings.Builder
	for _, path := range paths {
		fmt.Fprintf(&pins, "%s:%s\n", files.Stamp(path), path)
	}
	return os.WriteFile(filepath.Join(dir, pinsFile), []byte(pins.String()), 0o600)
}

func pinsHold(dir string) bool {
	for line := range strings.Lines(readText(filepath.Join(dir, pinsFile))) {
		pinned, path, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ":")
		if files.Stamp(path) != pinned {
			return false
		}
	}
	return true
}

// describe returns the line of contentsFile for a file in the build at dir.
func describe(dir, name string) string {
	sum, mode := crc32.NewIEEE(), fs.FileMode(0)
	if file, err := os.Open(filepath.Join(dir, name)); err == nil {
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			mode = info.Mode()
		}
		_, _ = io.Copy(sum, file) // What cannot be read has another sum.
	}
	return fmt.Sprintf("%v:%08x %s\n", mode, sum.Sum32(), name)
}

// contents ends with its own digest, so that a list that was cut short is not taken for a short list.
func contents(dir string, names []string) []byte {
	var list strings.Builder
	for _, name := range names {
		list.WriteString(describe(dir, name))
	}
	return []byte(list.String() + digest(list.String()))
}

// isWhole reports whether all that a build made is still as it was. A damaged program would crash like a wrong one.
func isWhole(dir string) bool {
	recorded := readText(filepath.Join(dir, contentsFile))
	var names []string
	for line := range strings.Lines(recorded) {
		if _, name, ok := strings.Cut(strings.TrimSuffix(line, "\n"), " "); ok {
			names = append(names, name)
		}
	}
	return recorded == string(contents(dir, names))
}

// seal records what a build has made.
func seal(dir string) error {
	var names []string
	for _, path := range filesBelow(dir) {
		names = append(names, strings.TrimPrefix(path, dir+string(filepath.Separator)))
	}
	return os.WriteFile(filepath.Join(dir, contentsFile), contents(dir, names), 0o600)
}

// fingerprint covers each file's content or absence, and for a folder the names of the sources in it.
func fingerprint(inputs []string) string {
	var all strings.Builder
	for _, path := range inputs {
		content, err := os.ReadFile(path)
		if err != nil {
			entries, _ := os.ReadDir(path)
			for _, entry := range entries {
				if slices.Contains([]string{".go", ".s", ".c", ".h", ".java", ".kt"}, filepath.Ext(entry.Name())) {
					content = append(content, entry.Name()+"/"...)
				}
			}
		}
		fmt.Fprintf(&all, "%q %t %s\n", path, err == nil, digest(string(content)))
	}
	return digest(all.String())
}

// fill runs build in a new folder and files the result, unless an input changed meanwhile.
func (s slot) fill(build func(dir string) (inputs []string, err error)) error {
	s.prune()
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return fmt.Errorf("%w; set SENTE_CACHE to a folder for builds", err)
	}
	dir, err := os.MkdirTemp(string(s), "building-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	began := time.Now()
	inputs, err := build(dir)
	if err != nil {
		return err
	}
	final := filepath.Join(string(s), fingerprint(inputs))
	if slices.ContainsFunc(inputs, changedSince(began)) {
		return nil
	}
	if err := seal(dir); err != nil {
		return err
	}
	if err := files.Replace(filepath.Join(string(s), inputsFile), []byte(strings.Join(inputs, "\x00"))); err != nil {
		return err
	}
	return publish(dir, final)
}

// publish gives a build its name. Another run may have got there first, or a damaged or stale one may be in the way.
func publish(dir, final string) error {
	// Two runs that both found the damaged one must not remove each other's repair.
	lock := flock.New(filepath.Join(filepath.Dir(final), "lock"))
	_ = lock.Lock() // Some file systems have no locks, and such a race is rare.
	defer lock.Close()
	if isUsable(final) {
		return nil
	}
	if damaged := dir + "-damaged"; os.Rename(final, damaged) == nil {
		defer os.RemoveAll(damaged)
	}
	if err := os.Rename(dir, final); err != nil && !isUsable(final) {
		return err
	}
	return nil
}

// prune removes the builds, in any slot, that have not been used for a month.
func (s slot) prune() {
	root := os.DirFS(filepath.Dir(string(s)))
	builds, _ := fs.Glob(root, "*/*")
	for _, build := range builds {
		if info, err := fs.Stat(root, build); err == nil && info.IsDir() && time.Since(info.ModTime()) > maxAge {
			_ = os.RemoveAll(filepath.Join(filepath.Dir(string(s)), build)) // It will be tried again.
		}
	}
}
