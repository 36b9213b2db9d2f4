-- Deeds, and where a house may be built.

local doors = require("lib.houses.doors")
local houses = require("lib.houses")
local people = require("lib.houses.people")
local tools = require("lib.tools")
local wear = require("lib.houses.wear")

local placement = {
  ---The names of land that nobody builds on.
  ---@type table<string, boolean>
  ROADS = { dirt = true, cobblestones = true, flagstones = true, furrows = true, road = true, cave = true },
}

local REASONS = {
  edge = "It would be off the edge of the map",
  water = "It would stand in water",
  uneven = "The ground is not level",
  obstacle = "A tree, a rock or a building is in the way",
  multi = "It would be too close to another house or a boat",
  item = "Something lies in the way",
  mobile = "Someone is standing in the way",
}

data.declare_params("item", { house = "item: the house that a deed builds" })
data.declare_params("region", {
  no_housing = "boolean: no house can be built there",
  house = "boolean: it is the inside of a player's house",
})

---@param text string
---@param at Place
---@return string
local function where(text, at)
  return ("%s, at %d, %d."):format(text, at.x, at.y)
end

---Why a house that has room may not stay where it has just been put, or nil if it may.
---@param house Item
---@param player Mobile
---@return string?
function placement.refusal(house, player) -- luacheck: no unused args
  local f = assert(house.footprint)
  for y = f.y, f.y + f.height - 1 do
    for x = f.x, f.x + f.width - 1 do
      local at = { x = x, y = y, z = house.z, map = house.map }
      for _, area in ipairs(region.at(at)) do
        if area.params.no_housing or area.params.guarded or area.params.no_travel then
          return ("No house may be built %s."):format(area.name and "in " .. area.name or "there")
        end
      end
      for _, tile in ipairs(terrain.tiles(at)) do
        if tile.land and placement.ROADS[tile.name] then
          return where("It would stand on a road or a field", at)
        end
      end
    end
  end
  for _, thing in ipairs(item.near(house, math.max(f.width, f.height))) do
    if thing.template.script_id == "items.teleporter" and multi.at(thing) == house then -- fits overlooks the unseen
      return "No house may be built there."
    end
  end
  return not houses.street(house) and "There would be no way to its door." or nil
end

---Makes a house for a player, with its doors, sign and key, without asking whether it may stand there.
---@param template string
---@param site Place
---@param owner Mobile
---@return Item
function placement.build(template, site, owner)
  local house = multi.spawn(template, site)
  house.vars.people = {}
  houses.set_owner(house, owner)
  doors.hang(house)
  doors.change_locks(house, owner)
  people.update_region(house)
  wear.refresh(house)
  return house
end

---Builds a deed's house and uses the deed up, or changes nothing and says why.
---@param player Mobile
---@param deed Item
---@param site Place
---@return Item? house
---@return string? refusal
function placement.place(player, deed, site)
  local template, deed_template = deed:param("house"), deed.template.id
  local fits, why = multi.fits(template, site, { margin = pack.setting("margin") })
  if not fits and why then
    return nil, why.mobile == player and "You are standing in the way." or where(REASONS[why.reason], why)
  end
  -- Only a house that stands has a footprint to check, so it is built first and undone if it may not stay.
  local house, refusal
  local done = player.backpack:if_fits(function()
    if not item.consume(deed) then
      return false
    end
    house = placement.build(template, site, player)
    refusal = placement.refusal(house, player)
    return not refusal
  end)
  if not done then
    return nil, refusal or "Your backpack has no room for the key."
  end
  house.vars.deed = deed_template
  local _, unseen = house:aboard()
  for _, who in ipairs(unseen) do
    people.eject(house, who)
  end
  events.emit("house_placed", { house = house, player = player })
  return house
end

---@param player Mobile
---@return boolean
local function may_own(player)
  local may = houses.may_own_more(assert(player.account))
  if not may then
    player:tell("Your account has as many houses as it may.")
  end
  return may
end

---Asks where a deed is to be used, until the house fits or the player gives up. It waits.
---@param ctx ItemContext
function placement.use_deed(ctx)
  local player, template = ctx.player, ctx.item:param("house")
  if not template then
    return ctx:refuse("This deed is blank.")
  elseif not pcall(multi.fits, template, player.place) then
    return ctx:refuse("This shard does not have that kind of house.")
  end
  local prompt = "Where shall the middle of the house be?"
  while may_own(player) do
    local site = tools.aim(ctx, { multi = template, prompt = prompt })
    if not site or not may_own(player) then
      break
    end
    local house, refusal = placement.place(player, ctx.item, { x = site.x, y = site.y, z = site.z, map = site.map })
    if house then
      return ctx:reply("The house is yours. Double-click its sign to add friends and lock things down.")
    end
    prompt = refusal .. " Try another place."
  end
  ctx:refuse()
end

return placement
