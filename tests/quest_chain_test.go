package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestANewPlayerPlaysTheIslesQuestsToTheEnd(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) { playTheIslesQuests(t, protocol, true) })
}

func TestTheIslesQuestsCanBeFinishedWithoutTheClassicPack(t *testing.T) {
	t.Parallel()
	playTheIslesQuests(t, bot.UO, false)
}

func playTheIslesQuests(t *testing.T, protocol bot.Protocol, classic bool) {
	s := hosttest.Start(t, hosttest.Options{Systems: true, Wildlife: true, Set: []string{fmt.Sprint("packs.classic.enabled=", classic)}})
	h := &questPlayer{Player: s.Join(protocol, "alice"), t: t, s: s}
	h.pass(10)
	const accept, thanks = "I will do it.", "Glad to help."
	finished := func(name string) {
		t.Helper()
		if !h.Heard("Quest complete: " + name) {
			h.fail("%s is not complete", name)
		}
		t.Logf("%s: done at %v, with %d hits", name, h.played, h.Status.MaxHits)
	}

	h.talk("isle_guide", "Quest: A Stranger Ashore", accept)
	h.talk("isle_banker", "Go on.", "Farewell.")
	h.talk("isle_guide", thanks, "Quest: Rats in the Wheat", accept)
	finished("A Stranger Ashore")
	if h.played > 2*time.Minute {
		t.Errorf("the first quest took %v", h.played)
	}

	h.wear("leather_tunic", "dagger")
	h.talk("isle_farmer", "Go on.", "Farewell.")
	h.until("Kill rats: 3/3", func() { h.hunt("rat", "giant_rat") })
	h.talk("isle_farmer", "I will take a longsword.", "Quest: Boar for the Bellows", accept)
	finished("Rats in the Wheat")

	h.wear("longsword")
	h.until("Collect hides: 3/3", func() { h.hunt("boar") })
	h.talk("isle_smith", thanks, "Quest: Ore to Edge", accept)
	finished("Boar for the Bellows")

	h.wear("leather_leggings", "leather_cap")
	h.walk(geo.Point{X: 170, Y: 180}, 0)
	h.until("Smelt iron ingots: 3/3", func() {
		if ore := h.carried("iron_ore"); ore != 0 {
			h.Must(h.Use(ore))
		} else {
			h.Must(h.Use(h.carried("pickaxe")))
			h.Must(h.Target(h.placed("ore_rock")))
		}
		h.pass(40)
	})
	h.Must(h.Use(h.carried("smith_hammer")))
	h.answer("a dagger (3 iron ingots)")
	h.pass(30)
	if classic { // a craft's window comes back after each piece of work
		h.answer("Close")
	}
	h.talk("isle_smith", thanks, "Farewell.")
	finished("Ore to Edge")

	h.wear("chain_tunic", "wooden_shield")
	h.talk("isle_healer", "Quest: The Sexton's Bell", accept)
	h.until("Lay the dead to rest: 3/3", func() { h.hunt("skeleton", "zombie") })
	h.walk(geo.Point{X: 81, Y: 205}, 0)
	h.Must(h.Use(h.placed("grave_bell")))
	h.talk("isle_healer", thanks, "Farewell.")
	finished("The Sexton's Bell")

	h.wear("chain_leggings", "chain_coif")
	h.talk("isle_mage", "Quest: What the Orcs Took", accept)
	h.until("Recover the rimestone: 1/1", func() { h.hunt("orc_captain") })
	h.talk("isle_mage", "I will take Rime Blade.", "Farewell.")
	finished("What the Orcs Took")

	h.talk("isle_guide", "Quest: Cinderwing", accept)
	h.wear("featherplate", "rime_blade", "emberward")
	if classic {
		h.wear("plate_arms", "plate_gloves", "plate_gorget")
	}
	h.hunt("dragon")
	t.Logf("draughts left: %s", h.ask(`me:count("wardens_draught")`))
	h.talk("isle_guide", thanks, "Farewell.")
	finished("Cinderwing")

	h.wear("wardens_cloak")
	if log := strings.Join(h.Command(".quests"), "\n"); !strings.Contains(log, "0 under way, 7 finished") || h.Status.Gold < 1500 {
		t.Errorf("the warden has %d gold, and the log says %q", h.Status.Gold, log)
	}
}
