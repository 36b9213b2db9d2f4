-- Deeds and models, and where a boat may be launched.

local boats = require("lib.boats")
local fittings = require("lib.boats.fittings")
local idle = require("lib.boats.idle")
local tools = require("lib.tools")

local launching = {}

local REASONS = {
  edge = "It would be off the edge of the map",
  land = "It would be aground",
  uneven = "The water is not level",
  obstacle = "A pier or a rock is in the way",
  multi = "Another boat is in the way",
  item = "Something floats in the way",
  mobile = "Someone is in the way",
}

data.declare_params("item", { boat = "item: the boat that a deed or a model launches" })
data.declare_params("region", { no_boats = "boolean: no boat can be launched there" })

---Makes a boat for a player, at anchor and with its key, without asking whether it fits.
---@param template string
---@param site Place
---@param owner Mobile
---@param title string? its name
---@return Item
function launching.build(template, site, owner, title)
  local boat, account = assert(multi.spawn(template, site)), assert(owner.account)
  local vars, owned = boat.vars, boats.owned_by(account)
  owned[#owned + 1] = boat
  account.vars.boats = owned
  vars.boat_id, vars.boat_account, vars.anchored = boat.id, account.name, true
  vars.shore = not multi.at(owner) and owner.place or nil
  fittings.make(boat)
  boats.rename(boat, title)
  fittings.change_locks(boat, owner)
  idle.refresh(boat)
  return boat
end

---Why a boat that has room may not stay where it has just been put, or nil if it may.
---@param boat Item
---@param player Mobile
---@return string?
function launching.refusal(boat, player)
  for _, area in ipairs(region.at(boat)) do
    if area.params.no_boats or area.params.no_travel then
      return "No boat may be launched there."
    end
  end
  for _, plank in ipairs(boat.vars.planks) do
    if player:reaches(plank) then
      return nil
    end
  end
  return "You could not reach its planks from here."
end

---Where a boat would float on a tile. A click may give the sea bed, which a client's maps cover with water.
---@param template string
---@param tile Place
---@return Place? site
---@return string? refusal
local function waterline(template, tile)
  local why
  for _, layer in ipairs(terrain.tiles(tile)) do
    local site = { x = tile.x, y = tile.y, z = layer.z, map = tile.map }
    local fits, obstruction = multi.fits(template, site)
    if fits then
      return site
    end
    why = obstruction
  end
  local at = why or tile
  return nil, ("%s, at %d, %d."):format(why and REASONS[why.reason] or REASONS.land, at.x, at.y)
end

---Launches the boat of a deed or a model and uses that up, or changes nothing and says why.
---@param player Mobile
---@param deed Item
---@param tile Place
---@return Item? boat
---@return string? refusal
function launching.launch(player, deed, tile)
  local template, title, boat = deed:param("boat"), deed.vars.title, nil
  local site, refusal = waterline(template, tile)
  local done = site and player.backpack:if_fits(function()
    if not item.consume(deed) then
      return false
    end
    boat = launching.build(template, site, player, title)
    refusal = launching.refusal(boat, player)
    return not refusal
  end)
  if not done then
    return nil, refusal or "Your backpack has no room for the key."
  end
  events.emit("boat_launched", { boat = boat, player = player })
  return boat
end

---@param player Mobile
---@return boolean
local function may_own(player)
  local may = #boats.owned_by(assert(player.account)) < pack.setting("boats_per_account")
  if not may then
    player:tell("Your account has as many boats afloat as it may. Dry-dock one, or have a shipwright recover it.")
  end
  return may
end

---Asks where a boat is to be launched, until it fits or the player gives up. It waits.
---@param ctx ItemContext
function launching.use_deed(ctx)
  local player, template = ctx.player, ctx.item:param("boat")
  if not template or not pcall(multi.fits, template, player.place) then
    return ctx:refuse("This shard does not have that kind of boat.")
  end
  local prompt = "Where on the water shall the middle of the boat be?"
  while may_own(player) do
    local site = tools.aim(ctx, { multi = template, prompt = prompt })
    if not site or not may_own(player) then
      break
    end
    local boat, refusal = launching.launch(player, ctx.item, { x = site.x, y = site.y, z = site.z, map = site.map })
    if boat then
      return ctx:reply("The boat is afloat, and its key is in your backpack. Double-click a plank to go aboard.")
    end
    prompt = refusal .. " Try another place."
  end
  ctx:refuse()
end

return launching
