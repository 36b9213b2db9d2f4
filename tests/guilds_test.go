package tests

import (
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// guildRecord describes the guild of the mobile a.
const guildRecord = `local guilds = require("guilds:lib.guilds")
	local guild = guilds.of(a)
	return ("%s: %d members, %s kills"):format(guild.name, #guilds.roster(guild), tostring(guild.wars[2]))`

func TestAGuildWarOutlastsARestartAndItsPackBeingOff(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true})
	ann, bob, stranger := s.Join(bot.UO, "Ann"), s.Join(bot.Sync, "Bob"), s.Join(bot.UO, "Cat")
	evalOn(s, `local guilds = require("guilds:lib.guilds") guilds.found(a, "Oak", "OAK") guilds.found(b, "Ash", "ASH")`, ann.Self, bob.Self)
	ann.Command(".guild")
	for _, label := range []string{"Other guilds", "Ash [ASH]: at peace", "Propose war"} {
		ann.Must(ann.Answer(label))
	}
	bob.Command(".guild")
	bob.Must(bob.Act("guild", "propose", `{"id": 1, "what": "war"}`))
	atWar := func() {
		t.Helper()
		s.Tick(1)
		expectColour(t, ann, bob.Self, world.Enemy)
		expectColour(t, bob, ann.Self, world.Enemy)
		expectColour(t, stranger, ann.Self, world.Innocent)
	}
	atWar()
	evalOn(s, `require("lib.combat").damage(b, 1000, a) b.concealed = false`, ann.Self, bob.Self)
	atWar()

	s.Write("moongate.toml", "[packs.guilds]\nenabled = false\n")
	s.Restart()
	s.Write("moongate.toml", "")
	s.Restart()
	ann, bob, stranger = s.Join(bot.UO, "Ann"), s.Join(bot.Sync, "Bob"), s.Join(bot.UO, "Cat")
	evalOn(s, `require("lib.combat").resurrect(a)`, bob.Self)
	atWar()
	shown(t, "the guild", evalOn(s, guildRecord, ann.Self), "Oak: 1 members, 1 kills")

	bob.Must(bob.Logout())
	s.Advance(5 * time.Minute) // one who has just fought lingers
	b := s.Dial(bot.Sync)
	bob.Must(b.Login("Bob", hosttest.Password))
	bob.Must(b.Delete(0))
	shown(t, "the guild once its enemy's last member is deleted", evalOn(s, guildRecord, ann.Self), "Oak: 1 members, nil kills")
}
