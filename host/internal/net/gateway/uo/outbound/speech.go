package outbound

import (
	"cmp"
	"strings"

	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

const (
	grey     = 0x3B2
	textFont = 3
	// maxText, in bytes, keeps a script's runaway line within a packet.
	maxText = 8192
)

func (e *gameEncoder) tell(text string, hue uint16) {
	e.say(&wire.Message{Serial: wire.Nobody, Graphic: 0xFFFF, Name: "System", Hue: hue, Text: text})
}

func (e *gameEncoder) speak(n *world.Spoken) {
	p := &wire.Message{Serial: uint32(n.Speaker), Graphic: n.Graphic, Name: n.Name, Hue: n.Hue, Text: n.Text}
	switch n.Kind {
	case world.Emote:
		p.Kind = wire.SpeechEmote
	case world.Whisper:
		p.Kind = wire.SpeechWhisper
	case world.Yell:
		p.Kind = wire.SpeechYell
	case world.Label:
		p.Kind = wire.SpeechLabel
		p.Hue = cmp.Or(p.Hue, nameHue(n.Notoriety))
	}
	e.say(p)
}

// nameHue is the colour of a notoriety: blue, green, grey, grey, orange, red or yellow.
func nameHue(notoriety world.Standing) uint16 {
	return [...]uint16{1: 0x59, 0x3F, grey, grey, 0x90, 0x22, 0x35}[notoriety]
}

func (e *gameEncoder) say(p *wire.Message) {
	if p.Text == "" {
		return
	}
	if len(p.Text) > maxText {
		p.Text = strings.ToValidUTF8(p.Text[:maxText], "") + "..."
	}
	p.Hue, p.Font, p.Language = cmp.Or(p.Hue, grey), textFont, "ENU"
	e.put(p)
}
