package tests

import (
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestBrowserFoundsAGuildAndFightsAWar(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true, Set: []string{"packs.guilds.founding_fee=0"}})
	bob := s.Join(bot.UO, "Bob")
	b := openTab(t, s.URL())
	b.login("avery", hosttest.Password)
	b.create("Avery")
	b.sees("#place", "140")
	evalOn(s, `require("guilds:lib.guilds").found(a, "Ash", "ASH")
		for _, each in ipairs(session.all()) do each.player:move_to { x = each.player == a and 133 or 132, y = 170 } end
		mobile.spawn("isle_registrar", { x = 132, y = 169 })
		a.max_hits = 1`, bob.Self)
	b.talk("Edda")
	b.sees(".dialog", "Found a guild")
	b.page.MustElements(".dialog input")[0].MustInput("Oak")
	b.page.MustElements(".dialog input")[1].MustInput("OAK")
	b.press("Found")
	b.sees("body", "Avery, Leader (online)")
	b.picture("guild-roster")
	for _, label := range []string{"Other guilds", "Ash", "Propose war"} {
		b.press(label)
	}
	b.sees("body", "you propose war")
	bob.Command(".guild")
	for _, label := range []string{"Other guilds", "Oak [OAK]: at peace; they propose war", "Accept war"} {
		bob.Must(bob.Answer(label))
	}
	b.sees("body", "at war, 0 kills to 0")
	b.picture("guild-war")
	b.click("#war", 1)
	b.counts(`#war[aria-pressed="true"]`, 1)
	b.talk("Bob")
	b.sees("body", "at war, 1 kills to 0")
	b.picture("guild-won")
	shown(t, "the winner", s.Eval(`return session.all()[2].player.notoriety`), "innocent")
}
