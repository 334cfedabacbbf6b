// Package watch does a job again whenever a file that it has read is saved.
package watch

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/suite"
)

// A Job names what it reads to its second argument, and reports whether it should ever run again.
type Job func(ctx context.Context, reads func(paths ...string)) (goOn bool)

// Repeat runs the job now and after every save, which cuts short a run under way, until ctx ends.
func Repeat(ctx context.Context, job Job) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer watcher.Close()
	watched := &list{watcher: watcher, paths: map[string]bool{}}
	for ctx.Err() == nil {
		round, cancel := context.WithCancel(ctx)
		go func() {
			defer cancel()
			watched.awaitSave(round)
		}()
		if !job(round, watched.add) {
			cancel()
			return nil
		}
		<-round.Done()
	}
	return nil
}

// A list is the files and folders whose change should start a run.
type list struct {
	watcher *fsnotify.Watcher
	mu      sync.Mutex
	paths   map[string]bool
}

// add watches folders, not files, since editors save by replacing the file.
func (l *list) add(paths ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil || path == "" {
			continue
		}
		// A folder has one name in events, so links to it are resolved. A link to a file counts at both ends.
		link := filepath.Join(followed(filepath.Dir(absolute)), filepath.Base(absolute))
		for _, path := range []string{link, followed(absolute)} {
			l.paths[path] = true
			_ = l.watcher.Add(followed(files.FolderOf(path))) // A folder that is missing has nothing to save.
		}
	}
}

// followed returns path without links, if it exists.
func followed(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// concerns leaves out editors' scratch files, and any log that the solution itself writes.
func (l *list) concerns(event fsnotify.Event) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch name := filepath.Base(event.Name); {
	case event.Op == fsnotify.Chmod:
		return false
	case l.paths[event.Name]:
		return true
	case name[0] == '.':
		return false
	case name == settings.FileName, filepath.Ext(name) == ".spec", suite.IsConfig(name),
		slices.Contains([]string{".h", ".hpp"}, filepath.Ext(name)), (program.Builder{}).Finder().IsSource(name):
		return true
	}
	return event.Has(fsnotify.Create) && (files.IsDir(event.Name) || suite.IsCaseFile(event.Name))
}

// awaitSave returns once a change has been followed by a moment's quiet.
func (l *list) awaitSave(ctx context.Context) {
	const moment = 50 * time.Millisecond
	var quiet <-chan time.Time
	for {
		select {
		case event := <-l.watcher.Events:
			if event.Name != "" && l.concerns(event) {
				quiet = time.After(moment)
			}
		case <-l.watcher.Errors: //nolint:errcheck // Events were lost, so one of them may have been a save.
			return
		case <-quiet:
			return
		case <-ctx.Done():
			return
		}
	}
}
