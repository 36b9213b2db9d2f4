package shard

import (
	"moongate/host/internal/web/admin"
	"moongate/host/internal/web/inspect"
)

// adminWorld is the shard as the HTTP API sees it.
type adminWorld struct {
	*Shard
	*inspect.Inspector
}

func (s *Shard) newAPI() *admin.API {
	return admin.New(admin.Options{
		Accounts: s.logins.Accounts, World: adminWorld{s, s.inspector}, Audit: s.audit, Guesses: s.guesses, Signups: s.logins.Signups,
		Config: s.opts.Config, Log: s.log, Now: s.now,
	})
}
