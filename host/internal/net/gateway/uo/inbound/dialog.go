package inbound

import (
	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// maxTooltips bounds the work that one packet causes. ClassicUO asks for 15 at most.
const maxTooltips = 64

//moongate:packet 0xB1
func (g *game) gumpReply() {
	p := new(wire.GumpReply)
	if len(g.frame) > 3 && g.frame[3]&byte(wire.DialogSerial>>24) == 0 { // not a dialog's, such as the virtue icon's
		g.passOn(g.frame)
		return
	} else if !g.read(p) {
		return
	}
	reply := window.Reply{Button: p.Button, Checked: p.Switches, Texts: map[uint32]string{}}
	for _, t := range p.Texts {
		reply.Texts[uint32(t.Entry)] = t.Text
	}
	g.sink(intent.Answer{Dialog: p.Serial &^ wire.DialogSerial, Reply: reply})
}

//moongate:packet 0xC2
func (g *game) promptReply() {
	if p := new(wire.Prompt); !g.read(p) {
		return
	} else if p.Answered {
		g.sink(intent.AnswerPrompt(p.Prompt, p.Text))
	} else {
		g.sink(intent.Answer{Dialog: p.Prompt})
	}
}

//moongate:packet 0xD6
func (g *game) askTooltips() {
	if p := new(wire.AskTooltips); g.read(p) {
		for _, serial := range p.Serials[:min(len(p.Serials), maxTooltips)] {
			g.sink(intent.AskTooltip{Serial: world.Serial(serial)})
		}
	}
}

// askMenu also stands for the single click, which a client with tooltips mostly leaves out.
func (g *game) askMenu() {
	p := new(wire.AskMenu)
	if !g.read(p) {
		return
	}
	if p.Serial != g.justLooked {
		g.sink(intent.Look{Serial: world.Serial(p.Serial)})
	}
	g.sink(intent.AskMenu{Serial: world.Serial(p.Serial)})
}

func (g *game) pickMenu() {
	if p := new(wire.PickMenu); g.read(p) {
		g.sink(intent.PickMenu{Serial: world.Serial(p.Serial), Button: uint32(p.Tag)})
	}
}
