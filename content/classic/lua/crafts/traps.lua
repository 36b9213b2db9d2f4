-- A tinker's locks and traps.

local crafting = require("lib.crafting")
local locks = require("lib.locks")
local skill = require("lib.crafting.skill")
local skills = require("lib.skills")
local tools = require("lib.tools")
local traps = require("lib.traps")
local window = require("lib.crafting.window")

local SECONDS = settings.get("crafting.seconds")
local REMOVAL_SPAN = 30 -- Remove Trap is sure this far above a trap's difficulty
local KINDS = {
  { id = "dart", part = "bolt", min = 30, max = 80, low = 5, high = 15 },
  { id = "poison", part = "poison_potion", min = 30, max = 80, low = 1, high = 1 },
  { id = "explosion", part = "explosion_potion", min = 55, max = 105, low = 10, high = 30 },
}

---@param e CraftedEvent
events.on("crafted", function(e)
  local points = e.item:param("lockable") and skills.get(e.player, "tinkering")
  if points and points > settings.get("locks.difficulty") then
    e.item:set_param("lock_difficulty", points)
  end
end, { id = "classic.tinkers_lock" })

---@param kind table
---@return Recipe what the trap takes, in the form that lib.crafting checks
local function task_of(kind)
  return {
    id = kind.id, result = kind.part, amount = 1, tool = "tinker_tools", near = {},
    needs = { { template = "iron_ingot", count = 1 }, { template = kind.part, count = 1 } },
    skill = "tinkering", min = kind.min, max = kind.max,
  }
end

---@param player Mobile
---@param tool Item
local function set_trap(player, tool)
  local options = {}
  for i, kind in ipairs(KINDS) do
    options[i] = { label = ("%s (%s)"):format(kind.id, crafting.cost(task_of(kind))), value = kind }
  end
  local kind = player:choose { id = "crafting", title = "Which trap?", options = options }
  local picked = kind and player:target { prompt = "Trap which box?" }
  local box = picked and picked.item
  if not box or not (tools.ready(player, tool) and tools.ready(player, box)) then
    return
  elseif not box:param("lockable") or locks.is_locked(box) then
    return player:tell("A trap goes in a box or a chest that is not locked.")
  elseif box:param("trap") then
    return player:tell("That is already trapped.")
  end
  local task = task_of(kind)
  if not crafting.can_make(player, task) or not tools.begin(player, SECONDS) then
    return
  end
  for _, need in ipairs(task.needs) do
    assert(player:take(need.template, need.count), "the materials are gone")
  end
  if skill.try(player, task) then
    local points = skills.get(player, "tinkering")
    local level = math.max(1, math.floor(points / 30))
    traps.arm(box, kind.id, ("%d:%d"):format(kind.low * level, kind.high * level), math.max(0, points - REMOVAL_SPAN))
    player:tell("You set the trap. It goes off at whoever opens the box next, even you.")
  else
    player:tell("You fail, and spoil the materials.")
  end
  tools.wear(player, tool)
end

local buttons = window.buttons

function window.buttons(bench)
  local found = buttons(bench)
  if bench.craft and bench.craft.id == "tinkering" then
    found[#found + 1] = { label = "Trap", run = function() set_trap(bench.player, bench.tool) end }
  end
  return found
end
