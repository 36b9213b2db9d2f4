package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestOneCommandMakesAWorldOfACheckout(t *testing.T) {
	t.Parallel()
	const westFrame, eastFrame, northFrame, southFrame, pillar = 0x0C, 0x0A, 0x0D, 0x0B, 0x0DB
	statics := map[geo.Point]uint16{}
	for _, s := range [][4]int{
		{1494, 1628, 0, westFrame}, {1496, 1628, 1, eastFrame}, // a single door
		{1500, 1620, 0, northFrame}, {1500, 1623, 0, southFrame}, // a pair
		{1504, 1628, 0, westFrame}, {1506, 1628, 0, eastFrame}, {1505, 1628, 0, pillar},
		{1504, 1632, 0, westFrame}, {1506, 1632, 20, eastFrame}, // on two floors
		{1490, 1632, 0, westFrame}, {1492, 1632, 0, eastFrame}, // the decoration has this one
		{5300, 100, 0, westFrame}, {5302, 100, 0, eastFrame}, // in a dungeon
	} {
		statics[geo.Point{X: s[0], Y: s[1], Z: s[2]}] = uint16(s[3])
	}
	client, checkout, program := hosttest.ClientFiles(t, 1, statics), t.TempDir(), sharedProgram(t)
	hosttest.WriteFile(t, client, "cliloc.enu", "\x02\x00\x00\x00\x01\x00"+"\x07\x00\x00\x00\x00\x07\x00The Eel")
	for name, text := range map[string]string{
		"Decoration/Felucca/town.cfg": "MetalDoor 0x0675 (Facing=WestCW)\n1491 1632 0\n",
		"signs.cfg":                   "1 2996 1480 1629 0 #7\n",
		"Spawns/camp.json":            `[{"guid": "a", "location": [900, 900, 0], "map": "Felucca", "count": 2, "entries": [{"name": "Orc"}]}]`,
		"regions.json": `[{"$type": "TownRegion", "Map": "Felucca", "Name": "Reedham", "Area": [{"x1": 800, "y1": 800, "x2": 820, "y2": 820}]},
			{"$type": "DungeonRegion", "Map": "Felucca", "Name": "Damp", "Area": [{"x1": 700, "y1": 700, "x2": 720, "y2": 720}]}]`,
	} {
		hosttest.WriteFile(t, checkout, "Distribution/Data/"+name, text)
	}
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{"uo.directory=" + client}})
	if out := program.Run("--dir", s.Dir, "import", checkout, "--pack", "old", "--client", client); !strings.Contains(out, "7 doors") {
		t.Errorf("Felucca should have three doors, and Trammel four:\n%s", out)
	}
	if config, _ := os.ReadFile(filepath.Join(s.Dir, "moongate.toml")); !strings.Contains(string(config), filepath.Base(client)) {
		t.Errorf("uo.directory was not set:\n%s", config)
	}
	s.Restart()
	const doors = `local found = {}
		for _, it in ipairs(item.near({x = 1497, y = 1627}, 10)) do
			if it:param("facing") then found[#found + 1] = ("%d,%d,%x"):format(it.x, it.y, it.graphic) end
		end
		table.sort(found) return table.concat(found, " ")`
	evaluates(t, s, doors, "1491,1632,675 1495,1628,6a5 1500,1621,6af 1500,1622,6ad")
	p := s.Join(bot.UO, "alice")
	asPlayer(s, p, `me:use(item.near({x = 1495, y = 1628}, 0)[1])`)
	s.Tick(2)
	evaluates(t, s, doors, "1491,1632,675 1494,1629,6a6 1500,1621,6af 1500,1622,6ad")
	evaluates(t, s, `return item.near({x = 1480, y = 1629}, 0)[1].name, #mobile.near({x = 900, y = 900}, 30), require("lib.guards").watch({x = 810, y = 810, z = 0})`, "The Eel 2 true")
	refused := asPlayer(s, p, `local travel, deep = require("lib.travel"), {x = 710, y = 710, z = 0, map = 0}
		return travel.trial(me, deep, "recall") ~= nil, travel.trial(me, deep, "teleport") ~= nil`)
	if refused != "true false" {
		t.Errorf("a dungeon should refuse recall and allow teleport, and gives %s", refused)
	}
}

func TestImportedGoldSpendsAndWeaponsHit(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true})
	s.Write("old/items.yaml", `
- {Id: gold, Name: Gold, ItemId: 3821, Weight: 0.0}
- {Id: reed_sabre, ItemId: 5119, Equip: {Layer: OneHanded, StrengthReq: 25}, Weapon: {LowDamage: 11, HighDamage: 13, Speed: 50, MaxRange: 1}}
- {Id: reed_bow, ItemId: 5042, Weapon: {LowDamage: 1, HighDamage: 1, MaxRange: 10, WeaponSkill: Archery, Ammo: 3903}}
- {Id: purse, Mode: Additive, Entries: [{ItemTemplateId: gold, AmountMin: 300, AmountMax: 300, Chance: 1}]}
- {Id: reed_guard, Appearance: {Body: 400}, Skills: {Swordsmanship: 900}}`)
	sharedProgram(t).Run("--dir", s.Dir, "import", filepath.Join(s.Dir, "old"), "--pack", "old")
	if problems := s.Reload(); len(problems) > 0 {
		t.Fatal(problems)
	}
	evaluates(t, s, `local at = {x = 120, y = 179}
		local coins, sabre, bow = loot.spawn("purse", item.spawn("bag", at)), item.spawn("reed_sabre", at), item.spawn("reed_bow", at)
		local rolled = {}
		for _ = 1, 200 do rolled[dice.roll(sabre:param("damage"))] = true end
		return #coins, coins[1].template.id, coins[1].amount, rolled[10], rolled[11], rolled[13], rolled[14], sabre:param("strength"), sabre:param("speed"),
			sabre:param("skill"), bow:param("ammo"), bow:param("range"), mobile.spawn("reed_guard", at).template.skills.swords`,
		"1 gold 300 nil true true nil 25 1.5 swords arrow 10 900")
}
