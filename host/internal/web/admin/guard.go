package admin

import (
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/net/transport"
	"moongate/host/internal/save/account"
	"moongate/host/world"
)

const (
	bearer  = "bearer"
	roleKey = "x-role"
)

type callerKey struct{}

// guard runs before a request is parsed, so a stranger learns nothing from validation. A route with no role is shut to all.
func (a *API) guard(ctx huma.Context, next func(huma.Context)) {
	least, declared := ctx.Operation().Metadata[roleKey].(world.Role)
	var who Caller
	var refusal huma.StatusError
	if !declared {
		refusal = huma.Error403Forbidden("this route is open to no role")
	} else if least != anyone {
		who, refusal = a.admit(ctx.Header("Authorization"), least)
	}
	if refusal != nil {
		if refusal.GetStatus() == http.StatusUnauthorized {
			ctx.SetHeader("WWW-Authenticate", "Bearer")
		}
		_ = huma.WriteErr(a.huma, ctx, refusal.GetStatus(), refusal.Error()) // it fails only if the client has gone
		return
	}
	who.Peer = transport.PeerOf(ctx.Context())
	next(huma.WithValue(ctx, callerKey{}, who))
}

// admit reads the account afresh for each request, so a change made by any process counts at once.
func (a *API) admit(authorization string, least world.Role) (Caller, huma.StatusError) {
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, bearer) {
		return Caller{}, huma.Error401Unauthorized(`log in, and send the token as "Authorization: Bearer TOKEN"`)
	}
	held, ok := a.tokens.find(token)
	if !ok {
		return Caller{}, huma.Error401Unauthorized("the token is unknown or has expired; log in again")
	}
	now, err := a.Accounts.Confirm(held.name, held.epoch)
	switch {
	case errors.Is(err, account.ErrBanned), errors.Is(err, account.ErrBadCredentials), errors.Is(err, account.ErrUnknown):
		a.tokens.revoke(token)
		return Caller{}, huma.Error401Unauthorized("the account was banned or its password has changed; log in again")
	case errors.Is(err, account.ErrUnavailable):
		return Caller{}, huma.Error503ServiceUnavailable(err.Error())
	case err != nil:
		a.limitedLog.Error("A token could not be checked.", "reason", err.Error())
		return Caller{}, huma.Error503ServiceUnavailable("the accounts cannot be read; the shard's log has the reason")
	case now.Role < least:
		return Caller{}, huma.Error403Forbidden("this needs the role " + least.String())
	}
	return Caller{Name: now.Name, Role: now.Role, token: token}, nil
}

// Require puts a handler from outside the route table behind a token and a role.
func (a *API) Require(least world.Role, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, refusal := a.admit(r.Header.Get("Authorization"), least); refusal != nil {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, refusal.Error(), refusal.GetStatus())
			return
		}
		next.ServeHTTP(w, r)
	})
}
