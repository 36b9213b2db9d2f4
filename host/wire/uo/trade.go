package uo

// TradeAction is what a Trade packet does.
type TradeAction = uint8

// The actions. Those for gold, 3 and 4, are left to a presenter.
const (
	TradeOpen TradeAction = iota
	TradeClose
	TradeMarks
)

// Trade (0x6F, to the client) opens, marks or closes the window whose own side is Box.
// To open it, the client must know both boxes. It answers TradeClose with one of its own.
type Trade struct {
	Action TradeAction
	// Box is the partner's serial in TradeOpen.
	Box uint32
	// Own and Other are the boxes in TradeOpen, and 0 or 1 in TradeMarks.
	Own, Other uint32
	Name       string // the partner's, in TradeOpen
}

// ID is 0x6F.
func (*Trade) ID() byte { return 0x6F }

// Fields implements Packet.
func (p *Trade) Fields(c *Codec) {
	c.U8(&p.Action)
	c.U32(&p.Box)
	c.U32(&p.Own)
	c.U32(&p.Other)
	named := p.Action == TradeOpen
	if c.Bool(&named); named {
		c.Text(&p.Name, 30)
	}
}

// TradeReply (0x6F, to the server) closes the window whose own side is Box, or sets its mark.
type TradeReply struct {
	Action   TradeAction
	Box      uint32
	Accepted uint32 // 0 or 1, in TradeMarks
}

// ID is 0x6F.
func (*TradeReply) ID() byte { return 0x6F }

// Fields implements Packet.
func (p *TradeReply) Fields(c *Codec) {
	c.U8(&p.Action)
	if c.U32(&p.Box); p.Action == TradeMarks {
		c.U32(&p.Accepted)
	}
}
