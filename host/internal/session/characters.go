package session

import (
	"errors"
	"strings"

	"moongate/host/service/phrase"
	"moongate/host/world"
)

func (sm *Manager) listCharacters(c *Client, update bool) {
	start := sm.World.Terrain().Start()
	startMap, _ := sm.World.Map(start.Map)
	list := &Characters{Role: c.Session.Role(), Start: start, StartName: startMap.Name, Update: update, ResumeToken: c.pass.token}
	for _, region := range sm.World.RegionsAt(nil, start) {
		if region.Name != "" {
			list.StartName = region.Name
			break
		}
	}
	for _, m := range c.Session.Account().Characters() {
		list.Names = append(list.Names, m.Name())
	}
	sm.reply(c, list)
}

// character finds a character by its index in the list, or refuses.
func (sm *Manager) character(c *Client, index int, deleting bool) *world.Mobile {
	if list := c.Session.Account().Characters(); index >= 0 && index < len(list) {
		return list[index]
	}
	sm.reply(c, &CharacterRefused{Reason: NoSuchCharacter, Text: sm.World.Rules().Text(phrase.NoSuchCharacter), Deleting: deleting})
	return nil
}

// CreateCharacter makes a character and plays it. The answer is world.Entered or CharacterRefused.
func (sm *Manager) CreateCharacter(c *Client, choices world.Choices) {
	if !sm.removeOtherCharacter(c, nil) {
		return
	}
	m, err := sm.World.Accounts().CreateCharacter(c.Session.Account(), choices)
	if err != nil {
		sm.reply(c, sm.refusalFor(err, false))
		return
	}
	sm.enter(c, m)
}

// DeleteCharacter deletes by index in Characters. The answer is Characters, after CharacterRefused on failure.
func (sm *Manager) DeleteCharacter(c *Client, index int) {
	if m := sm.character(c, index, true); m != nil {
		if err := sm.World.Accounts().DeleteCharacter(m); err != nil {
			sm.reply(c, sm.refusalFor(err, true))
		} else {
			sm.Log.Info("character deleted", "account", c.Session.Account().Name(), "character", m.Name())
		}
	}
	sm.listCharacters(c, true)
}

func (sm *Manager) refusalFor(err error, deleting bool) *CharacterRefused {
	text := sm.World.Rules().Text(err)
	if !errors.As(err, new(phrase.Phrase)) {
		text = strings.ToUpper(text[:1]) + text[1:] + "."
	}
	refused := &CharacterRefused{Reason: CannotNow, Text: text, Deleting: deleting}
	if errors.Is(err, phrase.BadName) || errors.Is(err, phrase.NameTaken) {
		refused.Reason = BadName
	} else if errors.Is(err, phrase.NoFreeSlot) {
		refused.Reason = NoFreeSlot
	}
	return refused
}

// Play enters the world, by index in Characters. The answer is world.Entered or CharacterRefused.
func (sm *Manager) Play(c *Client, index int) {
	if m := sm.character(c, index, false); m != nil && sm.removeOtherCharacter(c, m) {
		sm.enter(c, m)
	}
}

// removeOtherCharacter keeps an account to one character in the world, or refuses.
func (sm *Manager) removeOtherCharacter(c *Client, m *world.Mobile) bool {
	err := sm.Roster.RemoveOtherCharacter(c.Session.Account(), m)
	if err != nil {
		sm.reply(c, sm.refusalFor(err, false))
	}
	return err == nil
}

func (sm *Manager) enter(c *Client, m *world.Mobile) {
	c.phase = Playing
	log, what := sm.Log, "entered the world"
	if m.InWorld() {
		log, what = sm.limitedLog, "reconnected"
	}
	log.Info(what, "account", c.Session.Account().Name(), "character", m.Name(), "client", c.Session.Client())
	sm.Roster.Enter(c.Session, m)
}
