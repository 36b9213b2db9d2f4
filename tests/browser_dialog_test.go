package tests

import (
	"testing"

	"moongate/host/hosttest"
)

func TestBrowserAnswersDialogsAndPrompts(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: map[string]string{"lua/forms.lua": dialogScript}})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.sees("#play", "Welcome to Moongate")
	b.say(".form")
	b.sees(".dialog", hostileText)
	b.counts(`.dialog input[type="radio"]`, 4)
	b.click(`.dialog [aria-label="Next page"]`, 1)
	b.sees(".dialog", "Town 5")
	b.click(`.dialog input[type="radio"]`, 1)
	b.click(`.dialog input[type="checkbox"]`, 1)
	b.press("Sign")
	b.sees("#play", "v1|Sign|false|none|80|Lamp")
	b.say(".askname")
	b.sees(".dialog", "Your name?")
	b.fill("field1", "Wren")
	b.press("OK")
	b.sees("#play", "named Wren")
	b.counts(".dialog", 0)
}
