package tests

import (
	"database/sql"
	"path/filepath"
	"strconv"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

const bagFunctions = `local function depth(bag)
  local levels = 0
  while bag do levels, bag = levels + 1, bag.contents[1] end
  return levels
end
`

func serialFrom(t *testing.T, text string) world.Serial {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return world.Serial(n)
}

func TestBagsNestOnlySoDeep(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		outer := serialFrom(t, asPlayer(s, p, `local outer = item.spawn("bag", me.place)
			local inner = outer
			for i = 2, 100 do inner = item.spawn("bag", inner) end
			me.vars.outer, me.vars.inner = outer, inner
			return outer.id`))
		spare := serialFrom(t, asPlayer(s, p, `me.vars.spare = item.spawn("bag", me.place) return me.vars.spare.id`))
		for _, code := range []string{`item.spawn("bag", v.inner)`, `v.spare:move_to(v.inner)`, `v.outer:move_to(v.spare)`} {
			if got := asPlayer(s, p, `local v = me.vars return select(2, pcall(function() `+code+` end)):match("containers.*")`); got != "containers may nest 100 deep at most" {
				t.Errorf("%s: %s", code, got)
			}
		}
		s.Tick(1)
		p.Must(p.Lift(outer, 1))
		p.Must(p.DropOn(outer, spare))
		if got := asPlayer(s, p, bagFunctions+`return depth(me.vars.outer), depth(me.vars.spare), item.spawn("gold", me.vars.inner).amount`); got != "100 1 1" || p.DragsUndone != 1 {
			t.Errorf("%s, with %d drags undone", got, p.DragsUndone)
		}
	})
}

func TestDeeperBagsInASaveStayWhole(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.Sync, "alice")
	outer := serialFrom(t, asPlayer(s, p, `me.vars.outer = me:give("bag")
		for i = 2, 1000 do item.spawn("bag", me.place) end
		return me.vars.outer.id`))
	s.Stop()
	db, err := sql.Open("sqlite", filepath.Join(s.Dir, "save", "world.db"))
	p.Must(err)
	_, err = db.Exec(`UPDATE items SET parent = serial - 1 WHERE serial > ?1 AND serial < ?1 + 1000`, int64(outer))
	p.Must(err)
	p.Must(db.Close())
	s.Restart()

	p = s.Join(bot.Sync, "alice")
	spare := serialFrom(t, asPlayer(s, p, `return item.spawn("bag", me.place).id`))
	s.Tick(1)
	p.Must(p.Use(p.Worn(pack.LayerBackpack).Serial))
	p.Must(p.Lift(outer, 1))
	p.Must(p.DropOn(outer, spare))
	if got := asPlayer(s, p, bagFunctions+`return depth(me.vars.outer), me:carries(me.vars.outer)`); got != "1000 true" || p.DragsUndone != 1 {
		t.Errorf("%s, with %d drags undone", got, p.DragsUndone)
	}
	if got := asPlayer(s, p, bagFunctions+`require("lib.combat").kill(me) return depth(me.vars.outer), me:carries(me.vars.outer)`); got != "1000 false" {
		t.Error("after death:", got)
	}
}
