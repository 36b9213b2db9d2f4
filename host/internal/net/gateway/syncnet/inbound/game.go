package inbound

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/geo"
	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

//moongate:packet wire.RequestWalk
func (d *decoder) walk(body flatbuffers.Table) intent.Intent {
	m := as[wire.Walk](body)
	if m.Direction() > wire.DirectionNorthWest {
		d.fail("there is no direction %d", m.Direction())
	}
	return intent.Walk{Direction: geo.Direction(m.Direction()), Running: m.Running(), Seq: m.Seq()}
}

//moongate:packet wire.RequestResync
func (d *decoder) resync(flatbuffers.Table) intent.Intent { return intent.Resync{} }

//moongate:packet wire.RequestSay
func (d *decoder) say(body flatbuffers.Table) intent.Intent {
	m := as[wire.Say](body)
	return intent.Say{Text: d.text(m.Text()), Kind: world.SpeechKind(m.Kind()), Hue: m.Hue()}
}

//moongate:packet wire.RequestComplete
func (d *decoder) complete(body flatbuffers.Table) intent.Intent {
	return intent.Complete{Text: d.text(as[wire.Complete](body).Text())}
}

//moongate:packet wire.RequestLook
func (d *decoder) look(body flatbuffers.Table) intent.Intent {
	return intent.Look{Serial: world.Serial(as[wire.Look](body).Serial())}
}

//moongate:packet wire.RequestUse
func (d *decoder) use(body flatbuffers.Table) intent.Intent {
	return intent.Use{Serial: world.Serial(as[wire.Use](body).Serial())}
}

//moongate:packet wire.RequestOpenDoor
func (d *decoder) openDoor(flatbuffers.Table) intent.Intent { return intent.OpenDoor{} }

//moongate:packet wire.RequestAskPaperdoll
func (d *decoder) askPaperdoll(body flatbuffers.Table) intent.Intent {
	return intent.AskPaperdoll{Serial: world.Serial(as[wire.AskPaperdoll](body).Serial())}
}

//moongate:packet wire.RequestAskStatus
func (d *decoder) askStatus(body flatbuffers.Table) intent.Intent {
	return intent.AskStatus{Serial: world.Serial(as[wire.AskStatus](body).Serial())}
}

//moongate:packet wire.RequestAskTerrain
func (d *decoder) askTerrain(body flatbuffers.Table) intent.Intent {
	m := as[wire.AskTerrain](body)
	return intent.AskTerrain{Map: int(m.Map()), ChunkX: int(m.X()), ChunkY: int(m.Y())}
}

//moongate:packet wire.RequestSetWarMode
func (d *decoder) setWarMode(body flatbuffers.Table) intent.Intent {
	return intent.SetWarMode{On: as[wire.SetWarMode](body).On()}
}

//moongate:packet wire.RequestAttack
func (d *decoder) attack(body flatbuffers.Table) intent.Intent {
	return intent.Attack{Serial: world.Serial(as[wire.Attack](body).Serial())}
}

//moongate:packet wire.RequestLift
func (d *decoder) lift(body flatbuffers.Table) intent.Intent {
	m := as[wire.Lift](body)
	return intent.Lift{Serial: world.Serial(m.Serial()), Amount: int(m.Amount())}
}

//moongate:packet wire.RequestDrop
func (d *decoder) drop(body flatbuffers.Table) intent.Intent {
	m := as[wire.Drop](body)
	return intent.Drop{Serial: world.Serial(m.Serial()), Onto: world.Serial(m.Onto()), X: int(m.X()), Y: int(m.Y())}
}

//moongate:packet wire.RequestEquip
func (d *decoder) equip(body flatbuffers.Table) intent.Intent {
	m := as[wire.Equip](body)
	return intent.Equip{Serial: world.Serial(m.Serial()), Wearer: world.Serial(m.Wearer())}
}

//moongate:packet wire.RequestPickTarget
func (d *decoder) pickTarget(body flatbuffers.Table) intent.Intent {
	m := as[wire.PickTarget](body)
	in := intent.PickTarget{Cursor: m.Cursor(), Serial: world.Serial(m.Serial()), Graphic: m.Graphic()}
	if at := m.At(nil); at != nil {
		in.X, in.Y, in.Z = int(at.X()), int(at.Y()), int(at.Z())
	} else {
		in.Cancelled = in.Serial == 0
	}
	return in
}
