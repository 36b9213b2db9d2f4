package bot

import (
	"moongate/host/wire/uo"
	"moongate/host/world"
)

func (v *View) uoWeather(p *uo.Weather) {
	kinds := map[uint8]world.WeatherKind{uo.WeatherRain: world.Rain, uo.WeatherSnow: world.Snow, uo.WeatherStorm: world.Storm}
	v.Weather = world.Weather{Kind: kinds[p.Kind], Intensity: uint8(int(p.Particles) * 100 / uo.MaxParticles), Temperature: p.Temperature}
}

func (v *View) uoMusic(p *uo.Music) {
	if v.Music = (world.Music{}); p.Track != uo.StopMusic {
		v.Music = world.Music{Playing: true, Track: uint8(p.Track)}
	}
}
