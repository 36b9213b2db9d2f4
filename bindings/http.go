package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"moongate/host/script"
	"moongate/host/service/httpcall"
	"moongate/host/world"
)

// HTTP makes requests for scripts.
type HTTP interface {
	// SendHTTP returns at once, and calls done later, on the world's goroutine.
	SendHTTP(request httpcall.Request, done func(httpcall.Response, error))
}

// httpModule calls the hosts that http.allowed_hosts lists in moongate.toml; by default there are none.
//
//moongate:module http
type httpModule struct {
	World *world.World
	HTTP  HTTP
}

// httpRequest describes a request.
type httpRequest struct {
	URL string `lua:"url,required"`
	// Method is "POST" by default if there is a body or json, and otherwise "GET".
	Method  string
	Headers map[string]string
	// Body is at most 1 MiB.
	Body script.Opt[string]
	// JSON is plain data, to be encoded as the body and sent as application/json.
	JSON script.Value
	// Timeout is 10 seconds by default, and 60 at most. It includes any wait that a 429 asks for.
	Timeout script.Opt[time.Duration]
}

// httpResponse is how a request went.
type httpResponse struct {
	OK      bool               // True if the status is from 200 to 299.
	Error   script.Opt[string] // Why not.
	Status  int                // 0 if there was no answer.
	Headers map[string]string  // By name in lower case.
	Body    string
}

// request sends a request, once what the script has done so far is final, and waits for the answer.
// A host that is not allowed, or does not answer, is not an error: look at ok.
//
//moongate:func request
func (m *httpModule) request(c *script.Call, spec httpRequest) (*script.Wait[httpResponse], error) {
	request, err := spec.prepare(c)
	if err != nil {
		return nil, err
	}
	wait := script.Suspend[httpResponse](c)
	m.World.OnCommit(func() {
		m.HTTP.SendHTTP(request, func(r httpcall.Response, err error) {
			if err == nil && r.Status/100 != 2 {
				err = fmt.Errorf("the answer has the status %d", r.Status)
			}
			wait.Resume(httpResponse{OK: err == nil, Error: errorText(err), Status: r.Status, Headers: r.Headers, Body: r.Body})
		})
	})
	return wait, nil
}

func (spec httpRequest) prepare(c *script.Call) (r httpcall.Request, err error) {
	r = httpcall.Request{
		Method: "GET", URL: spec.URL, Headers: map[string]string{}, Body: spec.Body.Value, Timeout: spec.Timeout.Or(httpcall.DefaultTimeout),
	}
	if spec.JSON != nil {
		r.Headers["content-type"] = "application/json"
		if r.Body, err = new(jsonModule).encode(c, spec.JSON); err != nil {
			return r, err
		}
	}
	if spec.JSON != nil || spec.Body.Set {
		r.Method = "POST"
	}
	r.Method = cmp.Or(strings.ToUpper(spec.Method), r.Method)
	size := len(r.URL)
	for name, value := range spec.Headers {
		r.Headers[strings.ToLower(name)] = value
		size += len(name) + len(value)
	}
	methods := []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}
	switch target, err := url.Parse(r.URL); {
	case err != nil || target.Host == "" || target.Scheme != "http" && target.Scheme != "https":
		return r, errors.New("the url must be a whole one that starts with https:// or http://")
	case !slices.Contains(methods, r.Method):
		return r, fmt.Errorf("the method must be one of %s", strings.Join(methods, ", "))
	case spec.JSON != nil && spec.Body.Set:
		return r, errors.New("give body or json, not both")
	case len(r.Body) > httpcall.MaxBody:
		return r, fmt.Errorf("the body is longer than %d bytes", httpcall.MaxBody)
	case size > httpcall.MaxHeaders:
		return r, fmt.Errorf("the url and headers are longer than %d bytes", httpcall.MaxHeaders)
	case r.Timeout <= 0 || r.Timeout > httpcall.MaxTimeout:
		return r, fmt.Errorf("the timeout must be more than 0 seconds, and %v at most", httpcall.MaxTimeout.Seconds())
	}
	return r, nil
}
