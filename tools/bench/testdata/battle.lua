-- Two guilds at war in one place. Everyone fights the nearest enemy and casts every few seconds, and nobody dies.
-- Its settings are put before this line, as "battle".

local combat = require("lib.combat")
local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")
local magic = require("lib.magic")
local skills = require("lib.skills")

local TICKS_PER_TURN = 30
local SPELLS = { "magic_arrow", "harm", "fireball", "lightning", "energy_bolt", "curse", "poison", "greater_heal" }
local GEAR = { "katana", "plate_chest", "plate_legs", "plate_helm" }
local REAGENTS = {
  "black_pearl", "bloodmoss", "garlic", "ginseng", "mandrake_root", "nightshade", "spiders_silk", "sulfurous_ash",
}
local players, sides, ticks, swings, casts = {}, {}, 0, 0, 0

events.on("login", function(e)
  local player, side = e.player, #players % 2 + 1
  players[#players + 1] = player
  if sides[side] then
    guilds.add(sides[side], player)
  else
    sides[side] = guilds.found(player, "Army " .. side, "A" .. side)
    if side == 2 then
      diplomacy.begin_war(sides[1], sides[2])
    end
  end
  for _, id in ipairs { "swords", "tactics", "magery", "eval_int", "magic_resist" } do
    skills.set(player, id, 100)
  end
  player.strength, player.max_weight = 100, 1000
  player.max_hits, player.max_mana = 1000, 100
  for _, id in ipairs(REAGENTS) do
    player:give(id, 100)
  end
  player:take("spellbook")
  player:give("full_spellbook")
  for _, id in ipairs(GEAR) do
    local worn = player:wearing(item.template(id).layer)
    if worn then
      worn:delete()
    end
    player:wear(id)
  end
  local x, y = dice.between(battle.first, battle.last), dice.between(battle.first, battle.last)
  player:move_to { x = x, y = y, z = 0, map = 1 }
  player.hits = player.max_hits
end, { priority = -1000 })

---@param player Mobile
local function take_turn(player)
  player.hits, player.mana, player.stamina = player.max_hits, player.max_mana, player.max_stamina
  for radius = 1, 3 do
    for _, other in ipairs(mobile.near(player, radius)) do
      if other:relation_to(player) == "enemy" then
        local spell = dice.pick(SPELLS)
        combat.engage(player, other)
        return magic.cast(player, spell, { at = spell == "greater_heal" and player or other })
      end
    end
  end
end

timer.every(0.1, function()
  ticks = ticks + 1
  for i = ticks % TICKS_PER_TURN + 1, #players == battle.players and #players or 0, TICKS_PER_TURN do
    timer.after(0, function() take_turn(players[i]) end)
  end
end)

events.on("swing", function() swings = swings + 1 end)
events.on("cast", function() casts = casts + 1 end)
timer.every(1, function() log.info(("so far: %d swings, %d casts"):format(swings, casts)) end)
