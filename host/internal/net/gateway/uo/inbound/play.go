package inbound

import (
	"moongate/host/geo"
	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

//moongate:packet 0x02
func (g *game) step() {
	if p := new(wire.Step); g.read(p) {
		g.sink(intent.Walk{Direction: geo.Direction(p.Direction & 7), Running: p.Direction&wire.Running != 0, Seq: p.Seq})
	}
}

//moongate:packet 0x22
func (g *game) resync() { g.sink(intent.Resync{}) }

//moongate:packet 0xC8
func (g *game) viewRange() { g.sink(intent.AskViewRange{}) }

//moongate:packet 0x72
func (g *game) warMode() {
	if p := new(wire.WarMode); g.read(p) {
		g.sink(intent.SetWarMode{On: p.On})
	}
}

//moongate:packet 0x05
func (g *game) attack() {
	if p := new(wire.Attack); g.read(p) {
		g.sink(intent.Attack{Serial: world.Serial(p.Serial)})
	}
}

//moongate:packet 0x34
func (g *game) query() {
	switch p := new(wire.Query); {
	case !g.read(p):
	case p.Kind == wire.QueryStatus:
		g.sink(intent.AskStatus{Serial: world.Serial(p.Serial)})
	case p.Kind == wire.QuerySkills:
		g.sink(intent.AskSkills{})
	default:
		g.passOn(g.frame)
	}
}

//moongate:packet 0x98
func (g *game) askName() {
	if p := new(wire.AskName); g.read(p) {
		g.sink(intent.AskName{Serial: world.Serial(p.Serial)})
	}
}

//moongate:packet 0x6C
func (g *game) target() {
	if p := new(wire.Target); g.read(p) {
		g.sink(intent.PickTarget{
			Cursor: p.Cursor, Serial: world.Serial(p.Serial),
			Cancelled: p.Serial == 0 && p.X == wire.NoPosition && p.Y == wire.NoPosition,
			X:         int(p.X), Y: int(p.Y), Z: int(p.Z), Graphic: p.Graphic, OnTop: true,
		})
	}
}

//moongate:packet 0xAD
func (g *game) speech() {
	if p := new(wire.Speech); g.read(p) {
		g.say(p.Kind, intent.Say{Text: p.Text, Hue: p.Hue, Keywords: p.Keywords})
	}
}

//moongate:packet 0x03
func (g *game) oldSpeech() {
	if p := new(wire.OldSpeech); g.read(p) {
		g.say(p.Kind, intent.Say{Text: p.Text, Hue: p.Hue})
	}
}

// say takes any kind that a player may not choose, such as a name label, as plain speech.
func (g *game) say(kind uint8, said intent.Say) {
	switch kind {
	case wire.SpeechEmote:
		said.Kind = world.Emote
	case wire.SpeechWhisper:
		said.Kind = world.Whisper
	case wire.SpeechYell:
		said.Kind = world.Yell
	case wire.SpeechGuild, wire.SpeechAlliance:
		// It is private, so never said aloud. Scripts get it in one form, without keywords.
		if frame, err := g.codec.Append(nil, &wire.Speech{Kind: kind, Hue: said.Hue, Text: said.Text}); err == nil {
			g.passOn(frame)
		}
		return
	}
	g.sink(said)
}
