package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEditorsAreToldOfParams(t *testing.T) {
	dir := freshShard(t, map[string]string{"lua/wand.lua": `data.declare_params("item", { charges = "integer: how often it works" })`})
	has := func(name, text string) {
		t.Helper()
		if data, err := os.ReadFile(filepath.Join(dir, stubFolder, name)); !strings.Contains(string(data), text) {
			t.Errorf("%s lacks %s (%v)", name, text, err)
		}
	}
	has("schemas/decoration.schema.json", `"params.schema.json#/definitions/item"`)
	has("schemas/params.schema.json", `"closesAfter"`)
	has("params.lua", `---| "damage" # dice`)
	for _, verb := range [][]string{{"pack", "schemas"}, {"upgrade"}} {
		completes(t, dir, verb...)
		has("schemas/params.schema.json", `"integer: how often it works"`)
		has("params.lua", `---@field charges integer? how often it works`)
		os.Remove(filepath.Join(dir, stubFolder, "params.lua"))
	}
}

func TestCheckRefusesParamsThatCannotBeConverted(t *testing.T) {
	dir := freshShard(t, map[string]string{
		"content/a/pack.toml": "name = 'a'\nversion = '1'\ndependencies = ['base']",
		"content/a/a.json": `[{"type": "item", "id": "x", "base_item": "dagger", "params": {"strength": "much",
			"damage": "2x6",
			"armour": 3, "kind": 1,
			"to": {"x": 1}}}, {"type": "item", "id": "y", "base_item": "x", "params": {"own": 1}},
			{"type": "mobile", "id": "orc", "patch": true, "params": {"ammo": "arow"}}]`,
	})
	fails(t, dir, exitFailure, `(?s)a.json:1: "strength" should be a number, not "much".*a.json:2: "damage" should be a roll.*`+
		`a.json:3: warning: no rule declares the param "armour".*Did you mean "armor".*a.json:4: "y" is missing.*a.json:5: .*Did you mean "arrow".*4 errors, 1 warning`, "check")
}

func TestCheckExplainsParamsThatWereMeantOtherwise(t *testing.T) {
	t.Parallel()
	dir := editedShard(t, nil, map[string]string{"content/base/anvil.json": `{"type": "item", "id": "big_anvil", "itemId": 1, "params": {"weight": 90, "strength_req": 5, "sound": "clang"}}`})
	nextRelease(t, nil)(exitFailure, []string{"check", "--dir", dir}, "anvil.json:1: ", `beside "params"`, "(integer: of a hit)", "1 error, 1 warning")
}
