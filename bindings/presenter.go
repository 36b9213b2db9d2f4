package bindings

import (
	"errors"
	"fmt"

	"moongate/host/script"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

const (
	presenterKind = "presenter"
	claimKind     = "packet claim"
	anyForm       = "*"
)

// uoModule is for presenters, which show panels to Ultima Online clients and turn their packets into actions.
//
//moongate:module uo
type uoModule struct {
	World   *world.World
	Scripts *script.Runtime
}

// takesPackets includes the fake players of Lua tests, which stand for both clients.
func takesPackets(player *world.Mobile) bool {
	s := player.Session()
	return s != nil && s.Connected() && (s.Client() == "uo" || s.Client() == "test")
}

// presenter shows a panel to Ultima Online clients.
type presenter struct {
	Panel    string // The panel's name. "*" is every panel that has a title and no presenter of its own.
	Override bool   // Whether it replaces the presenter of that panel.
	// Show gets the new state, and the last one that it showed without failing. Either may be nil.
	Show *script.Func `lua:",required" type:"fun(player: Mobile, state: any, previous: any, shown: ShownPanel)"`
}

// present adds a presenter, until the next reload. It runs as a call of its own, once the call that set the panel has committed.
//
//moongate:func present
func (*uoModule) present(c *script.Call, p presenter) error {
	if p.Panel == "" {
		return errors.New("give the name of the panel")
	}
	p.Show.SetLabel("presenter " + p.Panel)
	return script.DefineOrReplace(c, presenterKind, p.Panel, p.Show, p.Override)
}

// shownPanel is one state of a panel, as a presenter was given it.
//
//moongate:type ShownPanel
type shownPanel struct {
	open  *window.OpenPanel
	panel *window.Panel
}

// name is the panel's.
//
//moongate:get ShownPanel.name
func (p *shownPanel) name() string { return p.panel.Name }

// current is false once the panel has been set again. A presenter that has waited checks it.
//
//moongate:get ShownPanel.current
func (p *shownPanel) current() bool { return p.open.Latest == p.panel }

func (m *panelModule) presentSoon(player *world.Mobile, open *window.OpenPanel, titled bool) {
	shown, s := &shownPanel{open, open.Latest}, player.Session()
	present := func() {
		if player.Session() == s && shown.current() {
			m.present(player, shown, titled)
		}
	}
	if m.presenting { // a presenter that sets its own panel would never let the tick end
		m.World.After(world.TickLength, present)
	} else {
		m.World.OnCommit(func() { m.present(player, shown, titled) })
	}
}

func (m *panelModule) present(player *world.Mobile, shown *shownPanel, titled bool) {
	open, state, previous := shown.open, shown.panel, window.Cleared
	show, found := script.Lookup[*script.Func](m.Scripts, presenterKind, state.Name)
	if open.Presented != nil {
		previous = open.Presented.JSON
	}
	if !found && (titled || open.Presented != nil) {
		if show, found = script.Lookup[*script.Func](m.Scripts, presenterKind, anyForm); !titled {
			state = &window.Panel{JSON: window.Cleared}
		}
	}
	if !found || !takesPackets(player) {
		return
	}
	defer func(was bool) { m.presenting = was }(m.presenting)
	m.presenting = true
	if show.Call(player, plain(state.JSON), plain(previous), shown).Err != nil {
		return
	}
	if open.Presented = state; state.JSON == window.Cleared {
		open.Presented = nil
	}
}

// packetClaim takes one kind of packet from Ultima Online clients.
type packetClaim struct {
	ID       uint8              `lua:"id,required"`
	Sub      script.Opt[uint16] // The subcommand, which 0x12, 0x34, 0x6F, 0x71, 0xAD, 0xBF, 0xD7 and 0xF0 need.
	Cost     script.Opt[int]    // How many requests it counts as against the client's rate; 10 by default.
	Override bool               // Whether it replaces the claim on that packet.
	// Run reads the packet from after its id, its length and its subcommand.
	Run *script.Func `lua:",required" type:"fun(player: Mobile, packet: PacketReader)"`
}

func claimName(id byte, sub int) string {
	if sub == wire.NoSub {
		return fmt.Sprintf("0x%02X", id)
	}
	return fmt.Sprintf("0x%02X/0x%02X", id, sub)
}

// claim has a function read a packet that the host does not, until the next reload.
//
//moongate:func claim
func (*uoModule) claim(c *script.Call, claim packetClaim) error {
	sub := wire.NoSub
	if claim.Sub.Set {
		sub = int(claim.Sub.Value)
	}
	name := claimName(claim.ID, sub)
	switch {
	case wire.HasSub(claim.ID) && !claim.Sub.Set:
		return fmt.Errorf("packet %s has subcommands, so give one as sub", name)
	case !wire.HasSub(claim.ID) && claim.Sub.Set:
		return fmt.Errorf("packet 0x%02X has no subcommands, so leave out sub", claim.ID)
	case wire.HostReads(claim.ID, sub):
		return fmt.Errorf("the host reads packet %s itself\nListen for the event that it causes", name)
	}
	if err := checkCost(claim.Cost); err != nil {
		return err
	}
	claim.Run.SetLabel("packet " + name)
	return script.DefineOrReplace(c, claimKind, name, &claim, claim.Override)
}

//moongate:listener
func (m *uoModule) receive(e *window.PacketReceived) {
	sub, rest := wire.Split(e.Frame)
	name := claimName(e.Frame[0], sub)
	if claim, ok := script.Lookup[*packetClaim](m.Scripts, claimKind, name); ok {
		e.Cost = claim.Cost.Or(usualCost)
		if err := claim.Run.Call(e.Player, &packetReader{rest}).Err; err != nil {
			e.Ignored = fmt.Errorf("packet %s: %w", name, err)
		}
	}
}
