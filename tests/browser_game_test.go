package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

const potionSlot = `.slot[aria-label="a healing potion"]`

func TestBrowserPlaysAndMods(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Watch: true, RealClock: true})
	uo := s.Dial(bot.UO)
	await := func(done func() bool) {
		t.Helper()
		if err := uo.Await(done); err != nil {
			t.Fatal(err)
		}
	}
	if err := uo.Join("Iolo", hosttest.Password); err != nil {
		t.Fatal(err)
	}

	b := openTab(t, s.URL())
	b.login("admin", "not the password")
	b.sees(".problem", "Wrong account name or password.")
	b.login("admin", hosttest.Password)
	b.create("7")
	b.sees(".problem", "That name is not allowed")
	b.create("Avery")
	b.sees("#nearby", "Iolo")
	b.until("the map to be drawn", `() => {
		const view = document.querySelector("#view");
		const pixels = new Uint32Array(view.getContext("2d").getImageData(0, 0, view.width, view.height).data.buffer);
		return pixels.every((p) => p !== 0) && new Set(pixels).size > 100;
	}`)

	// Down the screen is south-east. The UO player sees the walker arrive where the browser guessed.
	b.walk(input.KeyS, fmt.Sprintf(`^(?!(%d|%d),)`, uo.At.X, uo.At.X+1))
	place := b.place()
	await(func() bool {
		for _, m := range uo.Mobiles {
			if m.Serial != uo.Self && fmt.Sprintf("%d, %d, %d", m.At.X, m.At.Y, m.At.Z) == place {
				return true
			}
		}
		return false
	})

	b.say(".tp " + fmt.Sprint(uo.At.X+2, uo.At.Y))
	b.sees("#place", fmt.Sprintf("%d, %d, ", uo.At.X+2, uo.At.Y))
	b.say("Hail, Iolo! ☾")
	await(func() bool {
		return slices.ContainsFunc(uo.Lines, func(l bot.Line) bool { return l.Text == "Hail, Iolo! ☾" })
	})
	if err := uo.Say("<b>Well</b> met"); err != nil {
		t.Fatal(err)
	}
	b.sees("#journal", "Iolo: <b>Well</b> met")

	b.page.Keyboard.MustType(input.KeyB)
	b.counts(potionSlot, 2)
	b.page.Keyboard.MustType(input.Period, input.KeyI, input.KeyT)
	b.sees("#completions", ".item")
	b.page.Keyboard.MustType(input.Tab)
	b.page.MustInsertText("healing_potion")
	b.page.Keyboard.MustType(input.Enter)
	b.counts(potionSlot, 3)

	b.click(potionSlot, 2)
	b.sees("#journal", "You are not hurt")
	if !strings.Contains(s.Log(), "Player used a healing potion, item id: ") {
		t.Error("the potion's script logged nothing")
	}

	s.Write("lua/items/healing_potion.lua", `
		function on_item_items_healing_potion_double_click(ctx)
		  item.consume(ctx.item)
		  ctx:reply("It tastes of moonlight.")
		end`)
	b.sees("#journal", "Reloaded")
	b.click(potionSlot, 2)
	b.sees("#journal", "It tastes of moonlight.")
	b.counts(potionSlot, 2)

	b.click(`.slot[aria-label="a dagger"]`, 1)
	b.press("Drop")
	await(func() bool {
		return len(uo.Select(func(it *bot.Item) bool { return it.OnGround() && it.Graphic == 0x0F52 })) == 1
	})

	// Up and to the right is north. A held pointer leads the player there, and opens the bank's door on the way.
	b.say(".tp 150 175")
	b.sees("#place", "150, 175, 0")
	b.page.Mouse.MustMoveTo(550+200, 350-100).MustDown(proto.InputMouseButtonLeft)
	b.sees("#place", "150, 169, 0")
	b.page.Mouse.MustUp(proto.InputMouseButtonLeft)

	b.press("Log out")
	b.login("admin", hosttest.Password)
	b.press("Avery")
	b.sees("#place", "150, 169, 0")
	b.expectErrors("WebSocket connection to")
	b.expectErrors("net::ERR_") // it also asks for pack sprites now and then
	s.Stop()
	b.sees("#reconnecting", "The shard has stopped.")
	b.press("Give up")
	b.counts("#login", 1)
}
