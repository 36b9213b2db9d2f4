package bindings

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// ambienceModule sets what one player sees and hears of their surroundings. Only changes are sent.
//
//moongate:module ambience
type ambienceModule struct{ World *world.World }

func (m *ambienceModule) change(player *world.Mobile, edit func(*world.Ambience)) {
	a := player.Session().Ambience()
	edit(&a)
	m.World.Effects().SetAmbience(player.Session(), a)
}

// weather shows "clear", "rain", "snow" or "storm", at an intensity from 0 to 100 (default 50) and in degrees Celsius.
//
//moongate:func set_weather
func (m *ambienceModule) weather(player *world.Mobile, kind string, intensity script.Opt[int], temperature script.Opt[int8]) error {
	i, percent := slices.Index(world.WeatherNames(), kind), intensity.Or(50)
	switch {
	case i < 0:
		return fmt.Errorf("there is no weather %q; choose from %s", kind, strings.Join(world.WeatherNames(), ", "))
	case percent < 0 || percent > 100:
		return fmt.Errorf("the intensity must be from 0 to 100, got %d", percent)
	case world.WeatherKind(i) == world.Clear:
		percent = 0
	}
	m.change(player, func(a *world.Ambience) {
		a.Weather = world.Weather{Kind: world.WeatherKind(i), Intensity: uint8(percent), Temperature: temperature.Value}
	})
	return nil
}

// darkness sets how dark it is, from 0, which is full day, to 30.
//
//moongate:func set_darkness
func (m *ambienceModule) darkness(player *world.Mobile, level int) error {
	if level < 0 || level > pack.MaxDarkness {
		return fmt.Errorf("the level must be from 0 to %d, got %d", pack.MaxDarkness, level)
	}
	m.change(player, func(a *world.Ambience) { a.Light.Darkness = uint8(level) })
	return nil
}

// music plays a track, or stops the music if there is none.
//
//moongate:func set_music
func (m *ambienceModule) music(player *world.Mobile, track script.Opt[uint8]) {
	m.change(player, func(a *world.Ambience) { a.Music = world.Music{Playing: track.Set, Track: track.Value} })
}

// surroundings is what a player has been shown.
type surroundings struct {
	Weather     string          // One of "clear", "rain", "snow" and "storm".
	Intensity   int             // From 0 to 100.
	Temperature int             // In degrees Celsius.
	Darkness    int             // From 0 to 30.
	Music       script.Opt[int] // The track that is playing.
}

// of returns what the player was last shown.
//
//moongate:func get
func (*ambienceModule) of(player *world.Mobile) surroundings {
	a := player.Session().Ambience()
	return surroundings{
		Weather: a.Weather.Kind.String(), Intensity: int(a.Weather.Intensity), Temperature: int(a.Weather.Temperature),
		Darkness: int(a.Light.Darkness), Music: script.Opt[int]{Value: int(a.Music.Track), Set: a.Music.Playing},
	}
}
