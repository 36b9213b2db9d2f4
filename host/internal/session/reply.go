package session

import (
	"net/netip"

	"moongate/host/geo"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// The types in this file are notices that answer a step of logging in. They are posted as pointers.

// LoginReason is why a login failed.
type LoginReason uint8

// The reasons for refusing a login.
const (
	BadCredentials LoginReason = iota // wrong name or password
	BadAccountName                    // a name or password that no account can have
	Blocked
	BadTicket
	Busy
	Unsupported // the client is too old or too new
	TooManyFailures
	Unavailable // the login node cannot be reached
	WorldDown
	Elsewhere  // the account's character in another world cannot leave it yet
	PlainStaff // a staff password over plain HTTP from another computer
)

// Phrase is what the player is told.
func (r LoginReason) Phrase() phrase.Phrase {
	return [...]phrase.Phrase{
		BadCredentials:  phrase.BadCredentials,
		BadAccountName:  phrase.BadAccountName,
		Blocked:         phrase.AccountBlocked,
		BadTicket:       phrase.LoginExpired,
		Busy:            phrase.ShardBusy,
		Unsupported:     phrase.ClientUnsupported,
		TooManyFailures: phrase.TooManyFailures,
		Unavailable:     phrase.LoginsUnavailable,
		WorldDown:       phrase.WorldDown,
		Elsewhere:       phrase.CharacterElsewhere,
		PlainStaff:      phrase.PlainStaffLogin,
	}[r]
}

// LoginRefused is followed by world.Closed.
type LoginRefused struct{ Reason LoginReason }

// Worlds lists where an account can play.
type Worlds struct{ List []Listing }

// Listing is one of Worlds.
type Listing struct {
	ID, Name string
	Players  int
	Load     uint8 // percent of the tick
}

// Ticket admits an account to a world, once and soon. Key is never 0 and its top byte never 0xEF.
type Ticket struct {
	Key uint32
	// The rest is zero if the world is the one that sends the ticket.
	World     string
	UO        netip.AddrPort // IPv4
	Sync      string         // "host:port"
	WebSocket string         // a URL
}

// Characters lists an account's characters.
type Characters struct {
	Names     []string
	Role      world.Role
	Start     geo.Point
	StartName string // of the region that Start is in, or else of its map
	Update    bool   // it answers DeleteCharacter
	// ResumeToken is for Resume.
	ResumeToken string
}

// CharacterReason is why a character cannot be made, played or deleted.
type CharacterReason uint8

// The reasons for CharacterRefused.
const (
	NoSuchCharacter CharacterReason = iota
	BadName
	NoFreeSlot
	CannotNow
)

// CharacterRefused leaves the session at the character list.
type CharacterRefused struct {
	Reason   CharacterReason
	Text     string
	Deleting bool
}

// LoggedOut answers Logout.
type LoggedOut struct{}
