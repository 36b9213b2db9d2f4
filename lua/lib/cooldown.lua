-- Cooldowns are kept in their owner's vars, so they are saved, and undone with a call that fails.
local cooldown = {}

---@alias CooldownOwner Mobile|Item|Account
---@alias CooldownClock "world"|"real"

local CLOCKS = { world = timer.now, real = os.time }
local SLACK = 0.001 -- tenths of a second do not add up exactly

---@param entry? { clock: CooldownClock, ends: number }
---@return number
local function left(entry)
  local seconds = entry and entry.ends - CLOCKS[entry.clock]() or 0
  return seconds > SLACK and math.floor(seconds / SLACK + 0.5) / (1 / SLACK) or 0
end

---Returns the seconds until it can be taken again, which is 0 if it can be now.
---@param owner CooldownOwner
---@param name string
---@return number
function cooldown.remaining(owner, name)
  local all = owner.vars.cooldowns
  return left(all and all[name])
end

---Starts a cooldown and returns true, unless it is running: then it returns false and the seconds left.
---@param owner CooldownOwner
---@param name string
---@param seconds number
---@param clock? CooldownClock "world", the default, stands still while the shard is down
---@return boolean taken
---@return number remaining
function cooldown.take(owner, name, seconds, clock)
  clock = clock or "world"
  if type(name) ~= "string" or type(seconds) ~= "number" or seconds < 0 or not CLOCKS[clock] then
    error('cooldown.take needs an owner, a name, 0 or more seconds, and perhaps "world" or "real"', 2)
  end
  local remaining = cooldown.remaining(owner, name)
  if remaining > 0 then
    return false, remaining
  end
  local running = { [name] = { clock = clock, ends = CLOCKS[clock]() + seconds } }
  for other, entry in pairs(owner.vars.cooldowns or {}) do
    if left(entry) > 0 then
      running[other] = entry
    end
  end
  owner.vars.cooldowns = running
  return true, seconds
end

---Ends a cooldown at once.
---@param owner CooldownOwner
---@param name string
function cooldown.clear(owner, name)
  if owner.vars.cooldowns then
    owner.vars.cooldowns[name] = nil
  end
end

---Moves the ends of those that go by the world's clock, for an owner that has come from another world.
---@param owner CooldownOwner
---@param seconds number
function cooldown.shift(owner, seconds)
  for _, entry in pairs(owner.vars.cooldowns or {}) do
    if entry.clock == "world" then
      entry.ends = entry.ends + seconds
    end
  end
end

local UNITS = { { 86400, "day" }, { 3600, "hour" }, { 60, "minute" }, { 1, "second" } }

---Puts a wait into words, rounding up: "3 hours".
---@param seconds number
---@return string
function cooldown.describe(seconds)
  for _, unit in ipairs(UNITS) do
    local size, word = unit[1], unit[2]
    if seconds >= 2 * size or seconds == size or size == 1 then
      local count = math.ceil(seconds / size)
      return ("%d %s%s"):format(count, word, count == 1 and "" or "s")
    end
  end
  return ""
end

return cooldown
