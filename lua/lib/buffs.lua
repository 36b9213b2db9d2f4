-- Changes that wear off. What each one did is saved with the mobile,
-- so it is undone exactly whatever the scripts say by then.

local stats = require("lib.stats")

---"buff_changed": a buff has begun or ended.
---@class BuffEvent
---@field mobile Mobile
---@field name string
---@field active boolean

local buffs = {}

events.define("buff_changed")

---@param who Mobile
---@param name string
---@return string
local function key(who, name)
  return ("%d:%s"):format(who.id, name)
end

---@param who Mobile
---@param changes table<string, integer>
---@param sign integer
local function shift(who, changes, sign)
  for name, amount in pairs(changes) do
    if stats.exists(name) then
      stats.add(who, name, sign * amount)
    end
  end
end

---Gives back the fields that a buff has held. One that something else has changed meanwhile stays as it is.
---@param who Mobile
---@param name string
local function let_go(who, name)
  local all = who.vars.buff_holds
  if all and all[name] then
    for field, values in pairs(all[name]) do
      if who[field] == values.held then
        who[field] = values.before
      end
    end
    all[name] = nil
  end
end

---@param who Mobile
---@param name string
---@param holds table<string, string|integer|boolean>
local function hold(who, name, holds)
  local fields = {}
  for field, value in pairs(holds) do
    fields[field] = { before = who[field], held = value }
    who[field] = value
  end
  who.vars.buff_holds = who.vars.buff_holds or {}
  who.vars.buff_holds[name] = fields
end

---Starts a buff, in place of any of the same name.
---@param who Mobile
---@param name string
---@param seconds number
---@param changes table<string, integer>? to the numbers of lib.stats, to "armor", or to any name for buffs.total
---@param holds table<string, string|integer|boolean>? fields of the mobile to set meanwhile, such as frozen or body
function buffs.apply(who, name, seconds, changes, holds)
  local whole = {}
  for stat, amount in pairs(changes or {}) do
    whole[stat] = math.floor(amount)
  end
  who.vars.buffs = who.vars.buffs or {}
  local hits, mana, stamina = who.hits, who.mana, who.stamina
  shift(who, who.vars.buffs[name] or {}, -1)
  shift(who, whole, 1)
  who.hits, who.mana, who.stamina = hits, mana, stamina -- a renewal neither costs nor heals
  who.vars.buffs[name] = whole
  let_go(who, name)
  if holds then
    hold(who, name, holds)
  end
  timer.start { handler = "buffs.end", key = key(who, name), after = seconds, args = { who, name } }
  events.emit("buff_changed", { mobile = who, name = name, active = true })
end

---Ends a buff, and returns whether there was one.
---@param who Mobile
---@param name string
---@return boolean
function buffs.remove(who, name)
  local all = not who.deleted and who.vars.buffs
  if not all or not all[name] then
    return false
  end
  shift(who, all[name], -1)
  let_go(who, name)
  all[name] = nil
  timer.stop("buffs.end", key(who, name))
  events.emit("buff_changed", { mobile = who, name = name, active = false })
  return true
end

---The seconds that a buff has left, or nil if there is none.
---@param who Mobile
---@param name string
---@return number?
function buffs.remaining(who, name)
  local running = timer.find("buffs.end", key(who, name))
  return running and running.remaining
end

---The names of a mobile's buffs, sorted.
---@param who Mobile
---@return string[]
function buffs.names(who)
  local names = {}
  for name in pairs(who.vars.buffs or {}) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---What all of a mobile's buffs add to one thing.
---@param who Mobile
---@param what string
---@return integer
function buffs.total(who, what)
  local sum = 0
  for _, changes in pairs(who.vars.buffs or {}) do
    sum = sum + (changes[what] or 0)
  end
  return sum
end

timer.define("buffs.end", function(who, name)
  if buffs.remove(who, name) and not who.deleted then
    who:tell(("The effect of %s wears off."):format((name:gsub("_", " "))))
  end
end)

return buffs
