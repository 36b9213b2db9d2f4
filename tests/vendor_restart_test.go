package tests

import (
	"slices"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/service/window"
)

func TestVendorStockOutlastsAReloadAndARestart(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/stall.lua": stallScript}})
	p := s.Join(bot.UO, "alice")
	potions := func() int {
		p.Command("vendor buy")
		at := slices.IndexFunc(p.Shop.Wares, func(w window.Ware) bool { return w.Name == "a healing potion" })
		return int(p.Shop.Wares[at].Amount)
	}
	buy := func() string { return caused(p, func() error { return p.Deal("a healing potion", 2) }) }
	p.Command(".stall")
	s.Tick(1)
	shown(t, "full shelves", potions(), 10)
	s.Write("lua/edit.lua", "-- an edit\n")
	shown(t, "the problems of the reload", len(s.Reload()), 0)
	shown(t, "a window from before the reload", buy(), "You pay 40 gold.")
	shown(t, "the stock after the reload", potions(), 8)
	s.Restart()
	p = s.Join(bot.UO, "alice")
	s.Tick(1)
	shown(t, "the stock after a restart", potions(), 8)
	shown(t, "the gold", p.Status.Gold, 60)
}
