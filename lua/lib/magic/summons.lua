-- Summoned creatures: one for each caster, until its time is up or its master dies or leaves.

local PUFF = 0x3728

local summons = {}

---Ends a summoned creature, which may be gone already.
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

---Sends away a master's creature, if there is one.
---@param master Mobile
function summons.dismiss(master)
  local creature = not master.deleted and master.vars.summoned
  if creature then
    master.vars.summoned = nil
    summons.vanish(creature)
  end
end

---Summons a creature for a while, in place of its master's last.
---@param master Mobile
---@param template string
---@param seconds number
function summons.call(master, template, seconds)
  summons.dismiss(master)
  local creature = mobile.spawn(template, master.place)
  ai.set_master(creature, master)
  master.vars.summoned = creature
  timer.start { handler = "magic.dismiss", key = creature, after = seconds, args = { creature } }
  effect.at(creature.place, PUFF)
end

return summons
