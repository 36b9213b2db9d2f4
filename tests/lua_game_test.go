package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

func TestWelcomeAndStartingKit(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		if problems := s.Reload(); len(problems) > 0 {
			t.Error(problems)
		}
		p := s.Join(proto, "alice")
		if !p.Heard("Welcome to") || p.Worn(pack.LayerShirt) == nil || p.Worn(pack.LayerHair) != nil || len(p.Backpack()) < 5 {
			t.Error(p.Lines, p.Items)
		}
		kit := len(p.Backpack())
		p.Must(p.Logout())
		if again := s.Join(proto, "alice"); len(again.Backpack()) != kit {
			t.Error("the kit was given twice")
		}
	})
}

func TestANewCharactersWishesAreChecked(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Join(bot.Sync, "alice")
	var made *world.Mobile
	var err error
	s.Do(func(w *world.World) {
		made, err = w.Accounts().CreateCharacter(w.Accounts().Get("alice"), world.Choices{
			Name: "Wen", Race: "human", Female: true, Hair: 0x203C, HairHue: 1110, Beard: 0x203E, SkinHue: 1, ShirtHue: 33,
		})
	})
	if err != nil {
		t.Fatal(err)
	}
	got := s.Eval(fmt.Sprintf(`local m = mobile.get(%d); local hair = m:wearing("hair")
		return m.body, hair.graphic, hair.hue, m:wearing("beard"), m.hue >= 1002, m:wearing("shirt").hue`, made.Serial()))
	if got != "401 8252 1110 nil true 33" {
		t.Error(got)
	}
}

func TestHealingPotion(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(proto, "alice")
		potion := p.Packed(0x0F0C).Serial
		p.Must(p.Use(potion))
		if s.Tick(1); !p.Heard("not hurt") || p.Items[potion] == nil {
			t.Error(p.Lines)
		}
		asPlayer(s, p, "me.hits = 1")
		p.Must(p.Use(potion))
		if s.Tick(1); p.Status.Hits < 11 || p.Status.Hits > 21 || p.Items[potion] != nil {
			t.Error(p.Status, p.Lines)
		}
		logged(t, s, fmt.Sprintf("Player used a healing potion, item id: %d", potion))
	})
}

func TestDoors(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		for template, through := range map[string]geo.Direction{"door_ew": geo.North, "door_ns": geo.West} {
			s := hosttest.Start(t, hosttest.Options{})
			p := s.Join(proto, "alice")
			var door world.Serial
			if _, err := fmt.Sscan(asPlayer(s, p, fmt.Sprintf(`for _, it in ipairs(item.near(me, 60)) do
				if it.template.id == %q then return it.id end end`, template)), &door); err != nil {
				t.Fatal(err)
			}
			dx, dy := through.Offset()
			asPlayer(s, p, fmt.Sprintf("local d = item.get(%d); me:move_to{x=d.x-(%d), y=d.y-(%d), z=d.z}", door, dx, dy))
			s.Tick(1)
			shut := *p.Items[door]
			if p.Walk(through, 1); p.Denied != 1 {
				t.Fatal("a shut door let the player through")
			}
			p.Must(p.OpenDoor())
			if p.Walk(through, 1); p.Denied != 1 || p.At.Distance(shut.At) != 0 || p.Items[door].Graphic != shut.Graphic+1 {
				t.Fatal("the door did not open", p.At, p.Items[door])
			}
			p.Must(p.Use(door))
			s.Reload()
			if s.Advance(30 * time.Second); *p.Items[door] == shut || !p.Heard("in the doorway") {
				t.Error("the door shut on the player", p.Lines)
			}
			p.Walk(through, 1)
			if s.Advance(3 * time.Second); *p.Items[door] != shut {
				t.Error("the door did not shut itself", p.Items[door])
			}
		}
	})
}

func TestTargetCursors(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/mine.lua": `
command.register{name="pick", run=function(ctx)
  local t = ctx.player:target{prompt="Which?"}
  local name = t and (t.item or t.mobile).name or "nothing"
  ctx:reply("picked " .. name)
  state.get("t").picks = (state.get("t").picks or "") .. name .. ";"
end}`}})
		p, bob := s.Join(proto, "admin"), s.Join(proto, "bob")
		spot := p.At.Next(geo.East)
		for _, answer := range []func() error{
			func() error { return p.Target(bob.Self) },
			func() error { return p.Target(p.Packed(0x0F52).Serial) },
			func() error { return p.Target(bob.Packed(0x0F52).Serial) }, // not one that the player can know of
			func() error { return p.TargetPlace(spot) },                 // ground was not offered
			p.CancelTarget,
		} {
			answers(t, p, ".pick", "Which?")
			p.Must(answer())
		}
		p.Command(".pick")
		p.Command(".tp") // its cursor replaces the last
		p.Must(p.TargetPlace(spot))
		if s.Tick(1); p.At != spot {
			t.Errorf("at %v, want %v", p.At, spot)
		}
		p.Command(".pick")
		p.Must(p.Logout())
		s.Tick(1)
		if got := s.Eval(`return state.get("t").picks`); got != "bob;a dagger;nothing;nothing;nothing;nothing;nothing;" {
			t.Error(got)
		}
	})
}

func TestWaitAndSpeechEvents(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/mine.lua": `
events.on("speech", function(e)
  if e.text == "rude" then return false end
  e.text = e.text:upper()
  wait(1)
  e:reply("echo")
end)`}})
		alice, bob := s.Join(proto, "alice"), s.Join(proto, "bob")
		alice.Must(alice.Say("rude"))
		alice.Must(alice.Say("hail"))
		if s.Tick(9); !bob.Heard("HAIL") || bob.Heard("rude") || alice.Heard("echo") {
			t.Error(bob.Lines, alice.Lines)
		}
		if s.Tick(1); !slices.Contains(alice.Lines, bot.Line{Text: "echo"}) {
			t.Error(alice.Lines)
		}
	})
}
