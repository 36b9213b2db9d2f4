package window

import (
	"fmt"
	"maps"

	"moongate/host/world"
)

// maxPanels is how many panels a session may have open.
const maxPanels = 256

// Cleared is the JSON of a panel that has no state.
const Cleared = "null"

// Panel is named state for a client's own windows, as JSON. Protocols with fixed windows leave it out.
type Panel struct{ Name, JSON string }

// Packet is a whole packet from a presenter. Only the Ultima Online protocol sends it.
type Packet struct{ Frame []byte }

// OpenPanel is what is kept of a panel from its first state until it is cleared.
type OpenPanel struct {
	Latest *Panel
	// Presented is the last state that a presenter has shown without failing, or nil. It is not undone.
	Presented *Panel
}

// Request is a player's, for the scripts. They fill in the rest.
type Request struct {
	Player  *world.Mobile
	Cost    int   // how many requests it counts as
	Ignored error // what was wrong with it
}

// PanelAction is emitted when a client does something in a panel. Args is JSON, and unchecked.
type PanelAction struct {
	Request
	Panel, Action, Args string
}

// PacketReceived is emitted for a whole packet of an Ultima Online client that the gateway does not read.
type PacketReceived struct {
	Request
	Frame []byte
}

// SetPanel sends a panel's state and keeps it. It returns nil if s is not playing.
func (wm *Manager) SetPanel(s *world.Session, p *Panel) (*OpenPanel, error) {
	sc := wm.open(s)
	if sc == nil {
		return nil, nil
	}
	open := sc.panels[p.Name]
	if open == nil {
		panels := map[string]*OpenPanel{}
		maps.Copy(panels, sc.panels)
		maps.DeleteFunc(panels, func(_ string, o *OpenPanel) bool { return o.Latest.JSON == Cleared && o.Presented == nil })
		if len(panels) >= maxPanels {
			return nil, fmt.Errorf("a player can have %d panels open; clear some with nil", maxPanels)
		}
		open = new(OpenPanel)
		panels[p.Name] = open
		assign(wm.world, &sc.panels, panels)
	}
	assign(wm.world, &open.Latest, p)
	wm.world.Post(s, p)
	return open, nil
}

// PanelState is the JSON that a session's panel shows, or Cleared.
func (wm *Manager) PanelState(s *world.Session, name string) string {
	if open := wm.screen(s).panels[name]; open != nil {
		return open.Latest.JSON
	}
	return Cleared
}
