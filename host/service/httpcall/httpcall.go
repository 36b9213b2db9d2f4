// Package httpcall is the plain data of a script's HTTP request, so that bindings can ask for one with no socket in reach.
package httpcall

import "time"

// The limits on a call.
const (
	MaxBody        = 1 << 20  // bytes, each way
	MaxHeaders     = 16 << 10 // bytes, each way; a request's URL counts
	DefaultTimeout = 10 * time.Second
	MaxTimeout     = time.Minute
)

// Request is what a script asks for.
type Request struct {
	Method, URL string
	Headers     map[string]string // by name in lower case
	Body        string
	Timeout     time.Duration // for the whole call: queueing, redirects and reading the body
}

// Response is a server's whole answer, whatever its status.
type Response struct {
	Status  int
	Headers map[string]string // by name in lower case
	Body    string
}
