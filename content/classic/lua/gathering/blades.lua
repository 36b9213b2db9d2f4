-- What an edge does besides fighting and felling: it carves corpses, cuts up fish and shears sheep.

local room = require("lib.vendor.room")
local sources = require("lib.economy.sources")
local summons = require("lib.magic.summons")
local tools = require("lib.tools")

local WOOL_SECONDS = pack.setting("wool_seconds")
local EDGES = { dagger = true, hatchet = true, farm_sickle = true }
local FLEECE = "classic.fleece"
local SNIP, SLICE = 0x248, 0x3E3

data.declare_params("mobile", {
  carves = "integer{}: how many of each item a blade gets from its corpse",
  wool = "integer: how much wool a blade shears from it",
  shorn_body = "integer: its body until the wool has grown back",
})
data.declare_params("item", { carves = "integer{}: how many of each item a blade cuts it into" })

---@param e DiedEvent
events.on("died", function(e)
  local who = e.mobile
  if e.corpse and not who.deleted and not who.is_player and not summons.is_summoned(who) then
    e.corpse:set_param("carves", who:param("carves") or nil)
  end
end, { id = "classic.carcass" })

-- What is carved stays in the corpse, so that taking it follows the rules of looting.
---@param player Mobile
---@param corpse Item
local function carve(player, corpse)
  local parts = not corpse:param("no_rewards") and corpse:param("carves")
  if not parts then
    return player:tell("There is nothing to carve from that.")
  end
  corpse:set_param("carves", false)
  for id, count in pairs(parts) do
    if count > 0 then
      item.spawn(id, corpse, count):restack()
    end
  end
  player:sound(SLICE)
  player:tell("You carve the corpse. What you got is in it.")
  player:use(corpse)
end

---@param player Mobile
---@param thing Item
local function cut_up(player, thing)
  if not tools.ready(player, thing) then
    return
  end
  local parts, amount = thing:param("carves"), thing.amount
  room.attempt(player, function()
    if not item.consume(thing, amount) then
      return false
    end
    for id, count in pairs(parts) do
      player:give(id, count * amount)
    end
    player:sound(SLICE)
    player:tell("You cut it up.")
  end)
end

timer.define(FLEECE, function(sheep, body)
  if not sheep.deleted then
    sheep.body = body
  end
end)

---@param player Mobile
---@param sheep Mobile
local function shear(player, sheep)
  if sheep.dead or sheep:param("no_rewards") or timer.find(FLEECE, sheep) then
    return player:tell("It has no wool to spare.")
  end
  room.attempt(player, function()
    player:give("wool", sheep:param("wool"))
    timer.start { handler = FLEECE, key = sheep, after = WOOL_SECONDS, args = { sheep, sheep.body } }
    sheep.body = sheep:param("shorn_body") or sheep.body
    player:sound(SNIP)
    player:tell("You shear it, and put the wool in your backpack.")
  end)
end

---@param e GatherAimEvent
events.on("gather_aim", function(e)
  local target = e.target
  if not target or target.deleted or not EDGES[tools.kind(e.tool)] then
    return
  end
  local work = target.is_item and (target.corpse_body and carve or target:param("carves") and cut_up)
    or not target.is_item and (target:param("wool") or 0) > 0 and shear
  if not work then
    return
  elseif e.player:reaches(target) then
    work(e.player, target --[[@as any]])
  else
    e.player:tell("You cannot reach that.")
  end
  return false
end, { id = "classic.blades" })

local list = sources.list
function sources.list()
  local found = list()
  for _, id in ipairs(mobile.templates()) do
    local params = mobile.template(id).params
    for part in pairs(params.carves or {}) do
      found[#found + 1] = { gives = part }
    end
    found[#found + 1] = params.wool and { gives = "wool" } or nil
  end
  for _, id in ipairs(item.templates()) do
    for part, count in pairs(item.template(id).params.carves or {}) do
      local takes = { { template = id, count = 1 } }
      found[#found + 1] = { gives = part, amount = count, takes = takes, how = "cut up " .. id }
    end
  end
  return found
end

data.audit(function()
  for _, id in ipairs(mobile.templates()) do
    for part in pairs(mobile.template(id).params.carves or {}) do
      if not item.template(part) then
        data.reject({ type = "mobile", id = id }, ("%s carves into %q, but no pack has that item"):format(id, part))
      end
    end
  end
end)
