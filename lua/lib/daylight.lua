-- The time of day, and how dark it makes the open air.

local DAY_SECONDS = settings.get("daylight.day_seconds")
local FIRST_HOUR = 8 -- of a new world
local DAWN = settings.get("daylight.dawn")
local DUSK = settings.get("daylight.dusk")
local TWILIGHT_HOURS = settings.get("daylight.twilight_hours")
local NIGHT_DARKNESS = settings.get("daylight.night_darkness")

local daylight = {}

---@return number
local function hours_lived()
  return FIRST_HOUR + timer.now() * 24 / DAY_SECONDS
end

---The time of day.
---@return integer minutes since midnight
function daylight.minutes()
  return math.floor((hours_lived() + (pack.vars().clock_offset or 0)) * 60 + 1e-6) % (24 * 60)
end

---Sets the time of day.
---@param hour number
function daylight.set(hour)
  pack.vars().clock_offset = (hour - hours_lived()) % 24
end

---How dark the open air is now; 0 is full daylight.
---@return integer
function daylight.darkness()
  local hour = daylight.minutes() / 60
  local sun = math.min(hour - DAWN, DUSK + TWILIGHT_HOURS - hour) / TWILIGHT_HOURS
  return math.floor(NIGHT_DARKNESS * (1 - math.max(0, math.min(1, sun))) + 0.5)
end

return daylight
