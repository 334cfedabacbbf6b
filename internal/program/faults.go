package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/scratch"
	"github.com/sente/sente/internal/text"
)

// These tell a build that the machine has failed from one that the source has, which alone is a [CompileError].

// roomToBuild is the space that a folder must have for a failed build to be believed. A compiler that runs out
// removes its files, so the folder is not quite full afterwards. A solution's object and executable take under 2 MB.
const roomToBuild = 8 << 20

// reports returns whether a log has a line of the tools' own, and no quoted source, that matches the pattern.
func reports(log, pattern string) bool {
	return regexp.MustCompile(`(?im)^(?:[^\s"|][^"|\n]*)?(?:` + pattern + `)`).MatchString(log)
}

// machineFault returns an error if the failed compiler did not get to judge the source.
func (o outcome) machineFault(name string) error {
	const (
		killed = `killed signal terminated|(?:command|error): (?:killed|terminated)|signal: (?:killed|terminated)|` +
			`terminated with signal (?:9|15)|\(signal: (?:9|15),|: out of memory allocating|virtual memory exhausted`
		full = `: '?(?:no space left on device|dis[ck] quota exceeded|there is not enough space on the disk)`
		// A shell that runs the compiler exits with these when it gets SIGKILL or SIGTERM.
		afterKill, afterTerm = 128 + 9, 128 + 15
	)
	var cause string
	switch r := o.result; {
	case r.Exceeded != process.None:
		cause = "the compiler " + r.Ending() + "; try again when the machine is less busy"
	case r.Signal != "", r.Code == afterKill, r.Code == afterTerm:
		cause = "the compiler " + r.Ending() + "; free some memory if that is short, and try again"
	case reports(o.log, killed):
		cause = "the compiler was killed or ran out of memory; free some, and try again"
	case reports(o.log, full):
		cause = "a disk is full; free some space, or set TMPDIR and SENTE_CACHE to folders that have it"
	default:
		return nil
	}
	return fmt.Errorf("cannot build %s: %s%s", name, cause, excerpt(o.log))
}

// excerpt returns the start of a log, to follow a message.
func excerpt(log string) string {
	if log == "" {
		return ""
	}
	return "\n" + text.Clip(log, 300)
}

// blameFolders returns the failure of a build, unless a folder that builds need has no room. The compiler's
// words cannot be relied on for that: they may be in any language, and are lost if the temporary folder is full.
func blameFolders(ctx context.Context, name string, failure error, usesCache bool) error {
	if ctx.Err() != nil {
		return failure
	}
	type folder struct{ kind, path, variable string }
	folders := []folder{{"temporary folder", os.TempDir(), scratch.TempVariable}}
	if cache, err := CacheDir(); err == nil && usesCache {
		_ = os.MkdirAll(cache, 0o700) // If it cannot be made, it has no room.
		folders = append(folders, folder{"cache", cache, "SENTE_CACHE"})
	}
	for _, f := range folders {
		err := tryRoom(f.path)
		if err == nil {
			continue
		}
		if inPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = inPath.Err
		}
		return fmt.Errorf("cannot build %s: the %s, %s, cannot be written: %w; make room there, or set %s to another folder",
			name, f.kind, f.path, err, f.variable)
	}
	return failure
}

func tryRoom(dir string) error {
	file, err := os.CreateTemp(dir, "sente-room-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(make([]byte, roomToBuild))
	return errors.Join(err, file.Close())
}
