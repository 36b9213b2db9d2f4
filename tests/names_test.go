package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestANewCharactersNameIsUnique(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		taken := func(name string) {
			t.Helper()
			b := s.Dial(protocol)
			if err := b.Login("mallory", hosttest.Password); err != nil {
				t.Fatal(err)
			}
			wantRefusal(t, name, b.Create(name))
		}
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		taken("ALICE")
		// A script can still make what an old save may hold.
		s.Eval(`accounts.characters("Alice")[1].name = "Straße" accounts.characters("BOB")[1].name = "Strasse"`)
		alice.Must(alice.Logout())
		bob.Must(bob.Logout())
		s.Restart()
		taken("STRASSE")
		if s.Join(protocol, "alice").Self != alice.Self || s.Join(protocol, "bob").Self != bob.Self {
			t.Error("characters of one name did not both log in")
		}
		b := s.Dial(protocol)
		alice.Must(b.Login("carol", hosttest.Password))
		alice.Must(b.Create("Alice"))
	})
}

func TestCommandsAndTheirArgumentsMatchInEveryAlphabet(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Write("lua/greet.lua", `command.register { name = "Grüße", role = "player", args = { { name = "who", type = "player" } },
		run = function(ctx, who) ctx:reply("to " .. who.name) end }`)
	if problems := s.Reload(); len(problems) > 0 {
		t.Fatal(problems)
	}
	p := s.Join(bot.WebSocket, "odysseus")
	s.Eval(fmt.Sprintf(`mobile.get(%d).name = "Οδυσσέας"`, p.Self))
	if got := strings.Join(p.Command(".GRÜSSE ΟΔΥΣΣΈΑΣ"), ""); got != "to Οδυσσέας" {
		t.Error(got)
	}
}

func TestAQuestNamesItsTargetInAnyCaseOfAnyAlphabet(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/hunt/pack.toml": "name = \"hunt\"\nversion = \"1.0.0\"\ndependencies = [\"base\"]\n",
		"content/hunt/hunt.json": `[{"type": "mobile", "id": "Волк", "base_mobile": "rat"},
			{"type": "quest", "id": "hunt", "name": "Hunt", "scripted": true, "stages": [{"text": "Hunt.", "objectives": [{"kill": "Волк"}]}]}]`,
	}})
	p := s.Join(bot.Sync, "alice")
	got := s.Eval(fmt.Sprintf(`local me, quests = mobile.get(%d), require("lib.quests")
		quests.accept(me, "hunt")
		require("lib.combat").damage(mobile.spawn("Волк", me.place), 1000, me)
		return not not quests.done(me, "hunt")`, p.Self))
	if !strings.Contains(got, "true") {
		t.Errorf("the quest is done: %s", got)
	}
}
