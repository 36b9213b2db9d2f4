-- The smith's Smelt button, which turns metal gear back into ingots.

local materials = require("lib.crafts.materials")
local room = require("lib.vendor.room")
local skills = require("lib.skills")
local sources = require("lib.economy.sources")
local stations = require("lib.crafting.stations")
local tools = require("lib.tools")
local window = require("lib.crafting.window")

local CRAFT, IRON, SOUND = "blacksmithy", "iron_ingot", 0x240

---The ingots that go into each thing that can be smelted. One that takes a single ingot has too little metal.
---@return table<string, integer> by template
local function ingots_in()
  local found = {}
  for _, entry in ipairs(data.list("recipe")) do
    local f = entry.fields
    local count = f.craft == CRAFT and f.needs[IRON]
    local template = type(count) == "number" and count >= 2 and item.template(f.result)
    if template and not (template.stackable or template.container) then
      found[template.id] = count
    end
  end
  return found
end

---The kind of ingot that a thing gives, and the points of Mining that it takes.
---@param thing Item
---@return string
---@return number
local function metal_of(thing)
  for _, substitute in ipairs(materials.of(CRAFT)) do
    if substitute.material == thing:param("material") then
      return substitute.id, substitute.min
    end
  end
  return IRON, 0
end

---@param bench Workbench
local function smelt(bench)
  local player = bench.player
  local picked = player:target { prompt = "Smelt what? It is destroyed." }
  local thing = picked and picked.item
  if not thing or not (tools.ready(player, bench.tool) and tools.ready(player, thing)) then
    return
  end
  local used, ingot, least = ingots_in()[thing.template.id], metal_of(thing)
  if not used or thing:param("blessed") then
    player:tell("That cannot be smelted.")
  elseif not thing.container then
    player:tell("Take it off first.")
  elseif skills.get(player, "mining") < least then
    player:tell(("You need %s in mining for that metal."):format(least))
  elseif stations.serve(player, bench.craft.near or {}) then
    local count = thing.vars.handmade and math.floor(used / 2) or 1
    if room.attempt(player, function() return thing:delete() and player:give(ingot, count) ~= nil end) then
      player:sound(SOUND)
      player:tell(("You smelt it, and get %d back in %s."):format(count, item.template(ingot).name))
    end
  end
end

local buttons, list = window.buttons, sources.list

function window.buttons(bench)
  local found = buttons(bench)
  if bench.craft and bench.craft.id == CRAFT then
    found[#found + 1] = { label = "Smelt", run = function() smelt(bench) end }
  end
  return found
end

function sources.list()
  local found = list()
  for id in pairs(ingots_in()) do
    found[#found + 1] = { gives = IRON, takes = { { template = id, count = 1 } }, how = "smelt " .. id }
  end
  return found
end
