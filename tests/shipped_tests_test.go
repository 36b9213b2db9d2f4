package tests

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
)

func shippedExamples(t *testing.T) (names []string) {
	folders, _ := filepath.Glob("../content/example_*")
	for _, folder := range folders {
		names = append(names, filepath.Base(folder))
	}
	if len(names) == 0 {
		t.Fatal("there are no example packs")
	}
	return names
}

func TestAnOwnersPacksAndSettingsDoNotFailTheShippedTests(t *testing.T) {
	t.Parallel()
	files := zippedRules(t, map[string]string{"lua/own_test.lua": `test.case("the owner's test sees it all", function()
		test.equal(shard.name(), "Mine")
		test.equal(pack.setting("skill_rate", "example_fast_gains"), 9)
		test.contains(test.player():say(".where"), "You are in ")
	end)`})
	files["moongate.toml"] = "[shard]\nname = 'Mine'\n[packs.example_fast_gains]\nskill_rate = 9\n[settings.combat]\nmost_chance = 0.1\n"
	files["settings.toml"] = `"combat.fastest_swing_seconds" = 60`
	program := sharedProgram(t)
	args := []string{"test", "-v", "--dir", program.Init(files), "content/my_rules", "content/example_", "content/base", "lua/rules/death", "lua/rules/combat", "lua/rules/skills", "lua/rules/welcome"}
	for _, name := range shippedExamples(t) {
		args = append(args, "--set", "packs."+name+".enabled=true")
	}
	out := program.Run(args...)
	for _, want := range []string{"sees it all", "armour stops a fixed amount", "lua/rules/death_test.lua", "example_fast_gains/lua/gains_test.lua"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q was not run:\n%s", want, out)
		}
	}
}

func TestTheShippedTestsSeeEditsToShippedFiles(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{
		"content/swamp/pack.toml":       "name = 'swamp'\nversion = '1'",
		"content/swamp/lua/lib/mud.lua": "return 7",
		"content/swamp/mud.json":        `{"type": "item", "id": "mud", "itemId": 3701}`,
	})
	for _, needsThePack := range []string{`require("swamp:lib.mud")`, `events.on("login", function(e) e.player:give("mud") end)`} {
		hosttest.WriteFile(t, dir, "lua/mine.lua", needsThePack)
		program.Run("test", "--dir", dir, "lua/rules/welcome")
	}
	hosttest.WriteFile(t, dir, "lua/rules/welcome.lua", "")
	if out, err := exec.Command(program.Path(), "test", "--dir", dir, "lua/rules/welcome").CombinedOutput(); err == nil || !strings.Contains(string(out), "1 failed") {
		t.Errorf("%v\n%s", err, out)
	}
}
