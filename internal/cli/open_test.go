package cli

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// browserStandIn leaves its session, as browsers do, and shows that it is alive once it is asked to.
const browserStandIn = `#!/bin/sh
echo "$1" > ticket.new && mv ticket.new ticket
setsid sh -c 'for i in $(seq 600); do [ -e ask ] && break; sleep 0.1; done; echo yes > alive' &
`

func TestOpenStartsABrowserThatOutlivesIt(t *testing.T) {
	for _, tool := range []string{"python3", "setsid"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip("no " + tool)
		}
	}
	t.Parallel()
	dir := t.TempDir()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	await := func(name string) string {
		for range 600 {
			if content, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
				return strings.TrimSpace(string(content))
			}
			time.Sleep(50 * time.Millisecond)
		}
		t.Fatalf("%s never came", name)
		return ""
	}
	must(os.MkdirAll(filepath.Join(dir, "a", "test"), 0o777))
	save(t, filepath.Join(dir, "a", "main.py"), "print(1)\n")
	save(t, filepath.Join(dir, "a", "test", "1.in"), "1\n")
	must(os.WriteFile(filepath.Join(dir, "xdg-open"), []byte(browserStandIn), 0o755))
	open := exec.CommandContext(t.Context(), "sente", "open")
	open.Dir, open.Env = dir, append(os.Environ(), "PATH="+dir+":"+os.Getenv("PATH"), "SENTE_CACHE="+t.TempDir())
	printed, err := open.StdoutPipe()
	must(err)
	must(open.Start())
	address, err := bufio.NewReader(printed).ReadString('\n')
	must(err)
	if address = strings.TrimSpace(address); !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26}/$`).MatchString(address) {
		t.Fatalf("the address is %q", address)
	}

	ticket := await("ticket")
	page, err := http.Get(ticket)
	must(err)
	must(page.Body.Close())
	if ticket == address || page.Request.URL.String() != address+"?problem=a" {
		t.Errorf("the browser gets %s, which leads to %s", ticket, page.Request.URL)
	}
	events, err := http.Get(address + "events?problem=a")
	must(err)
	defer events.Body.Close()
	for lines := bufio.NewScanner(events.Body); !strings.Contains(lines.Text(), "0 of 1 case passed"); {
		if !lines.Scan() {
			t.Fatalf("no verdict came: %v", lines.Err())
		}
	}
	must(open.Process.Signal(os.Interrupt))
	must(open.Wait())
	save(t, filepath.Join(dir, "ask"), "")
	await("alive")
}
