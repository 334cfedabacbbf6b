package program

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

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
	maxAge     = 30 * 24 * time.Hour
)

// toolSettings are the variables that change what a compiler makes.
var toolSettings = strings.Fields("CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH CLASSPATH RUSTUP_TOOLCHAIN " +
	"GOFLAGS GOAMD64 GOARCH GOOS GOEXPERIMENT GOTOOLCHAIN GOWORK GO111MODULE GOPATH CGO_ENABLED")

func openSlot(j job, command []string) (slot, error) {
	root, err := CacheDir()
	if err != nil {
		return "", err
	}
	key := fmt.Sprintf("%q %q %q %v", command, j.dir, j.files, j.folder)
	if tool, err := os.Stat(command[0]); err == nil {
		key += fmt.Sprint(tool.Size(), tool.ModTime().UnixNano())
	}
	for _, name := range toolSettings {
		key += "\x00" + os.Getenv(name)
	}
	return slot(filepath.Join(root, "build", digest(key))), nil
}

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:12])
}

// find returns the build of the inputs as they are now, if there is one.
func (s slot) find() (dir string, inputs []string, ok bool) {
	inputs = strings.Split(readText(filepath.Join(string(s), inputsFile)), "\x00")
	dir = filepath.Join(string(s), fingerprint(inputs))
	return dir, inputs, os.Chtimes(dir, time.Time{}, time.Now()) == nil
}

// fingerprint covers each file's content or absence, and for a folder the names of the sources in it.
func fingerprint(inputs []string) string {
	var all strings.Builder
	for _, path := range inputs {
		content, err := os.ReadFile(path)
		if err != nil {
			entries, _ := os.ReadDir(path)
			for _, entry := range entries {
				if slices.Contains([]string{".go", ".s", ".c", ".h", ".java"}, filepath.Ext(entry.Name())) {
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
	for _, path := range inputs {
		if info, err := os.Stat(path); err == nil && !info.IsDir() && info.ModTime().After(began) && info.ModTime().Before(time.Now()) {
			return nil
		}
	}
	list := filepath.Join(dir, inputsFile)
	if err := os.WriteFile(list, []byte(strings.Join(inputs, "\x00")), 0o600); err != nil {
		return err
	}
	if err := os.Rename(list, filepath.Join(string(s), inputsFile)); err != nil {
		return err
	}
	if err := os.Rename(dir, final); err != nil && !files.Exists(final) { // Another run may have got there first.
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
