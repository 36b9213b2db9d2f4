package uo

import "unicode/utf8"

const (
	// ShopGump, in an OpenContainer for a mobile, shows what is in its two stock boxes.
	ShopGump = 0x30
	// StockLayer and ResaleLayer hold the stock boxes. ClassicUO crashes on a ShopGump unless both are worn.
	StockLayer  = 0x1A
	ResaleLayer = 0x1B
)

// A client knows wares by item serials. Those from wareSerials up are no item's, and hold a list's id and a row.
const wareSerials = 0x7F000000

// The serials of the stock boxes, which are rows that no list has.
const (
	StockBox  = wareSerials | 0xFE
	ResaleBox = wareSerials | 0xFF
)

// WareSerial names a row of a list.
func WareSerial(list uint16, row uint8) uint32 { return wareSerials | uint32(list)<<8 | uint32(row) }

// WareOf undoes WareSerial.
func WareOf(serial uint32) (list uint16, row uint8, ok bool) {
	return uint16(serial >> 8), uint8(serial), serial>>24 == wareSerials>>24
}

// Prices (to the client) labels the items in a stock box. It names no serials:
// its first entry is for the last item of the box's Contents, and so on backwards.
type Prices struct {
	Box     uint32
	Entries []Price
}

// Price is an entry of Prices. A Name that reads as a number is taken for a cliloc.
type Price struct {
	Price uint32
	Name  string // at most 254 characters
}

// ID is 0x74.
func (*Prices) ID() byte { return 0x74 }

// Fields implements Packet.
func (p *Prices) Fields(c *Codec) {
	c.U32(&p.Box)
	list(c, 1, &p.Entries, func(e *Price, c *Codec) {
		c.U32(&e.Price)
		size := uint8(utf8.RuneCountInString(e.Name) + 1)
		c.U8(&size)
		c.Text(&e.Name, int(size))
	})
}

// Purchase is an entry of Buy or Sell.
type Purchase struct {
	Serial uint32
	Amount uint16
}

func (p *Purchase) fields(c *Codec) {
	c.U32(&p.Serial)
	c.U16(&p.Amount)
}

// Buy (to the server) answers a ShopGump. To the client, with no items, it closes that vendor's window of either kind.
// ClassicUO sends nothing when the player closes the window.
type Buy struct {
	Vendor uint32
	Items  []Purchase
}

// ID is 0x3B.
func (*Buy) ID() byte { return 0x3B }

// Fields implements Packet.
func (p *Buy) Fields(c *Codec) {
	const withItems = 2
	c.U32(&p.Vendor)
	var flag uint8
	if len(p.Items) > 0 {
		flag = withItems
	}
	if c.U8(&flag); flag != withItems {
		return
	}
	if c.reading {
		p.Items = make([]Purchase, len(c.buf)/7)
	}
	for i := range p.Items {
		c.Filler("\x1A")
		p.Items[i].fields(c)
	}
}

// SellList (to the client) opens a window of the player's things that a vendor would buy.
type SellList struct {
	Vendor uint32
	Items  []Wanted
}

// Wanted is an entry of SellList. Its Name is read as a Price's is.
type Wanted struct {
	Serial                      uint32
	Graphic, Hue, Amount, Price uint16
	Name                        string
}

// ID is 0x9E.
func (*SellList) ID() byte { return 0x9E }

// Fields implements Packet.
func (p *SellList) Fields(c *Codec) {
	c.U32(&p.Vendor)
	list(c, 2, &p.Items, func(e *Wanted, c *Codec) {
		c.U32(&e.Serial)
		c.U16(&e.Graphic)
		c.U16(&e.Hue)
		c.U16(&e.Amount)
		c.U16(&e.Price)
		size := uint16(utf8.RuneCountInString(e.Name))
		c.U16(&size)
		c.Text(&e.Name, int(size))
	})
}

// Sell (to the server) answers a SellList.
type Sell struct {
	Vendor uint32
	Items  []Purchase
}

// ID is 0x9F.
func (*Sell) ID() byte { return 0x9F }

// Fields implements Packet.
func (p *Sell) Fields(c *Codec) {
	c.U32(&p.Vendor)
	list(c, 2, &p.Items, (*Purchase).fields)
}
