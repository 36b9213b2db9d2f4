-- Creatures that cast, breathe and heal. Each has a timer only while it fights.

local abilities = require("lib.fighting.abilities")

local THINK_SECONDS = 1

---@param e AggroEvent
events.on("aggro", function(e)
  if abilities.has_any(e.mobile) and not timer.find("classic.abilities", e.mobile) then
    timer.start { handler = "classic.abilities", key = e.mobile, every = THINK_SECONDS, args = { e.mobile } }
  end
end, { id = "classic.abilities" })

---@param creature Mobile
timer.define("classic.abilities", function(creature)
  local foe = not (creature.deleted or creature.dead or creature.inert or creature.stowed) and ai.target(creature)
  if not foe then
    timer.stop("classic.abilities", creature)
  elseif not creature.frozen then
    abilities.use(creature, foe)
  end
end)
