package tests

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

// zippedRules is the examples of the manual's page on replacing, as one zipped pack.
func zippedRules(t *testing.T, more map[string]string) map[string]string {
	files, folder := examplesOf(t, "../docs/replacing.md"), fstest.MapFS{}
	maps.Copy(files, more)
	for name, text := range files {
		folder[strings.TrimPrefix(name, "content/replacing/")] = &fstest.MapFile{Data: []byte(text)}
	}
	data, err := (&pack.Pack{FS: folder}).Zip()
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{"content/my_rules.zip": string(data)}
}

func TestOneZippedPackChangesTheRules(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Systems: true, Files: zippedRules(t, nil)})
		if problems := s.Reload(); len(problems) > 0 {
			t.Fatal(problems)
		}
		p := s.Join(protocol, "alice")
		shown(t, "the greetings", []bool{p.Heard("Well met, alice."), p.Heard("Type .help")}, []bool{true, false})
		answers(t, p, ".where", "You are in ")

		// The shipped orc would see her from 5 tiles away.
		orc := s.Eval(`local at = terrain.start()
			local orc = mobile.spawn("orc", { x = at.x + 5, y = at.y, map = at.map })
			orc.frozen = true
			return orc.id`)
		hunts := func() string {
			s.Advance(3 * time.Second)
			return s.Eval("return ai.target(mobile.get(" + orc + ")) ~= nil")
		}
		shown(t, "hunted from 5 tiles", hunts(), "false")
		asPlayer(s, p, "mobile.get("+orc+"):move_to { x = me.x + 3, y = me.y, map = me.map }")
		shown(t, "hunted from 3 tiles", hunts(), "true")
		s.Eval("mobile.get(" + orc + "):delete()")

		before := p.Status.Hits
		asPlayer(s, p, `require("lib.buffs").apply(me, "stone_skin", 60, { armor = 100 }); require("lib.combat").damage(me, 30)`)
		s.Tick(1)
		shown(t, "hits lost to 30 against 100 armour, which is 10 as shipped", int(before-p.Status.Hits), 20)

		asPlayer(s, p, `require("lib.combat").damage(me, 1000)`)
		s.Tick(1)
		if !p.Heard("You are dead.") || p.Status.Gold != 100 {
			t.Errorf("the ghost has %d gold, and has read %v", p.Status.Gold, p.Lines)
		}
	})
}

func TestTheManualsOtherReplacements(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: zippedRules(t, nil)})
	p := s.Join(bot.Sync, "admin")
	if reply := answers(t, p, ".hooks item_lift", "id death.refuse_lift"); strings.Contains(reply, "death.looting") {
		t.Error(reply)
	}
	banker := asPlayer(s, p, `return mobile.spawn("banker", me.place).id`)
	if reply := answers(t, p, "balance", "Count it yourself."); strings.Contains(reply, "gold in the bank") {
		t.Error(reply)
	}
	shown(t, "the banker's jobs", asPlayer(s, p, `return #require("lib.npc").jobs(mobile.get(`+banker+`), me)`), "2")

	var ankh world.Serial
	fmt.Sscan(asPlayer(s, p, `return item.spawn("ankh", me.place).id`), (*uint32)(&ankh))
	s.Tick(1)
	p.Must(p.Use(ankh))
	shown(t, "the ankh's answer", p.Heard("The ankh is cold."), true)

	dagger := asPlayer(s, p, `local orc = mobile.spawn("orc", me.place); local dagger = orc:give("dagger")
		require("lib.combat").kill(orc); return dagger.id`)
	s.Advance(301 * time.Second)
	shown(t, "the dagger outlasts the corpse", s.Eval("return item.get("+dagger+").on_ground"), "true")

	s.Write("content/base/lua/typo.lua", `require("lib.combat").armour = function() return 0 end`)
	if problems := s.Reload().String(); !strings.Contains(problems, `Did you mean "armor"?`) {
		t.Error(problems)
	}
}

func TestEveryShippedHandlerHasAnID(t *testing.T) {
	t.Parallel()
	var sets []string
	for _, name := range shippedExamples(t) {
		sets = append(sets, "packs."+name+".enabled=true")
	}
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: sets, Wildlife: true})
	got := s.Eval(`local without, count = {}, 0
		for _, event in ipairs(inspect.events()) do
			for _, h in ipairs(inspect.handlers(event)) do
				count = count + 1
				without[#without + 1] = not h.id:match("^[%l_]+%.[%l_.]+$") and h.file .. ":" .. h.line or nil
			end
		end
		return count > 80 and "[" .. table.concat(without, " ") .. "]"`)
	shown(t, "handlers without a plain id", got, "[]")
}
