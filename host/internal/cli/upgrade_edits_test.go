package cli

import (
	"strings"
	"testing"
)

func TestUpgradeMakesAChangedNumberItsSettingsValue(t *testing.T) {
	t.Parallel()
	const old = "local BAIT, CAST = 2, 5 * 60 -- seconds\nlocal SPLASH = 7\nlocal rod = { REACH = 4, HOOKS = 1 }\n-- old\n"
	const next = "local BAIT = settings.get(\"fish.bait\")\nlocal CAST = settings.get(\"fish.cast\")\nlocal SPLASH = 7\nlocal rod = { HOOKS = 1 }\n-- old\n"
	run := nextRelease(t, map[string]string{
		"lua/fish.lua": next, "lua/rod.lua": "local REACH = settings.get(\"fish.reach\")\n",
		"lua/settings/fish.toml": `[fish]
			bait = { default = 2, type = "integer", min = 1, max = 9 }
			cast = { default = 300, min = 1, max = 9000 }
			reach = { default = 4.0, min = 1, max = 9 }`,
	})
	edited := func(from ...string) string {
		return editedShard(t, map[string]string{"lua/fish.lua": old}, map[string]string{"lua/fish.lua": strings.NewReplacer(from...).Replace(old)})
	}
	dir := edited("local BAIT", "-- top\nlocal BAIT", "5 * 60 -- seconds", "60*60 -- an hour", "= 7", "= 8", "= 4", "= 4.5", "-- old", "-- mine")
	run(exitOK, []string{"upgrade", "--dir", dir, "--dry-run"}, "fish.cast = 3600")
	expectFiles(t, dir, map[string]string{"settings.toml": ""})
	run(exitOK, []string{"upgrade", "--dir", dir})
	expectFiles(t, dir, map[string]string{"lua/fish.lua": "-- top\n" + strings.NewReplacer("= 7", "= 8", "-- old", "-- mine").Replace(next)})
	if got := filesIn(t, dir)["settings.toml"]; !strings.HasSuffix(got, ".\n\"fish.cast\" = 3600\n\"fish.reach\" = 4.5\n") {
		t.Errorf("settings.toml is:\n%s", got)
	}

	// What a setting could not hold is left to the owner.
	for _, numbers := range []string{"20, 5 * 60", "2.5, 5 * 60", "2, 6 * 60 + math.random(9)"} {
		run(exitFailure, []string{"upgrade", "--dir", edited("2, 5 * 60", numbers)}, "yours\nlocal BAIT, CAST = "+numbers, ".settings set")
	}
}

func TestUpgradeSaysHowToGoOn(t *testing.T) {
	t.Parallel()
	dir := editedShard(t, map[string]string{"lua/lib/nets.lua": "return {}"}, map[string]string{"lua/lib/nets.lua": "", "lua/fish.lua": "-- mine"})
	run := nextRelease(t, map[string]string{"lua/lib/nets.lua": "return {}", "lua/fish.lua": `require("lib.nets")`})
	args := []string{"upgrade", "--dir", dir}
	run(exitFailure, args, "lua/fish.lua: the release has a new file", "my_fish.lua")
	editFiles(t, dir, map[string]string{"lua/fish.lua": "", "lua/my_fish.lua": "-- mine"})
	run(exitFailure, args, "lib.nets", "copy it back")
	editFiles(t, dir, map[string]string{"lua/lib/nets.lua": filesIn(t, dir)["upgrade/trial/deleted/lua/lib/nets.lua"]})
	run(exitOK, args)
}

func TestTwoPacksThatDefineOneSpellOrSkillClash(t *testing.T) {
	t.Parallel()
	const rules = `require("lib.magic").define("heal", function() end) require("lib.skills").on_use("anatomy", function() end)`
	dir := editedShard(t, nil, map[string]string{
		"content/a/pack.toml": packManifest("a"), "content/a/lua/a.lua": rules, "content/b/pack.toml": packManifest("b"), "content/b/lua/b.lua": rules,
	})
	run, args := nextRelease(t, nil), []string{"check", "--dir", dir}
	run(exitFailure, args, `content/b/lua/b.lua:1: the packs "b" and "a" both replace`, `"heal"`, `"anatomy"`)
	editFiles(t, dir, map[string]string{"content/b/pack.toml": packManifest("b", `dependencies = ["a"]`)})
	run(exitOK, args, "0 warnings")
}
