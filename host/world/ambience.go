package world

import "time"

// WeatherKind is what falls from the sky.
type WeatherKind uint8

// The kinds of weather.
const (
	Clear WeatherKind = iota
	Rain
	Snow
	Storm
)

// WeatherNames lists the kinds of weather, in order.
func WeatherNames() []string { return []string{"clear", "rain", "snow", "storm"} }

func (k WeatherKind) String() string { return WeatherNames()[k] }

// Weather is the notice of what a player sees falling.
type Weather struct {
	Kind        WeatherKind
	Intensity   uint8 // percent
	Temperature int8  // degrees Celsius
}

// Light is the notice of how dark it is, from 0 to pack.MaxDarkness.
type Light struct{ Darkness uint8 }

// Music is the notice of which track to play. The zero value is silence.
type Music struct {
	Playing bool
	Track   uint8
}

// Ambience is what a client has been told of its surroundings. The zero value is a clear, silent day.
type Ambience struct {
	Weather Weather
	Light   Light
	Music   Music
}

// Ambience is what the session was last told. A nil session has the zero value.
func (s *Session) Ambience() Ambience {
	if s == nil {
		return Ambience{}
	}
	return s.ambience
}

// SetAmbience tells a session the parts that have changed. It does nothing for one that is not playing.
func (fx *Effects) SetAmbience(s *Session, a Ambience) {
	if s == nil || s.mobile == nil || a == s.ambience {
		return
	}
	if a.Weather != s.ambience.Weather {
		fx.w.Post(s, &a.Weather)
	}
	if a.Light != s.ambience.Light {
		fx.w.Post(s, &a.Light)
	}
	if a.Music != s.ambience.Music {
		fx.w.Post(s, &a.Music)
	}
	assign(fx.w, &s.ambience, a)
}

// weatherTicks is how often weather is said again, since some clients let it lapse after six minutes.
const weatherTicks = uint64(5 * time.Minute / TickLength)

func (fx *Effects) repeatWeather() {
	if fx.w.tick%weatherTicks != 0 {
		return
	}
	for _, s := range fx.w.Players() {
		if weather := s.ambience.Weather; weather.Kind != Clear {
			fx.w.Post(s, &weather)
		}
	}
}
