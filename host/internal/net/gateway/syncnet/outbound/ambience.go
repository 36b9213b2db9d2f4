package outbound

import (
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func (e *encoder) weather(n *world.Weather) offset {
	wire.WeatherStart(e.b)
	wire.WeatherAddKind(e.b, wire.WeatherKind(n.Kind))
	wire.WeatherAddIntensity(e.b, n.Intensity)
	wire.WeatherAddTemperature(e.b, n.Temperature)
	return wire.WeatherEnd(e.b)
}

func (e *encoder) light(n *world.Light) offset {
	wire.LightStart(e.b)
	wire.LightAddDarkness(e.b, n.Darkness)
	return wire.LightEnd(e.b)
}

func (e *encoder) music(n *world.Music) offset {
	wire.MusicStart(e.b)
	wire.MusicAddPlaying(e.b, n.Playing)
	wire.MusicAddTrack(e.b, n.Track)
	return wire.MusicEnd(e.b)
}

func (e *encoder) rules() offset {
	wire.RulesStart(e.b)
	wire.RulesAddSeason(e.b, wire.Season(e.world.Rules().SeasonNumber()))
	wire.RulesAddBankShutsOnStep(e.b, e.world.Rules().BankShutsOnStep)
	wire.RulesAddReachRange(e.b, uint8(e.world.Rules().ReachRange))
	return wire.RulesEnd(e.b)
}
