-- Treasure maps: creatures drop them, Cartography decodes them, and at the place they are dug up.

local hiding = require("lib.skills.hiding")
local hoards = require("lib.treasure.hoards")
local sites = require("lib.treasure.sites")
local skills = require("lib.skills")
local tools = require("lib.tools")
local using = require("lib.skills.using")

local DROP_CHANCE, DIG_SECONDS = pack.setting("treasure_map_chance"), pack.setting("digging_seconds")
local SPAN, LEAST_RANGE, DIG_SOUND = 60, 2, 0x125
local SPADES = { shovel = true, pickaxe = true }

data.declare_params("item", { treasure = "string: the id of the treasure that a map leads to" })
data.declare_params("mobile", { treasure_map_level = "integer: of the map that it may leave, from 1 to 5" })

---@param e DiedEvent
events.on("died", function(e)
  local level = e.corpse and not e.mobile.deleted and e.mobile:param("treasure_map_level")
  if level and not ai.master(e.mobile) and not e.mobile:param("no_rewards") and dice.chance(DROP_CHANCE) then
    item.spawn(("treasure_map_%d"):format(math.max(1, math.min(5, level))), e.corpse)
  end
end, { id = "classic.treasure.drop_map" })

---How near a site a player must dig: 2 tiles, and up to 4 for a miner.
---@param player Mobile
---@return integer
local function dig_range(player)
  local points = skills.get(player, "mining")
  return points >= 100 and 4 or points > 80 and 3 or LEAST_RANGE
end

---@param player Mobile
---@param map Item
---@param treasure table
---@return boolean
local function decode(player, map, treasure)
  local least = treasure.fields.cartography
  if skills.get(player, "cartography") < least then
    player:tell(("You need %g points of Cartography to decode that."):format(least))
    return false
  elseif not using.ready(player) then
    return false
  end
  using.delay(player, 0.2)
  if not skills.check(player, "cartography", least - 3, least + SPAN) then
    player:tell("You cannot make sense of the map yet.")
    return false
  elseif not sites.draw(player, map, false) then
    return false
  end
  map.vars.decoded_by = player.name
  map:refresh_tooltip()
  player:tell("You decode the map. Go to the pin with a shovel or a pickaxe, and use the map there.")
  return true
end

---@param player Mobile
---@param map Item
---@param treasure table
---@param site Place
local function dig(player, map, treasure, site)
  if multi.at(site) or not terrain.standing(site) then
    if sites.draw(player, map, false) then
      player:tell("Something has been built here. On a second look, the map means another place.")
      sites.show(player, map, "Treasure")
    end
    return
  elseif not tools.begin(player, DIG_SECONDS) then
    return
  end
  player:tell("You begin to dig.")
  local stance = player.place
  for _ = 1, math.ceil(DIG_SECONDS / 2) do
    hiding.reveal(player)
    player:animate("bash")
    player:sound(DIG_SOUND)
    wait(DIG_SECONDS / math.ceil(DIG_SECONDS / 2))
    if not tools.ready(player, map) then
      return
    elseif player:distance(stance) > 0 then
      return player:tell("You stop digging.")
    end
  end
  if (panel.state(player, "map") or {}).item == map.id then
    player:panel("map", nil)
  end
  map:delete()
  sites.reached(player, site)
  player:tell("You dig up a chest, and its guardians rise with it!")
  hoards.unearth(player, treasure, terrain.standing(site) or site)
end

---@param player Mobile
---@return boolean
local function has_spade(player)
  for id in pairs(SPADES) do
    if using.tool(player, id) then
      return true
    end
  end
  return false
end

---@param ctx ItemContext
function on_item_treasure_map_double_click(ctx)
  local player, map = ctx.player, ctx.item
  local treasure = data.get("treasure", map:param("treasure") or "")
  if not tools.ready(player, map) then
    return ctx:refuse()
  elseif not treasure then
    return ctx:refuse("The map has faded beyond reading.")
  elseif not map.vars.decoded_by and not decode(player, map, treasure)
    or not sites.of(map) and not sites.draw(player, map, false) then
    return ctx:refuse()
  end
  local site = assert(sites.of(map))
  if player:distance(site) > dig_range(player) then
    sites.show(player, map, "Treasure")
  elseif has_spade(player) then
    dig(player, map, treasure, site)
  else
    ctx:refuse("This is the place, but you need a shovel or a pickaxe.")
  end
end

-- Digging at the place with the tool itself comes to the same.
events.on("gather_aim", function(e)
  local map = SPADES[e.tool.template.id] and using.find(e.player.backpack, function(thing)
    local site = thing:param("treasure") and sites.of(thing)
    return site and e.player:distance(site) <= dig_range(e.player)
  end)
  if map then
    using.use(e.player, map)
    return false
  end
end, { id = "classic.treasure.dig" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  if e.entity.is_item and e.entity:param("treasure") then
    e:add(e.entity.vars.decoded_by and "Decoded by " .. e.entity.vars.decoded_by or "Not yet decoded")
  end
end, { id = "classic.treasure.map_tooltip" })
