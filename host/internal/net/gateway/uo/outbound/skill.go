package outbound

import (
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

func (e *gameEncoder) skills(whole bool, skills ...world.Skill) {
	p := wire.Skills{Whole: whole}
	for _, s := range skills {
		p.Skills = append(p.Skills, wire.Skill{Number: s.Number, Value: s.Value, Base: s.Value, Cap: s.Cap, Lock: uint8(s.Lock)})
	}
	e.put(&p)
}

func (e *gameEncoder) spellbook(n *world.SpellbookShown) {
	if !n.Book.Deleted() {
		serial := uint32(n.Book.Serial())
		e.put(&wire.OpenContainer{Serial: serial, Gump: wire.SpellbookGump})
		e.put(&wire.Spellbook{Serial: serial, Graphic: n.Book.Graphic(), First: n.First, Spells: n.Spells})
	}
}
