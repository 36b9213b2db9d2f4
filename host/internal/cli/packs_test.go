package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// completes runs a command line to its end, and returns its output.
func completes(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var out strings.Builder
	if status := testProgram(&out, &out).execute(t.Context(), append(args, "--dir", dir)); status != exitOK {
		t.Fatalf("%v: status %d\n%s", args, status, &out)
	}
	return out.String()
}

func freshShard(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	succeeds(t, dir, "init")
	if err := os.CopyFS(dir, os.DirFS(shardWith(t, files))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheTutorial(t *testing.T) {
	page, err := os.ReadFile("../../../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	dir, out := t.TempDir(), ""
	for _, step := range regexp.MustCompile("(?s)(?:Create `([^`]+)`:\n\n)?```(\\w+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		switch file, language, text := step[1], step[2], step[3]; language {
		case "sh":
			for line := range strings.Lines(text) {
				out = completes(t, dir, strings.Fields(line)[1:]...)
			}
		case "text":
			if !strings.Contains(out, text) {
				t.Errorf("want:\n%sgot:\n%s", text, out)
			}
		default:
			if err := createFile(filepath.Join(dir, file), []byte(text)); err != nil {
				t.Fatal(err)
			}
		}
	}
	zipped, err := os.ReadFile(filepath.Join(dir, "swamp-0.1.0.zip"))
	if err != nil {
		t.Fatal(err)
	}
	other := freshShard(t, map[string]string{"content/swamp-0.1.0.zip": string(zipped)})
	if out := completes(t, other, "test", "swamp", "--set", "packs.swamp.heal=25"); !strings.HasPrefix(out, "4 passed") {
		t.Error(out)
	}
	fails(t, other, exitFailure, `already named "swamp"`, "pack", "new", "swamp")
}

func TestPackVerbs(t *testing.T) {
	fails(t, t.TempDir(), exitFailure, "moongate init", "pack", "new", "bog")
	dir := freshShard(t, nil)
	fails(t, dir, exitUsage, "cannot be a new pack's name", "pack", "new", "../bog")
	succeeds(t, dir, "pack", "new", "dark-bog")
	fails(t, dir, exitFailure, "already exists", "pack", "new", "dark-bog")
	fails(t, dir, exitFailure, `Did you mean "dark-bog"`, "pack", "build", "dark-bg")
	if out := succeeds(t, dir, "check"); !strings.Contains(out, "0 errors, 0 warnings") {
		t.Error(out)
	}
	if out := succeeds(t, dir, "pack", "list", "--set", "packs.dark-bog.enabled=false"); !regexp.MustCompile(`(?s)^base .*dark-bog .* off: --set`).MatchString(out) {
		t.Error(out)
	}
	if err := os.WriteFile(filepath.Join(dir, "moongate.toml"), []byte("[packs.dark-bog]\nhael = 3\nheal = 0"), 0o600); err != nil {
		t.Fatal(err)
	}
	fails(t, dir, exitFailure, `(?s)moongate.toml:2: .*Did you mean "heal".*moongate.toml:3: .*at least 1.*nothing was written`, "pack", "build", "dark-bog")
}

func TestInitWiresUpTheSchemas(t *testing.T) {
	dir := freshShard(t, nil)
	var settings struct {
		Schemas []struct{ URL string } `json:"json.schemas"`
	}
	text, _ := os.ReadFile(filepath.Join(dir, ".vscode/settings.json"))
	if err := json.Unmarshal(text, &settings); err != nil {
		t.Fatal(err)
	}
	if schema, err := os.ReadFile(filepath.Join(dir, settings.Schemas[0].URL)); !strings.Contains(string(schema), "loot.schema.json") {
		t.Error(err, string(schema))
	}
}

func TestCheckReportsScriptsDataAndTemplatesAtOnce(t *testing.T) {
	dir := freshShard(t, map[string]string{
		"content/a/pack.toml": "name = 'a'\nversion = '1'",
		"content/a/a.json": `[{"type": "item", "id": "x", "itemId": 1, "weight": "heavy", "scriptId": "x"},
			{"type": "brew", "id": "b", "Result": "gold",
			 "seconds": "90"},
			{"type": "brew", "id": "c", "result": "daggr"},
			{"type": "brwe", "id": "d"}]`,
		"lua/brew.lua": `data.declare("brew", { result = "item", seconds = "number?" })
			local b = data.list("brew")[1]
			data.reject(b, b.fields.result .. " takes " .. b.fields.seconds + 1, "seconds")
			data.warn(data.get("brew", "C"), "doubtful")`,
	})
	for _, want := range []string{
		`a.json:1: "weight"`, `a.json:3: gold takes 91`, `a.json:4: warning: doubtful`, `a.json:4: .*\n.*"dagger"`,
		`a.json:1: warning: .* has no hook`, `a.json:5: warning: unknown type.*\n.*"brew"`,
	} {
		fails(t, dir, exitFailure, want, "check")
	}
}

func TestLootContainersAndHairTakeEffect(t *testing.T) {
	dir := freshShard(t, map[string]string{
		"content/a/pack.toml": "name = 'a'\nversion = '1'",
		"content/a/a.json": `[
			{"type": "item", "id": "t_gem", "itemId": 1, "tags": ["T_Gems"], "weight": 3},
			{"type": "item", "id": "t_box", "itemId": 2, "container": ["dagger"], "lootTables": ["t_all"]},
			{"type": "item", "id": "t_purse", "itemId": 3, "container": true, "weightMax": 5},
			{"type": "loot", "id": "t_gems", "noDropWeight": 1, "entries": [{"itemTag": "t_gems", "weight": 3}]},
			{"type": "loot", "id": "t_two", "rolls": 2, "entries": [{"item": "t_gem"}]},
			{"type": "loot", "id": "t_all", "mode": "additive", "entries": [
				{"item": "gold", "amountMin": 5, "amountMax": 9}, {"lootTableId": "t_two"}, {"item": "bag", "chance": 0}]},
			{"type": "mobile", "id": "t_wen", "body": 400, "hairStyle": 8252, "hairHue": 1102}]`,
		"lua/effects_test.lua": `test.case("effects", function()
			local n = 0
			for _ = 1, 2000 do n = n + #loot.roll("t_gems") end
			test.between(n, 1400, 1600)
			local p = test.player()
			local gold = p.mobile:count("gold")
			p.mobile:give("t_box")
			test.equal(p.mobile:count("t_gem"), 2)
			test.between(p.mobile:count("gold") - gold, 5, 9)
			local purse, gems = p.mobile:give("t_purse"), loot.spawn("t_two", p.mobile.backpack)
			assert(p:lift(gems[1]) and p:drop(purse) and p:lift(gems[2]))
			assert(not p:drop(purse))
			local hair = mobile.spawn("t_wen", p.mobile.place):wearing("hair")
			test.equal({ hair.graphic, hair.hue }, { 8252, 1102 })
		end)`,
	})
	if out := completes(t, dir, "test", "effects_test"); !strings.HasPrefix(out, "1 passed") {
		t.Error(out)
	}
}
