package logins

import (
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"strings"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/internal/session"
)

// claimsPage keeps a report's messages far below the link's limit.
const claimsPage = 1000

// ClientOptions are a Client's collaborators.
type ClientOptions struct {
	Link *link.Link
	Log  *slog.Logger
	// Do runs work on the world's goroutine and waits. It reports false if the world has stopped.
	Do func(work func(*session.Manager)) bool
	// Resolve finds the IPv4 address of a "host:port", which is all that a UO client can be sent to.
	Resolve func(address string) (netip.AddrPort, error)
	// ReportOwners tells a login node, which may have lost accounts since it last ran, the names that own characters here.
	ReportOwners func() error
}

// Client is one world's half. It implements session.Cluster.
type Client struct {
	ClientOptions

	// These belong to whoever polls for changes.
	run       string
	claimsDue bool
}

type ticketRequest struct {
	Who       session.Identity
	Character string `json:",omitempty"`
}

// NewClient answers the other nodes from when the link starts.
func NewClient(o ClientOptions) *Client {
	o.Log = limit.Log(o.Log)
	c := &Client{ClientOptions: o}
	link.Serve(o.Link, subjectTicket+o.Link.World(), c.issue)
	link.Serve(o.Link, subjectYield+o.Link.World(), c.yield)
	return c
}

// Accounts are the login node's.
func (c *Client) Accounts() Remote { return Remote{client: c} }

// OnChange calls poll when the login node may have changes.
func (c *Client) OnChange(poll func()) {
	link.Subscribe(c.Link, subjectChanged, func(bool) { poll() })
	c.Link.OnConnect(poll)
}

// Worlds implements session.Cluster. With the link down there are none, since no account could be claimed.
func (c *Client) Worlds() (list []session.Listing) {
	if !c.Link.Connected() {
		return nil
	}
	for _, w := range c.Link.Worlds() {
		if w.Live && !w.Unlisted {
			list = append(list, session.Listing{ID: w.ID, Name: w.Name, Players: w.Players, Load: uint8(min(max(w.Load, 0), 1) * 100)})
		}
	}
	return list
}

// Invite implements session.Cluster.
func (c *Client) Invite(worldID string, who session.Identity, character string, done func(*session.Ticket, *session.LoginRefused)) {
	go func() {
		var refused *session.LoginRefused
		ticket, err := c.invite(worldID, ticketRequest{who, character})
		if err != nil {
			ticket, refused = nil, &session.LoginRefused{Reason: session.WorldDown}
		}
		c.Do(func(*session.Manager) { done(ticket, refused) })
	}()
}

func (c *Client) invite(worldID string, q ticketRequest) (*session.Ticket, error) {
	if worldID == c.Link.World() {
		key, err := c.issue(q)
		return &session.Ticket{Key: key}, err
	}
	to, known := c.Link.Find(worldID)
	if !known {
		return nil, link.ErrUnavailable
	}
	t := &session.Ticket{World: to.Name, Sync: to.Sync, WebSocket: "ws" + strings.TrimPrefix(to.HTTP, "http") + "/sync"}
	var err error
	if q.Character == "" { // a UO client cannot follow one
		if t.UO, err = c.Resolve(to.UO); err != nil {
			c.Log.Warn("cannot look up a world's public address, so UO clients cannot be sent there", "world", worldID, "error", err)
		}
	}
	t.Key, err = call[ticketRequest, uint32](c.Link, worldTimeout, subjectTicket+worldID, q)
	return t, err
}

func (c *Client) issue(q ticketRequest) (uint32, error) {
	return onWorld(c, func(p *session.Manager) uint32 { return p.IssueTicket(q.Who, q.Character) })
}

func (c *Client) yield(q yieldRequest) (left bool, err error) {
	return onWorld(c, func(p *session.Manager) bool { return p.Yield(q.Account, q.Stamp) })
}

func (c *Client) askToYield(worldID string, q yieldRequest) (left bool, err error) {
	if worldID == c.Link.World() {
		return c.yield(q)
	}
	return call[yieldRequest, bool](c.Link, worldTimeout, subjectYield+worldID, q)
}

func onWorld[T any](c *Client, work func(*session.Manager) T) (none T, err error) {
	var answer T
	if !c.Do(func(p *session.Manager) { answer = work(p) }) {
		return none, link.ErrUnavailable
	}
	return answer, nil
}

// Claim implements session.Cluster.
func (c *Client) Claim(who session.Identity, done func(session.Claim, *session.LoginRefused)) {
	go func() {
		a, err := askLogin[claimRequest, claimAnswer](c.Link, subjectClaim, claimRequest{c.Link.World(), who})
		if err == nil {
			err = errorOf(a.Error)
		}
		refused := account.RefusalFor(err, c.Log)
		if errors.Is(err, account.ErrBadCredentials) { // the password has changed since the ticket
			refused.Reason = session.BadTicket
		} else if a.Held {
			refused = &session.LoginRefused{Reason: session.Elsewhere}
		}
		c.Do(func(*session.Manager) { done(a.Claim, refused) })
	}()
}

// catchUp asks for the accounts that have changed, and first settles who may stay if the login node has lost track.
func (c *Client) catchUp(after int64) ([]account.Account, int64, error) {
	a, err := askLogin[changesRequest, changesAnswer](c.Link, subjectChanges, changesRequest{c.Link.World(), c.run, after})
	if err != nil {
		return nil, after, err
	}
	if c.claimsDue = c.claimsDue || a.WantsClaims; c.claimsDue {
		if err := c.reportClaims(); err != nil {
			return nil, after, err
		}
	}
	if a.Run != c.run {
		if err := c.ReportOwners(); errors.Is(err, link.ErrUnavailable) {
			return nil, after, account.ErrUnavailable
		} else if err != nil {
			return nil, after, err
		}
	}
	c.run, c.claimsDue = a.Run, false
	return a.Changed, a.UpTo, nil
}

func (c *Client) reportClaims() error {
	claims, err := onWorld(c, (*session.Manager).Claims)
	if err != nil {
		return account.ErrUnavailable
	}
	pages := slices.Collect(slices.Chunk(claims, claimsPage))
	if len(pages) == 0 {
		pages = append(pages, nil)
	}
	for _, page := range pages {
		statuses, err := askLogin[claimsReport, []claimStatus](c.Link, subjectClaims, claimsReport{c.Link.World(), page})
		if err != nil {
			return err
		}
		c.Do(func(p *session.Manager) {
			for i, v := range statuses {
				if p.Revise(v.Who, v.EndReason); v.Superseded {
					p.Yield(v.Who.Name, page[i].Stamp)
				}
			}
		})
	}
	return nil
}
