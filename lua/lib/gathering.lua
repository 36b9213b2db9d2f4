-- Resources, such as ore. A patch of ground runs out, and then grows back. docs/items.md describes their fields.

local graphics = require("lib.crafting.graphics")
local room = require("lib.vendor.room")
local skill = require("lib.crafting.skill")
local tools = require("lib.tools")

local ANY_HEIGHT = 255 -- a mountainside is steep
local PATCH = 4 -- tiles each way
local USUAL = {
  range = settings.get("gathering.range"), seconds = settings.get("gathering.seconds"),
  stock = settings.get("gathering.stock"), regrows = settings.get("gathering.regrowth_seconds"),
}

---@class Resource
---@field id string
---@field tool string
---@field yields string
---@field amount string? a roll
---@field objects fun(graphic: integer): boolean
---@field land fun(graphic: integer): boolean
---@field skill string?
---@field min number
---@field max number
---@field range integer
---@field seconds number
---@field stock integer
---@field regrows number
---@field animation string?
---@field sound integer?

---"gather": a try has succeeded. A handler may change what it yields, or give something itself and return false.
---@class GatherEvent
---@field player Mobile
---@field resource string
---@field place Place
---@field patch string names the resource's patch of ground
---@field tool Item
---@field yields string
---@field amount integer

---"gathered": a player has gathered something.
---@class GatheredEvent
---@field player Mobile
---@field resource string
---@field item Item
---@field amount integer

local gathering = {
  resources = {}, ---@type Resource[]
  by_id = {}, ---@type table<string, Resource>
}

events.define("gather")
events.define("gathered")

data.declare("resource", {
  tool = "item", yields = "item", amount = "string?", objects = "any[]?", land = "any[]?",
  skill = "string?", min = "number?", max = "number?", range = "integer?", seconds = "number?",
  stock = "integer?", regrows = "number?", animation = "string?", sound = "integer?",
})

for i, entry in ipairs(data.list("resource")) do
  local fields = entry.fields
  skill.read(fields, function(message, field) data.reject(entry, message, field) end)
  fields.id, fields.objects, fields.land = entry.id, graphics.read(entry, "objects"), graphics.read(entry, "land")
  for field, usual in pairs(USUAL) do
    fields[field] = fields[field] or usual
  end
  gathering.resources[i], gathering.by_id[entry.id] = fields, fields
end

---What a tool can gather at a spot. If nothing, the second result says why.
---@param player Mobile
---@param tool Item
---@param spot Place
---@return Resource?
---@return string?
function gathering.resource_at(player, tool, spot)
  local kind, refusal = tools.kind(tool), "There is nothing to gather there with that."
  for _, resource in ipairs(gathering.resources) do
    if resource.tool == kind then
      local near, why = player:reaches(spot, resource.range, ANY_HEIGHT)
      if not near then
        refusal = shard.rules().messages[why]
      elseif resource.land(terrain.tiles(spot)[1].graphic)
        or graphics.near(player, spot, 0, resource.objects, true) then
        return resource
      end
    end
  end
  return nil, refusal
end

---@return table<string, integer> by patch, for those that have yet to grow back
local function harvests()
  local vars = pack.vars()
  vars.harvests = vars.harvests or {}
  return vars.harvests
end

timer.define("gathering.regrow", function(patch)
  harvests()[patch] = nil
end)

---Tries once to gather at a spot.
---@param player Mobile
---@param tool Item
---@param resource Resource
---@param spot Place
function gathering.harvest(player, tool, resource, spot)
  local patch = ("%s %d %d %d"):format(resource.id, spot.map, math.floor(spot.x / PATCH), math.floor(spot.y / PATCH))
  local taken = harvests()[patch] or 0
  if taken >= resource.stock then
    return player:tell("There is nothing left here. Try a few steps away.")
  end
  ---@type GatherEvent
  local e = {
    player = player, resource = resource.id, place = spot, patch = patch, tool = tool, yields = resource.yields,
    amount = math.max(1, dice.roll(resource.amount or "1")),
  }
  local passed, found
  local fitted = room.attempt(player, function()
    passed = skill.try(player, resource)
    found = passed and events.emit("gather", e) and player:give(e.yields, e.amount)
  end)
  if not fitted then
    return
  elseif not passed then
    return player:tell("You get nothing this time.")
  elseif taken == 0 then
    timer.start { handler = "gathering.regrow", key = patch, after = resource.regrows, args = { patch } }
  end
  harvests()[patch] = taken + 1
  if found then
    player:tell(("You gather %s (%d)."):format(found.name, e.amount))
    events.emit("gathered", { player = player, resource = resource.id, item = found, amount = e.amount })
  end
  tools.wear(player, tool)
end

---Has a player work at a spot with a tool. It waits, and returns false, having said why, if they cannot try.
---@param player Mobile
---@param tool Item
---@param spot Place
---@return boolean
function gathering.work(player, tool, spot)
  local resource, refusal = gathering.resource_at(player, tool, spot)
  if not resource then
    player:tell(refusal or "")
    return false
  elseif not skill.allows(player, resource) or not tools.begin(player, resource.seconds) then
    return false
  end
  player:animate(resource.animation or "attack")
  if resource.sound then
    player:sound(resource.sound)
  end
  wait(resource.seconds)
  if not tools.ready(player, tool) then
    return false
  elseif not player:reaches(spot, resource.range, ANY_HEIGHT) then
    player:tell("You have moved too far away.")
    return false
  end
  gathering.harvest(player, tool, resource, spot)
  return true
end

return gathering
