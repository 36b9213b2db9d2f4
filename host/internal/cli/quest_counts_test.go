package cli

import "testing"

func TestQuestsCountWhatWasReallyDone(t *testing.T) {
	t.Parallel()
	dir := editedShard(t, nil, map[string]string{
		"content/counts/pack.toml": packManifest("counts", `dependencies = ["base"]`),
		"content/counts/quests.json": `[
{ "type": "quest", "id": "smelt", "name": "Smelt", "scripted": true, "stages": [{ "text": "Go.", "objectives": [{ "craft": "iron_ingot", "count": 6 }] }] },
{ "type": "quest", "id": "drink", "name": "Drink", "scripted": true, "stages": [{ "text": "Go.", "objectives": [{ "use": "healing_potion" }] }] },
{ "type": "quest", "id": "bind", "name": "Bind", "scripted": true, "stages": [{ "text": "Go.", "objectives": [{ "use": "bandage" }] }] }]`,
		"content/counts/lua/counts_test.lua": `
local quests = require("lib.quests")
local function on(quest)
  local player = test.player()
  quests.accept(player.mobile, quest)
  return player, player.mobile, function() return quests.done(player.mobile, quest) and true or false end
end
test.case("a batch counts each thing made", function()
  local player, me, done = on("smelt")
  item.spawn("forge", { x = me.x + 1, y = me.y })
  player:use(me:give("iron_ore", 3))
  test.advance(3)
  test.equal({ me:count("iron_ingot"), done() }, { 6, true })
end)
test.case("a refused use does not count, and one that uses the item up does", function()
  local player, me, done = on("drink")
  me:take("healing_potion", me:count("healing_potion"))
  local potion = me:give("healing_potion")
  test.contains(player:use(potion), "you keep")
  test.equal(done(), false)
  me.hits = 1
  player:use(potion)
  test.equal({ potion.deleted, done() }, { true, true })
end)
test.case("a use that waits counts when it has worked", function()
  local player, me, done = on("bind")
  local bandage = me:give("bandage", 2)
  player:use(bandage)
  player:target(me)
  test.advance(10)
  test.equal(done(), false)
  me.hits = 1
  player:use(bandage)
  player:target(me)
  test.equal(done(), false)
  test.advance(20)
  test.equal(done(), true)
end)`,
	})
	expectRun(t, []string{"test", "--dir", dir, "counts_test"}, exitOK, "3 passed")
}
