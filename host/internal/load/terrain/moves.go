package terrain

import "moongate/host/geo"

// bank is how high someone in or over water can climb to leave it.
const bank = 8

// adapt makes water a floor for those who swim or fly, and nothing else one for those who only swim.
func (p piece) adapt(moves geo.Moves) piece {
	if p.flags&geo.Wet != 0 && moves&(geo.Swim|geo.Fly) != 0 {
		p.flags, p.water = geo.Surface|geo.Bridge, true
	} else if moves&(geo.Walk|geo.Fly) == 0 && (p.solid() || p.surface()) {
		p.flags = geo.Impassable
	}
	return p
}

// object returns a static or an item as it is to the mover.
func (s *stack) object(p piece, passed bool) piece {
	if s.moves <= geo.Walk {
		return p
	}
	p = p.adapt(s.moves)
	low := !p.floor() && p.top-p.base < personHeight && p.flags&(geo.NoShoot|geo.Window|geo.Door) == 0
	p.passed = passed || low && s.moves&geo.Fly != 0
	return p
}

// passesItem reports whether an item is nothing in the way of someone who moves so.
func passesItem(moves geo.Moves, item geo.Piece) bool {
	return moves&geo.Opens != 0 && item.Flags&geo.Door != 0 || moves&geo.Ghost != 0 && item.Light
}
