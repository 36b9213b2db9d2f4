package httpout

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/service/httpcall"
)

func mock(t *testing.T, handle http.HandlerFunc) (host string) {
	s := httptest.NewServer(handle)
	t.Cleanup(s.Close)
	return s.Listener.Addr().String()
}

func call(c *Client, r httpcall.Request) (response httpcall.Response, err error) {
	r.Timeout = cmp.Or(r.Timeout, time.Minute)
	ended := make(chan error)
	if err := c.Send(r, func(got httpcall.Response, err error) { response = got; ended <- err }); err != nil {
		return response, err
	}
	err = <-ended
	return response, err
}

func TestRefusals(t *testing.T) {
	unlisted := mock(t, func(http.ResponseWriter, *http.Request) { t.Error("a host that is not listed was called") })
	listed := mock(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/away":
			http.Redirect(w, r, "http://"+unlisted, http.StatusFound)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		case "/long":
			_, _ = w.Write(make([]byte, httpcall.MaxBody+1))
		case "/headers":
			w.Header().Set("X-Long", strings.Repeat("x", 2*httpcall.MaxHeaders))
		case "/slow":
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		}
	})
	c := New([]string{listed, "127.0.0.1"}) // the second stands for the usual ports only
	for url, want := range map[string]string{
		"http://" + unlisted + "/":          "not among",
		"http://" + listed + "@" + unlisted: "not among",
		"http://" + listed + "/away":        "not among",
		"ftp://" + listed + "/":             "only http",
		"http://" + listed + "/loop":        "redirects",
		"http://" + listed + "/long":        "longer than",
		"http://" + listed + "/headers":     "headers exceeded",
	} {
		_, err := call(c, httpcall.Request{URL: url + "?secret"})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: got %v, want %q and no URL", url, err, want)
		}
	}
	if _, err := call(c, httpcall.Request{URL: "http://" + listed + "/slow", Timeout: 20 * time.Millisecond}); err == nil || !strings.Contains(err.Error(), "within") {
		t.Errorf("a stalled body gave %v", err)
	}
	if _, err := call(New(nil), httpcall.Request{URL: "http://" + unlisted}); !errors.Is(err, errOff) {
		t.Errorf("with no hosts, got %v", err)
	}
}

func TestRedirectKeepsTheBodyAndDropsSecrets(t *testing.T) {
	second := mock(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		_, _ = io.WriteString(w, string(body)+r.Header.Get("X-Key")+r.Referer())
	})
	first := mock(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "http://"+second, http.StatusTemporaryRedirect)
	})
	got, err := call(New([]string{first, second}), httpcall.Request{Method: "POST", URL: "http://" + first, Body: "hail", Headers: map[string]string{"x-key": "k"}})
	if err != nil || got.Status != http.StatusOK || got.Body != "hail" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestCallsAreBoundedAndStopEndsThem(t *testing.T) {
	arrived := make(chan struct{}, maxPending)
	host := mock(t, func(_ http.ResponseWriter, r *http.Request) {
		arrived <- struct{}{}
		<-r.Context().Done()
	})
	c, request := New([]string{host}), httpcall.Request{URL: "http://" + host, Timeout: time.Minute}
	var ended atomic.Int32
	for range maxPending {
		if err := c.Send(request, func(httpcall.Response, error) { ended.Add(1) }); err != nil {
			t.Fatal(err)
		}
	}
	for range maxRunning {
		<-arrived
	}
	if err := c.Send(request, nil); !errors.Is(err, errBusy) || len(arrived) > 0 {
		t.Errorf("got %v, with %d calls too many at once", err, len(arrived))
	}
	if c.Stop(); ended.Load() != maxPending {
		t.Errorf("%d calls ended", ended.Load())
	}
}
