package tests

import (
	"bytes"
	"io"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// A bystander must be sent, byte for byte, what it would be sent with nobody there.
func TestAConcealedMobileCausesNoPacket(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		overhear := func(busy bool) []byte {
			s := hosttest.Start(t, hosttest.Options{})
			thief, seer := s.Join(protocol, "Thief"), s.Join(protocol, "Seer")
			evalOn(s, `a.concealed, b.concealed = true, true a:reveal_to(b)`, thief.Self, seer.Self)
			bystander := s.Dial(protocol) // not one of the shard's players, so nothing reads its socket
			thief.Must(bystander.Join("Bystander", hosttest.Password))
			s.Tick(1)
			thief.Must(bystander.Sync())
			if len(bystander.Mobiles) != 1 {
				t.Fatalf("the bystander was shown %d mobiles, itself included", len(bystander.Mobiles))
			}
			if busy {
				thief.Walk(geo.East, 2)
				thief.Must(thief.Say("psst"))
				evalOn(s, `a:say("boo") a:say("hiss", { to = c, otherwise = "..." }) a:animate("bow") a:sound(5) a:show_damage(3) a:swing(c) c:swing(a)
					effect.at(a, 0x3728) effect.lightning(a) effect.fly(c, a, 0xF42) effect.sound(a, 6) a:wearing("backpack"):say("clink")
					a.hits, a.poisoned, a.suffix, a.hue = 3, true, "[X]", 5 a.poisoned = false a:join("oak") c:mark(a, "enemy", 0.1)
					a:move_to(c)`, thief.Self, seer.Self, bystander.Self)
				s.Tick(1)
				if !seer.Heard("psst") || !seer.Heard("boo") || len(seer.Effects) != 3 || seer.Mobiles[thief.Self] == nil {
					t.Errorf("the one it is revealed to read %v and saw %v", seer.Lines, seer.Effects)
				}
				evalOn(s, `a:move_to { x = a.x + 30, y = a.y, z = 0, map = a.map }`, thief.Self)
				s.Tick(3)
			} else {
				s.Tick(12)
			}
			evalOn(s, `a.session:kick("Goodbye.")`, bystander.Self)
			s.Tick(1)
			_ = bystander.Conn().SetReadDeadline(time.Now().Add(time.Minute))
			sent, err := io.ReadAll(bystander.Conn())
			thief.Must(err)
			return sent
		}
		if quiet, busy := overhear(false), overhear(true); len(quiet) == 0 || !bytes.Equal(quiet, busy) {
			t.Errorf("with nothing going on it was sent\n%x\nand beside a busy thief\n%x", quiet, busy)
		}
	})
}

func TestAConcealedMobileCannotBeAskedAbout(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/pick.lua": `command.register { name = "pick", role = "player", help = "Picks.", run = function(ctx)
			ctx.player:tell(ctx.player:target() and "picked" or "nothing") end }`}})
		thief, bob := s.Join(protocol, "Thief"), s.Join(protocol, "Bob")
		evalOn(s, `a.concealed = true b.combatant = a`, thief.Self, bob.Self)
		s.Tick(1)
		bob.Must(bob.Look(thief.Self))
		bob.Must(bob.Use(thief.Self))
		bob.Must(bob.Attack(thief.Self))
		bob.Command(".pick")
		bob.Must(bob.Target(thief.Self))
		s.Tick(1)
		if bob.Mobiles[thief.Self] != nil || bob.Heard("Thief") || len(bob.Dolls) > 0 || bob.Combatant != 0 || !bob.Heard("nothing") {
			t.Errorf("Bob read %v, opened %v and fights %s", bob.Lines, bob.Dolls, bob.Combatant)
		}
	})
}

func TestSpeechDiffersByHearer(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/ghosts.lua": `events.on("speech", function(e) e:only_to("mediums", "OoOo") end)`}})
		ghost, medium, bob := s.Join(protocol, "Ghost"), s.Join(protocol, "Medium"), s.Join(protocol, "Bob")
		evalOn(s, `a:join("mediums") b:say("for Bob", { to = c, kind = "yell" })`, medium.Self, ghost.Self, bob.Self)
		ghost.Must(ghost.Say("avenge me"))
		s.Tick(1)
		for p, understands := range map[*hosttest.Player]bool{ghost: true, medium: true, bob: false} {
			if p.Heard("avenge me") != understands || p.Heard("OoOo") == understands || p.Heard("for Bob") != (p != medium) {
				t.Errorf("%s read %v", p.Status.Name, p.Lines)
			}
		}
	})
}
