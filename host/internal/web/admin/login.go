package admin

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/internal/session"
	"moongate/host/world"
)

// Credentials are a name and its password.
type Credentials struct {
	Name     string `json:"name" maxLength:"100"`
	Password string `json:"password" maxLength:"256"`
}

// Login is a new token.
type Login struct {
	Token   string    `json:"token" doc:"Send it in the Authorization header, after the word Bearer."`
	Name    string    `json:"name"`
	Role    string    `json:"role" enum:"player,counselor,builder,gm,admin"`
	Expires time.Time `json:"expires"`
}

// PasswordChange replaces the caller's own password.
type PasswordChange struct {
	Old string `json:"old_password" maxLength:"256"`
	New string `json:"new_password" minLength:"1" maxLength:"256"`
}

// These routes write their own audit entries, and only on success, so that strangers cannot fill the log.
func (a *API) loginRoutes() {
	route(a, op{id: "login", pattern: "POST /login", role: anyone, summary: "Get a token", unaudited: true}, a.login)
	route(a, op{id: "register", pattern: "POST /register", role: anyone, summary: "Make a player's account, and get a token", unaudited: true}, a.register)
	route(a, op{id: "change-password", pattern: "POST /me/password", role: world.RolePlayer, summary: "Change your password, and get a new token", unaudited: true}, a.changePassword)
	action(a, op{id: "logout", pattern: "POST /logout", role: world.RolePlayer, summary: "End this token", unaudited: true},
		func(_ context.Context, who Caller, _ *none) error {
			a.tokens.revoke(who.token)
			return nil
		})
}

func (a *API) login(ctx context.Context, who Caller, in *struct{ Body Credentials }) (Login, error) {
	found, err := a.verify(ctx, who, in.Body.Name, in.Body.Password)
	if err != nil {
		return Login{}, err
	}
	if found.Role > world.RolePlayer {
		a.note(found, who, "login")
	}
	return a.grant(found), nil
}

func (a *API) register(ctx context.Context, who Caller, in *struct{ Body Credentials }) (Login, error) {
	if !a.Config.Accounts.AutoCreate {
		return Login{}, account.ErrClosed
	}
	refund, ok := a.Signups.Try(who.Source)
	if !ok {
		return Login{}, tooMany("new accounts")
	}
	var made account.Account
	err := a.hash(ctx, func() (err error) {
		made, err = a.Accounts.For(who.Source).Add(in.Body.Name, in.Body.Password, world.RolePlayer)
		return err
	})
	if errors.Is(err, account.ErrBadName) || errors.Is(err, account.ErrBadPassword) || errors.Is(err, account.ErrUnavailable) || errors.Is(err, account.ErrPaused) {
		refund() // it cost no hash, and told nothing of which names exist
	}
	if err != nil {
		return Login{}, err
	}
	a.note(made, who, "register")
	return a.grant(made), nil
}

func (a *API) changePassword(ctx context.Context, who Caller, in *struct{ Body PasswordChange }) (Login, error) {
	found, err := a.verify(ctx, who, who.Name, in.Body.Old)
	if errors.Is(err, account.ErrBadCredentials) {
		return Login{}, huma.Error403Forbidden("the old password is wrong") // 401 would say that the token is dead
	} else if err != nil {
		return Login{}, err
	}
	if _, ok := a.Signups.Try(who.Source); !ok {
		return Login{}, tooMany("new passwords")
	}
	if err := a.hash(ctx, func() error { return a.Accounts.SetPassword(who.Name, in.Body.New) }); err != nil {
		return Login{}, err
	}
	a.note(found, who, "change-password")
	// Any other change meanwhile, such as a reset by staff, leaves the caller without a token.
	if found, err = a.Accounts.Confirm(who.Name, found.Epoch+1); err != nil {
		return Login{}, err
	}
	return a.grant(found), nil
}

// verify checks a password, and holds a wrong one against the caller's address.
func (a *API) verify(ctx context.Context, who Caller, name, password string) (found account.Account, err error) {
	refund, ok := a.Guesses.Try(who.Source)
	if !ok {
		return found, tooMany("failed logins")
	}
	err = a.hash(ctx, func() (err error) {
		found, err = a.Accounts.For(who.Source).Verify(name, password, false)
		return err
	})
	banned := errors.Is(err, account.ErrBanned)
	if !banned && !errors.Is(err, account.ErrBadCredentials) {
		if refund(); err != nil {
			return found, err
		}
		// This comes after the password's check, so that a stranger cannot learn which names are staff.
		if err = who.mayCarry(found.Role); err == nil {
			return found, nil
		}
	}
	a.limitedLog.Info("API login refused", "account", strconv.Quote(name), "reason", err.Error(), "from", who.Address)
	if banned {
		err = huma.Error403Forbidden("the account is " + found.Ban.String())
	}
	return found, err
}

// hash runs work that hashes a password. Few run at once, since each takes a core and much memory.
func (a *API) hash(ctx context.Context, work func() error) error {
	select {
	case a.hashing <- struct{}{}:
		defer func() { <-a.hashing }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *API) grant(to account.Account) Login {
	expires := a.Now().Add(time.Duration(a.Config.Accounts.TokenMinutes) * time.Minute).Truncate(time.Second).UTC()
	token := a.tokens.issue(grant{name: to.Name, epoch: to.Epoch, expires: expires})
	return Login{Token: token, Name: to.Name, Role: to.Role.String(), Expires: expires}
}

// mayCarry refuses the password of a role if the caller's connection has shown it to the network.
func (c Caller) mayCarry(role world.Role) error {
	if role > world.RolePlayer && c.NoStaff {
		return huma.Error403Forbidden(session.PlainStaff.Phrase().Error())
	}
	return nil
}

func tooMany(what string) error {
	return huma.ErrorWithHeaders(huma.Error429TooManyRequests("too many "+what+" from your address; try again in ten minutes"),
		http.Header{"Retry-After": {strconv.Itoa(int(limit.LoginWindow.Seconds()))}})
}
