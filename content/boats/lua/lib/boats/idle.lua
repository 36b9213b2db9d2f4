-- A boat that nobody uses is laid up, so that harbours do not fill.

local boats = require("lib.boats")
local docking = require("lib.boats.docking")

local TIMER = "boats.idle"
local STEPS = 14 -- counted one by one, so that the time for which the pack is off is at most one of them
local STEP = pack.setting("idle_days") * 86400 / STEPS

local idle = {}

---Notes that a boat is in use.
---@param boat Item
function idle.refresh(boat)
  boat.vars.idle = 0
  timer.start { handler = TIMER, key = boat, after = STEP > 0 and STEP or 86400, args = { boat } }
end

---@param boat Item
timer.define(TIMER, function(boat)
  if not boats.is(boat) then
    return
  elseif STEP == 0 or boats.crew(boat) then
    idle.refresh(boat)
  elseif boat.vars.idle + 1 >= STEPS then
    docking.lay_up(boat)
  else
    boat.vars.idle = boat.vars.idle + 1
    timer.start { handler = TIMER, key = boat, after = STEP, args = { boat } }
  end
end)

return idle
