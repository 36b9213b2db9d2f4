package cluster

import (
	"net/netip"
	"path/filepath"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/cluster/logins"
	"moongate/host/internal/net/gateway/uo"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/internal/session"
	"moongate/host/service/phrase"
)

// wireLogins gives a world node the login node's accounts, and any other shard a book of its own.
func (n *Node) wireLogins() {
	c := n.Config
	n.Guesses = limit.NewLogins(c.Limits.FailedLogins, n.Now)
	var client *logins.Client
	if n.Link != nil {
		client = logins.NewClient(logins.ClientOptions{
			Link: n.Link, Log: n.Log,
			Do:           func(work func(*session.Manager)) bool { return n.Loop.Call(func() { work(n.Sessions()) }) },
			Resolve:      func(address string) (netip.AddrPort, error) { return uo.Resolve(address, 0) },
			ReportOwners: n.reportOwners,
		})
		n.Worlds = client
	}
	o := account.CheckerOptions{
		AutoCreate: c.Accounts.AutoCreate, Signups: limit.NewLogins(c.Limits.Registrations, n.Now), Log: n.Log, Post: n.Loop.Post,
		Changed: func(who session.Identity, farewell phrase.Phrase) { n.Sessions().Revise(who, farewell) },
	}
	if client != nil && !n.Link.IsLogin() {
		o.Accounts = client.Accounts()
		n.Logins = account.NewChecker(o)
		client.OnChange(n.Logins.PollNow)
		return
	}
	n.Book = account.NewBook(filepath.Join(n.SaveFolder, account.File), n.PasswordCost, n.Now)
	o.Accounts = n.Book
	n.Logins = account.NewChecker(o)
	if client != nil {
		n.Logins.Noticed = logins.NewServer(client, n.Logins, n.Guesses).AnnounceChange
		link.Serve(n.Link, subjectOwners, n.receiveOwners)
	}
}
