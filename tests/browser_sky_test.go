package tests

import (
	"testing"

	"moongate/host/hosttest"
)

func TestBrowserShowsWeatherAndDarkness(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#darkness", 1)
	b.say(".goto graveyard")
	b.counts("#weather.rain", 1)
	b.say(".goto cave_hall")
	b.counts("#weather", 0)
	b.until("the dark", `() => document.querySelector("#darkness").style.opacity > 0.5`)
}
