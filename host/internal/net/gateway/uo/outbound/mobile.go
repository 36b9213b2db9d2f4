package outbound

import (
	"math"

	"moongate/host/geo"
	"moongate/host/internal/net/view"
	"moongate/host/pack"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

func (*gameEncoder) StepsHaveNotoriety() bool { return true }

func (e *gameEncoder) AppendStep(dst []byte, s *view.Step) []byte {
	e.out, e.moved = dst, mobileAt(s.Mobile, s.To, s.Facing, s.Notoriety)
	if s.Running {
		e.moved.Facing |= wire.Running
	}
	e.put(&e.moved)
	return e.done()
}

func mobileAt(m *world.Mobile, at geo.Point, facing geo.Direction, notoriety world.Standing) wire.MobileMoved {
	return wire.MobileMoved{
		Serial: uint32(m.Serial()), Body: body(m), X: uint16(at.X), Y: uint16(at.Y), Z: int8(at.Z),
		Facing: uint8(facing), Hue: skin(m), Flags: flags(m), Notoriety: uint8(notoriety),
	}
}

// skin marks a human skin tone as a partial hue, which leaves eyes and underclothes their own colours.
func skin(m *world.Mobile) uint16 {
	if hue := m.Hue(); hue >= 1002 && hue <= 1058 {
		return hue | wire.PartialHue
	}
	return m.Hue()
}

func flags(m *world.Mobile) uint8 {
	return bit(m.Is(world.Frozen), wire.MobileFrozen) | bit(m.Is(world.Female), wire.MobileFemale) |
		bit(m.Is(world.WarMode), wire.MobileWarMode) | bit(m.Is(world.Hidden|world.Concealed), wire.MobileHidden) |
		bit(m.IsPlayer(), wire.MobileUnblocked)
}

func bit(on bool, flag uint8) uint8 {
	if on {
		return flag
	}
	return 0
}

func (e *gameEncoder) place(m *world.Mobile) {
	at := m.Position()
	e.put(&wire.PlacePlayer{
		Serial: uint32(m.Serial()), Body: body(m), Hue: skin(m), Flags: flags(m),
		X: uint16(at.X), Y: uint16(at.Y), Z: int8(at.Z), Facing: uint8(m.Facing()),
	})
}

func (e *gameEncoder) showMobile(n *view.ShowMobile) { e.showMobileAs(n, body(n.Mobile)) }

func (e *gameEncoder) showMobileAs(n *view.ShowMobile, body uint16) {
	m := n.Mobile
	e.mobile = wire.Mobile{MobileMoved: mobileAt(m, m.Position(), m.Facing(), n.Notoriety), Equipment: e.mobile.Equipment[:0]}
	e.mobile.Body = body
	for _, it := range m.Equipment() {
		// These bytes go to every viewer, so they leave out the bank, shop stock and what only staff see.
		if layer := it.Location().Layer; layer <= pack.LayerMount && !it.Is(world.Invisible) {
			e.mobile.Equipment = append(e.mobile.Equipment,
				wire.Equipment{Serial: uint32(it.Serial()), Graphic: it.Graphic(), Layer: uint8(layer), Hue: it.Hue()})
		}
	}
	e.put(&e.mobile)
	if m.Is(world.Poisoned) {
		e.poison(m)
	}
}

func (e *gameEncoder) health(n *view.Health) {
	serial := uint32(n.Mobile.Serial())
	if n.Asked {
		e.put(&wire.Status{Serial: serial, Name: n.Mobile.Name(), Hits: capped(n.Percent), MaxHits: 100, CanRename: n.Commanded})
	} else {
		e.put(&wire.Hits{Serial: serial, Current: capped(n.Percent), Max: 100})
	}
}

func (e *gameEncoder) status(n *view.Status) {
	m := n.Mobile
	stat := func(s world.Stat) uint16 { return capped(m.Stat(s)) }
	if gait := m.Gait(); n.GaitChanged {
		e.put(&wire.Speed{Mode: bit(gait.Fast, wire.SpeedFast) | bit(gait.NoRun, wire.SpeedNoRun)})
	}
	level := uint8(4)
	if m.Stat(world.MaxWeight) != 40+m.Stat(world.Strength)/2*7 { // which a client assumes below level 5
		level = 5
	}
	e.put(&wire.Status{
		MaxWeight: stat(world.MaxWeight), Race: race(m.Body()),
		Serial: uint32(m.Serial()), Name: m.Name(), Level: level, Female: m.Is(world.Female),
		Hits: stat(world.Hits), MaxHits: stat(world.MaxHits), Mana: stat(world.Mana), MaxMana: stat(world.MaxMana),
		Stamina: stat(world.Stamina), MaxStamina: stat(world.MaxStamina),
		Strength: stat(world.Strength), Dexterity: stat(world.Dexterity), Intelligence: stat(world.Intelligence),
		Armor: int16(min(stat(world.Armor), math.MaxInt16)), Gold: uint32(n.Gold), Weight: capped(n.Weight),
		MinDamage: stat(world.MinDamage), MaxDamage: stat(world.MaxDamage), StatCap: stat(world.StatCap),
		Followers: uint8(min(stat(world.Followers), math.MaxUint8)), MaxFollowers: uint8(min(stat(world.MaxFollowers), math.MaxUint8)),
	})
}

// race is 1 for a human, 2 for an elf and 3 for a gargoyle.
func race(body uint16) uint8 {
	return 1 + bit(body == 0x25D || body == 0x25E, 1) + bit(body == 0x29A || body == 0x29B, 2)
}

func (e *gameEncoder) paperdoll(n *world.Paperdoll) {
	e.put(&wire.Paperdoll{
		Serial: uint32(n.Mobile.Serial()), Title: n.Title,
		Flags: bit(n.Mobile.Is(world.WarMode), wire.PaperdollWarMode) | bit(n.Own, wire.PaperdollMayLift),
	})
}
