-- The crafting window's Repair button.

local formulas = require("lib.crafts.formulas")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")
local stations = require("lib.crafting.stations")
local tools = require("lib.tools")
local window = require("lib.crafting.window")

local SECONDS = settings.get("crafting.seconds")
local SPREAD = 25
local MENDERS = { blacksmithy = true, tailoring = true, fletching = true, carpentry = true }
local BY_KIND = {
  leather = "tailoring", studded = "tailoring", bone = "tailoring", bow = "fletching", staff = "carpentry",
}

---@param thing Item
---@return string the id of the craft that repairs it
local function mender(thing)
  local kind = thing:param("armor_kind") or thing:param("weapon_kind")
  return BY_KIND[kind] or (kind or thing:param("damage")) and "blacksmithy" or "tailoring"
end

---@param thing Item
---@param craft Craft
---@return string?
local function refusal(thing, craft)
  local left, most = quality.durability(thing)
  return most == 0 and "That cannot be repaired."
    or mender(thing) ~= craft.id and ("It takes %s to repair that."):format(mender(thing))
    or left == most and "That needs no repair."
    or most <= 1 and "That has been repaired too often to bear it again."
    or nil
end

---@param player Mobile
---@param tool Item
---@param craft Craft
local function repair(player, tool, craft)
  local picked = player:target { prompt = "Repair what?" }
  local thing = picked and picked.item
  if not thing or not (tools.ready(player, tool) and tools.ready(player, thing)) then
    return
  end
  local why = refusal(thing, craft)
  if why then
    return player:tell(why)
  elseif not stations.serve(player, craft.near or {}) or not tools.begin(player, SECONDS) then
    return
  end
  local left, most = quality.durability(thing)
  local weakened = dice.chance(formulas.weaken_chance(left, most, skills.get(player, craft.skill))) and 1 or 0
  local difficulty = formulas.repair_difficulty(left, most)
  local mended = skills.check(player, craft.skill, difficulty - SPREAD, difficulty + SPREAD)
  quality.repair(thing, weakened)
  thing:set_param("wear", not mended and most - left or nil)
  if craft.sound then
    player:sound(craft.sound)
  end
  player:tell((mended and "You repair it." or "You fail to repair it.")
    .. (weakened > 0 and " It is a little weaker." or ""))
  tools.wear(player, tool)
end

local buttons = window.buttons

function window.buttons(bench)
  local found, craft = buttons(bench), bench.craft
  if craft and MENDERS[craft.id] then
    found[#found + 1] = { label = "Repair", run = function() repair(bench.player, bench.tool, craft) end }
  end
  return found
end
