-- Summoned creatures and things. They last until their time is up, or a creature's master dies or leaves.

local PUFF = 0x3728

local summons = {}

---Whether a creature was summoned, and so will vanish.
---@param creature Mobile
---@return boolean
function summons.is_summoned(creature)
  return timer.find("magic.dismiss", creature) ~= nil
end

---Sends one creature away.
---@param creature Mobile
function summons.vanish(creature)
  timer.stop("magic.dismiss", creature)
  if not creature.deleted then
    if not creature.stowed then
      effect.at(creature.place, PUFF)
    end
    creature:delete()
  end
end

timer.define("magic.dismiss", function(creature) summons.vanish(creature) end)

---Makes an item that lasts for a while, such as a field. Unlike decay, its time runs out while its pack is off too.
---@param caster Mobile
---@param template string
---@param seconds number
---@param place Place
---@return Item
function summons.conjure(caster, template, seconds, place)
  local thing = item.spawn(template, place)
  thing.vars.caster = caster
  timer.start { handler = "magic.fade", key = thing, after = seconds, args = { thing } }
  return thing
end

timer.define("magic.fade", function(thing)
  if not thing.deleted then
    thing:delete()
  end
end)

---Lists the creatures that a master has summoned.
---@param master Mobile
---@return Mobile[]
function summons.of(master)
  local found = {}
  for _, follower in ipairs(master.deleted and {} or ai.followers(master)) do
    found[#found + 1] = summons.is_summoned(follower) and follower or nil
  end
  return found
end

---Sends away a master's creatures.
---@param master Mobile
function summons.dismiss(master)
  for _, creature in ipairs(summons.of(master)) do
    summons.vanish(creature)
  end
end

---Summons a creature for a while, beside any that its master has.
---@param master Mobile
---@param template string
---@param seconds number
---@param place Place? where the master stands by default
---@return Mobile
function summons.add(master, template, seconds, place)
  local creature = mobile.spawn(template, place or master.place)
  ai.set_master(creature, master)
  timer.start { handler = "magic.dismiss", key = creature, after = seconds, args = { creature } }
  effect.at(creature.place, PUFF)
  return creature
end

---Summons a creature for a while, in place of its master's last.
---@param master Mobile
---@param template string
---@param seconds number
function summons.call(master, template, seconds)
  summons.dismiss(master)
  summons.add(master, template, seconds)
end

return summons
