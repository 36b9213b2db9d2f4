-- What an item has beyond its own tile: the parts of an add-on, and hidden sensors that notice who comes near.
-- Each is an item with the whole in vars.whole, so nothing runs until somebody uses it or steps on it.

local rolls = require("lib.scenery.rolls")

local SENSOR_HEIGHT = 8 -- halfway up a person, so that it also catches one who stands a little higher or lower

local fittings = {
  ---By script id, what happens when a player steps on one of an item's sensors.
  ---@type table<string, fun(whole: Item, player: Mobile)>
  approached = {},
}

data.declare_params("item", {
  parts = { { graphic = "integer", x = "integer?", y = "integer?", z = "integer?", when = "string?" } },
  shape_by = "string: the param whose value picks the parts that have a when",
  senses = "integer: how many tiles away it notices a player",
  unseen = "boolean: only staff see it",
  bloodied = "boolean: of an ankh",
  cannon_direction = "string: north, east, south or west",
})

---@param whole Item
---@return string
local function look_of(whole)
  local shape = whole:param("shape_by")
  return table.concat({
    whole.x, whole.y, whole.z, whole.map, whole.hue, whole.name, tostring(shape and whole:param(shape)),
  }, " ")
end

---@param whole Item
---@param template string
---@param offset { x: integer?, y: integer?, z: integer? }
---@return Item? part nil if it would be off the map
local function attach(whole, template, offset)
  local map = assert(terrain.map(whole.map))
  local x, y, z = whole.x + (offset.x or 0), whole.y + (offset.y or 0), whole.z + (offset.z or 0)
  if x < 0 or y < 0 or x >= map.width or y >= map.height then
    return nil
  end
  local part = item.spawn(template, { x = x, y = y, z = math.max(-128, math.min(z, 127)), map = whole.map })
  part.vars.whole = whole
  table.insert(whole.vars.parts, part)
  return part
end

---Deletes an item's parts and sensors.
---@param whole Item
function fittings.remove(whole)
  for _, part in ipairs(whole.vars.parts or {}) do
    if not part.deleted and part.vars.whole == whole then -- a clone has the list of its original
      part:delete()
    end
  end
  whole.vars.parts = nil
end

---Gives an item on the ground the parts and sensors that its params ask for, in place of those that it has.
---@param whole Item
function fittings.fit(whole)
  local parts, radius, shape_by = whole:param("parts"), whole:param("senses"), whole:param("shape_by")
  fittings.remove(whole)
  if not whole.on_ground or not (parts or radius) then
    return
  end
  whole.vars.parts, whole.vars.fitted = {}, look_of(whole)
  local shape = shape_by and tostring(whole:param(shape_by) or false) or ""
  for _, each in ipairs(parts or {}) do
    local wanted = not each.when or spelling.same(each.when, shape)
    if wanted and (each.x or 0) == 0 and (each.y or 0) == 0 and (each.z or 0) == 0 then
      whole.graphic = each.graphic
    elseif wanted then
      local part = attach(whole, "scenery_part", each)
      if part then
        part.graphic, part.hue, part.name = each.graphic, whole.hue, whole.name
      end
    end
  end
  radius = math.min(radius or 0, 8)
  for x = -radius, radius do
    for y = -radius, radius do
      -- Whoever comes near crosses the outer ring, so the inside needs none.
      local sensor = radius > 0 and math.max(math.abs(x), math.abs(y)) == radius
        and attach(whole, "scenery_sensor", { x = x, y = y, z = SENSOR_HEIGHT })
      if sensor then
        sensor.hidden = true
      end
    end
  end
end

---A create hook for anything with the params parts, senses or unseen.
---@param ctx ItemContext
function fittings.on_create(ctx)
  if ctx.item:param("unseen") then
    ctx.item.hidden = true
    rolls.add("unseen", ctx.item)
  end
  fittings.fit(ctx.item)
end

---The delete hook that goes with it.
---@param ctx ItemContext
function fittings.on_delete(ctx)
  fittings.remove(ctx.item)
end

---Brings a part into line with a whole that was edited, moved or purged, for which no hook runs.
---@param part Item
function fittings.mend(part)
  local whole = part.vars.whole
  if not whole or whole.deleted then
    part:delete()
  elseif not whole.inert and whole.vars.fitted ~= look_of(whole) then
    fittings.fit(whole)
  end
end

return fittings
