-- Map items: each shows a part of a map, and keeps the pins that are stuck in it.

local MOST_PINS = 50
local BLANK_RADIUS = settings.get("maps.blank_radius")
local SKETCH_SIDE = 32
local MARKS = { water = "~", shallows = "~", forest = "T", jungle = "T", rock = "^" } -- by the land's name

---@class ChartArea
---@field map integer
---@field left integer
---@field top integer
---@field right integer
---@field bottom integer

---@alias ChartPin { x: integer, y: integer }

local chart = {}

---What a map item shows, in tiles, or nil while it is blank.
---@param thing Item
---@return ChartArea?
function chart.area(thing)
  return thing.vars.chart_area
end

---Says what a map item shows. What lies off the map is left out.
---@param thing Item
---@param area ChartArea
function chart.set_area(thing, area)
  local map = terrain.map(area.map) or error(("there is no map %s"):format(tostring(area.map)), 2)
  local left, top = math.max(0, math.floor(area.left)), math.max(0, math.floor(area.top))
  local right = math.min(map.width - 1, math.floor(area.right))
  local bottom = math.min(map.height - 1, math.floor(area.bottom))
  if left >= right or top >= bottom then
    error("the area must be on the map, with left less than right and top less than bottom", 2)
  end
  thing.vars.chart_area = { map = area.map, left = left, top = top, right = right, bottom = bottom }
  thing.vars.chart_sketch = nil
end

---A copy of a map item's pins, in tiles and in order.
---@param thing Item
---@return ChartPin[]
function chart.pins(thing)
  local pins = {}
  for i, pin in ipairs(thing.vars.pins or {}) do
    pins[i] = { x = pin.x, y = pin.y }
  end
  return pins
end

---Replaces a map item's pins. It keeps the first 50.
---@param thing Item
---@param pins ChartPin[]
function chart.set_pins(thing, pins)
  local kept = {}
  for i = 1, math.min(#pins, MOST_PINS) do
    kept[i] = { x = pins[i].x, y = pins[i].y }
  end
  thing.vars.pins = kept
end

---Whether a player may change the pins.
---@param player Mobile
---@param thing Item
---@return boolean
function chart.may_edit(player, thing)
  return not thing:param("read_only") and not player.dead and player:carries(thing)
end

---The lie of the land, as rows of marks, for a client that has no picture of its own.
---@param area ChartArea
---@return string[]
local function sketch(area)
  local rows, at = {}, { map = area.map }
  for row = 1, SKETCH_SIDE do
    local marks = {}
    at.y = area.top + math.floor((row - 0.5) * (area.bottom - area.top) / SKETCH_SIDE)
    for column = 1, SKETCH_SIDE do
      at.x = area.left + math.floor((column - 0.5) * (area.right - area.left) / SKETCH_SIDE)
      local land = terrain.tiles(at)[1]
      marks[column] = land and MARKS[land.name] or "."
    end
    rows[row] = table.concat(marks)
  end
  return rows
end

---@param player Mobile
---@param thing Item
---@param opening boolean
local function publish(player, thing, opening)
  player:panel("map", {
    item = thing, name = thing.name, area = chart.area(thing), pins = chart.pins(thing),
    sketch = thing.vars.chart_sketch, editable = chart.may_edit(player, thing), opening = opening,
  })
end

---Shows a player a map item. A blank one comes to show the land around them.
---@param player Mobile
---@param thing Item
function chart.open(player, thing)
  if not chart.area(thing) then
    local x, y, r = player.x, player.y, BLANK_RADIUS
    chart.set_area(thing, { map = player.map, left = x - r, top = y - r, right = x + r, bottom = y + r })
  end
  local area = chart.area(thing) --[[@as ChartArea]]
  local map = terrain.map(area.map)
  if not thing.vars.chart_sketch and map and area.right < map.width and area.bottom < map.height then
    thing.vars.chart_sketch = sketch(area)
  end
  publish(player, thing, true)
end

---@param name string
---@param args table<string, string>
---@param change fun(pins: ChartPin[], args: table, area: ChartArea): ChartPin[]
local function edit(name, args, change)
  args.item = "item"
  panel.action {
    panel = "map", name = name, args = args, always = true,
    run = function(player, given)
      local thing, area = given.item, chart.area(given.item)
      if not area or not player:reaches(thing) then
        player:tell("You cannot reach the map.")
        return
      elseif chart.may_edit(player, thing) then
        chart.set_pins(thing, change(chart.pins(thing), given, area))
      else
        player:tell("You cannot change that map.")
      end
      publish(player, thing, false)
    end,
  }
end

-- across and down are from 0 to 1.
edit("pin", { across = "number", down = "number" }, function(pins, args, area)
  local function between(low, high, share)
    return math.floor(low + (high - low) * math.max(0, math.min(1, share)) + 0.5)
  end
  pins[#pins + 1] = { x = between(area.left, area.right, args.across), y = between(area.top, area.bottom, args.down) }
  return pins
end)

edit("clear", {}, function() return {} end)

return chart
