package world

import (
	"crypto/rand"
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/service/phrase"
)

// PlayerTemplate, if a pack defines it, supplies the stats that characters start with.
const PlayerTemplate = "player"

// Role is an account's rank. A higher one can do all that a lower one can.
type Role uint8

// The roles, lowest first.
const (
	RolePlayer Role = iota
	RoleGM
	RoleAdmin
)

// RoleNames lists the roles' names, lowest first.
func RoleNames() []string { return []string{"player", "gm", "admin"} }

func (r Role) String() string { return RoleNames()[r] }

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

// Account returns the account of that name, in any case, or nil if it has never come to this world.
func (w *World) Account(name string) *Account { return w.accounts[strings.ToLower(name)] }

// Admit returns an account, which it makes with that role if it is new to this world.
func (w *World) Admit(name string, role Role) *Account {
	a := w.Account(name)
	if a == nil {
		a = &Account{name: name, role: role}
		w.accounts[strings.ToLower(name)] = a
		w.markUnsaved(a)
	}
	return a
}

// CharacterCount is how many of the mobiles are characters, online or not.
func (w *World) CharacterCount() int { return w.characterCount }

// Accounts yields those that have come to this world, in no order.
func (w *World) Accounts() iter.Seq[*Account] { return maps.Values(w.accounts) }

// Account is the owner of a character; nil for a monster.
func (m *Mobile) Account() *Account {
	if m.character == nil {
		return nil
	}
	return m.character.account
}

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

// CreateCharacter makes an offline character at the start, and lets the rules dress it.
func (w *World) CreateCharacter(a *Account, choices Choices) (*Mobile, error) {
	choices.Name = strings.Join(strings.Fields(choices.Name), " ")
	if !w.rules.allowsName(choices.Name) {
		return nil, w.rules.badName()
	}
	if len(a.characters) >= w.rules.CharacterSlots {
		return nil, phrase.NoFreeSlot
	}
	k := w.playerKind()
	m := &Mobile{
		kind: k, extra: &mobileExtra{name: choices.Name}, character: &character{id: rand.Text(), account: a},
		at: spotOf(w.terrain.Start()), facing: geo.South, body: k.template.Variants[0].Body,
		flags: withBits(0, Female, choices.Female),
	}
	err := w.Try(func() error {
		if err := w.addMobile(m); err != nil {
			return err
		}
		assign(w, &a.characters, append(slices.Clone(a.characters), m))
		assign(w, &w.characterCount, w.characterCount+1)
		w.markUnsaved(a)
		if Emit(&w.bus, &CharacterCreated{Player: m, Choices: choices}).Cancelled {
			return w.rules.badName()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return m, nil
}

// playerKind falls back on a bare human, so that a shard with no content can still be entered.
func (w *World) playerKind() *kind[pack.Mobile] {
	if w.mobileKinds[PlayerTemplate] == nil {
		w.mobileKinds[PlayerTemplate] = &kind[pack.Mobile]{missing: true, template: &pack.Mobile{
			ID: PlayerTemplate, Hits: 10, Mana: 10, Stamina: 10, Strength: 10, Dexterity: 10, Intelligence: 10, Level: 1,
			Variants: []pack.Variant{{Body: 0x190}},
		}}
	}
	return w.mobileKinds[PlayerTemplate]
}

// DeleteCharacter removes an offline character and all that it carries.
func (w *World) DeleteCharacter(m *Mobile) error {
	switch {
	case !m.IsPlayer():
		return errors.New("only a player's character can be deleted this way")
	case m.InWorld():
		return phrase.BeingPlayed
	}
	w.removeCharacter(m)
	return nil
}

func (w *World) removeCharacter(m *Mobile) {
	a := m.character.account
	assign(w, &a.characters, without(slices.Clone(a.characters), m))
	assign(w, &w.characterCount, w.characterCount-1)
	w.markUnsaved(a)
	w.removeMobile(m)
}
