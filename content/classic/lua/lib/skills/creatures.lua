-- What the skills need to know of creatures, and holding one to an order for a while.

local buffs = require("lib.buffs")
local combat = require("lib.combat")

local HELD = "charmed"
local PEOPLE = { [0x190] = true, [0x191] = true, [0x25D] = true, [0x25E] = true }

local creatures = {}

---Sorts a mobile by its look. The bodies from 200 to 399 are a client's animals.
---@param who Mobile
---@return "player"|"person"|"animal"|"monster"
function creatures.kind(who)
  if who.is_player then
    return "player"
  elseif PEOPLE[who.body] then
    return "person"
  end
  return (who.body >= 200 and who.body < 400 or who:param("taming")) and "animal" or "monster"
end

---Whether a creature is nobody's, and a player may lawfully meddle with it.
---@param who Mobile?
---@param player Mobile
---@return boolean
function creatures.is_fair_game(who, player)
  if not who or who.deleted or who.is_player or ai.master(who) then
    return false
  end
  local allowed, criminal = combat.can_harm(player, who)
  return allowed and not criminal
end

---Gives a wild creature an order, which ends after some seconds or when it is hurt.
---@param who Mobile
---@param order OrderSpec
---@param seconds number
function creatures.hold(who, order, seconds)
  ai.calm(who)
  ai.order(who, order)
  ai.set_flag(who, HELD, true)
  buffs.apply(who, HELD, seconds)
end

---Ends what creatures.hold began.
---@param who Mobile
function creatures.let_go(who)
  buffs.remove(who, HELD)
end

---@param e BuffEvent
events.on("buff_changed", function(e)
  if e.name == HELD and not e.active then
    ai.set_flag(e.mobile, HELD, false)
    if not ai.master(e.mobile) then -- it may have been tamed meanwhile
      ai.order(e.mobile, nil)
    end
  end
end, { id = "classic.charm_ends" })

---@param e DamageEvent
events.on("damaged", function(e)
  local who = e.target
  if not who.deleted and not who.is_player and ai.flag(who, HELD) then
    creatures.let_go(who)
    if e.source and not e.source.deleted then
      ai.provoke(who, e.source)
    end
  end
end, { id = "classic.charm_breaks", only = { var = "buffs" } })

return creatures
