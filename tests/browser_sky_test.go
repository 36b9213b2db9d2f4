package tests

import (
	"testing"

	"moongate/host/hosttest"
)

// viewPixels is JavaScript for the red, green, blue and alpha of each pixel of the game's canvas.
const viewPixels = `((view) => view.getContext("2d").getImageData(0, 0, view.width, view.height).data)(document.querySelector("#view"))`

const showsColor = `(r, g, b) => { const p = ` + viewPixels + `; let n = 0;
	for (let i = 0; i < p.length; i += 4) n += p[i] === r && p[i+1] === g && p[i+2] === b;
	return n > 500 }`

func TestBrowserShowsWeatherDarknessAndPackSprites(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: toadPack(t, magenta)})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(".time noon")

	b.say(".spawn toad")
	b.until("the pack's sprite", showsColor, magenta.R, magenta.G, magenta.B)
	s.Write(toadFile, pngOf(t, cyan))
	s.Reload()
	b.until("the sprite that was saved over it", showsColor, cyan.R, cyan.G, cyan.B)

	const lit = `(low, high) => { const p = ` + viewPixels + `; let sum = 0;
		for (let i = 1; i < p.length; i += 4) sum += p[i];
		const green = 4 * sum / p.length; return green > low && green < high }`
	b.say(".goto graveyard")
	b.counts(`#view[data-weather="rain"]`, 1)
	b.say(".goto town_square")
	b.counts(`#view[data-weather="clear"]`, 1)
	b.until("daylight", lit, 120, 255)
	b.say(".time midnight")
	b.until("the dark", lit, 20, 100)
}
