package outbound

import (
	"moongate/host/internal/net/view"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

const livingBody = 0x190

func (e *gameEncoder) weather(n world.Weather) {
	kinds := [...]uint8{world.Clear: wire.WeatherNone, world.Rain: wire.WeatherRain, world.Snow: wire.WeatherSnow, world.Storm: wire.WeatherStorm}
	e.put(&wire.Weather{Kind: kinds[n.Kind], Particles: uint8((int(n.Intensity)*wire.MaxParticles + 99) / 100), Temperature: n.Temperature})
}

// resumeWeather follows the packets that make a client clear its sky.
func (e *gameEncoder) resumeWeather(m *world.Mobile) {
	if m.Session() == nil {
		return
	}
	if weather := m.Session().Ambience().Weather; weather.Kind != world.Clear {
		e.weather(weather)
	}
}

// season is for the client that plays m.
func (e *gameEncoder) season(m *world.Mobile) {
	e.put(&wire.Season{Season: e.world.Rules().SeasonNumber(), Music: wire.NoSeasonMusic})
	if m == nil || !m.Is(world.Dead) {
		return
	}
	// That has ended the bleak look of a ghost's world, which ClassicUO only begins when it sees its body turn into a ghost's.
	self := &view.ShowMobile{Mobile: m, Notoriety: e.world.Relations().Notoriety(m, m)}
	e.showMobileAs(self, livingBody)
	e.showMobile(self)
}

func (e *gameEncoder) music(n *world.Music) {
	if n.Playing {
		e.put(&wire.Music{Track: uint16(n.Track)})
	} else {
		e.put(&wire.Music{Track: wire.StopMusic})
	}
}
