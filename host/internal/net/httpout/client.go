// Package httpout makes scripts' HTTP requests, off the tick, to the hosts that the owner has listed.
package httpout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"moongate/host/service/httpcall"
)

const (
	maxRunning   = 8
	maxPending   = 64 // running or queued
	maxRedirects = 5
	maxRetries   = 5
)

var (
	errOff  = errors.New("outgoing HTTP is off: http.allowed_hosts in moongate.toml is empty")
	errBusy = fmt.Errorf("%d requests are already under way", maxPending)
)

// Client is bounded in the hosts that it reaches, and in the number, size and length of its calls.
type Client struct {
	allowed          []string
	http             http.Client
	pending, running chan struct{}
	ctx              context.Context
	cancel           context.CancelFunc
	calls            sync.WaitGroup
}

// New takes hosts in lower case. One with no port stands for the usual ports of http and https.
func New(allowed []string) *Client {
	c := &Client{allowed: allowed, pending: make(chan struct{}, maxPending), running: make(chan struct{}, maxRunning)}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.http = http.Client{
		// No proxy from the environment, and no connection kept: the list says all that the shard connects to.
		Transport:     &http.Transport{MaxResponseHeaderBytes: httpcall.MaxHeaders, DisableKeepAlives: true},
		CheckRedirect: c.checkRedirect,
	}
	return c
}

// Stop ends the calls that are under way. No Send may follow it.
func (c *Client) Stop() {
	c.cancel()
	c.calls.Wait()
}

// Send returns at once. Unless it returns an error, done is called later, on another goroutine.
func (c *Client) Send(r httpcall.Request, done func(httpcall.Response, error)) error {
	target, err := url.Parse(r.URL)
	if err == nil {
		err = c.check(target)
	}
	if err != nil {
		return withoutURL(err)
	}
	select {
	case c.pending <- struct{}{}:
	default:
		return errBusy
	}
	c.calls.Go(func() {
		response, err := c.do(r)
		<-c.pending
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("there was no full answer within %v", r.Timeout)
		}
		done(response, withoutURL(err))
	})
	return nil
}

// withoutURL keeps a webhook's secret out of the errors that scripts log.
func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

func (c *Client) check(u *url.URL) error {
	host, usual := strings.ToLower(u.Hostname()), map[string]string{"http": "80", "https": "443"}[u.Scheme]
	port := cmp.Or(u.Port(), usual)
	switch {
	case len(c.allowed) == 0:
		return errOff
	case usual == "":
		return errors.New("only http and https are allowed")
	case slices.Contains(c.allowed, net.JoinHostPort(host, port)), port == usual && slices.Contains(c.allowed, host):
		return nil
	}
	return fmt.Errorf("%.100q is not among http.allowed_hosts in moongate.toml", u.Host)
}

func (c *Client) checkRedirect(next *http.Request, via []*http.Request) error {
	switch {
	case next.Response.StatusCode < http.StatusSeeOther && (next.Method != via[len(via)-1].Method || via[len(via)-1].ContentLength > 0):
		return http.ErrUseLastResponse // to follow would be to send an empty GET in the request's place
	case len(via) > maxRedirects:
		return fmt.Errorf("there were more than %d redirects", maxRedirects)
	case via[len(via)-1].URL.Scheme == "https" && next.URL.Scheme != "https":
		return errors.New("a redirect led from https to http")
	}
	if next.URL.Host != via[0].URL.Host { // any header may hold a secret, and so may the Referer
		next.Header = http.Header{"Content-Type": next.Header["Content-Type"], "User-Agent": next.Header["User-Agent"]}
	}
	return c.check(next.URL)
}

// do sends a request again after a 429 that says when to, if that is within the request's time.
func (c *Client) do(r httpcall.Request) (httpcall.Response, error) {
	ctx, cancel := context.WithTimeout(c.ctx, r.Timeout)
	defer cancel()
	deadline, _ := ctx.Deadline()
	for retries := 0; ; retries++ {
		response, err := c.try(ctx, r)
		wait, asked := retryAfter(response)
		if err != nil || !asked || retries == maxRetries || wait >= time.Until(deadline) {
			return response, err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return response, nil
		}
	}
}

func retryAfter(r httpcall.Response) (wait time.Duration, asked bool) {
	text := r.Headers["retry-after"]
	if r.Status != http.StatusTooManyRequests {
		return 0, false
	} else if seconds, err := strconv.ParseFloat(text, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, httpcall.MaxTimeout.Seconds()) * float64(time.Second)), true
	}
	at, err := http.ParseTime(text)
	return time.Until(at), err == nil
}

// movedError names where a redirect leads. The parts of the path that the script gave may be a webhook's secret,
// so they are left out, with the query.
func movedError(r httpcall.Request, to *url.URL) error {
	given, _ := url.Parse(r.URL) // Send has parsed it once
	secrets, parts := strings.Split(given.EscapedPath(), "/"), strings.Split(to.EscapedPath(), "/")
	for i, part := range parts {
		if part != "" && slices.Contains(secrets, part) {
			parts[i] = "..."
		}
	}
	return fmt.Errorf("the %s was not delivered, since its address has moved to %.300s; the location header has all of it",
		r.Method, to.Scheme+"://"+to.Host+strings.Join(parts, "/"))
}

func (c *Client) try(ctx context.Context, r httpcall.Request) (none httpcall.Response, _ error) {
	select {
	case c.running <- struct{}{}:
		defer func() { <-c.running }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	request, err := http.NewRequestWithContext(ctx, r.Method, r.URL, strings.NewReader(r.Body))
	if err != nil {
		return none, err
	}
	request.Header.Set("User-Agent", "Moongate")
	for name, value := range r.Headers {
		request.Header.Set(name, value)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return none, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, httpcall.MaxBody+1))
	if err != nil {
		return none, err
	} else if len(body) > httpcall.MaxBody {
		return none, fmt.Errorf("the answer is longer than %d bytes", httpcall.MaxBody)
	}
	headers := map[string]string{}
	for name, values := range response.Header {
		headers[strings.ToLower(name)] = strings.Join(values, ", ")
	}
	if to, missing := response.Location(); missing == nil && (response.StatusCode == http.StatusMovedPermanently || response.StatusCode == http.StatusFound) {
		err = movedError(r, to)
	}
	return httpcall.Response{Status: response.StatusCode, Headers: headers, Body: string(body)}, err
}
