local combat = require("lib.combat")

local FIELD = { x = 80, y = 178 }
local AT_A_TIME = 40

local function creatures()
  local ids = {}
  for _, id in ipairs(mobile.templates()) do
    ids[#ids + 1] = not id:find("^any_") and mobile.template(id).pack == "bestiary" and id or nil
  end
  return ids
end

test.case("every creature spawns, attacks, cries out and leaves a corpse with its loot", function()
  local alice, ids, struck = test.player { at = FIELD }, creatures(), {}
  assert(#ids > 450)
  events.on("attack", function(e)
    struck[e.mobile] = true
    return false
  end)
  events.off("classic.abilities")
  local corpse
  events.on("died", function(e) corpse = e.corpse end)
  for first = 1, #ids, AT_A_TIME do
    local band = {}
    for i = first, math.min(first + AT_A_TIME - 1, #ids) do
      band[#band + 1] = mobile.spawn(ids[i], { x = FIELD.x + 1, y = FIELD.y })
      ai.set_target(band[#band], alice.mobile)
    end
    test.advance(1)
    for _, each in ipairs(band) do
      local template = each.template
      assert(struck[each], template.id .. " does not attack")
      assert(each.body > 0 and template.max_damage > 0 and template.sounds.die, template.id)
      combat.kill(each)
      assert(corpse.name:find(template.name, 1, true), template.id)
      local spoils = (template.loot_tables[1] or ""):find("^spoils")
      assert(not spoils or #corpse.contents > 0, template.id .. " leaves nothing")
      corpse:delete()
    end
  end
end)

test.case("a child has its family's abilities, but is tamed and carved as itself", function()
  local drake, wyvern = mobile.spawn("drake", FIELD), mobile.spawn("wyvern", FIELD)
  test.equal({ drake:param("breath"), drake:param("taming") }, { "fire", 84.3 })
  test.equal(drake:param("carves"), { raw_ribs = 10, horned_hides = 20 })
  assert(not wyvern:param("breath") and not wyvern:param("taming"))
  for _, id in ipairs { "grim", "gnaw", "dread_spider", "navrey", "rend" } do
    assert(not mobile.template(id).params.taming, id)
  end
end)

test.case("a lich casts, and a drake breathes", function()
  local alice, kinds = test.player { at = FIELD }, {}
  alice.mobile.max_hits = 5000
  alice.mobile.hits = 5000
  local lich = mobile.spawn("lich", { x = FIELD.x + 4, y = FIELD.y })
  local drake = mobile.spawn("drake", { x = FIELD.x - 4, y = FIELD.y })
  events.on("damaged", function(e) kinds[e.kind] = kinds[e.kind] or e.source == drake end)
  test.advance(15)
  assert(kinds.fire and lich.mana < lich.max_mana)
end)

test.case("a spawner at sea makes sea creatures, by another server's names", function()
  local sea = { x = 6, y = 6 }
  assert(not terrain.standing(sea))
  local entries = { "SeaSerpent", "Dolphin", "WaterElemental" }
  spawner.add { id = "deep", location = sea, homeRange = 3, count = 3, entries = entries }
  test.advance(1)
  test.equal(#spawner.members("deep"), 3)
end)

test.case("a camp keeps its band for as long as it stands", function()
  spawner.add { id = "camps", location = FIELD, homeRange = 0, entries = { "OrcCamp" }, params = { no_rewards = true } }
  local function band()
    local counts = {}
    for _, who in ipairs(mobile.near(FIELD, 12)) do
      if who.spawner and who.spawner:find("^bestiary_camp") and who:param("no_rewards") then
        counts[who.template.id] = (counts[who.template.id] or 0) + 1
      end
    end
    return counts
  end
  test.advance(1)
  test.equal(band(), { orc = 3, orc_captain = 1, noble = pack.version("townsfolk") and 1 })
  local before = #spawner.ids()
  spawner.remove("camps")
  test.advance(1)
  test.equal({ band(), #spawner.ids() }, { {}, before - 2 })
end)
