-- A boat under way: a timer moves it a tile at a time, until it is stopped, is blocked or has nobody aboard.

local boats = require("lib.boats")
local compass = require("lib.boats.compass")
local fittings = require("lib.boats.fittings")

local TIMER = "boats.sail"
local FAST, SLOW = pack.setting("fast_seconds"), pack.setting("slow_seconds")

---@class BoatCourse
---@field bearing? integer eighths of a circle clockwise from the bow
---@field toward? integer or else a compass direction, which the boat turns to face unless it is slow
---@field pins? "all"|"one" or else the tiller man's map
---@field slow? boolean
---@field once? boolean only one tile
---@field captain? Mobile who gave the order

local sailing = {
  ---What the tiller man says for each reason that a multi gives.
  ---@type table<string, string>
  BLOCKED = {
    edge = "The sea ends here, captain.",
    land = "We would run aground, captain.",
    uneven = "We would run aground, captain.",
    multi = "There is another boat in the way, captain.",
    mobile = "There is something swimming in the way, captain.",
    barred = "Someone aboard is not welcome in those waters, captain.",
  },
}

---@param boat Item
---@return boolean
function sailing.is_under_way(boat)
  return timer.find(TIMER, boat) ~= nil
end

---@param boat Item
---@return boolean was_moving
function sailing.stop(boat)
  return timer.stop(TIMER, boat)
end

---Sets a course. A new order does not put off or bring forward the next tile, however often it is given.
---@param boat Item
---@param course BoatCourse
function sailing.start(boat, course)
  local running = timer.find(TIMER, boat)
  local after = running and math.max(math.min(running.remaining, FAST), 0.1) or FAST
  timer.start { handler = TIMER, key = boat, after = after, every = course.slow and SLOW or FAST,
    args = { boat, course } }
  for _, plank in ipairs(running and {} or boat.vars.planks) do
    fittings.set_open(boat, plank, false)
  end
end

---Faces a boat north, east, south or west.
---@param boat Item
---@param facing integer
---@return boolean turned false if there is no room
function sailing.turn(boat, facing)
  local turned = boat:turn(compass.NAMES[facing % 8])
  if turned then
    fittings.arrange(boat)
  end
  return turned
end

---Brings the bow within an eighth of a circle of a direction, if there is room. If not, the boat goes sideways.
---@param boat Item
---@param toward integer
local function head(boat, toward)
  local facing = boat.vars.facing
  if compass.between(facing, toward) > 1 then
    local nearer = compass.between(facing, toward + 1) < compass.between(facing, toward - 1) and 1 or -1
    sailing.turn(boat, toward % 2 == 0 and toward or toward + nearer)
  end
end

---The way to the next pin of the tiller man's map, or nil at the end of the course.
---@param boat Item
---@param course BoatCourse
---@return integer?
local function toward_pin(boat, course)
  local vars = boat.vars
  while vars.pins[vars.next_pin] do
    local toward = compass.toward(boat, vars.pins[vars.next_pin])
    if toward then
      return toward
    end
    vars.next_pin = vars.next_pin + 1
    if course.pins == "one" then
      break
    end
  end
  boats.say(boat, ("We have reached pin %d, captain."):format(vars.next_pin - 1))
end

---Moves a boat one tile of its course.
---@param boat Item
---@param course BoatCourse
---@return boolean goes_on
function sailing.advance(boat, course)
  local toward = course.toward or course.pins and toward_pin(boat, course)
  if toward and not course.slow then
    head(boat, toward)
  elseif not toward and not course.bearing then
    return false
  end
  local direction = compass.NAMES[(toward or boat.vars.facing + course.bearing) % 8]
  local moved, why = boat:sail(direction, course.slow and SLOW or FAST)
  if why then
    boats.say(boat, sailing.BLOCKED[why.reason] or "There is something in the way, captain.")
    events.emit("boat_blocked", { boat = boat, reason = why.reason, item = why.item, mobile = why.mobile })
  end
  return moved and not course.once
end

---@param boat Item
---@param course BoatCourse
timer.define(TIMER, function(boat, course)
  local captain = course.captain
  local crewed = boats.is(boat)
    and (captain and not captain.deleted and captain.session and multi.at(captain) == boat or boats.crew(boat))
  if not crewed or not sailing.advance(boat, course) then
    timer.stop(TIMER, boat)
  end
end)

return sailing
