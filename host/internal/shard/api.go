package shard

import (
	"time"

	"moongate/host/diag"
	"moongate/host/internal/web/admin"
	"moongate/host/internal/web/inspect"
	"moongate/host/service/topic"
	"moongate/host/world"
)

func (s *Shard) newAPI() *admin.API {
	c := control{s}
	return admin.New(admin.Options{
		Accounts: s.logins.Accounts, Audit: s.audit, Guesses: s.guesses, Signups: s.logins.Signups, Config: s.opts.Config, Log: s.log, Now: s.now,
		World: admin.World{
			Inspector: s.inspector, Commands: s.Commands(), Logs: s.logs, Dir: s.opts.Dir, Link: s.link, Describe: s.node.Describe,
			Do:     func(work func(*world.World)) bool { return s.loop.Call(func() { work(s.world) }) },
			Roster: s.roster, Address: s.sessions.Address,
			Publish: func(name string, data world.Value) {
				c.Publish(topic.Message{Topic: name, From: c.WorldID(), Data: c.EncodeMessage(data)})
			},
			Reload: func(done func()) { c.Reload(func(string, diag.List) { done() }) },
			Save:   s.Save,
			Backup: func(now time.Time) (string, error) { return s.backups().Backup("", now) },
		},
	})
}

func (s *Shard) callLive(work func(inspect.Live)) bool {
	return s.loop.Call(func() {
		work(inspect.Live{World: s.world, Scripts: s.scripts, Monsters: s.monsters, Trace: s.saves.Trace})
	})
}
