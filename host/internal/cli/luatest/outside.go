package luatest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"moongate/host/script"
	"moongate/host/service/httpcall"
)

// setTime moves the calendar to a moment such as "2026-03-01T19:59:00Z" or "2026-03-01T20:59:00+01:00". The world's clock
// stays, as when the shard was down. Schedules notice within a second of it.
//
//moongate:func set_time
func (m *testModule) setTime(c *script.Call, moment string) error {
	if c.Loading() {
		return errOutsideTest
	}
	t, err := time.Parse(time.RFC3339, moment)
	if err != nil {
		return fmt.Errorf(`the moment must be written as in "2026-03-01T19:59:00Z", not %.40q`, moment)
	}
	m.Run.SetTime(t)
	return nil
}

// fakeReply is what http.request gets in a test.
type fakeReply struct {
	Status  script.Opt[int] // 200 by default.
	Body    string
	Headers map[string]string
	Error   string // Makes the request fail with no answer.
}

type fakeRoute struct {
	part  string
	reply fakeReply
}

// sentRequest is a request that a script has made.
type sentRequest struct {
	Method  string
	URL     string
	Headers map[string]string // By name in lower case.
	Body    string
}

// httpReply answers from now on, a tick after each, the requests whose URL contains part. The latest that fits wins.
// A request that none fits fails, as it would with HTTP off.
//
//moongate:func http_reply
func (m *testModule) httpReply(c *script.Call, part string, reply script.Opt[fakeReply]) error {
	if c.Loading() {
		return errOutsideTest
	}
	m.Run.routes = slices.Insert(m.Run.routes, 0, fakeRoute{part, reply.Value})
	return nil
}

// httpRequests returns the requests that scripts have made, answered or not, oldest first.
//
//moongate:func http_requests
func (m *testModule) httpRequests() []sentRequest { return m.Run.sent }

// SendHTTP implements bindings.HTTP.
func (r *run) SendHTTP(request httpcall.Request, done func(httpcall.Response, error)) {
	response, err := r.answerHTTP(request)
	r.World.After(0, func() { done(response, err) })
}

func (r *run) answerHTTP(request httpcall.Request) (httpcall.Response, error) {
	r.sent = append(r.sent, sentRequest{request.Method, request.URL, request.Headers, request.Body})
	i := slices.IndexFunc(r.routes, func(route fakeRoute) bool { return strings.Contains(request.URL, route.part) })
	if i < 0 {
		return httpcall.Response{}, errors.New("a test has no network, and no test.http_reply fits this request")
	}
	reply, headers := r.routes[i].reply, map[string]string{}
	if reply.Error != "" {
		return httpcall.Response{}, errors.New(reply.Error)
	}
	for name, value := range reply.Headers {
		headers[strings.ToLower(name)] = value
	}
	return httpcall.Response{Status: reply.Status.Or(200), Headers: headers, Body: reply.Body}, nil
}
