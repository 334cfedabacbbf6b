package judge

import (
	"cmp"
	"context"
	"errors"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

// mostRetries bounds how often one run is repeated in a folder that has become more like the real one.
const mostRetries = 3

// An attempt makes one run, and reports how that ended and whether it has failed in any way.
type attempt func() (used process.Result, failed bool, err error)

// settle makes a run of p in a clean working folder, and returns the files that it leaves there.
// Where that folder's being a mirror may have changed the result, it mends that, and makes the run again.
func (r *Runner) settle(ctx context.Context, p *program.Program, run attempt) ([]string, error) {
	for retries := 0; ; retries++ {
		used, failed, err := run()
		left, unswept := r.work.Sweep()
		if ctx.Err() != nil {
			return left, context.Cause(ctx)
		}
		err = cmp.Or(err, unswept)
		if err != nil || failed { // A write that finds no room looks like a wrong answer or a crash.
			if err := r.room.blameDisk(err); err != nil {
				return left, err
			}
		}
		again, err := r.ownSpared()
		if err == nil && failed && r.mayLackFiles(p, used) {
			again, err = true, r.complete()
		}
		if err != nil || !again || retries == mostRetries {
			return left, err
		}
	}
}

// ownSpared gives the working folder a copy of each file that the shield has kept a run from
// changing through a link, since that run would have read the old text back. It reports whether there was any.
func (r *Runner) ownSpared() (changed bool, err error) {
	spared := r.room.Spared()
	if len(spared) == r.spared {
		return false, nil
	}
	r.spared = len(spared)
	for _, path := range spared {
		copied, err := r.work.Own(path)
		if err != nil {
			return false, err
		}
		changed = changed || copied
	}
	return changed, nil
}

var notFound = lazy.Regexp(`(?i)no such file|NoSuchFile|not ?found|cannot (find|open)|ImportError`)

// mayLackFiles reports whether the last run, of p, may have failed for want of something that its folders left out.
func (r *Runner) mayLackFiles(p *program.Program, used process.Result) bool {
	if r.isComplete {
		return false
	}
	said := clip(r.stderr, keptBytes)
	saysSo := !used.OK() && notFound().MatchString(said.Head+said.Tail)
	return saysSo || r.work.IsCrowded() && r.room.spellingOf(p).opensFiles
}

func (r *Runner) complete() (err error) {
	r.isComplete = true
	for _, folder := range r.folders() {
		err = errors.Join(err, folder.Complete())
	}
	return err
}
