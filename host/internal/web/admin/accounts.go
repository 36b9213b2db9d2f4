package admin

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/save/account"
	"moongate/host/world"
)

// Account is a name that may log in.
type Account struct {
	Name    string       `json:"name"`
	Role    string       `json:"role" enum:"player,counselor,builder,gm,admin"`
	Created time.Time    `json:"created"`
	Ban     *account.Ban `json:"ban,omitempty" doc:"Present while one is in force. With no until, it is for good."`
}

func accountOf(a account.Account) Account {
	return Account{Name: a.Name, Role: a.Role.String(), Created: a.Created, Ban: a.Ban}
}

// NamedAccount is the input of a route about one account. It is exported because huma skips other embedded types.
type NamedAccount struct {
	Name string `path:"name"`
}

func (in *NamedAccount) audit() (target, detail string) { return in.Name, "" }

type newAccount struct {
	Body struct {
		Credentials
		Role string `json:"role,omitempty" enum:"player,counselor,builder,gm,admin" default:"player"`
	}
}

func (in *newAccount) audit() (target, detail string) { return in.Body.Name, in.Body.Role }

type newRole struct {
	NamedAccount
	Body struct {
		Role string `json:"role" enum:"player,counselor,builder,gm,admin"`
	}
}

func (in *newRole) audit() (target, detail string) { return in.Name, in.Body.Role }

type newPassword struct {
	NamedAccount
	Body struct {
		Password string `json:"password" minLength:"1" maxLength:"256"`
	}
}

type newBan struct {
	NamedAccount
	Body struct {
		Reason string    `json:"reason,omitempty" maxLength:"200"`
		Until  time.Time `json:"until,omitzero" required:"false" doc:"Leave it out to ban for good."`
	}
}

func (in *newBan) audit() (target, detail string) {
	return in.Name, account.Ban{Reason: in.Body.Reason, Until: in.Body.Until}.String()
}

func (a *API) accountRoutes() {
	route(a, op{id: "get-me", pattern: "GET /me", role: world.RolePlayer, summary: "Get your own account"},
		func(_ context.Context, who Caller, _ *none) (Account, error) { return a.account(who.Name) })
	route(a, op{id: "list-accounts", pattern: "GET /accounts", role: world.RoleGM, summary: "List accounts by name"}, a.listAccounts)
	route(a, op{id: "get-account", pattern: "GET /accounts/{name}", role: world.RoleGM, summary: "Get an account"},
		func(_ context.Context, _ Caller, in *NamedAccount) (Account, error) { return a.account(in.Name) })
	route(a, op{id: "create-account", pattern: "POST /accounts", role: world.RoleAdmin, summary: "Make an account"}, a.createAccount)
	route(a, op{id: "set-role", pattern: "PUT /accounts/{name}/role", role: world.RoleAdmin, summary: "Change an account's role"},
		func(_ context.Context, who Caller, in *newRole) (Account, error) {
			role, _ := world.ParseRole(in.Body.Role)
			return a.edit(who, in.Name, func(account.Account) error { return a.Accounts.SetRole(in.Name, role) })
		})
	route(a, op{id: "set-password", pattern: "PUT /accounts/{name}/password", role: world.RoleAdmin, summary: "Replace an account's password, which ends its session and tokens"},
		func(_ context.Context, who Caller, in *newPassword) (Account, error) {
			return a.edit(who, in.Name, func(target account.Account) error {
				if err := who.mayCarry(target.Role); err != nil {
					return err
				}
				return a.Accounts.SetPassword(in.Name, in.Body.Password)
			})
		})
	route(a, op{id: "ban-account", pattern: "POST /accounts/{name}/ban", role: world.RoleGM, summary: "Ban an account, which ends its session and tokens"}, a.ban)
	route(a, op{id: "unban-account", pattern: "DELETE /accounts/{name}/ban", role: world.RoleGM, summary: "Lift an account's ban"},
		func(_ context.Context, who Caller, in *NamedAccount) (Account, error) {
			return a.edit(who, in.Name, func(account.Account) error { return a.Accounts.Unban(in.Name) })
		})
}

func (a *API) account(name string) (Account, error) {
	found, err := a.Accounts.Get(name)
	return accountOf(found), err
}

func (a *API) listAccounts(_ context.Context, _ Caller, in *Paging) (Page[Account], error) {
	found, total, err := a.Accounts.Search(in.Q, in.Offset, in.Limit)
	page := Page[Account]{Items: make([]Account, len(found)), Total: total}
	for i, each := range found {
		page.Items[i] = accountOf(each)
	}
	return page, err
}

func (a *API) createAccount(_ context.Context, who Caller, in *newAccount) (Account, error) {
	role, _ := world.ParseRole(in.Body.Role)
	if err := who.mayCarry(role); err != nil {
		return Account{}, err
	}
	made, err := a.Accounts.Add(in.Body.Name, in.Body.Password, role)
	return accountOf(made), err
}

func (a *API) ban(_ context.Context, who Caller, in *newBan) (Account, error) {
	if until := in.Body.Until; !until.IsZero() && !until.After(a.Now()) {
		return Account{}, huma.Error422UnprocessableEntity("until has passed; leave it out to ban for good")
	}
	return a.edit(who, in.Name, func(account.Account) error { return a.Accounts.Ban(in.Name, in.Body.Reason, in.Body.Until) })
}

// edit changes an account that is not above the caller. Their own is refused too, so that a slip cannot lock them out,
// and a stolen token cannot replace its password.
func (a *API) edit(who Caller, name string, change func(target account.Account) error) (Account, error) {
	a.editing.Lock()
	defer a.editing.Unlock()
	target, err := a.Accounts.Get(name)
	switch {
	case err != nil:
		return Account{}, err
	case target.Role > who.Role:
		return Account{}, account.ErrOutranked
	case target.Name == who.Name:
		return Account{}, huma.Error403Forbidden("that is your own account; ask another admin, or use POST /api/v1/me/password for your password")
	}
	if err := change(target); err != nil {
		return Account{}, err
	}
	return a.account(name)
}
