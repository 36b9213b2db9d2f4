package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// expForLevel2 is a rule's own answer, and is the setting levels.exp_step.
func expForLevel2(s *hosttest.Shard) string { return s.Eval(`return require("lib.levels").exp_for(2)`) }

func settingsSays(t *testing.T, s *hosttest.Shard, line string, wants ...string) {
	t.Helper()
	got := strings.Join(s.Console(world.RoleAdmin, "settings "+line), "\n")
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf(".settings %s says %q, which lacks %q", line, got, want)
		}
	}
}

func shardFile(dir, name string) string {
	text, _ := os.ReadFile(filepath.Join(dir, name)) // one that is missing reads as empty
	return string(text)
}

func TestSavingTheConfigPutsSettingsLive(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Watch: true})
	p := s.Join(bot.Sync, "admin")
	told := func(want, step string) {
		t.Helper()
		p.Must(p.Await(func() bool { return p.Heard(want) }))
		if got := expForLevel2(s); got != step || p.Heard("hunter2") {
			t.Fatalf("after %q, the step is %s and not %s, or a secret was told: %v", want, got, step, p.Lines)
		}
		p.Lines = nil
	}
	const good = "[settings.levels]\nexp_step = 75\n[packs.example_fast_gains]\nenabled = true\nskill_rate = 7\n[settings.rules]\nseason = 'winter'\n"
	s.Write("moongate.toml", good)
	told("Reloaded", "75")
	if got := s.Eval(`return pack.setting("skill_rate", "example_fast_gains"), shard.rules().season`); got != "7 winter" {
		t.Errorf("the pack's setting and the season are %s", got)
	}
	for _, bad := range [][2]string{
		{"[settings.levels]\nexp_step = 0\n", `moongate.toml:2: "levels.exp_step" should be at least 1`},
		{"[settings.levels]\n\nexp_stepp = 9\n", `Did you mean "levels.exp_step"?`},
		{"[cluster]\ntoken = hunter2\n", "moongate.toml:2: there is a mistake here"},
		{good[:strings.Index(good, "75")+1], "moongate.toml:2: this file is missing, empty or cut short"},
		{"[settings.rules]\nname_min_length = 20\nname_max_length = 10\n", "name_max_length must be from 20"},
	} {
		s.Write("moongate.toml", bad[0])
		told(bad[1], "75")
	}
	p.Must(os.Remove(filepath.Join(s.Dir, "moongate.toml")))
	told("moongate.toml:1: this file is missing", "75")
	s.Write("moongate.toml", good+"[shard]\nname = 'Avalon'\n")
	told("moongate.toml:9: shard.name has changed, and takes effect only at the next start", "75")

	s.Write("settings.toml", "levels.exp_step = 80\n")
	p.Must(p.Await(func() bool { return p.Heard("Reloaded") && expForLevel2(s) == "80" }))
	s.Write("moongate.toml", "[settings.levels]\nexp_step = 90\n")
	told("moongate.toml:2: levels.exp_step is hidden by", "80")

	s.Write("moongate.toml", "")
	s.Write("settings.toml", "")
	if problems := s.Reload(); len(problems) > 0 || expForLevel2(s) != "50" || s.Eval(`return shard.rules().season`) != "summer" {
		t.Errorf("a reload that was asked for did not bring back the defaults: %v", problems)
	}
}

func TestALargePackIsSwitchedOffWithoutBeingHeld(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Watch: true, Files: map[string]string{
		"content/big/pack.toml": "name = 'big'\nversion = '1.0'\n",
		"content/big/lua/a.lua": `for i = 1, 500 do command.register { name = "c" .. i, run = function() end } end`,
	}})
	p := s.Join(bot.Sync, "admin")
	s.Write("moongate.toml", "[packs.big]\nenabled = false\n")
	p.Must(p.Await(func() bool { return p.Heard("500 commands removed") }))
	settingsSays(t, s, "set packs.big.enabled true", "= true")
	settingsSays(t, s, "reset packs.big.enabled", "= false (moongate.toml:2)")
}

func TestAnAdminChangesASettingInTheGame(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		const config = "[settings.levels]\nexp_step = 60 # mine\n"
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"moongate.toml": config}})
		p := s.Join(protocol, "admin")
		p.Command(".settings set levels.exp_step 70")
		p.Must(p.Await(func() bool { return p.Heard("levels.exp_step = 70 (settings.toml:2, hiding 60 in moongate.toml:2)") }))
		p.Command(".settings set levels.exp_step lots")
		p.Must(p.Await(func() bool { return p.Heard("Nothing was changed") }))
		s.Console(world.RoleGM, "settings set levels.exp_step 80")
		s.LogIn("admin").Ask("GET /audit", nil).Want(200, `"account":"admin"`, `"detail":"70","outcome":"ok"`, "should be a whole number")

		s.Restart()
		if got := expForLevel2(s); got != "70" || shardFile(s.Dir, "moongate.toml") != config {
			t.Errorf("after a restart the step is %s, and moongate.toml is %q", got, shardFile(s.Dir, "moongate.toml"))
		}
		settingsSays(t, s, "reset levels.exp_step", "levels.exp_step = 60 (moongate.toml:2)")
		settingsSays(t, s, "reset levels.exp_step", "nothing to reset")
	})
}

func TestTheSettingsCommandKeepsHandEditsAndBadValuesOut(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Set: []string{"settings.party.max_size=4"}})
	s.Write("settings.toml", "# mine\n\"packs.gone.size\" = 1\n[levels]\nexpStep = 60 # tried 55\ncap = 40\n")
	settingsSays(t, s, "set levels.exp_step 70", "= 70 (settings.toml:4)")
	settingsSays(t, s, "set Levels.Hits = 4", "levels.hits = 4")
	settingsSays(t, s, `set rules.name_symbols "\"#'"`, `rules.name_symbols = "\"#'"`)
	settingsSays(t, s, `set rules.name_symbols ""`, `rules.name_symbols = ""`)
	settingsSays(t, s, "set packs.example_fast_gains.enabled on", "enabled = true")
	settingsSays(t, s, "set rules.name_max_length 10", "= 10")
	settingsSays(t, s, "reset packs.gone.size", "was taken out")
	const want = `# mine
"levels.hits" = 4
"rules.name_symbols" = ""
"packs.example_fast_gains.enabled" = "on"
"rules.name_max_length" = 10
[levels]
expStep = 70 # tried 55
cap = 40
`
	for line, why := range map[string]string{
		"set levels.exp_step 0":        `Nothing was changed: "levels.expStep" should be at least 1`,
		"set bandages.heals 2d":        "dice",
		"set rules.season monsoon":     "winter",
		"set rules.name_min_length 20": "name_max_length must be from 20", // only the scripts' load finds this one
		"set packs.base.enabled off":   `depends on "base"`,
		"set party.max_size 5":         "--set wins",
		"set levels.exp_stepp 5":       `Did you mean "levels.exp_step"?`,
		"set levels.exp_step":          "a whole number, at least 1",
	} {
		settingsSays(t, s, line, why)
	}
	if got := shardFile(s.Dir, "settings.toml"); got != want || expForLevel2(s) != "70" || s.Eval(`return pack.version("example_fast_gains") ~= nil`) != "true" {
		t.Errorf("the step is %s, and settings.toml is:\n%s", expForLevel2(s), got)
	}
	settingsSays(t, s, "changed", "levels.cap = 40 (settings.toml:8)", "party.max_size = 4 (--set)")
	settingsSays(t, s, "search player CORPSE", "death.player_corpse_seconds = 900 (default)")
	settingsSays(t, s, "show levels.cap", "The highest level.", "The default is 30 (lua/settings/character.toml:")
	s.Eval(`shard.set_rules { season = "autumn" }`)
	settingsSays(t, s, "show rules.season", `shard.set_rules has made it "autumn"`)

	for _, text := range []string{"[levels\ncap = 40\n", "levels = { cap = 40, exp_step = 70 }\n"} {
		s.Write("settings.toml", text)
		if settingsSays(t, s, "set levels.cap 50", "Nothing was changed", "settings.toml:"); shardFile(s.Dir, "settings.toml") != text {
			t.Errorf("%q was overwritten", text)
		}
	}
}

func TestAPackChangesADefaultAndTheOwnerWins(t *testing.T) {
	t.Parallel()
	manifest := func(name, rest string) string { return "name = '" + name + "'\nversion = '1.0'\n" + rest }
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"lua/settings/mine.toml": "[fishing]\nseconds = { default = 8, min = 1 }\n",
		"content/hard/pack.toml": manifest("hard", "[settings]\nfoes = 1\n[defaults]\nlevels.exp_step = 200\nfishing.seconds = 30\n"),
	}})
	settingsSays(t, s, "changed", "levels.exp_step = 200 (the pack hard)", "fishing.seconds = 30 (the pack hard)")
	const harder = "[defaults.levels]\nexp_step = 300\n[defaults.packs.hard]\nfoes = 2\n"
	s.Write("content/harder/pack.toml", manifest("harder", harder))
	if problems := s.Reload().String(); !strings.Contains(problems, `the packs "harder" and "hard" both change the default of levels.exp_step`) {
		t.Errorf("two unrelated packs changed one default: %s", problems)
	}
	s.Write("content/harder/pack.toml", manifest("harder", "dependencies = ['hard']\n"+harder))
	if problems := s.Reload(); len(problems) > 0 || expForLevel2(s) != "300" || s.Eval(`return pack.setting("foes", "hard")`) != "2" {
		t.Errorf("the dependent pack did not win: %v", problems)
	}
	s.Write("moongate.toml", "settings.levels.exp_step = 10\n")
	if problems := s.Reload(); len(problems) > 0 || expForLevel2(s) != "10" {
		t.Errorf("the owner did not win: %v", problems)
	}
}

func TestEveryVerbSeesTheCommandsSettings(t *testing.T) {
	t.Parallel()
	program := hosttest.Build(t)
	dir := program.Init(map[string]string{
		"moongate.toml":    "[settings.levels]\nexp_step = 60\ncap = 40\n",
		"settings.toml":    "levels.expStep = 70\npacks.example_fast_gains.enabled = true\n",
		"lua/my_check.lua": `assert(settings.get("levels.exp_step") == 70 and settings.get("levels.cap") == 40 and pack.version("example_fast_gains"))`,
	})
	program.Run("check", "--dir", dir)
	program.Run("upgrade", "--dir", dir)
	north := filepath.Join(t.TempDir(), "north")
	program.Run("init", north, "--join", dir)
	program.Launch(dir, "cluster.also="+north).Stop()
}
