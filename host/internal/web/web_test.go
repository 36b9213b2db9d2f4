package web

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
)

func request(method, address string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	Handler(func() []string { return nil }).ServeHTTP(w, httptest.NewRequest(method, address, nil))
	return w
}

func TestThePageIsFreshAndItsScriptCached(t *testing.T) {
	page := request(http.MethodGet, "/")
	if h := page.Header(); h.Get("Cache-Control") != "no-cache" || !strings.Contains(h.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("the page's headers are %v", h)
	}
	address := regexp.MustCompile(`/assets/[^"]+\.js`).FindString(page.Body.String())
	if address == "" {
		t.Fatalf("the page names no script:\n%s", page.Body)
	}
	script := request(http.MethodGet, address)
	if h := script.Header(); !strings.HasPrefix(h.Get("Content-Type"), "text/javascript") || !strings.Contains(h.Get("Cache-Control"), "immutable") {
		t.Errorf("the script's headers are %v", h)
	}
}

func TestOnlyTheBundlesFilesAreServed(t *testing.T) {
	for _, address := range []string{"/assets/", "/missing.js", "/../web.go"} {
		if got := request(http.MethodGet, address).Code; got != http.StatusNotFound {
			t.Errorf("%s: got %d", address, got)
		}
	}
	if got := request(http.MethodPost, "/").Code; got != http.StatusMethodNotAllowed {
		t.Errorf("POST: got %d", got)
	}
}
