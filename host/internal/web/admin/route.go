package admin

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/save/account"
	"moongate/host/internal/session"
	"moongate/host/internal/shard/tick"
	"moongate/host/internal/web/inspect"
	"moongate/host/world"
)

// maxBody is the most bytes that a request may carry.
const maxBody = 64 << 10

// Errors that a route returns, bare or wrapped, to choose the status of the answer.
var (
	ErrNotFound    = errors.New("not found")
	ErrUnavailable = tick.ErrStopped
)

// Caller is whoever sent a request, with the role that their account has now.
type Caller struct {
	Name string
	Role world.Role
	session.Peer
	token string
}

// op describes a route.
type op struct {
	id      string     // "ban-account": its name in the OpenAPI document and the audit log
	pattern string     // "POST /accounts/{name}/ban", under the prefix
	role    world.Role // the lowest that may call it, or anyone
	summary string
	// unaudited is for a route other than GET that changes nothing, or that writes its own entry.
	unaudited bool
}

// anyone is the role of a route that needs no token.
const anyone world.Role = 255

// none is the input of a route that takes nothing.
type none struct{}

// route adds a route that answers with JSON.
func route[I, O any](a *API, o op, handle func(context.Context, Caller, *I) (O, error)) {
	type reply struct{ Body O }
	rawRoute(a, o, func(ctx context.Context, who Caller, in *I) (*reply, error) {
		body, err := handle(ctx, who, in)
		return &reply{body}, err
	})
}

// action adds a route that answers 204.
func action[I any](a *API, o op, handle func(context.Context, Caller, *I) error) {
	rawRoute(a, o, func(ctx context.Context, who Caller, in *I) (*struct{}, error) { return nil, handle(ctx, who, in) })
}

// rawRoute adds a route whose output is a huma struct, with headers and a Body. Unless its method is GET, each
// call goes to the audit log, with what the input says of itself if it is an audited.
func rawRoute[I, O any](a *API, o op, handle func(context.Context, Caller, *I) (*O, error)) {
	method, path, _ := strings.Cut(o.pattern, " ")
	group, _, _ := strings.Cut(path[1:], "/")
	operation := huma.Operation{
		OperationID: o.id, Method: method, Path: prefix + path, Summary: o.summary, Tags: []string{group},
		MaxBodyBytes: maxBody, Metadata: map[string]any{roleKey: o.role}, Extensions: map[string]any{roleKey: "anyone"},
	}
	if o.role != anyone {
		operation.Security, operation.Extensions[roleKey] = []map[string][]string{{bearer: {}}}, o.role.String()
	}
	huma.Register(a.huma, operation, func(ctx context.Context, in *I) (out *O, err error) {
		who := ctx.Value(callerKey{}).(Caller)
		run := func() error {
			out, err = handle(ctx, who, in)
			return a.explain(err)
		}
		if method == http.MethodGet || o.unaudited {
			err = run()
		} else {
			err = a.audited(who, o.id, in, run)
		}
		return out, err
	})
}

// explain gives an error its status. The text of an unforeseen one may name files, so only the log gets it.
func (a *API) explain(err error) error {
	var known huma.StatusError
	if err == nil || errors.As(err, &known) {
		return err
	}
	for status, causes := range map[int][]error{
		http.StatusUnauthorized:        {account.ErrBadCredentials},
		http.StatusForbidden:           {account.ErrOutranked, account.ErrBanned, account.ErrClosed},
		http.StatusTooManyRequests:     {account.ErrTooMany},
		http.StatusNotFound:            {account.ErrUnknown, ErrNotFound, inspect.ErrNotFound},
		http.StatusConflict:            {account.ErrTaken, account.ErrLastAdmin},
		http.StatusUnprocessableEntity: {account.ErrBadName, account.ErrBadPassword, account.ErrBadReason},
		http.StatusServiceUnavailable:  {ErrUnavailable, account.ErrUnavailable, account.ErrPaused, inspect.ErrNoAnswer, context.Canceled, context.DeadlineExceeded},
	} {
		for _, cause := range causes {
			if errors.Is(err, cause) {
				return huma.NewError(status, err.Error())
			}
		}
	}
	a.limitedLog.Error("An API request failed.", "reason", err.Error())
	return huma.Error500InternalServerError("the request failed; the shard's log has the reason")
}
