package intent

import (
	"moongate/host/internal/session"
	"moongate/host/service/window"
	"moongate/host/world"
)

// maxPanelName is far above any real name of a panel or an action. It bounds the search for a similar one.
const maxPanelName = 100

// PanelAction does something in a panel. Args is a JSON object.
type PanelAction struct{ Panel, Action, Args string }

// Packet is a whole Ultima Online packet that the gateway does not read, for a presenter that may have claimed it.
type Packet struct{ Frame []byte }

func (PanelAction) phase() session.Phase { return session.Playing }

func (in PanelAction) apply(p *Processor, c *client) {
	e := &window.PanelAction{Panel: world.Printable(in.Panel, maxPanelName), Action: world.Printable(in.Action, maxPanelName), Args: in.Args}
	e.Player = c.Session.Mobile()
	p.settle(c, world.Emit(p.World.Bus(), e).Request)
}

func (Packet) phase() session.Phase { return session.Playing }

func (in Packet) apply(p *Processor, c *client) {
	e := &window.PacketReceived{Frame: in.Frame}
	e.Player = c.Session.Mobile()
	p.settle(c, world.Emit(p.World.Bus(), e).Request)
}

// settle charges afterwards, since only the scripts know the cost. The client's next requests wait for it.
func (p *Processor) settle(c *client, r window.Request) {
	c.Charge(r.Cost - 1)
	if r.Ignored != nil {
		p.limitedLog.Warn("ignored a request from a window", "player", r.Player.Name(), "reason", r.Ignored)
	}
}
