package tests

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestBrowserWritesDyesPinsAndPressesButtons(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: map[string]string{"lua/kit.lua": windowsScript + `
command.register{ name = "open", role = "player", args = { { name = "what" } }, run = function(ctx, what) ctx.player:use(kit[what]) end }`}})
	if err := s.Dial(bot.Sync).Join("Iolo", hosttest.Password); err != nil {
		t.Fatal(err)
	}
	b := openTab(t, s.URL())
	b.page.MustSetViewport(1280, 720, 1, false)
	write := func(window, text string) { b.page.MustElement(window + " textarea").MustInput(text) }
	shut := func(window string) {
		b.picture(strings.Trim(window, "#."))
		b.click(window+` [aria-label="Close"]`, 1)
		b.counts(window, 0)
	}
	b.login("wren", hosttest.Password)
	b.click(`#create label:last-child [type="checkbox"]`, 1)
	b.create("Wren")
	b.counts("#view", 1)
	b.say(".kit")
	b.sees("#buffs", "Night sight")
	b.sees("#arrow", "9 steps")
	b.page.Keyboard.MustType(input.KeyB)

	b.click(slot(".backpack", "a book"), 2)
	b.press("Write")
	b.fill("title", "Log")
	write("#book", "<b>Day one\nwas a day of rain, and of more rain")
	b.press("Save")
	b.sees("#book .pages", "<b>Day one\nwas a day of rain, and\nof more rain")
	shut("#book")

	b.say(".open board")
	b.press("New post")
	b.fill("subject", "Lost")
	write("#board", "A cat")
	b.press("Put it up")
	b.click("#board .post", 1)
	b.sees("#board .written", "A cat")
	shut("#board")

	b.click(slot(".backpack", "a map"), 2)
	b.click("#chart svg", 1)
	b.counts("#chart .pin", 1)
	b.picture("chart")
	b.page.Keyboard.MustType(input.Escape)
	b.counts("#chart", 0)

	b.click(slot(".backpack", "dyes"), 2)
	b.counts("#view.targeting", 1)
	b.click(slot(".backpack", "a dye tub"), 1)
	b.counts("#dye .swatches button", 100)
	b.picture("dye")
	b.click(`[aria-label="Hue 33"]`, 1)
	b.counts("#dye", 0)

	b.choose("dire wolf", "Rename")
	b.sees(".dialog", "What will you call")
	b.page.MustElement(".dialog input").MustInput("Rex")
	b.press("OK")
	b.sees("#nearby", "Rex")

	b.page.Keyboard.MustType(input.KeyC)
	b.sees("#stats", "Followers")
	b.sees("#stats", "225")
	b.click(`[aria-label="Dexterity: May rise"]`, 1)
	b.counts(`[aria-label="Dexterity: May fall"]`, 1)
	b.press("Store")
	b.sees("#journal", "This shard has no store.")
	b.page.Keyboard.MustType(input.KeyH)
	b.sees("#journal", "You begin to bind")
	b.press("Profile")
	b.sees("#profile", "Level 1")
	write("#profile", "A bard")
	b.press("Save")
	shut("#profile")
	shut(".paperdoll")
	b.click(`[aria-label="Dismiss the arrow"]`, 1)

	b.drag(b.middle(slot(".backpack", "a dagger"), ""), b.middle("#nearby button", "Iolo"))
	b.fill("gold", "40")
	b.press("Offer gold")
	b.sees("#trade-gold", "Yours 40")
	b.counts("#trade .slot", 2)
	shut("#trade")

	b.say(".made")
	b.sees("#journal", madeInWindows)
	b.counts(".report", 0) // which a malformed panel would bring
	shown(t, "an elf with hair", s.Eval(`local me = state.get("kit").book.holder return me.body + me:wearing("hair").graphic`), "12829")
}
