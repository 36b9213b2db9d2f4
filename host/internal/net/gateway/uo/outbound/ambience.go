package outbound

import (
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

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

func (e *gameEncoder) music(n *world.Music) {
	if n.Playing {
		e.put(&wire.Music{Track: uint16(n.Track)})
	} else {
		e.put(&wire.Music{Track: wire.StopMusic})
	}
}
