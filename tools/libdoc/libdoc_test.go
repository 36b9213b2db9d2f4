package main

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var sample = fstest.MapFS{
	"lib/secret.lua": {Data: []byte("-- Private: for the loader.\nlocal secret = {}\nfunction secret.hide() end\nreturn secret\n")},
	"lib/war/gear.lua": {Data: []byte(`-- What protects.
local gear = {}

---@class Shield
---@field kind "round"|"tall" its shape

local function helper() end

---Rates a mobile.
---@param who Mobile
---@param by? fun(worn: Item, n: integer): number for each piece
---@return table<string, number> ratings
function gear.armor(who, by) end

---Private: reads data.
function gear.read() end

return gear
`)},
	"lib/war.lua": {Data: []byte(`local gear = require("lib.war.gear")
local war = { rating = gear.armor }
facade.link(war, { gear })
return war
`)},
}

func TestThePage(t *testing.T) {
	all, err := readLibraries(sample)
	if err != nil {
		t.Fatal(err)
	}
	const armor = "(who: Mobile, by?: fun(worn: Item, n: integer): number): table<string, number>`\n\nRates a mobile.\n\n" +
		"- `by`: for each piece\n- Returns `table<string, number>`: ratings\n\n"
	want := preface + "\n## lib.war\n\n#### `war.rating" + armor +
		"It is also `armor` of [lib.war.gear](#libwargear). Replacing either replaces both.\n\n" +
		"## lib.war.gear\n\nWhat protects.\n\n#### `gear.armor" + armor +
		"#### Shield\n\n| Field | Type | |\n|---|---|---|\n| `kind` | `\"round\"\\|\"tall\"` | its shape |\n"
	if got := page(all); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

var (
	commentOrText = regexp.MustCompile(`--.*|"[^"\n]*"|'[^'\n]*'`)
	inlineRequire = regexp.MustCompile(`require\("lib\.[\w.]+"\)\.\w+\b *[^ ({"=]`)
	localFunction = regexp.MustCompile(`(?m)^local function (\w+)`)
	memberUse     = regexp.MustCompile(`([\w.]+)\.(\w+)\b *(.?)`)
)

// copiesIn lists where a script holds a library's function by value, so that a replacement would never be called.
func copiesIn(all []library, name, text string) []string {
	found, locals := inlineRequire.FindAllString(text, -1), requires(text)
	own := parse(strings.ReplaceAll(strings.TrimSuffix(name, ".lua"), "/", "."), text)
	if locals[own.table] = own.name; !private(own.about) {
		all = append(slices.Clone(all), own)
	}
	if table := facadeTable(own.table, text); table != "" {
		text = strings.Replace(text, table, "", 1)
	}
	code := commentOrText.ReplaceAllString(text, `""`)
	for _, m := range memberUse.FindAllStringSubmatch(code, -1) {
		called := m[3] != "" && strings.Contains(`({"`, m[3])
		// A file that replaces a function keeps the one before it.
		wrapped := regexp.MustCompile(`(?m)^ *(function ` + regexp.QuoteMeta(m[1]+"."+m[2]) + `\(|` + regexp.QuoteMeta(m[1]+"."+m[2]) + ` = )`)
		if !called && (m[1] == own.table || !wrapped.MatchString(code)) && original(all, function{home: locals[m[1]], homeName: m[2]}).name != "" {
			found = append(found, m[0])
		}
	}
	if own.table != "" && !private(own.about) {
		for _, m := range localFunction.FindAllStringSubmatch(code, -1) {
			exported := regexp.MustCompile(`(?m)^(` + own.table + `\.\w+|local ` + own.table + ` = \{[^}]*) = ` + m[1] + ` *(,|}|$)`)
			found = append(found, exported.FindAllString(code, -1)...)
		}
	}
	return found
}

func TestNoShippedScriptCopiesALibraryFunction(t *testing.T) {
	all, err := readLibraries(os.DirFS("../../lua"))
	if err != nil || !slices.ContainsFunc(all, func(lib library) bool { return lib.name == "lib.combat" }) {
		t.Fatal("lib.combat was not read:", err)
	}
	for _, folder := range []string{"lua", "content"} {
		files := os.DirFS("../../" + folder)
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".lua") || strings.HasSuffix(name, "_test.lua") {
				return err
			}
			text, err := fs.ReadFile(files, name)
			for _, copied := range copiesIn(all, name, string(text)) {
				t.Errorf("%s/%s: %q keeps a copy that no pack can replace; call it through its library, or use lib.facade", folder, name, copied)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestACopyIsCaught(t *testing.T) {
	all, _ := readLibraries(sample)
	for code, want := range map[string]int{
		`local armor = gear.armor`:                                  1,
		`timer.every(1, gear.armor)`:                                1,
		`local rate = require("lib.war").rating`:                    1,
		"local x = { armor = gear.armor }\nreturn x":                1,
		"local x = {}\nlocal function f() end\nx.f = f\nreturn x":   1,
		"local function f() end\nlocal x = { f = f }\nreturn x":     1,
		"local x = {}\nfunction x.f() end\nlocal g = x.f\nreturn x": 1,
		"local old = gear.armor\nfunction gear.armor() end":         0,
		`timer.every(1, function() gear.armor() end) -- gear.armor`: 0,
	} {
		if got := copiesIn(all, "lib/x.lua", `local gear = require("lib.war.gear")`+"\n"+code+"\n"); len(got) != want {
			t.Errorf("%s: found %q", code, got)
		}
	}
}
