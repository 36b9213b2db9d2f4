-- NPCs who teach the skills that their param lists.

local catalog = require("lib.skills.catalog")
local npc = require("lib.npc")
local training = require("lib.training")

data.declare_params("mobile", { teaches = "string[]: the ids of the skills that it trains players in" })

---@param player Mobile
---@param trainer Mobile
---@param ids string[]
local function offer(player, trainer, ids)
  local options = {}
  for _, id in ipairs(ids) do
    local tenths = catalog.by_id[id] and training.room(player, id)
    if not tenths then
      log.warn(("%s teaches %q, but no pack has that skill"):format(trainer.template.id, id))
    elseif tenths > 0 then
      local label = ("%s: %g points for %d gold"):format(catalog.by_id[id].name, tenths / 10, training.price(tenths))
      options[#options + 1] = { label = label, value = id }
    end
  end
  if #options == 0 then
    return player:tell(trainer.name .. " can teach you nothing. A skill must be low, unlocked and under the cap.")
  end
  local text = "What would you learn? With less gold, you get a shorter lesson."
  local id = player:choose { id = "npc", title = trainer.name, text = text, options = options }
  if id and (player.dead or not npc.in_reach(player, trainer)) then
    player:tell("You need to be closer.")
  elseif id then
    local points, paid = training.teach(player, id)
    player:tell(points == 0 and "You have no gold for a lesson."
      or ("You pay %d gold, and your %s rises by %g."):format(paid, catalog.by_id[id].name, points))
  end
end

npc.job { id = "classic.train", param = "teaches", label = "Train", keywords = { "train", "teach" }, run = offer }
