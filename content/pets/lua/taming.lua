-- Taming, from the skills window and from a wild animal's menu.

local skills = require("lib.skills")
local taming = require("pets:lib.taming")

data.declare_params("mobile", { taming = "number: the least Animal Taming with which it can be tamed" })

skills.on_use("animal_taming", function(player)
  local picked = player:target { prompt = "Tame which animal?" }
  if picked and picked.mobile then
    taming.attempt(player, picked.mobile)
  elseif picked then
    player:tell("That cannot be tamed.")
  end
end)

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local creature = e.entity --[[@as Mobile]]
  if not creature.is_item and not e.player.dead and taming.is_wild(creature) then
    e:add("Tame", function(player) taming.attempt(player, creature) end)
  end
end, { id = "pets.tame_menu" })
