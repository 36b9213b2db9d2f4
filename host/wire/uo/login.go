package uo

// Seed (to the server) opens a login connection.
type Seed struct {
	Seed    uint32 // of no use without encryption
	Version Version
}

// ID is 0xEF.
func (*Seed) ID() byte { return 0xEF }

// Fields implements Packet.
func (p *Seed) Fields(c *Codec) {
	c.U32(&p.Seed)
	for i := range p.Version {
		c.U32(&p.Version[i])
	}
}

// AccountLogin (to the server) follows Seed. The answer is ServerList or LoginRefused.
type AccountLogin struct {
	Account, Password string
}

// ID is 0x80.
func (*AccountLogin) ID() byte { return 0x80 }

// Fields implements Packet.
func (p *AccountLogin) Fields(c *Codec) {
	c.Text(&p.Account, 30)
	c.Text(&p.Password, 30)
	c.Filler("\xFF")
}

// The reasons in LoginRefused. The client has its own words for each.
const (
	LoginWrongPassword = 0
	LoginInUse         = 1
	LoginBlocked       = 2
	LoginInvalid       = 3
	LoginCommunication = 4
	LoginCannotConnect = 8
)

// LoginRefused (to the client) ends a login, on either connection.
type LoginRefused struct {
	Reason uint8
}

// ID is 0x82.
func (*LoginRefused) ID() byte { return 0x82 }

// Fields implements Packet.
func (p *LoginRefused) Fields(c *Codec) {
	c.U8(&p.Reason)
}

// ServerList (to the client) offers the shards.
type ServerList struct {
	Servers []Server
}

// ID is 0xA8.
func (*ServerList) ID() byte { return 0xA8 }

// Fields implements Packet.
func (p *ServerList) Fields(c *Codec) {
	c.Filler("\x5D")
	list(c, 2, &p.Servers, (*Server).fields)
}

// Server is an entry of ServerList.
type Server struct {
	Index       uint16
	Name        string
	PercentFull uint8
	TimeZone    int8
	Address     [4]byte // in the usual order, though reversed on the wire; the client only pings it
}

func (p *Server) fields(c *Codec) {
	c.U16(&p.Index)
	c.Text(&p.Name, 32)
	c.U8(&p.PercentFull)
	c.I8(&p.TimeZone)
	for i := range p.Address {
		c.U8(&p.Address[3-i])
	}
}

// SelectServer (to the server) picks from ServerList. The answer is Relay.
type SelectServer struct {
	Index uint16
}

// ID is 0xA0.
func (*SelectServer) ID() byte { return 0xA0 }

// Fields implements Packet.
func (p *SelectServer) Fields(c *Codec) {
	c.U16(&p.Index)
}

// Relay (to the client) is the last packet of a login connection.
type Relay struct {
	Address [4]byte // 0.0.0.0 has ClassicUO reuse the host and port in its settings
	Port    uint16
	Key     uint32 // opens the game connection, as four bare bytes
}

// ID is 0x8C.
func (*Relay) ID() byte { return 0x8C }

// Fields implements Packet.
func (p *Relay) Fields(c *Codec) {
	for i := range p.Address {
		c.U8(&p.Address[i])
	}
	c.U16(&p.Port)
	c.U32(&p.Key)
}

// GameLogin (to the server) is the first packet of a game connection.
type GameLogin struct {
	Key               uint32
	Account, Password string
}

// ID is 0x91.
func (*GameLogin) ID() byte { return 0x91 }

// Fields implements Packet.
func (p *GameLogin) Fields(c *Codec) {
	c.U32(&p.Key)
	c.Text(&p.Account, 30)
	c.Text(&p.Password, 30)
}

// Features (to the client) unlocks the expansions' races, slots and animations.
type Features struct {
	Flags uint32
}

// ID is 0xB9.
func (*Features) ID() byte { return 0xB9 }

// Fields implements Packet.
func (p *Features) Fields(c *Codec) {
	c.U32(&p.Flags)
}

// Ping (both ways) is echoed by the server.
type Ping struct {
	Counter uint8
}

// ID is 0x73.
func (*Ping) ID() byte { return 0x73 }

// Fields implements Packet.
func (p *Ping) Fields(c *Codec) {
	c.U8(&p.Counter)
}

// Logout (both ways) is the client's request to leave, and the server's consent.
type Logout struct {
	Allowed bool
}

// ID is 0xD1.
func (*Logout) ID() byte { return 0xD1 }

// Fields implements Packet.
func (p *Logout) Fields(c *Codec) {
	c.Bool(&p.Allowed)
}
