package web

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var shotsInto = flag.String("shots", "", "save each screen, in both themes, into this `folder`")

// findBrowser returns $SENTE_BROWSER, which must then work, or else a Chromium on the PATH, or "".
func findBrowser() string {
	if named := os.Getenv("SENTE_BROWSER"); named != "" {
		return named
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// browser is the one that all tests share. TestMain closes it.
var (
	closeBrowser = func() {}
	browser      = sync.OnceValues(func() (context.Context, error) {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser()), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			// It reaches nothing but loopback, where another site's name may point too.
			chromedp.Flag("host-resolver-rules", "MAP rebound.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
		allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, cancel := chromedp.NewContext(allocator)
		closeBrowser = func() {
			cancel()
			stop()
		}
		return ctx, chromedp.Do(ctx)
	})
)

// A window shows one page at a time, half a laptop's screen wide.
type window struct {
	testing.TB
	ctx context.Context
}

const windowWidth, windowHeight = 700, 760

func newWindow(tb testing.TB) window {
	if findBrowser() == "" {
		tb.Skip("there is no Chromium")
	}
	shared, err := browser()
	if err != nil {
		tb.Fatal(err)
	}
	ctx, cancel := chromedp.NewContext(shared)
	w := window{tb, ctx}
	w.check(struct{}{}, chromedp.Do(ctx, chromedp.EmulateViewport(windowWidth, windowHeight))) // The tab lives as long as ctx.
	w.check(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	messages := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for m, err := range messages {
			if err == nil && m.IsException() {
				tb.Errorf("the page's script failed: %v", m)
			}
		}
	})
	tb.Cleanup(func() {
		cancel()
		listening.Wait()
	})
	return w
}

func (w window) check(_ struct{}, err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w window) do(steps ...chromedp.Action[chromedp.Void]) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.ctx, patience)
	defer cancel()
	w.check(struct{}{}, chromedp.Do(ctx, steps...))
}

func (w window) visit(address string) { w.do(chromedp.Navigate(address)) }
func (w window) click(css string)     { w.do(chromedp.Click(chromedp.CSS(css))) }
func (w window) focus(css string)     { w.do(chromedp.Focus(chromedp.CSS(css))) }

// press sends each key with its text in one event, as a keyboard does, so that the page can keep it from being typed.
func (w window) press(keys string) {
	w.Helper()
	for _, r := range keys {
		key := kb.Keys[r]
		event := input.DispatchKeyEventParams{Key: key.Key, Code: key.Code, Text: key.Text, WindowsVirtualKeyCode: key.Windows}
		for _, event.Type = range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
			w.check(chromedp.Call(w.ctx, input.DispatchKeyEvent, event))
		}
	}
}

// command does what a key with Ctrl does, such as "paste".
func (w window) command(names ...string) {
	w.Helper()
	w.check(chromedp.Call(w.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Commands: names}))
}

func (w window) pressCtrlEnter() {
	w.do(chromedp.KeyEvent("\r", chromedp.KeyModifiers(chromedp.Modifier(2))))
}

// value returns that of a script, as text. It is "" while the page is being replaced.
func (w window) value(script string) string {
	awaited := fmt.Sprintf("(async () => String(await (%s)))()", script)
	value, _ := chromedp.Run(w.ctx, chromedp.Evaluate[string](awaited, chromedp.EvalAwaitPromise))
	return value
}

// await waits until a script's value has a text in it.
func (w window) await(script, want string) {
	w.Helper()
	for deadline := time.Now().Add(patience); !strings.Contains(w.value(script), want); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("%s is %q, and lacks %q; the page says:\n%.3000s", script, w.value(script), want, w.value("document.body.innerText"))
		}
	}
}

func selecting(css string) string {
	quoted, _ := json.Marshal(css)
	return fmt.Sprintf("[...document.querySelectorAll(%s)]", quoted)
}

// sees waits until the user can see a text in the elements that match.
func (w window) sees(css, want string) {
	w.Helper()
	w.await(selecting(css)+`.filter(e => e.checkVisibility()).map(e => e.innerText).join(" ").replace(/\s+/g, " ")`, want)
}

func (w window) seesPicture(css string) {
	w.Helper()
	w.await(selecting(css)+".some(e => e.naturalWidth > 100)", "true")
}

// screen checks that nothing makes the page scroll sideways, and saves it if that is asked for.
func (w window) screen(name string) {
	w.Helper()
	w.await("document.documentElement.scrollWidth <= innerWidth", "true")
	if *shotsInto == "" {
		return
	}
	for _, theme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
		w.check(chromedp.Call(w.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
		time.Sleep(200 * time.Millisecond)
		png, err := chromedp.Run(w.ctx, chromedp.CaptureScreenshot())
		w.check(struct{}{}, err)
		w.check(struct{}{}, os.WriteFile(filepath.Join(*shotsInto, name+"-"+theme+".png"), png, 0o644))
	}
}
