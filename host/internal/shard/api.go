package shard

import "moongate/host/internal/admin"

// adminWorld is the shard as the HTTP API sees it.
type adminWorld struct{ *Shard }

func (s *Shard) newAPI() *admin.API {
	return admin.New(admin.Options{
		Accounts: s.accounts, World: adminWorld{s}, Audit: s.audit, Guesses: s.guesses, Config: s.opts.Config, Log: s.log, Now: s.now,
	})
}
