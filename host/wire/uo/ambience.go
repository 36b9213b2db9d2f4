package uo

// The kinds of Weather.
const (
	WeatherRain  = 0
	WeatherStorm = 1
	WeatherSnow  = 2
	WeatherNone  = 0xFE
)

// MaxParticles is the heaviest weather that a client draws.
const MaxParticles = 70

// Weather (to the client) starts or stops rain or snow. The client also stops it when it is placed or denied a step.
type Weather struct {
	Kind, Particles uint8
	Temperature     int8
}

// ID is 0x65.
func (*Weather) ID() byte { return 0x65 }

// Fields implements Packet.
func (p *Weather) Fields(c *Codec) {
	c.U8(&p.Kind)
	c.U8(&p.Particles)
	c.I8(&p.Temperature)
}

// NoSeasonMusic is past the last track, so a Season with it starts none.
const NoSeasonMusic = 0xFF

// StopMusic is the track that plays nothing.
const StopMusic = 0x1FFF

// Music (to the client) plays a track.
type Music struct {
	Track uint16
}

// ID is 0x6D.
func (*Music) ID() byte { return 0x6D }

// Fields implements Packet.
func (p *Music) Fields(c *Codec) {
	c.U16(&p.Track)
}
