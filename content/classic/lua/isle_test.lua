local economy = require("lib.economy")
local recipes = require("lib.crafting.recipes")
local sources = require("lib.economy.sources")

test.case("the isle's own shops, creatures and resources supply every recipe, spell and skill", function()
  test.advance(1)
  local shops, all = {}, { { gives = "gold" } }
  for who in mobile.each() do
    shops[who:param("vendor") or ""] = true
    all[#all + 1] = who:param("wool") and { gives = "wool" } or nil
    for id in pairs(who:param("carves") or {}) do
      all[#all + 1] = { gives = id }
    end
    for _, name in ipairs(who.template.loot_tables) do
      for _, id in ipairs(loot.items(name)) do
        all[#all + 1] = { gives = id }
      end
    end
  end
  for _, source in ipairs(sources.list()) do
    if source.entry and shops[source.entry.id] or not source.entry and (source.tool or source.takes) then
      all[#all + 1] = source
    end
  end
  for _, entry in ipairs(data.list("recipe")) do
    local recipe = recipes.get(entry.id)
    all[#all + 1] = { gives = recipe.result, takes = recipe.needs, tool = recipe.tool, entry = entry }
  end
  local missing = economy.dead_ends(all)[1]
  test.equal(missing and missing.message, nil)
  local has, spells = economy.obtainable(all), require("lib.magic.catalog").all
  for _, spell in ipairs(spells) do
    for _, id in ipairs { spell.id .. "_scroll", unpack(spell.reagents) } do
      assert(has[id], id)
    end
  end
  for id in ("lute bedroll kindling shepherds_crook lockpick fishing_pole shovel bandage arrow bolt"):gmatch("%S+") do
    assert(has[id], id)
  end
  test.equal({ #require("lib.skills").names(), #spells }, { 49, 64 })
end)
