package shard

import (
	"net/netip"
	"path/filepath"

	"moongate/host/internal/cluster/logins"
	"moongate/host/internal/net/gateway/uo"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/store"
	"moongate/host/internal/session"
)

// wireLogins gives a world node the login node's accounts, and any other shard a book of its own.
func (s *Shard) wireLogins() {
	c := s.opts.Config
	s.guesses = limit.NewLogins(c.Limits.FailedLogins, s.now)
	var door *logins.Door
	if s.link != nil {
		door = logins.NewDoor(logins.DoorOptions{
			Link: s.link, Log: s.log,
			Do:      func(work func(*session.Manager)) bool { return s.loop.Call(func() { work(s.sessions) }) },
			Resolve: func(address string) (netip.AddrPort, error) { return uo.Resolve(address, 0) },
		})
		s.door = door
	}
	o := account.CheckerOptions{
		AutoCreate: c.Accounts.AutoCreate, Signups: limit.NewLogins(c.Limits.Registrations, s.now), Log: s.log, Post: s.loop.Post,
		Changed: func(who session.Identity, farewell string) { s.sessions.Revise(who, farewell) },
	}
	if door != nil && !s.link.IsLogin() {
		o.Accounts = door.Accounts()
		s.logins = account.NewChecker(o)
		door.OnChange(s.logins.Nudge)
		return
	}
	s.book = account.NewBook(filepath.Join(s.opts.Dir, store.Folder, account.File), s.opts.PasswordCost, s.now)
	o.Accounts = s.book
	s.logins = account.NewChecker(o)
	if door != nil {
		s.logins.Noticed = logins.NewKeeper(door, s.logins, s.guesses).Nudge
	}
}
