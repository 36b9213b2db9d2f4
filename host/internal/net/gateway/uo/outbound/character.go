package outbound

import (
	"moongate/host/internal/session"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

const (
	// features unlocks every expansion's art and the seventh slot, but not the chat channels or gargoyles.
	features = 0x00FE92D8
	// listFlags asks for the logout handshake, context menus, tooltips and elves.
	listFlags = 0x2 | 0x8 | 0x20 | 0x80 | 0x100
	lastFacet = 5
	// aboutBritain is the cliloc that describes the start on a client's own map. Without one, ClassicUO shows an error there.
	aboutBritain = 1075074
)

// slotFlags say how many characters an account may have. With none of them, a client assumes five.
var slotFlags = [world.MaxCharacters + 1]uint32{1: 0x4 | 0x10, 6: 0x40, 7: 0x40 | 0x1000}

func (e *gameEncoder) characters(n *session.Characters) {
	allowed := e.world.Rules().SlotsShown(len(n.Names))
	slots := make([]string, max(allowed, 5))
	copy(slots, n.Names)
	if n.Update {
		e.put(&wire.CharacterUpdate{Slots: slots})
		return
	}
	e.put(&wire.Features{Flags: features})
	e.put(&wire.CharacterList{Slots: slots, Flags: listFlags | slotFlags[min(allowed, world.MaxCharacters)], Cities: []wire.City{{
		Name: n.StartName, Building: n.StartName, Description: aboutBritain,
		X: uint32(n.Start.X), Y: uint32(n.Start.Y), Z: int32(n.Start.Z), Facet: uint32(min(n.Start.Map, lastFacet)),
	}}})
}

func (e *gameEncoder) refuseCharacter(n *session.CharacterRefused) {
	deletion, entry := wire.DeleteRefused{Reason: wire.DeleteFailed}, wire.EntryRefused{Reason: wire.EntryOutOfSync}
	switch n.Reason {
	case session.NoSuchCharacter:
		deletion.Reason, entry.Reason = wire.DeleteNoSuchCharacter, wire.EntryNoSuchCharacter
	case session.BadName:
		entry.Reason = wire.EntryBadName
	case session.NoFreeSlot:
		entry.Reason = wire.EntryAlreadyExists
	case session.CannotNow:
		deletion.Reason = wire.DeleteBeingPlayed
	}
	if n.Deleting {
		e.put(&deletion)
	} else {
		e.put(&entry)
	}
}

func (e *gameEncoder) enter(m *world.Mobile) {
	at := m.Position()
	info, _ := e.world.Map(at.Map)
	e.put(&wire.EnterWorld{
		Serial: uint32(m.Serial()), Body: body(m), X: uint16(at.X), Y: uint16(at.Y), Z: int16(at.Z),
		Facing: uint8(m.Facing()), MapWidth: capped(info.Width), MapHeight: capped(info.Height),
	})
	e.put(&wire.WarMode{On: m.Is(world.WarMode)})
}
