package uo

// The kinds of Speech and Message.
const (
	SpeechRegular  = 0
	SpeechEmote    = 2
	SpeechLabel    = 6
	SpeechWhisper  = 8
	SpeechYell     = 9
	SpeechGuild    = 13
	SpeechAlliance = 14
)

// hasKeywords marks the kind of a Speech whose text is UTF-8, after a list of keywords.
const hasKeywords = 0xC0

// Speech (to the server) is a typed line.
type Speech struct {
	Kind      uint8
	Hue, Font uint16
	Language  string
	Keywords  []uint16 // the entries of the client's speech.mul that the text matches
	Text      string
}

// ID is 0xAD.
func (*Speech) ID() byte { return 0xAD }

// Fields implements Packet.
func (p *Speech) Fields(c *Codec) {
	kind := p.Kind
	if len(p.Keywords) > 0 {
		kind |= hasKeywords
	}
	c.U8(&kind)
	p.Kind = kind &^ hasKeywords
	c.U16(&p.Hue)
	c.U16(&p.Font)
	c.Text(&p.Language, 4)
	if kind&hasKeywords == 0 {
		c.UTF16(&p.Text)
		return
	}
	keywords(c, &p.Keywords)
	c.UTF8(&p.Text)
}

// keywords is a count and then that many ids, 12 bits each, padded to a byte.
func keywords(c *Codec, ids *[]uint16) {
	var shared uint8 // the half byte that an even number leaves to the next
	number := func(i int, n uint16, next uint16) uint16 {
		if i%2 == 1 {
			low := uint8(n)
			c.U8(&low)
			return uint16(shared)<<8 | uint16(low)
		}
		packed := n<<4 | next>>8&0xF
		c.U16(&packed)
		shared = uint8(packed & 0xF)
		return packed >> 4
	}
	// given is the numbers to write, and zeros after them.
	given := func(i int) uint16 {
		if i <= len(*ids) {
			return (*ids)[i-1]
		}
		return 0
	}
	var seen []uint16
	count := int(number(0, uint16(len(*ids)), given(1)))
	for i := 1; i <= count && c.Err == nil; i++ {
		seen = append(seen, number(i, given(i), given(i+1)))
	}
	*ids = seen
}

// OldSpeech (to the server) is a line in Windows-1252, as assistants and bots send it.
type OldSpeech struct {
	Kind      uint8
	Hue, Font uint16
	Text      string
}

// ID is 0x03.
func (*OldSpeech) ID() byte { return 0x03 }

// Fields implements Packet.
func (p *OldSpeech) Fields(c *Codec) {
	c.U8(&p.Kind)
	c.U16(&p.Hue)
	c.U16(&p.Font)
	c.CString(&p.Text)
}

// Message (to the client) is text over an item or a mobile, or a chat line from Nobody.
type Message struct {
	Serial               uint32
	Graphic              uint16
	Kind                 uint8
	Hue, Font            uint16
	Language, Name, Text string
}

// ID is 0xAE.
func (*Message) ID() byte { return 0xAE }

// Fields implements Packet.
func (p *Message) Fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Graphic)
	c.U8(&p.Kind)
	c.U16(&p.Hue)
	c.U16(&p.Font)
	c.Text(&p.Language, 4)
	c.Text(&p.Name, 30)
	c.UTF16(&p.Text)
}

// CommandOpenDoor is the kind of TextCommand that the open-door macro sends.
const CommandOpenDoor = 0x58

// TextCommand (to the server) is a macro, such as a skill or a gesture.
type TextCommand struct {
	Kind     uint8
	Argument string
}

// ID is 0x12.
func (*TextCommand) ID() byte { return 0x12 }

// Fields implements Packet.
func (p *TextCommand) Fields(c *Codec) {
	c.U8(&p.Kind)
	c.CString(&p.Argument)
}

// ClientVersion (to the server) is sent unasked on entering the world.
type ClientVersion struct {
	Version string // such as "7.0.102.3"
}

// ID is 0xBD.
func (*ClientVersion) ID() byte { return 0xBD }

// Fields implements Packet.
func (p *ClientVersion) Fields(c *Codec) {
	c.CString(&p.Version)
}
