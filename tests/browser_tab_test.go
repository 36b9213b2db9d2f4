package tests

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest/tool"
)

// browserPatience only runs out when something is broken.
const browserPatience = 60 * time.Second

// fewFrames makes the page draw as a slow machine would. Drawing in software is most of what these tests cost.
const fewFrames = `{
	const ask = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => setTimeout(() => ask(draw), 80);
	window.cancelAnimationFrame = clearTimeout.bind(window);
}`

// tab is a page in a real browser. Any error in its console fails the test.
type tab struct {
	t    *testing.T
	page *rod.Page
	// expectErrors excuses the console's errors that contain a text.
	expectErrors func(text string)
}

func findChromium(t *testing.T) string {
	if testing.Short() {
		t.Skip("-short leaves out the browser tests")
	}
	return tool.Find(t, "chromium", "chromium-browser", "google-chrome", "chrome")
}

// startChromium returns the address of a new headless browser's DevTools socket.
func startChromium(t *testing.T) string {
	program := findChromium(t)
	// Not t.TempDir, which fails the test if one of the browser's children is slow to let go of it.
	profile, err := os.MkdirTemp("", "moongate-chromium")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	cmd := exec.Command(program, "--headless", "--remote-debugging-port=0", "--user-data-dir="+profile,
		"--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run", "--no-startup-window", "--no-proxy-server",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess", // a process each, never used
		"--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // it will not start as root otherwise
	}
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// It has been asked to close. Killed at once, it would leave children that write to the profile.
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
	})
	defer time.AfterFunc(browserPatience, func() { _ = stderr.Close() }).Stop()
	var said strings.Builder
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "DevTools listening on "); ok {
			go io.Copy(io.Discard, stderr)
			return address
		}
		fmt.Fprintln(&said, lines.Text())
	}
	t.Fatalf("%s did not start:\n%s", program, &said)
	return ""
}

func openTab(t *testing.T, url string) *tab {
	browser := rod.New().ControlURL(startChromium(t)).NoDefaultDevice().WithPanic(func(err any) { t.Fatal(err) }).MustConnect()
	page := browser.MustPage().MustSetViewport(1100, 700, 1, false)
	page.MustEvalOnNewDocument(fewFrames)

	var mu sync.Mutex
	var faults, expected []string
	fault := func(text string) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, text)
	}
	go page.Context(t.Context()).EachEvent(
		func(e *proto.RuntimeExceptionThrown) { fault(e.ExceptionDetails.Exception.Description) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == proto.LogLogEntryLevelError {
				fault(e.Entry.Text)
			}
		})()
	t.Cleanup(func() {
		_ = browser.Timeout(browserPatience).Close()
		mu.Lock()
		defer mu.Unlock()
		for _, text := range expected {
			faults = slices.DeleteFunc(faults, func(fault string) bool { return strings.Contains(fault, text) })
		}
		if len(faults) > 0 {
			t.Errorf("errors in the browser's console:\n%s", strings.Join(faults, "\n"))
		}
	})
	page.MustNavigate(url)
	return &tab{t, page, func(text string) { expected = append(expected, text) }}
}

// until waits for a JavaScript function to return true.
func (b *tab) until(what, function string, args ...any) {
	b.t.Helper()
	for deadline := time.Now().Add(browserPatience); !b.holds(function, args...); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s; the page says:\n%s", what, b.page.MustEval(`() => document.body.innerText`).Str())
		}
	}
}

// holds is false while the page is between two documents, as it is when it reloads itself to follow a traveller.
func (b *tab) holds(function string, args ...any) bool {
	b.t.Helper()
	result, err := b.page.Eval(function, args...)
	if errors.Is(err, cdp.ErrCtxDestroyed) || err != nil && strings.Contains(err.Error(), "Inspected target navigated") {
		return false
	} else if err != nil {
		b.t.Fatal(err)
	}
	return result.Value.Bool()
}

// sees waits for an element that contains text.
func (b *tab) sees(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("%q in %s", text, selector),
		`(selector, text) => [...document.querySelectorAll(selector)].some((e) => e.textContent.includes(text))`, selector, text)
}

// counts waits for exactly n elements.
func (b *tab) counts(selector string, n int) {
	b.t.Helper()
	b.until(fmt.Sprintf("%d of %s", n, selector), `(selector, n) => document.querySelectorAll(selector).length === n`, selector, n)
}

// click clicks the last element that matches.
func (b *tab) click(selector string, times int) {
	b.t.Helper()
	b.sees(selector, "")
	if err := b.page.Timeout(browserPatience).MustElements(selector).Last().Click(proto.InputMouseButtonLeft, times); err != nil {
		b.t.Fatal(err)
	}
}

// press clicks the button with a label.
func (b *tab) press(label string) {
	b.t.Helper()
	b.sees("button", label)
	b.page.Timeout(browserPatience).MustElementR("button", "^"+label).MustClick()
}

func (b *tab) fill(field, text string) {
	b.t.Helper()
	selector := "input[name=" + field + "]"
	b.sees(selector, "")
	b.page.Timeout(browserPatience).MustElement(selector).MustSelectAllText().MustInput(text)
}

func (b *tab) login(account, password string) {
	b.t.Helper()
	b.fill("account", account)
	b.fill("password", password)
	b.press("Log in")
}

func (b *tab) create(name string) {
	b.t.Helper()
	b.fill("name", name)
	b.press("Create")
}

func (b *tab) say(line string) {
	b.page.Keyboard.MustType(input.Enter)
	b.page.MustInsertText(line)
	b.page.Keyboard.MustType(input.Enter)
}

// place is where the page says that the player is.
func (b *tab) place() string {
	return b.page.MustEval(`() => document.querySelector("#place").textContent`).Str()
}

// walk holds a key down until the page's place matches a regular expression.
func (b *tab) walk(key input.Key, place string) {
	b.t.Helper()
	if err := b.page.Keyboard.Press(key); err != nil {
		b.t.Fatal(err)
	}
	b.until("a place like "+place, `(place) => new RegExp(place).test(document.querySelector("#place").textContent)`, place)
	if err := b.page.Keyboard.Release(key); err != nil {
		b.t.Fatal(err)
	}
}
