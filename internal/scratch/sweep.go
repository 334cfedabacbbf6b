package scratch

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"
)

var firstSweep struct {
	sync.Once
	done chan struct{}
}

// sweepOnce returns a channel that is closed when this process's one sweep has ended.
// It runs beside the caller's work, so that a crowded temporary folder delays nothing.
func sweepOnce(temp string) <-chan struct{} {
	firstSweep.Do(func() {
		firstSweep.done = make(chan struct{})
		go func() {
			defer close(firstSweep.done)
			sweep(temp)
		}()
	})
	return firstSweep.done
}

// sweep removes the folders whose owners are gone. Of all other entries it reads only the names.
func sweep(temp string) {
	folder, err := os.Open(temp)
	if err != nil {
		return
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0) // Those that could be read will do.
	for _, name := range names {
		number, ok := strings.CutPrefix(name, prefix)
		if ok && strings.Trim(number, "0123456789") == "" {
			removeIfAbandoned(filepath.Join(temp, name))
		}
	}
}

func removeIfAbandoned(root string) {
	if !isOwnFolder(root) || !isOwnFolder(filepath.Join(root, privateName)) {
		return
	}
	lock := flock.New(filepath.Join(root, lockName), flock.SetFlag(os.O_RDWR)) // A missing one is not made.
	if isFree, _ := lock.TryLock(); isFree {
		remove(root, lock)
	}
}

func isOwnFolder(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir() && isOwn(info)
}
