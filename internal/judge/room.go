package judge

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/mirror"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/scratch"
)

// A Room is the private place where programs run, out of reach of the user's files. It is safe for concurrent use.
type Room struct {
	here     string // the folder that the working folders stand for
	scratch  *scratch.Dir
	shield   *process.Shield
	mirror   *mirror.Mirror
	runners  atomic.Int64
	removals sync.WaitGroup // of closed runners' files
	frozen   map[*program.Program]*program.Program
	scripts  map[string]*mirror.Folder // by the real folder
	spelling map[*program.Program]func() spelling
}

// NewRoom returns a room whose working folders look like here, but for the tests there that have these names.
// The programs run as they are now, whatever is saved later; a nil one is passed over. The caller closes the room.
func NewRoom(here string, tests []string, programs ...*program.Program) (*Room, error) {
	here, err := files.Real(here)
	if err != nil {
		return nil, err
	}
	dir, err := scratch.New()
	if err != nil {
		return nil, &BrokenError{err}
	}
	r := &Room{
		here: here, scratch: dir, shield: process.NewShield(dir.Path),
		frozen: map[*program.Program]*program.Program{}, scripts: map[string]*mirror.Folder{},
		spelling: map[*program.Program]func() spelling{},
	}
	r.shield.Include(here)
	programs = slices.DeleteFunc(slices.Clone(programs), func(p *program.Program) bool { return p == nil })
	options := mirror.Options{Clues: r.gatherClues(programs), Shielded: r.shield.Works()}
	for _, name := range tests {
		options.Tests = append(options.Tests, filepath.Join(here, name))
	}
	r.mirror = mirror.New(options)
	for _, p := range programs {
		if err := r.freeze(p); err != nil {
			err = r.blameDisk(err)
			r.Close()
			return nil, err
		}
	}
	return r, nil
}

// searchPaths are the variables by which interpreters find files, perhaps from the working folder.
var searchPaths = []string{"PYTHONPATH", "NODE_PATH", "RUBYLIB", "PERL5LIB", "CLASSPATH", "LD_LIBRARY_PATH"}

// gatherClues returns the text that may name what the programs open.
func (r *Room) gatherClues(programs []*program.Program) string {
	var clues []string
	for _, name := range searchPaths {
		clues = append(clues, os.Getenv(name))
	}
	for _, p := range programs {
		r.spelling[p] = lazySpelling(p.OwnText())
		clues = append(clues, p.Text())
		for _, word := range p.Argv(0)[1:] {
			if filepath.IsAbs(word) {
				word = filepath.Base(word)
			} else if !strings.HasPrefix(word, "-") { // A tool, such as `go run .`, may look for its project above.
				clues = append(clues, "..")
			}
			clues = append(clues, word)
		}
	}
	return strings.Join(clues, "\n")
}

// freeze has p run from copies of its scripts.
func (r *Room) freeze(p *program.Program) error {
	copies := map[string]string{}
	for _, script := range p.Scripts() {
		original, err := files.Real(script)
		if err != nil {
			return err
		}
		dir := filepath.Dir(original)
		if r.scripts[dir] == nil {
			r.shield.Include(dir)
			root := filepath.Join(r.scratch.Path, "scripts"+strconv.Itoa(len(r.scripts)))
			if r.scripts[dir], err = r.mirror.ScriptFolder(root, dir); err != nil {
				return err
			}
		}
		if copies[script], err = r.scripts[dir].Freeze(filepath.Base(original)); err != nil {
			return err
		}
	}
	r.frozen[p] = p.Moved(func(script string) string { return copies[script] })
	return nil
}

// Frozen returns p as it was when the room was made, if it is one of the room's programs, and otherwise p.
func (r *Room) Frozen(p *program.Program) *program.Program { return cmp.Or(r.frozen[p], p) }

// unmask returns what a program has said with its scripts' own paths in place of their copies'.
func (r *Room) unmask(said string) string {
	for _, folder := range r.scripts {
		said = folder.Unmask(said)
	}
	return said
}

// blameDisk returns the error for a full temporary folder, if it is full, and otherwise err.
func (r *Room) blameDisk(err error) error {
	if full := scratch.Full(r.scratch.Path); full != nil {
		return &BrokenError{full}
	}
	return err
}

// Spared returns the user's files that runs have tried to write over by a way that leads out of the room.
func (r *Room) Spared() []string { return r.shield.Spared() }

// Close removes the room. Its runners must be closed.
func (r *Room) Close() {
	for _, folder := range r.scripts {
		r.removals.Go(folder.Remove)
	}
	r.shield.Close()
	r.removals.Wait()
	r.scratch.Close()
}
