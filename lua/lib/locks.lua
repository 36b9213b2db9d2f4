-- A lock has a name, and a key opens each lock of its name. Both start as params, and vars hold any change.

local locks = {}

---The name of a thing's lock.
---@param thing Item
---@return string? name nil if it has no lock
function locks.name(thing)
  local name = thing.vars.lock or thing:param("lock")
  return name and tostring(name)
end

---The name of the locks that a key opens.
---@param key Item
---@return string? name nil for a blank key
function locks.opened_by(key)
  local name = key.vars.opens or key:param("opens")
  return name and tostring(name)
end

---Whether a thing has a lock, and it is shut.
---@param thing Item
---@return boolean
function locks.is_locked(thing)
  return locks.name(thing) ~= nil and not thing.vars.unlocked
end

---Locks or unlocks a thing.
---@param thing Item
---@param locked boolean
function locks.set(thing, locked)
  thing.vars.unlocked = not locked or nil
  if locked then
    thing:close()
  end
end

---Cuts a key for a thing, and returns the name of the locks that it opens, which no other key has.
---@param thing Item
---@param key Item
---@return string
function locks.cut(thing, key)
  key.vars.opens = ("%s:%d:%d"):format(cluster.world(), thing.id, key.id) -- keys travel, and ids repeat between worlds
  return key.vars.opens
end

---Gives a thing a new lock, which is open, and cuts a key for it.
---@param thing Item
---@param key Item
function locks.fit(thing, key)
  thing.vars.lock = locks.cut(thing, key)
  locks.set(thing, false)
end

---@param bag Item
---@param name string
---@return boolean
local function holds_key(bag, name)
  for _, inside in ipairs(bag.contents) do
    if locks.opened_by(inside) == name
      or inside.contents[1] and not locks.is_locked(inside) and holds_key(inside, name) then
      return true
    end
  end
  return false
end

---Whether a thing's key is in a mobile's backpack, and not itself locked away.
---@param who Mobile
---@param thing Item
---@return boolean
function locks.has_key(who, thing)
  local name, bag = locks.name(thing), who:wearing("backpack")
  return name ~= nil and bag ~= nil and holds_key(bag, name)
end

return locks
