package world

import (
	"slices"
	"strings"
)

// PlayerTemplate, if a pack defines it, supplies the stats that characters start with.
const PlayerTemplate = "player"

// Role is an account's rank. A higher one can do all that a lower one can.
type Role uint8

// The roles, lowest first.
const (
	RolePlayer Role = iota
	RoleCounselor
	RoleBuilder
	RoleGM
	RoleAdmin
)

// RoleNames lists the roles' names, lowest first.
func RoleNames() []string { return []string{"player", "counselor", "builder", "gm", "admin"} }

func (r Role) String() string { return RoleNames()[r] }

// IsStaff reports whether it is any role above a player's.
func (r Role) IsStaff() bool { return r > RolePlayer }

// ParseRole is the inverse of String.
func ParseRole(name string) (Role, bool) {
	i := slices.Index(RoleNames(), strings.ToLower(name))
	return Role(max(i, 0)), i >= 0
}

// Account is what a world knows of an account. Passwords never come here.
type Account struct {
	name       string
	role       Role
	characters []*Mobile
	session    *Session
	vars       *Table
	unsaved    bool
}

// character is the part of a Mobile that only players have.
type character struct {
	id      string
	account *Account
	session *Session
	walked  bool // it is among Movement.walkers
}

func (a *Account) unsavedMark() *bool { return &a.unsaved }
func (a *Account) varsSlot() **Table  { return &a.vars }

// Name is the account's name as it was first typed.
func (a *Account) Name() string { return a.name }

// Role is the account's rank.
func (a *Account) Role() Role { return a.role }

// Characters lists the account's characters, oldest first. The slice must not be changed.
func (a *Account) Characters() []*Mobile { return a.characters }

// Session is the account's session in this world, or nil. Failing a connected one, it is that of a character left behind.
func (a *Account) Session() *Session {
	if a.session == nil {
		if m := a.Playing(); m != nil {
			return m.Session()
		}
	}
	return a.session
}

// Playing is the account's character in the world, connected or not, or nil.
func (a *Account) Playing() *Mobile {
	for _, m := range a.characters {
		if s := m.Session(); s != nil && !s.Ended() {
			return m
		}
	}
	return nil
}

// Account is the owner of a character; nil for a monster.
func (m *Mobile) Account() *Account {
	if m.character == nil {
		return nil
	}
	return m.character.account
}

func (m *Mobile) isStaff() bool { return m.character != nil && m.character.account.role.IsStaff() }

// CharacterID is unique across all worlds, unlike a serial; "" for a monster.
func (m *Mobile) CharacterID() string {
	if m.character == nil {
		return ""
	}
	return m.character.id
}

// Choices is what a player asked for when making a character. Only the name is
// checked here: the rules decide what to grant of the rest.
type Choices struct {
	Name                              string
	Female                            bool
	Race                              string // "human", "elf" or "gargoyle"
	Profession                        int    // 0 is custom
	Strength, Dexterity, Intelligence int
	Skills                            map[int]int // whole points by skill number
	SkinHue, ShirtHue, PantsHue       int
	Hair, HairHue, Beard, BeardHue    int
}
