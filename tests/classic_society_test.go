package tests

import (
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestOthersReadATitleAndSeeAGhostOnlyInWarMode(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Systems: true})
		ann, bob := s.Join(protocol, "Ann"), s.Join(protocol, "Bob")
		evalOn(s, `require("classic:lib.society.reputation").set(a, 12000, 12000) require("lib.skills").set(a, "magery", 100)`, ann.Self)
		s.Tick(1)
		bob.Must(bob.AskPaperdoll(ann.Self))
		shown(t, "the title", bob.Title, "The Glorious Lord Ann, Grandmaster Mage")

		evalOn(s, `require("lib.combat").kill(a)`, ann.Self)
		s.Tick(1)
		shown(t, "the ghost is in view", bob.Mobiles[ann.Self] != nil, false)
		ann.Must(ann.SetWarMode(true))
		s.Tick(1)
		ann.Must(ann.Say("help me"))
		s.Tick(1)
		shown(t, "seen, and understood", []bool{bob.Mobiles[ann.Self] != nil, bob.Heard("help me")}, []bool{true, false})
	})
}

func TestSkillsOutlastTheClassicPackGoingOnAndOff(t *testing.T) {
	t.Parallel()
	const off = "[packs.classic]\nenabled = false\n"
	s := hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"settings.toml": off}})
	ann := s.Join(bot.UO, "Ann").Self
	lua := func(code string) string { return evalOn(s, `local skills = require("lib.skills") `+code, ann) }
	restartWith := func(settings string) {
		s.Write("settings.toml", settings)
		s.Restart()
	}
	lua(`skills.set(a, "swords", 87.5) skills.set(a, "mining", 40)`)
	restartWith("[packs.classic]\nenabled = true\n")
	shown(t, "with the pack", lua(`skills.set(a, "hiding", 60) return skills.get(a, "swords"), skills.total(a)`), "87.5 187.5")
	lua(`require("lib.combat").kill(a)`)
	restartWith(off)
	shown(t, "without it, and alive again", lua(`require("lib.combat").resurrect(a) return skills.total(a), a.concealed`), "127.5 false")
	restartWith("[packs.classic]\nenabled = true\n")
	shown(t, "with it again", lua(`return skills.get(a, "hiding")`), "60")
}
