package intent

import (
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/session"
	"moongate/host/service/window"
	"moongate/host/world"
)

// known returns the entity with that serial if the client can rightly know of it, or nil.
func (p *Processor) known(c *client, serial world.Serial) world.Entity {
	if e := p.World.Entity(serial); e != nil && p.World.Perceives(c.Session, e) {
		return e
	}
	return nil
}

func (Look) phase() session.Phase { return session.Playing }

func (in Look) apply(p *Processor, c *client) {
	switch e := p.known(c, in.Serial).(type) {
	case *world.Mobile:
		p.World.Label(c.Session, e, e.FullName())
	case *world.Item:
		if !p.World.RunHook(world.HookSingleClick, e, c.Session.Mobile(), nil) || e.Deleted() {
			return
		}
		p.World.Label(c.Session, e, window.Caption(e))
	}
}

func (Use) phase() session.Phase { return session.Playing }

func (in Use) apply(p *Processor, c *client) {
	switch e := p.known(c, in.Serial).(type) {
	case *world.Mobile:
		used := world.Emit(p.World.Bus(), &world.MobileUse{Player: c.Session.Mobile(), Target: e})
		if !used.Cancelled && (e.IsPlayer() || world.IsPerson(e.Body())) {
			AskPaperdoll(in).apply(p, c)
		}
	case *world.Item:
		p.Windows.Use(c.Session, e)
	}
}

func (OpenDoor) phase() session.Phase { return session.Playing }

func (OpenDoor) apply(p *Processor, c *client) {
	m := c.Session.Mobile()
	for it := range p.World.ItemsIn(geo.Around(m.Position().Next(m.Facing()), 0)) {
		if p.World.Terrain().Tile(it.Graphic()).Flags&geo.Door != 0 && p.World.Reach(m, it, p.World.Rules().HandReach()) == world.Allowed {
			p.Windows.Use(c.Session, it)
			return
		}
	}
}

// maxTitle is what a UO client's paperdoll takes.
const maxTitle = 60

func (AskPaperdoll) phase() session.Phase { return session.Playing }

func (in AskPaperdoll) apply(p *Processor, c *client) {
	if m, ok := p.known(c, in.Serial).(*world.Mobile); ok {
		title := strings.TrimSpace(m.FullName() + " " + m.Template().Title)
		title = world.Emit(p.World.Bus(), &world.PaperdollOpen{Player: c.Session.Mobile(), Mobile: m, Title: title}).Title
		p.reply(c, &world.Paperdoll{Mobile: m, Title: world.Printable(title, maxTitle), Own: m == c.Session.Mobile()})
	}
}

func (AskStatus) phase() session.Phase { return session.Playing }

func (in AskStatus) apply(p *Processor, c *client) {
	if m, ok := p.known(c, in.Serial).(*world.Mobile); ok {
		p.reply(c, &StatusAsked{Mobile: m})
	}
}

func (AskName) phase() session.Phase { return session.Playing }

func (in AskName) apply(p *Processor, c *client) {
	if m, ok := p.known(c, in.Serial).(*world.Mobile); ok {
		p.reply(c, &Named{Mobile: m})
	}
}

func (AskViewRange) phase() session.Phase { return session.Playing }

func (AskViewRange) apply(p *Processor, c *client) { p.reply(c, &ViewRange{Tiles: world.ViewRange}) }

// terrainRange is how far from the player a chunk's middle may be.
const terrainRange = 96

func (AskTerrain) phase() session.Phase { return session.Playing }

func (in AskTerrain) apply(p *Processor, c *client) {
	corner := geo.Point{X: in.ChunkX * ChunkSize, Y: in.ChunkY * ChunkSize, Map: in.Map}
	middle := geo.Point{X: corner.X + ChunkSize/2, Y: corner.Y + ChunkSize/2, Map: in.Map}
	if p.World.CheckPoint(corner) == nil && c.Session.Mobile().Position().Distance(middle) <= terrainRange {
		p.reply(c, (*TerrainChunk)(&in))
	}
}

func (SetWarMode) phase() session.Phase { return session.Playing }

func (in SetWarMode) apply(p *Processor, c *client) {
	p.World.RequestWarMode(c.Session.Mobile(), in.On)
}

func (Attack) phase() session.Phase { return session.Playing }

func (in Attack) apply(p *Processor, c *client) {
	target, _ := p.known(c, in.Serial).(*world.Mobile)
	p.World.RequestAttack(c.Session.Mobile(), target)
}

func (PickTarget) phase() session.Phase { return session.Playing }

func (in PickTarget) apply(p *Processor, c *client) {
	p.Windows.AnswerTarget(c.Session, in.Cursor, in.target(p, c))
}

func (in PickTarget) target(p *Processor, c *client) *window.Target {
	if in.Cancelled {
		return nil
	}
	if in.Serial != 0 && !in.Serial.IsPart() {
		if e := p.World.Entity(in.Serial); e != nil {
			return &window.Target{Entity: e, At: e.Position()}
		}
		return nil
	}
	at := geo.Point{X: in.X, Y: in.Y, Z: in.Z, Map: c.Session.Mobile().Position().Map}
	if tile := p.World.Terrain().Tile(in.Graphic); in.OnTop && in.Serial == 0 && in.Graphic != 0 && tile.Flags&geo.Surface != 0 {
		at.Z -= int(tile.Height)
	}
	return &window.Target{At: at, Graphic: in.Graphic}
}

func (Lift) phase() session.Phase { return session.Playing }

func (in Lift) apply(p *Processor, c *client) { p.World.Lift(c.Session, in.Serial, in.Amount) }

func (Drop) phase() session.Phase { return session.Playing }

func (in Drop) apply(p *Processor, c *client) {
	p.World.Drop(c.Session, in.Serial, in.Onto, geo.Point{X: in.X, Y: in.Y})
}

func (Equip) phase() session.Phase { return session.Playing }

func (in Equip) apply(p *Processor, c *client) { p.World.Equip(c.Session, in.Serial, in.Wearer) }
