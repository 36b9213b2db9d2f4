-- Where treasures and wrecks lie. A site is drawn from the packs' areas and tried against the map, so any map will do.

local arrow = require("lib.arrow")
local chart = require("lib.chart")
local guards = require("lib.guards")

local POINTS_THE_WAY = pack.setting("treasure_arrow")
local TRIES, AROUND, WIDEST_CHART = 100, 100, 600

---@class TreasureSite
---@field x integer
---@field y integer
---@field z integer
---@field map integer
---@field world string

local sites = {}

data.declare("treasure_area", {
  x1 = "integer", y1 = "integer", x2 = "integer", y2 = "integer", map = "integer?", sea = "boolean?",
})
data.declare_params("region", { no_treasure = "boolean: no treasure is buried in it" })

for _, area in ipairs(data.list("treasure_area")) do
  local f = area.fields
  if math.min(f.x1, f.y1) < 0 or f.x1 > f.x2 or f.y1 > f.y2 then
    data.reject(area, "x1 and y1 must be the north-west corner: 0 or more, and no more than x2 and y2", "x1")
  end
end

---Whether a treasure can lie at a place: open, level ground in the wild, with nothing built on it.
---@param place Place
---@return boolean
function sites.suits_treasure(place)
  if guards.watch(place) or multi.at(place) or #terrain.tiles(place, 1) ~= 9 then
    return false
  end
  for _, each in ipairs(region.at(place)) do
    if each.params.no_treasure or each.darkness then
      return false
    end
  end
  return terrain.standing { x = place.x + 1, y = place.y + 1, z = place.z, map = place.map } ~= nil
end

---@param place Place
---@param sea boolean
---@return Place?
local function settle(place, sea)
  local land, ground = terrain.tiles(place)[1], terrain.standing(place)
  if sea then
    return not ground and land and land.name == "water" and land or nil
  end
  return ground and sites.suits_treasure(ground) and ground or nil
end

---A new site, or nil if none was found. With no area that serves, it is somewhere around a place.
---@param near Place
---@param sea boolean
---@return TreasureSite?
function sites.choose(near, sea)
  local around = {
    x1 = near.x - AROUND, y1 = near.y - AROUND, x2 = near.x + AROUND, y2 = near.y + AROUND, map = near.map,
  }
  local areas = {}
  for _, area in ipairs(data.list("treasure_area")) do
    areas[#areas + 1] = (area.fields.sea or false) == sea and area.fields or nil
  end
  for try = 1, 2 * TRIES do
    local area = areas[1] and try <= TRIES and dice.pick(areas) or around
    local x, y, map = dice.between(area.x1, area.x2), dice.between(area.y1, area.y2), terrain.map(area.map or 0)
    local spot = map and x > 1 and y > 1 and x < map.width - 2 and y < map.height - 2
      and settle({ x = x, y = y, map = map.id }, sea)
    if spot then
      return { x = x, y = y, z = spot.z, map = spot.map, world = cluster.world() }
    end
  end
end

---The site that a paper shows, unless it was drawn in another world or its map has gone.
---@param paper Item
---@return Place?
function sites.of(paper)
  local site = paper.vars.site
  local map = site and site.world == cluster.world() and terrain.map(site.map)
  return map and site.x < map.width and site.y < map.height
    and { x = site.x, y = site.y, z = site.z, map = site.map } or nil
end

---Gives a paper a new site, and a chart with a pin there. If none is found it says so and returns false.
---@param player Mobile
---@param paper Item
---@param sea boolean
---@return boolean
function sites.draw(player, paper, sea)
  local site = sites.choose(player, sea)
  if not site then
    player:tell(("You can make out no place on it. Try again %s."):format(sea and "by the sea" or "in open country"))
    return false
  end
  local side = math.min(WIDEST_CHART, math.ceil(assert(terrain.map(site.map)).width / 2))
  local left = site.x - math.floor(side * dice.between(25, 75) / 100)
  local top = site.y - math.floor(side * dice.between(25, 75) / 100)
  paper.vars.site = site
  chart.set_area(paper, { map = site.map, left = left, top = top, right = left + side, bottom = top + side })
  chart.set_pins(paper, { site })
  return true
end

---Opens a paper's chart, and points the way.
---@param player Mobile
---@param paper Item
---@param label string
function sites.show(player, paper, label)
  local site = assert(sites.of(paper))
  chart.open(player, paper)
  if site.map ~= player.map then
    player:tell(("The place is in %s."):format(assert(terrain.map(site.map)).name))
  end
  if POINTS_THE_WAY then
    arrow.point(player, site, label)
  end
end

---Takes away the arrow that points to a site.
---@param player Mobile
---@param site Place
function sites.reached(player, site)
  local shown = player.vars.arrow
  if shown and shown.x == site.x and shown.y == site.y then
    arrow.clear(player)
  end
end

return sites
