-- A tool gathers each resource that names it. A patch of ground runs out, and then grows back.

local graphics = require("lib.crafting.graphics")
local room = require("lib.vendor.room")
local skill = require("lib.crafting.skill")
local tools = require("lib.tools")

local RANGE = settings.get("gathering.range")
local SECONDS = settings.get("gathering.seconds")
local ANY_HEIGHT = 255 -- a mountainside is steep
local PATCH = 4 -- tiles each way
local USUAL_STOCK = settings.get("gathering.stock")
local USUAL_REGROWTH = settings.get("gathering.regrowth_seconds")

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
---@field stock integer?
---@field regrows number?
---@field animation string?
---@field sound integer?

---"gathered": a player has gathered something.
---@class GatheredEvent
---@field player Mobile
---@field resource string
---@field item Item
---@field amount integer

events.define("gathered")

data.declare("resource", {
  tool = "item", yields = "item", amount = "string?", objects = "any[]?", land = "any[]?",
  skill = "string?", min = "number?", max = "number?",
  stock = "integer?", regrows = "number?", animation = "string?", sound = "integer?",
})

---@type Resource[]
local resources = {}
for i, entry in ipairs(data.list("resource")) do
  local fields = entry.fields
  skill.read(entry)
  fields.id, fields.objects, fields.land = entry.id, graphics.read(entry, "objects"), graphics.read(entry, "land")
  resources[i] = fields
end

---@param player Mobile
---@param tool Item
---@param spot Place
---@return Resource?
local function resource_at(player, tool, spot)
  local land = terrain.tiles(spot)[1]
  for _, resource in ipairs(resources) do
    if resource.tool == tool.template.id
      and (resource.land(land.graphic) or graphics.near(player, spot, 0, resource.objects, true)) then
      return resource
    end
  end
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

---@param player Mobile
---@param resource Resource
---@param spot Place
local function harvest(player, resource, spot)
  local patch = ("%s %d %d %d"):format(resource.id, spot.map, math.floor(spot.x / PATCH), math.floor(spot.y / PATCH))
  local taken = harvests()[patch] or 0
  if taken >= (resource.stock or USUAL_STOCK) then
    return player:tell("There is nothing left here. Try a few steps away.")
  end
  local amount, found
  local fitted = room.attempt(player, function()
    if skill.try(player, resource) then
      amount = math.max(1, dice.roll(resource.amount or "1"))
      found = player:give(resource.yields, amount)
    end
  end)
  if not fitted then
    return
  elseif not found then
    return player:tell("You get nothing this time.")
  elseif taken == 0 then
    local seconds = resource.regrows or USUAL_REGROWTH
    timer.start { handler = "gathering.regrow", key = patch, after = seconds, args = { patch } }
  end
  harvests()[patch] = taken + 1
  player:tell(("You gather %s (%d)."):format(found.name, amount))
  events.emit("gathered", { player = player, resource = resource.id, item = found, amount = amount })
end

---@param ctx ItemContext
function on_item_items_gather_tool_double_click(ctx)
  local player, tool = ctx.player, ctx.item
  local picked = tools.aim(ctx, { prompt = "Work where?", ground = true })
  if not picked then
    return ctx:refuse()
  end
  local spot = { x = picked.x, y = picked.y, z = picked.z, map = picked.map }
  local near, why = player:reaches(spot, RANGE, ANY_HEIGHT)
  if not near then
    return ctx:refuse(shard.rules().messages[why])
  end
  local resource = resource_at(player, tool, spot)
  if not resource then
    return ctx:refuse("There is nothing to gather there with that.")
  elseif not skill.allows(player, resource) or not tools.begin(player, SECONDS) then
    return ctx:refuse()
  end
  player:animate(resource.animation or "attack")
  if resource.sound then
    player:sound(resource.sound)
  end
  wait(SECONDS)
  if not tools.ready(player, tool) then
    return ctx:refuse()
  elseif not player:reaches(spot, RANGE, ANY_HEIGHT) then
    return ctx:refuse("You have moved too far away.")
  end
  harvest(player, resource, spot)
end
