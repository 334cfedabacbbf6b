package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/settings"
)

// A watchList is the files and folders whose change should start a run. The zero value watches nothing.
type watchList struct {
	watcher *fsnotify.Watcher
	mu      sync.Mutex
	paths   map[string]bool
}

// add watches folders, not files, since editors save by replacing the file.
func (w *watchList) add(paths ...string) {
	if w.watcher == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil || path == "" {
			continue
		}
		if w.paths[absolute] = true; !isDir(absolute) {
			absolute = filepath.Dir(absolute)
		}
		_ = w.watcher.Add(absolute) // A folder that is missing has nothing to save.
	}
}

// concerns leaves out editors' scratch files, and any log that the solution itself writes.
func (w *watchList) concerns(event fsnotify.Event) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	name := filepath.Base(event.Name)
	likelyInput := name[0] != '.' && (name == settings.FileName || (program.Builder{}).IsSource(name) ||
		slices.Contains([]string{".h", ".hpp", ".in", ".out", ".ans"}, filepath.Ext(name)) || isDir(event.Name))
	if dir := filepath.Base(filepath.Dir(event.Name)); filepath.Ext(name) == ".txt" {
		likelyInput = slices.Contains([]string{"in", "out", "test", "tests"}, dir) || strings.HasPrefix(name, "in") || strings.HasPrefix(name, "ans")
	}
	return event.Op != fsnotify.Chmod && (w.paths[event.Name] || likelyInput)
}

// watch calls run now and after every save, which also cuts short a run that is under way.
func (a *app) watch(ctx context.Context, run func(context.Context, *watchList) error) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer watcher.Close()
	watched := &watchList{watcher: watcher, paths: map[string]bool{}}
	for ctx.Err() == nil && a.out.err == nil {
		round, cancel := context.WithCancel(ctx)
		go func() {
			defer cancel()
			watched.awaitSave(round)
		}()
		if err := run(round, watched); round.Err() == nil {
			a.report(err)
			a.log.line(a.log.paint(faint, "watching for changes; Ctrl-C ends it"))
		}
		<-round.Done()
		a.log.line()
	}
	return nil
}

// awaitSave returns once a change has been followed by a moment's quiet.
func (w *watchList) awaitSave(ctx context.Context) {
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-w.watcher.Events:
			if open && w.concerns(event) {
				quiet = time.After(100 * time.Millisecond)
			}
		case <-w.watcher.Errors: //nolint:errcheck // Events were lost, so one of them may have been a save.
			return
		case <-quiet:
			return
		case <-ctx.Done():
			return
		}
	}
}
