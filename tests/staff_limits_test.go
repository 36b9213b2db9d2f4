package tests

import (
	"slices"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func TestStaffCommandsAreCompletedForTheirRolesOnly(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: withoutCheats})
	bob, ann := newBuilder(t, s, bot.Sync), s.Join(bot.Sync, "ann")
	for line, want := range map[string]string{
		".add anv": ".add anvil", ".add stone_w": ".add stone_wall", ".add skele": ".add skeleton", ".tile plan": ".tile planks",
		".door m": ".door metal", ".nudge n": ".nudge north", ".spawner rab": ".spawner rabbit", ".go an": ".go ann",
		".go gravey": ".go graveyard", ".area rem": ".area remove", ".inregion he": ".inregion here", ".outl": ".outline",
	} {
		if got, err := bob.Complete(line); err != nil || !slices.Contains(got, want) {
			t.Errorf("%q is completed to %q (%v)", line, got, err)
		}
		if got, err := ann.Complete(line); err != nil || len(got) > 0 {
			t.Errorf("for a player, %q is completed to %q (%v)", line, got, err)
		}
	}
	for _, line := range []string{".jai", ".jail a", ".item g"} {
		if got, err := bob.Complete(line); err != nil || len(got) > 0 {
			t.Errorf("for a builder, %q is completed to %q (%v)", line, got, err)
		}
	}
}

func TestSwitchingStaffOffLetsEveryoneGo(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true})
	ann, cora := joinMeadow(s, bot.Sync, "ann"), s.Join(bot.Sync, "cora")
	consoleSays(t, s, world.RoleAdmin, "role cora counselor", "is now counselor")
	answers(t, cora, ".hide", "You are hidden")
	answers(t, cora, ".invul", "You are invulnerable")
	consoleSays(t, s, world.RoleAdmin, "jail ann 1d", "Jailed")
	consoleSays(t, s, world.RoleAdmin, "freeze ann 1d", "Froze")
	const state = `local ann, cora = accounts.characters("ann")[1], accounts.characters("cora")[1]
		return ann.x == 160, ann.frozen, cora.hidden, cora.notoriety`
	for _, step := range []struct{ enabled, want string }{
		{"true", "false true true invulnerable"}, {"false", "true false false innocent"}, {"true", "false false false innocent"},
	} {
		s.Write("settings.toml", "[packs.staff]\nenabled = "+step.enabled)
		s.Reload()
		s.Tick(60)
		ann.Must(ann.Sync())
		if got := s.Eval(state); got != step.want {
			t.Errorf("with enabled = %s: %s, want %s", step.enabled, got, step.want)
		}
	}
}
