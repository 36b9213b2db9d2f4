package tests

import (
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/service/window"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

const stallScript = `
command.register{ name = "stall", role = "player", run = function(ctx)
  local me = ctx.player
  mobile.spawn("shopkeeper", me.place)
  me:take("gold", me:count("gold"))
  me:give("gold", 100)
  me:give("hides", 5)
end }`

func TestVendorSellsAndBuysOnlyWhatItOffered(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		const bag, hides = 0x0E76, 0x1079
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/stall.lua": stallScript}})
		p, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		p.Command(".stall")
		s.Tick(1)
		open := func(words string) *window.Shop {
			p.Command(words)
			if p.Shop == nil {
				t.Fatalf("%q opened no shop", words)
			}
			return p.Shop
		}
		reply := func(shop *window.Shop, picks ...window.Pick) string {
			return caused(p, func() error { return p.ReplyShop(shop, picks...) })
		}
		oneBag := window.Pick{Ware: 0, Amount: 1}

		old := open("vendor buy")
		first := old.Wares[0]
		first.Template = ""
		shown(t, "the first ware", first, window.Ware{Name: "a bag", Graphic: bag, Price: 6, Amount: 20})
		shop := open("vendor buy")
		bob.Must(bob.ReplyShop(shop, oneBag))
		shown(t, "a reply to a replaced list", reply(old, oneBag), "")
		shown(t, "buying", reply(shop, oneBag, window.Pick{Ware: 2, Amount: 2}), "You pay 26 gold.")
		shown(t, "a replay", reply(shop, oneBag), "")

		for name, picks := range map[string][]window.Pick{
			"a cancel":     nil,
			"no such ware": {oneBag, {Ware: len(shop.Wares), Amount: 1}},
			"none":         {{Ware: 0}},
			"too many":     {{Ware: 0, Amount: 21}},
			"a ware twice": {oneBag, oneBag},
		} {
			shop = open("vendor buy")
			shown(t, name, reply(shop, picks...), "")
			shown(t, "a second try after "+name, reply(shop, oneBag), "")
		}

		shown(t, "whose wares they are", open("vendor sell").Selling, true)
		shown(t, "selling", caused(p, func() error { return p.Deal("hides", 3) }), "You are paid 12 gold.")
		s.Tick(1)
		shown(t, "the gold", p.Status.Gold, 86)
		shown(t, "the hides", p.Packed(hides).Amount, 2)
		shown(t, "the bags", p.Packed(bag).Amount, 1)
	})
}

func TestUOWaresComeWithTheirTooltips(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/stall.lua": stallScript}})
	p := s.Join(bot.UO, "alice")
	p.Command(".stall")
	s.Tick(1)
	for _, words := range []string{"vendor buy", "vendor sell"} {
		p.Command(words)
		last := len(p.Shop.Wares) - 1
		lines := p.Tooltips[world.Serial(uo.WareSerial(p.Shop.ID, uint8(last)))]
		shown(t, words, strings.Join(lines, "\n"), p.Shop.Wares[last].Name)
	}
}

func TestShopResumesItsScriptWhenNoAnswerCanCome(t *testing.T) {
	t.Parallel()
	const script = `
command.register{ name = "browse", role = "player", run = function(ctx)
  local picks = ctx.player:shop{ vendor = ctx.player, wares = { { template = "apple", price = 1 } } }
  state.get("shops").ended = (state.get("shops").ended or 0) + (picks and 100 or 1)
end }`
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/browse.lua": script}})
	p := s.Join(bot.UO, "alice")
	ended := func() string { s.Tick(2); return s.Eval(`return state.get("shops").ended`) }
	p.Command(".browse")
	p.Command(".browse")
	shown(t, "the scripts ended by a second shop", ended(), "1")
	p.Must(p.Logout())
	shown(t, "and by a logout", ended(), "2")
}
