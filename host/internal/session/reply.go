package session

import (
	"net/netip"

	"moongate/host/geo"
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

// Text is the reason in words for the player.
func (r LoginReason) Text() string {
	return [...]string{
		BadCredentials:  "Wrong account name or password.",
		BadAccountName:  "An account needs a password, and a name of up to 30 letters, digits, spaces and . _ - @ signs.",
		Blocked:         "This account is blocked.",
		BadTicket:       "The login has expired. Please log in again.",
		Busy:            "The shard is busy. Please try again in a moment.",
		Unsupported:     "This version of the client is not supported.",
		TooManyFailures: "Too many failed logins or new accounts from your address. Please try again in ten minutes.",
		Unavailable:     "Logins are unavailable just now. Please try again later.",
		WorldDown:       "That world does not answer. Please choose another, or try again later.",
		Elsewhere:       "Your character in another world cannot leave it yet. Go back there, or try again in a minute.",
		PlainStaff:      "A staff password is not taken over plain HTTP from another computer. Use HTTPS, or set network.plain_staff_logins in moongate.toml.",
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
	Names     []string // at most world.MaxCharacters
	Role      world.Role
	Start     geo.Point
	StartName string // the name of the map that Start is on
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
