-- A message in a bottle tells where a ship went down. Fishing there with the message brings up its chest.

local sites = require("lib.treasure.sites")
local tools = require("lib.tools")
local using = require("lib.skills.using")

local RANGE = pack.setting("wreck_range")
local MESSAGES = {
  "We struck in the fog, and the pumps are losing. Whoever reads this, the strongbox is yours.",
  "Something came up under the keel at dawn. The boats are gone. I have marked where we lie.",
  "Three days of storm, and no mast left. Tell them in port that the cargo went down with us.",
}

data.declare_params("item", { wreck = "loot: what is in the chest that a call for help leads to" })

---@param player Mobile
---@param sos Item
local function read(player, sos)
  if sites.of(sos) or sites.draw(player, sos, true) then
    player:tell(('It reads: "%s"'):format(MESSAGES[sos.id % #MESSAGES + 1]))
    player:tell("Fish near the pin, with the message in your backpack.")
    sites.show(player, sos, "Wreck")
  end
end

---@param ctx ItemContext
function on_item_treasure_bottle_double_click(ctx)
  if not tools.ready(ctx.player, ctx.item) then
    return ctx:refuse()
  end
  item.consume(ctx.item)
  ctx:reply("You draw a message out of the bottle.")
  read(ctx.player, ctx.player:give("sos", 1, { overfill = true }))
end

---@param ctx ItemContext
function on_item_treasure_sos_double_click(ctx)
  if not tools.ready(ctx.player, ctx.item) then
    return ctx:refuse()
  end
  read(ctx.player, ctx.item)
end

events.on("gather", function(e)
  local player = e.player
  local sos = e.resource == "fish" and using.find(player.backpack, function(thing)
    local site = thing:param("wreck") and sites.of(thing)
    return site and player:distance(site) <= RANGE
  end)
  if not sos then
    return true
  end
  local chest = item.spawn("sunken_chest", player.backpack)
  loot.spawn(sos:param("wreck"), chest)
  sites.reached(player, assert(sites.of(sos)))
  sos:delete()
  player:tell("You haul up a heavy chest from the wreck!")
  return false
end, { id = "classic.treasure.wreck" })
