package admin

import (
	"context"
	"fmt"
	"strings"

	"moongate/host/internal/save/account"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// Session is an account that has logged in to the game.
type Session struct {
	ID        uint64            `json:"id"`
	Account   string            `json:"account"`
	Role      string            `json:"role" enum:"player,counselor,builder,gm,admin"`
	Client    string            `json:"client"`
	Address   string            `json:"address" doc:"Empty once the connection has gone."`
	Connected bool              `json:"connected" doc:"False while a character waits in the world for its player."`
	Character *SessionCharacter `json:"character,omitempty" doc:"Absent at the character list."`
}

// SessionCharacter is the character being played.
type SessionCharacter struct {
	Serial uint32 `json:"serial"`
	Name   string `json:"name"`
	Map    int    `json:"map"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
}

func (s Session) words() string {
	words := s.Account + "\n" + s.Address
	if s.Character != nil {
		words += "\n" + s.Character.Name
	}
	return words
}

type kick struct {
	ID   uint64 `path:"id"`
	Body struct {
		Reason string `json:"reason,omitempty" maxLength:"200" doc:"Shown to the player."`
	}
}

func (a *API) sessionRoutes() {
	route(a, op{id: "list-sessions", pattern: "GET /sessions", role: world.RoleGM, summary: "List who is logged in to the game, oldest first"},
		func(_ context.Context, _ Caller, in *Paging) (Page[Session], error) {
			all, err := a.sessions()
			return pageOf(all, *in, Session.words), err
		})
	action(a, op{id: "kick-session", pattern: "POST /sessions/{id}/kick", role: world.RoleGM, summary: "End a session", unaudited: true}, a.kick)
}

// kick audits by the account's name, since a session's id means nothing after a restart.
func (a *API) kick(_ context.Context, who Caller, in *kick) error {
	all, err := a.sessions()
	if err != nil {
		return err
	}
	for _, s := range all {
		if s.ID != in.ID {
			continue
		}
		reason := strings.Join(strings.Fields(in.Body.Reason), " ")
		farewell := phrase.Kicked
		if reason != "" {
			farewell = phrase.KickedFor.With(reason)
		}
		return a.audited(who, "kick-session", subject{s.Account, reason}, func() error { return a.explain(a.endSession(s.ID, who.Role, farewell)) })
	}
	return fmt.Errorf("session %d: %w", in.ID, ErrNotFound)
}

func (a *API) sessions() (list []Session, err error) {
	if !a.World.Do(func(*world.World) {
		for _, s := range a.World.Roster.SignedIn() {
			row := Session{
				ID: uint64(s.ID()), Account: s.Account().Name(), Role: s.Role().String(), Client: s.Client(),
				Address: a.World.Address(s.ID()), Connected: s.Connected(),
			}
			if m := s.Mobile(); m != nil {
				at := m.Position()
				row.Character = &SessionCharacter{Serial: uint32(m.Serial()), Name: m.Name(), Map: at.Map, X: at.X, Y: at.Y}
			}
			list = append(list, row)
		}
	}) {
		return nil, ErrUnavailable
	}
	return list, nil
}

func (a *API) endSession(id uint64, by world.Role, farewell phrase.Phrase) (err error) {
	if !a.World.Do(func(w *world.World) {
		switch s := a.World.Roster.Session(world.SessionID(id)); {
		case s == nil:
			err = fmt.Errorf("session %d: %w", id, ErrNotFound)
		case s.Role() > by:
			err = account.ErrOutranked
		default:
			a.World.Roster.Kick(s, w.Rules().Text(farewell))
		}
	}) {
		return ErrUnavailable
	}
	return err
}
