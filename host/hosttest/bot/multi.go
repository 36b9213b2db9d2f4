package bot

import (
	"moongate/host/geo"
	wire "moongate/host/wire/syncnet"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// Multi is a house, a boat or the like in view. A UO client is told only its Number, and
// has a pack's design among its Items. A syncnet client is told only its Parts.
type Multi struct {
	At     geo.Point
	Number uint16
	Parts  []geo.Part
}

// carry moves an entity that the client knows, and skips any other.
func (v *View) carry(serial world.Serial, to geo.Point) {
	if it := v.Items[serial]; it != nil {
		it.At = to
	} else if serial == v.Self {
		v.At = to
	} else if m := v.Mobiles[serial]; m != nil {
		m.At = to
	}
}

// uoSail does as ClassicUO does without smooth movement, unless the bot has asked for that.
func (v *View) uoSail(p *uo.BoatStep) {
	m := v.Multis[world.Serial(p.Serial)]
	if m == nil {
		return
	}
	m.At = uoPoint(v, p.X, p.Y, int8(p.Z))
	v.Sails++
	for _, r := range p.Riders {
		serial := world.Serial(r.Serial)
		v.carry(serial, uoPoint(v, r.X, r.Y, int8(r.Z)))
		if it := v.Items[serial]; it != nil && !v.SmoothSailing {
			it.Amount = 1
		} else if serial == v.Self && !v.SmoothSailing {
			v.seq, v.Weather = 0, world.Weather{}
		}
	}
}

func (v *View) syncSail(n *wire.SailedT) {
	if m := v.Multis[world.Serial(n.Serial)]; m != nil {
		m.At = v.syncPoint(n.At)
		v.Sails++
	}
	for _, r := range n.Riders {
		v.carry(world.Serial(r.Serial), v.syncPoint(&wire.PointT{X: r.X, Y: r.Y, Z: r.Z}))
	}
}

func (v *View) syncMulti(n *wire.MultiT) *Multi {
	if n == nil {
		return nil
	}
	m := &Multi{At: v.syncPoint(n.At)}
	for _, p := range n.Parts {
		m.Parts = append(m.Parts, geo.Part{Graphic: n.Kinds[p.Kind].Graphic, X: int(p.X), Y: int(p.Y), Z: int(p.Z)})
	}
	return m
}
