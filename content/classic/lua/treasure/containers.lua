-- Containers that refill. One is filled as it is opened, so those that nobody visits hold nothing and cost nothing.

local locks = require("lib.locks")
local traps = require("lib.traps")

local USUAL_SECONDS = pack.setting("refill_seconds")
local TRAP_PARAMS = { "trap", "trap_damage", "trap_difficulty" }

data.declare_params("item", {
  refill = "loot: what a container is filled with, again and again",
  refill_seconds = "number: how long after it is opened it is locked, trapped and full again",
})

---Starts the wait for a container's reset. One that a player could take home has none, or it would be a mint.
---@param box Item
local function disturb(box)
  if (box.placed or not box.template.movable) and not timer.find("classic.refill", box) then
    local seconds = math.max(1, box:param("refill_seconds") or USUAL_SECONDS)
    timer.start { handler = "classic.refill", key = box, after = seconds, args = { box } }
  end
end

---@param box Item
timer.define("classic.refill", function(box)
  if box.deleted then
    return
  end
  for _, left in ipairs(box.vars.refilled_with or {}) do
    if not left.deleted and left.container == box then
      left:delete()
    end
  end
  for _, name in ipairs(box.vars.own_trap and TRAP_PARAMS or {}) do
    box:set_param(name, box.vars.own_trap[name])
  end
  box.vars.refilled_with, box.vars.own_trap = nil, nil
  locks.set(box, true)
end)

---@param e ItemAccessEvent
events.on("item_access", function(e)
  local box = e.item
  local table_id = e.allowed and (e.action == "open" or e.action == "touch") and box:param("refill")
  if table_id and box.template.container
    and not (box.vars.refilled_with or locks.is_locked(box) or box:param("no_rewards")) then
    box.vars.refilled_with = loot.spawn(table_id, box)
    disturb(box)
  end
end, { id = "classic.treasure.refill", priority = -200 })

local disarm = traps.disarm
---@param box Item
---@diagnostic disable-next-line: duplicate-set-field
function traps.disarm(box)
  if box:param("refill") then
    if not box.vars.own_trap and box.own_params.trap ~= "magic" then -- a visitor's spell does not come back
      local own = box.own_params
      box.vars.own_trap = { trap = own.trap, trap_damage = own.trap_damage, trap_difficulty = own.trap_difficulty }
    end
    disturb(box)
  end
  disarm(box)
end
