//go:build unix

package forkserver

import (
	"context"
	"crypto/sha256"
	"debug/elf"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/scratch"
)

//go:embed servers/server.c
var nativeServer string

// asNativeServer turns c into the server for an executable, by having the loader add a library to it.
// That needs no second build, as static linking would, and saves more.
func asNativeServer(ctx context.Context, c process.Command, executable string) (process.Command, error) {
	if runtime.GOOS != "linux" || os.Getenv("LD_PRELOAD") != "" || !canPreload(executable) {
		return c, errors.ErrUnsupported
	}
	library, err := buildLibrary(ctx)
	if err != nil {
		return c, err
	}
	c.Argv = []string{executable}
	c.Env = slices.Concat(c.Env, []string{
		"LD_PRELOAD=" + library,
		"LD_BIND_NOW=1", // Or else each copy would look up the same symbols.
		fmt.Sprint("SENTE_OUTPUT_LIMIT=", c.Limits.Output),
	})
	return c, nil
}

// forkSafe are the libraries that neither start a thread nor read a stream while they are loaded.
var forkSafe = []string{"libc", "libm", "libstdc++", "libc++", "libc++abi", "libgcc_s", "libpthread", "libdl", "librt"}

func canPreload(path string) bool {
	file, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	libraries, err := file.ImportedLibraries()
	isForeign := func(library string) bool {
		name, _, _ := strings.Cut(library, ".")
		return !slices.Contains(forkSafe, name) && !strings.HasPrefix(name, "ld-")
	}
	return err == nil && len(libraries) > 0 && !slices.ContainsFunc(libraries, isForeign)
}

// building keeps several workers from compiling the library at once, and from each failing to.
var building = struct {
	sync.Mutex
	failures map[string]error // by the library's path
}{failures: map[string]error{}}

// buildLibrary returns the server's library, which is compiled once and kept with the other builds.
func buildLibrary(ctx context.Context) (string, error) {
	building.Lock()
	defer building.Unlock()
	cache, err := program.CacheDir()
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("%s-%.8x.so", runtime.GOARCH, sha256.Sum256([]byte(nativeServer)))
	library := filepath.Join(cache, "forkserver", name)
	if strings.ContainsAny(library, " :") {
		return "", fmt.Errorf("LD_PRELOAD cannot name %s", library)
	}
	if canPreload(library) {
		return library, nil
	}
	if err := building.failures[library]; err != nil {
		return "", err
	}
	compiled, err := compile(ctx)
	if err == nil {
		err = files.Replace(library, compiled)
	}
	if ctx.Err() == nil {
		building.failures[library] = err
	}
	return library, err
}

func compile(ctx context.Context) ([]byte, error) {
	compiler, err := exec.LookPath("cc")
	if err != nil {
		return nil, err
	}
	dir, err := scratch.New()
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	if err := os.WriteFile(filepath.Join(dir.Path, "server.c"), []byte(nativeServer), 0o600); err != nil {
		return nil, err
	}
	result, log, err := process.Capture(ctx, process.Command{
		Argv:   []string{compiler, "-O1", "-shared", "-fPIC", "-o", "server.so", "server.c"},
		Dir:    dir.Path,
		Limits: process.Limits{Wall: time.Minute},
	})
	if err != nil {
		return nil, err
	}
	if !result.OK() {
		return nil, fmt.Errorf("%s %s: %s", compiler, result.Ending(), log)
	}
	return os.ReadFile(filepath.Join(dir.Path, "server.so"))
}
