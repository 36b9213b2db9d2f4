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

// rollPage keeps a roll's messages far below the link's limit.
const rollPage = 1000

// DoorOptions are a Door's collaborators.
type DoorOptions struct {
	Link *link.Link
	Log  *slog.Logger
	// Do runs work on the world's goroutine and waits. It reports false if the world has stopped.
	Do func(work func(*session.Manager)) bool
	// Resolve finds the IPv4 address of a "host:port", which is all that a UO client can be sent to.
	Resolve func(address string) (netip.AddrPort, error)
}

// Door is one world's half. It implements session.Cluster.
type Door struct {
	DoorOptions

	// These belong to whoever polls for changes.
	boot    string
	rollDue bool
}

type ticketAsked struct {
	Who       session.Identity
	Character string `json:",omitempty"`
}

// NewDoor answers the other nodes from when the link starts.
func NewDoor(o DoorOptions) *Door {
	o.Log = limit.Log(o.Log)
	d := &Door{DoorOptions: o}
	link.Serve(o.Link, subjectTicket+o.Link.World(), d.issue)
	link.Serve(o.Link, subjectYield+o.Link.World(), d.yield)
	return d
}

// Accounts are the login node's.
func (d *Door) Accounts() Remote { return Remote{door: d} }

// OnChange calls poll when the login node may have news.
func (d *Door) OnChange(poll func()) {
	link.Subscribe(d.Link, subjectChanged, func(bool) { poll() })
	d.Link.OnConnect(poll)
}

// Worlds implements session.Cluster. With the link down there are none, since no seat could be claimed.
func (d *Door) Worlds() (list []session.Listing) {
	if !d.Link.Connected() {
		return nil
	}
	for _, w := range d.Link.Worlds() {
		if w.Live && !w.Unlisted {
			list = append(list, session.Listing{ID: w.ID, Name: w.Name, Players: w.Players, Load: uint8(min(max(w.Load, 0), 1) * 100)})
		}
	}
	return list
}

// Invite implements session.Cluster.
func (d *Door) Invite(worldID string, who session.Identity, character string, done func(*session.Ticket, *session.LoginRefused)) {
	go func() {
		var refused *session.LoginRefused
		ticket, err := d.invite(worldID, ticketAsked{who, character})
		if err != nil {
			ticket, refused = nil, &session.LoginRefused{Reason: session.WorldDown}
		}
		d.Do(func(*session.Manager) { done(ticket, refused) })
	}()
}

func (d *Door) invite(worldID string, q ticketAsked) (*session.Ticket, error) {
	if worldID == d.Link.World() {
		key, err := d.issue(q)
		return &session.Ticket{Key: key}, err
	}
	to, known := d.Link.Find(worldID)
	if !known {
		return nil, link.ErrUnavailable
	}
	t := &session.Ticket{World: to.Name, Sync: to.Sync, WebSocket: "ws" + strings.TrimPrefix(to.HTTP, "http") + "/sync"}
	var err error
	if q.Character == "" { // a UO client cannot follow one
		if t.UO, err = d.Resolve(to.UO); err != nil {
			d.Log.Warn("cannot look up a world's public address, so UO clients cannot be sent there", "world", worldID, "error", err)
		}
	}
	t.Key, err = call[ticketAsked, uint32](d.Link, worldPatience, subjectTicket+worldID, q)
	return t, err
}

func (d *Door) issue(q ticketAsked) (uint32, error) {
	return onWorld(d, func(p *session.Manager) uint32 { return p.IssueTicket(q.Who, q.Character) })
}

func (d *Door) yield(q yieldAsked) (left bool, err error) {
	return onWorld(d, func(p *session.Manager) bool { return p.Yield(q.Account, q.Stamp) })
}

func (d *Door) askToYield(worldID string, q yieldAsked) (left bool, err error) {
	if worldID == d.Link.World() {
		return d.yield(q)
	}
	return call[yieldAsked, bool](d.Link, worldPatience, subjectYield+worldID, q)
}

func onWorld[T any](d *Door, work func(*session.Manager) T) (none T, err error) {
	var answer T
	if !d.Do(func(p *session.Manager) { answer = work(p) }) {
		return none, link.ErrUnavailable
	}
	return answer, nil
}

// Claim implements session.Cluster.
func (d *Door) Claim(who session.Identity, done func(session.Seat, *session.LoginRefused)) {
	go func() {
		a, err := askLogin[claimAsked, claimTold](d.Link, subjectClaim, claimAsked{d.Link.World(), who})
		if err == nil {
			err = errorOf(a.Error)
		}
		refused := account.RefusalFor(err, d.Log)
		if errors.Is(err, account.ErrBadCredentials) { // the password has changed since the ticket
			refused.Reason = session.BadTicket
		} else if a.Held {
			refused = &session.LoginRefused{Reason: session.Elsewhere}
		}
		d.Do(func(*session.Manager) { done(a.Seat, refused) })
	}()
}

// catchUp asks for the accounts that have changed, and first settles who may stay if the login node has lost track.
func (d *Door) catchUp(after int64) ([]account.Account, int64, error) {
	a, err := askLogin[changesAsked, changesTold](d.Link, subjectChanges, changesAsked{d.Link.World(), d.boot, after})
	if err != nil {
		return nil, after, err
	}
	if d.rollDue = d.rollDue || a.Roll; d.rollDue {
		if err := d.callRoll(); err != nil {
			return nil, after, err
		}
	}
	d.boot, d.rollDue = a.Boot, false
	return a.Changed, a.UpTo, nil
}

func (d *Door) callRoll() error {
	seats, err := onWorld(d, (*session.Manager).Seats)
	if err != nil {
		return account.ErrUnavailable
	}
	pages := slices.Collect(slices.Chunk(seats, rollPage))
	if len(pages) == 0 {
		pages = append(pages, nil)
	}
	for _, page := range pages {
		verdicts, err := askLogin[rollAsked, []verdict](d.Link, subjectRoll, rollAsked{d.Link.World(), page})
		if err != nil {
			return err
		}
		d.Do(func(p *session.Manager) {
			for i, v := range verdicts {
				if p.Revise(v.Who, v.Farewell); v.Beaten {
					p.Yield(v.Who.Name, page[i].Stamp)
				}
			}
		})
	}
	return nil
}
