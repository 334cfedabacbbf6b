//go:build linux && (amd64 || arm64)

package process

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sys/unix"
)

const usersText = "the user's text\n"

// shielded returns a command that runs in a private folder, with links to notes.txt and test/ in the user's, $USERS.
func shielded(t *testing.T) (c Command, users string) {
	t.Helper()
	dirs := realPaths(t.TempDir(), t.TempDir())
	private, users := dirs[0], dirs[1]
	write(t, filepath.Join(users, "notes.txt"), usersText)
	write(t, filepath.Join(users, "test", "1.out"), usersText)
	shield := NewShield(private)
	t.Cleanup(shield.Close)
	c = Command{Dir: private, Env: []string{"USERS=" + users}, Shield: shield, Limits: patient}
	shell(t, c, `ln -s "$USERS/notes.txt" "$USERS/test" .`)
	if shield.threads.unsupported {
		t.Skip("the kernel refuses the filter")
	}
	return c, users
}

func wantIntact(t *testing.T, users string) {
	t.Helper()
	for _, name := range []string{"notes.txt", "test/1.out"} {
		if text, err := os.ReadFile(filepath.Join(users, name)); string(text) != usersText {
			t.Errorf("%s has %q (%v)", name, text, err)
		}
	}
}

func TestShieldSparesTheUsersFiles(t *testing.T) {
	for _, test := range []struct{ script, spared string }{
		{`echo x > notes.txt`, "notes.txt"},
		{`echo x >> "$USERS/notes.txt"`, "notes.txt"},
		{`echo x > test/../notes.txt`, "notes.txt"},
		{`cd test; echo x > 1.out`, "test/1.out"},
		{`exec 3<> notes.txt; read line <&3; echo x >&3; [ "$line" = "the user's text" ]`, "notes.txt"},
		{`exec < notes.txt; echo x > /dev/stdin`, "notes.txt"},
		{`exec 4< test; echo x > /proc/self/fd/4/1.out`, "test/1.out"},
		{`rm test/1.out`, "test/1.out"},
		{`rm -r "$USERS/test" || true`, "test/1.out"},
		{`mv "$USERS/notes.txt" "$USERS/other.txt"`, "notes.txt"},
		{`echo x > test/new; mv test/new test/1.out`, "test/1.out"},
		{`mv "$USERS/test" "$USERS/other"`, "test/1.out"},
	} {
		t.Run(test.script, func(t *testing.T) {
			c, users := shielded(t)
			shell(t, c, test.script)
			wantIntact(t, users)
			if got, want := c.Shield.Spared(), []string{filepath.Join(users, test.spared)}; !slices.Equal(got, want) {
				t.Errorf("spared %q, want %q", got, want)
			}
		})
	}
}

// No shell makes these calls, so a shielded thread does.
func TestShieldKnowsTheRareCalls(t *testing.T) {
	c, users := shielded(t)
	notes, other := filepath.Join(users, "notes.txt"), filepath.Join(c.Dir, "other")
	write(t, other, "")
	for name, call := range map[string]func() error{
		"truncate": func() error { return unix.Truncate(notes, 0) },
		"exchange": func() error {
			return unix.Renameat2(unix.AT_FDCWD, other, unix.AT_FDCWD, filepath.Join(users, "test"), unix.RENAME_EXCHANGE)
		},
		"openat2": func() error {
			fd, err := unix.Openat2(unix.AT_FDCWD, notes, &unix.OpenHow{Flags: unix.O_RDONLY | unix.O_TRUNC})
			if err != nil {
				return err
			}
			return unix.Close(fd)
		},
	} {
		var err error
		c.Shield.cover("", func() { err = call() })
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		wantIntact(t, users)
	}
}

func TestShieldLeavesAllElseAlone(t *testing.T) {
	for _, script := range []string{
		`echo no > own; echo ok > own; cat own`,
		`rm notes.txt; echo ok > notes.txt; cat notes.txt`,
		`echo no > test/new; echo ok > test/new; cat test/new; rm test/new; [ ! -e test/new ]`,
		`echo no > own; mv own "$USERS/test"; echo ok > test/own; cat test/own`,
		`mkdir test/a; echo no > test/a/f; mv test/a test/b; echo ok > test/b/f; cat test/b/f`,
		`echo no > /dev/null; echo ok > /dev/stdout`,
		`echo ok > "$USERS/target/deep/old"; cat "$USERS/target/deep/old"`,
		`echo ok > "$USERS/__pycache__/old"; cat "$USERS/__pycache__/old"`,
		`(set -C; echo x > notes.txt) 2> /dev/null || echo ok`,
	} {
		t.Run(script, func(t *testing.T) {
			c, users := shielded(t)
			for _, name := range []string{"target/CACHEDIR.TAG", "target/deep/old", "__pycache__/old"} {
				write(t, filepath.Join(users, name), "")
			}
			if got := shell(t, c, script); got != "ok" || len(c.Shield.Spared()) > 0 {
				t.Errorf("printed %q, and spared %q", got, c.Shield.Spared())
			}
			wantIntact(t, users)
		})
	}
}

func TestShieldLetsARunReopenItsOutput(t *testing.T) {
	c, users := shielded(t)
	output, err := os.Create(filepath.Join(users, "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	c.Argv = []string{"/bin/sh", "-c", "echo ok > /dev/stdout"}
	c.Stdin, c.Stdout, c.Stderr = output, output, output
	result, err := Run(t.Context(), c)
	if text, _ := os.ReadFile(output.Name()); string(text) != "ok\n" || result.Stack == 0 && !ptraceDenied.Load() {
		t.Errorf("a traced run printed %q: %+v (%v)", text, result, err)
	}
}

func TestShieldCoversAnIncludedFolderWithinACache(t *testing.T) {
	c, users := shielded(t)
	write(t, filepath.Join(users, "..", "CACHEDIR.TAG"), "")
	c.Shield.Include(users)
	shell(t, c, "echo x > notes.txt")
	wantIntact(t, users)
}

func TestHiddenFoldersInTheHomeFolderAreCaches(t *testing.T) {
	home := homeFolder()
	if len(home) == 0 {
		t.Skip("HOME is not set")
	}
	for name, want := range map[string]bool{".gradle/a/lock": true, ".profile": false, "contest/.hidden/notes": false} {
		if got := new(Shield).isCached(filepath.Join(home[0], name)); got != want {
			t.Errorf("isCached(~/%s) = %v", name, got)
		}
	}
}

func TestShieldIsSharedAndCoversOnlyItsRuns(t *testing.T) {
	c, users := shielded(t)
	var runs sync.WaitGroup
	for k := range 16 {
		runs.Go(func() {
			script := fmt.Sprintf("echo x > notes.txt; echo x >> test/shared; echo ok > test/%d; cat test/%[1]d", k)
			if got := shell(t, c, script); got != "ok" {
				t.Errorf("printed %q", got)
			}
		})
	}
	runs.Wait()
	wantIntact(t, users)
	if text, _ := os.ReadFile(filepath.Join(users, "test", "shared")); string(text) != strings.Repeat("x\n", 16) {
		t.Errorf("the file that runs made has %q", text)
	}
	c.Shield = nil
	if got := shell(t, c, "echo ok > notes.txt; cat notes.txt"); got != "ok" {
		t.Errorf("an unshielded run printed %q", got)
	}
}
