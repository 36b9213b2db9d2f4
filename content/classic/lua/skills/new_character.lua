-- A new character's hits, stamina and mana are its three stats, and one who chose no skills begins as a warrior.

local skills = require("lib.skills")
local stats = require("lib.stats")

local WARRIOR = { { "tactics", 50 }, { "swords", 40 }, { "fencing", 30 } }
local MOST, TOTAL = settings.get("new_character.most_skill"), settings.get("new_character.skill_total")

---@param e CharacterCreatedEvent
events.on("character_created", function(e)
  local player = e.player
  for stat, pool in pairs(stats.POOLS) do
    player[pool] = player[stat]
  end
  player.hits, player.stamina, player.mana = player.max_hits, player.max_stamina, player.max_mana
  if skills.total(player) == 0 then
    for _, start in ipairs(WARRIOR) do
      skills.set(player, start[1], math.min(start[2], MOST, TOTAL - skills.total(player)))
    end
  end
end, { id = "classic.new_character", priority = 5 })
