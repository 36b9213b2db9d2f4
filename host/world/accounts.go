package world

import (
	"crypto/rand"
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/service/names"
	"moongate/host/service/phrase"
)

// Accounts is the accounts that have come to a world, and their characters. They are saved with it.
type Accounts struct {
	world      *World
	byName     map[string]*Account // by accountKey
	byFolded   map[string]*Account
	everNamed  map[string][]Serial // the characters that have had each folded name
	characters int
}

// accountKey is narrower than names.Fold, since a save may hold two accounts whose names fold to one.
func accountKey(name string) string { return strings.ToLower(name) }

// Accounts keeps this world's accounts and characters.
func (w *World) Accounts() *Accounts { return &w.accounts }

// Get returns the account of that name, in any case, or nil if it has never come to this world.
func (as *Accounts) Get(name string) *Account { return as.byName[accountKey(name)] }

// Find is Get for a name as someone has typed it.
func (as *Accounts) Find(typed string) *Account {
	if a := as.Get(typed); a != nil {
		return a
	}
	return as.byFolded[names.Fold(typed)]
}

func (as *Accounts) add(a *Account) {
	as.byName[accountKey(a.name)], as.byFolded[names.Fold(a.name)] = a, a
}

// All yields the accounts, in no order.
func (as *Accounts) All() iter.Seq[*Account] { return maps.Values(as.byName) }

// CharacterCount is how many of the mobiles are characters, online or not.
func (as *Accounts) CharacterCount() int { return as.characters }

// Admit returns an account, which it makes with that role if it is new to this world.
func (as *Accounts) Admit(name string, role Role) *Account {
	a := as.Get(name)
	if a == nil {
		a = &Account{name: name, role: role}
		as.add(a)
		as.world.markUnsaved(a)
	}
	return a
}

// SetRole follows a change of rank that was made where accounts are kept. Like Admit, it cannot be undone.
func (as *Accounts) SetRole(a *Account, role Role) {
	if a.role == role {
		return
	}
	w := as.world
	a.role = role
	w.markUnsaved(a)
	if s := a.session; s != nil && s.mobile != nil {
		w.Tell(s.mobile, w.rules.Text(phrase.RoleChanged.With(role)))
	}
}

// CreateCharacter makes an offline character at the start, and lets the rules dress it.
func (as *Accounts) CreateCharacter(a *Account, choices Choices) (*Mobile, error) {
	w := as.world
	choices.Name = norm.NFC.String(strings.Join(strings.Fields(choices.Name), " "))
	if !w.rules.allowsName(choices.Name) || names.Fold(choices.Name) == "" {
		return nil, w.rules.badName()
	}
	if len(a.characters) >= w.rules.CharacterSlots {
		return nil, phrase.NoFreeSlot
	}
	if !as.nameIsFree(choices.Name, a) {
		return nil, phrase.NameTaken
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
		assign(w, &as.characters, as.characters+1)
		as.indexName(m)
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
func (as *Accounts) DeleteCharacter(m *Mobile) error {
	switch {
	case !m.IsPlayer():
		return errors.New("only a player's character can be deleted this way")
	case m.InWorld():
		return phrase.BeingPlayed
	}
	Emit(&as.world.bus, &CharacterDeleted{m})
	as.removeCharacter(m)
	return nil
}

func (as *Accounts) removeCharacter(m *Mobile) {
	w, a := as.world, m.character.account
	assign(w, &a.characters, without(slices.Clone(a.characters), m))
	assign(w, &as.characters, as.characters-1)
	w.markUnsaved(a)
	w.removeMobile(m)
}
